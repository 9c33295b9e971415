// Package rotorcraft flies helicopters. A pilot with the full controls and the autopilot of the assisted ones work
// the same collective, cyclic and pedals, and the rotor does the rest.
package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
	"voxelstrike/sim/pilot"
)

// Helicopter is a helicopter's own state.
type Helicopter struct {
	air.Flight
	// Held is the height that the autopilot keeps.
	Held fixed.Metres
	// Pitch is the collective, from -1 to 1, and Speed the rotor's, as a share of its governed speed.
	Pitch, Speed fixed.Num
	// Lag is the time by which the rotor has fallen behind one that never left that speed.
	Lag fixed.Seconds
	// Load is the thrust of the latest tick, in weights.
	Load fixed.Num
	// Ring says that it is in the vortex ring state, and Vortex how fully the vortex has formed.
	Vortex fixed.Num
	Ring   bool
	// Cranked is how long it has been starting a dead engine.
	Cranked catalogue.Ticks
}

// RotorSpeed returns the rotor's speed, which is 1 when all is well.
func (h *Helicopter) RotorSpeed() fixed.Num { return h.Speed }

// Collective returns how far up the lever is, from 0 at flat pitch to 1.
func (h *Helicopter) Collective() fixed.Num { return max(h.Pitch, 0) }

// InRing reports whether the rotor is in its vortex ring, which flying forward leaves.
func (h *Helicopter) InRing() bool { return h.Ring }

// RotorSlow reports whether the rotor has lost half of its energy, which lowering the collective in a glide restores.
func (h *Helicopter) RotorSlow() bool { return h.Speed.Mul(h.Speed) < fixed.Half }

// Place implements [motion.Mover].
func (h *Helicopter) Place(m motion.Machine, height fixed.Metres) bool {
	h.Launch(m, &m.Vehicle.Helicopter.Airframe, height)
	d := discOf(m, fixed.One)
	h.Held, h.Pitch, h.Speed, h.Load = height, d.pitchFor(fixed.One), fixed.One, fixed.One
	return true
}

// Move implements [motion.Mover].
func (h *Helicopter) Move(m motion.Machine) motion.Outcome {
	// However it is flung about, the squares of these stay in range.
	const fastestFlight, fastestSpin = 250 * fixed.One, 12 * fixed.One
	m.Velocity, m.Spin = within(m.Velocity, fastestFlight), within(m.Spin, fastestSpin)
	m.Position.Y -= h.Heave
	defer h.Float(m)
	h.Lag += motion.PerTick(fixed.One - h.Speed)
	if m.Has(motion.Wrecked) {
		return h.spinDown(m)
	}

	d, under := discOf(m, h.Speed), padUnder(m)
	var c controls
	var look air.Lookout
	if m.Input.Holds(pilot.Manual) {
		c, look = h.byHand(m, &d, &under)
	} else {
		c, look = h.assisted(m, &d, &under)
	}
	h.fly(m, &d, &under, c)
	h.crank(m)
	outcome := h.Fly(m, &m.Vehicle.Helicopter.Airframe, &look)
	outcome.Serviced = under.friendly && m.Height == 0
	return outcome
}

// Route implements [motion.Mover].
func (*Helicopter) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (*Helicopter) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	sin, cos := fixed.SinCos(heading - m.Attitude.Yaw())
	in.Forward, in.Right = pilot.AxisOf(throttle.Mul(cos)), pilot.AxisOf(throttle.Mul(sin))
	return in
}

// crank restarts a dead engine in time, and sooner on the ground.
func (h *Helicopter) crank(m motion.Machine) {
	const landedRate = 6
	switch {
	case !m.Has(motion.EngineOut) || h.Cranked >= m.Vehicle.Helicopter.Engine.Restart:
		h.Cranked, m.Faults = 0, m.Faults&^motion.EngineOut
	case m.Height == 0:
		h.Cranked += landedRate
	default:
		h.Cranked++
	}
}

// spinDown moves a wreck, whose rotor runs down in the air and is stopped by the ground.
func (h *Helicopter) spinDown(m motion.Machine) motion.Outcome {
	rate := fixed.One / 8
	if m.Height == 0 {
		rate = fixed.One
	}
	h.Speed, h.Load, h.Ring = h.Speed+motion.Slew(-h.Speed, rate), 0, false
	return h.Fall(m)
}

// within returns v with no component beyond a limit.
func within(v fixed.Vec3, limit fixed.Num) fixed.Vec3 {
	return fixed.Vec3{X: v.X.Clamp(-limit, limit), Y: v.Y.Clamp(-limit, limit), Z: v.Z.Clamp(-limit, limit)}
}
