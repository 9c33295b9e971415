// Package rotorcraft flies helicopters.
package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
	"voxelstrike/sim/pilot"
)

const (
	// touchdown is how far below the ground a landing aims, so that its
	// exponential descent ends.
	touchdown fixed.Metres = fixed.One
	// fullClearanceSpeed is the speed from which the whole clearance is kept.
	fullClearanceSpeed fixed.MetresPerSecond = 20 * fixed.One
	// lowProbes is how many of its probes watch for structures when it is flown low.
	lowProbes = 4
)

// Helicopter is a helicopter's own state.
type Helicopter struct {
	air.Flight
	// Held is the height that it keeps.
	Held fixed.Metres
}

// Place implements [motion.Mover].
func (h *Helicopter) Place(m motion.Machine, height fixed.Metres) bool {
	h.Launch(m, &m.Vehicle.Helicopter.Airframe, height)
	h.Held = height
	return true
}

// Move implements [motion.Mover].
func (h *Helicopter) Move(m motion.Machine) motion.Outcome {
	m.Position.Y -= h.Heave
	defer h.Float(m)
	if m.Has(motion.Wrecked) {
		return h.Fall(m)
	}
	return h.fly(m)
}

// Route implements [motion.Mover].
func (*Helicopter) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (*Helicopter) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	sin, cos := fixed.SinCos(heading - m.Attitude.Yaw())
	in.Forward, in.Right = pilot.AxisOf(throttle.Mul(cos)), pilot.AxisOf(throttle.Mul(sin))
	return in
}

// fly steers the velocity towards what the controls ask for, and leans
// the body to match. The lean is for the eye and does not move it.
func (h *Helicopter) fly(m motion.Machine) motion.Outcome {
	vehicle := m.Vehicle
	spec := vehicle.Helicopter
	yaw := m.Attitude.Yaw()
	yaw = fixed.WrapAngle(yaw + motion.PerTick(air.TurnRate(m.Input.AimYaw()-yaw, &spec.Airframe)))
	ahead, right := motion.Compass(yaw)
	wish := wishedVelocity(m.Input, vehicle, ahead, right)
	look := h.helicopterLookout(m, wish)
	headroom := m.Headroom()
	if headroom < spec.Clearance {
		look.Watchful, look.Treetops = 0, 0
	}

	// The faster it goes the more room it keeps, so it lifts off to travel.
	pace := min(max(wish.Length(), m.Velocity.Flat().Length()).Div(fullClearanceSpeed), fixed.One)
	clearance := fixed.Lerp(-touchdown, h.clearanceAtSpeed(m, spec), pace)
	safeClimb := h.ClimbToClear(m, &spec.Airframe, clearance)
	climb := min(max(h.wishedClimb(m, vehicle), safeClimb), spec.MaxClimb, max(headroom-fixed.Half, 0).Div(spec.Flare))
	m.Velocity.Y = motion.Ease(m.Velocity.Y, climb, spec.LiftResponse)

	// Ground that needs over half the best climb slows it, to a halt at all of it.
	wish = wish.Scale((2 * (fixed.One - safeClimb.Div(spec.MaxClimb))).Clamp(0, fixed.One))
	if look.Watchful < air.ProbeCount {
		wish = wish.Limit(h.speedToStop(m, spec, look.Course))
	}
	surge := wish.Sub(m.Velocity.Flat()).Scale(spec.Response).Limit(spec.Acceleration)
	m.Velocity = m.Velocity.Add(motion.Travel(surge))

	lean := surge.Scale(spec.SurgeLean.Radians().Div(spec.Acceleration)).
		Add(m.Velocity.Scale(spec.CruiseLean.Radians().Div(vehicle.TopSpeed)))
	pitch := motion.Ease(m.Attitude.Pitch(), -lean.Dot(ahead), spec.TiltResponse)
	roll := motion.Ease(m.Attitude.Roll(), lean.Dot(right), spec.TiltResponse)

	m.Attitude = fixed.Euler(yaw, pitch, roll)
	return h.Fly(m, &spec.Airframe, &look)
}

// clearanceAtSpeed is less than the usual while the pilot descends or holds a low
// height, unless they boost.
func (h *Helicopter) clearanceAtSpeed(m motion.Machine, spec *catalogue.Helicopter) fixed.Metres {
	switch {
	case m.Input.Buttons&pilot.Boost != 0:
	case m.Input.Up < 0:
		return spec.Skim
	case h.Held > 0:
		return h.Held.Clamp(spec.Skim, spec.Clearance)
	}
	return spec.Clearance
}

// helicopterLookout says what a helicopter climbs for. Flown low it leaves distant
// structures to its pilot, and while descending all structures and trees.
func (h *Helicopter) helicopterLookout(m motion.Machine, wish fixed.Vec3) air.Lookout {
	spec, velocity := m.Vehicle.Helicopter, m.Velocity.Flat()
	clearance := h.clearanceAtSpeed(m, spec)
	look := air.Lookout{Course: velocity, Height: max(h.Held, clearance), Watchful: air.ProbeCount}
	// Halted before a wall, it still looks where the pilot wants to go.
	if slack := fullClearanceSpeed/2 - velocity.Length(); slack > 0 {
		look.Course = velocity.Add(wish.Limit(slack))
	}
	switch {
	case clearance < spec.Clearance && m.Input.Up < 0:
		look.Watchful = 0
		return look
	case clearance < spec.Clearance:
		look.Watchful = lowProbes
	}
	look.Treetops = spec.Treetops
	return look
}

// speedToStop returns the speed from which a helicopter slows to a harmless nudge
// before the first structure in its way.
func (h *Helicopter) speedToStop(m motion.Machine, spec *catalogue.Helicopter, course fixed.Vec3) fixed.MetresPerSecond {
	share, found := air.WallAhead(m, course, spec.LookAhead)
	if !found {
		return spec.BoostSpeed
	}
	// A quarter of the response is critical damping.
	return m.Vehicle.SafeImpact/3 + course.Length().Mul(spec.LookAhead).Mul(share).Mul(spec.Response/4)
}

// wishedVelocity returns the horizontal velocity that the controls ask for.
func wishedVelocity(in pilot.Input, vehicle *catalogue.Vehicle, ahead, right fixed.Vec3) fixed.Vec3 {
	spec := vehicle.Helicopter
	forward, sideways := in.Forward.Share(), in.Right.Share().Mul(spec.Sidestep)
	if forward < 0 {
		forward = forward.Mul(spec.Sidestep)
	}
	speed := vehicle.TopSpeed
	if in.Buttons&pilot.Boost != 0 {
		speed = spec.BoostSpeed
	}
	return ahead.Scale(forward).Add(right.Scale(sideways)).Limit(fixed.One).Scale(speed)
}

// wishedClimb returns the vertical speed that the controls ask for, which
// hands-off is whatever keeps the held height. Climbing or descending moves that
// height to where the helicopter would coast to a stop.
func (h *Helicopter) wishedClimb(m motion.Machine, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	spec := vehicle.Helicopter
	lift := m.Input.Up.Share().Mul(spec.LiftSpeed)
	// The nearest probe sees a roof that is under only part of it.
	height := min(m.Height, m.Position.Y-vehicle.Stance-h.Ahead[0].Ground)
	stop := height + m.Velocity.Y.Div(spec.LiftResponse)
	switch {
	case lift < 0:
		h.Held = max(min(h.Held, stop), 0)
		return lift
	case lift > 0:
		h.Held = min(max(h.Held, stop), spec.MaxHeight)
	}
	follow := max(h.ClimbToClear(m, &spec.Airframe, h.Held), -spec.MaxClimb)
	if lift > 0 && h.Held < spec.MaxHeight {
		return max(follow, lift)
	}
	return follow
}
