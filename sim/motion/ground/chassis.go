// Package ground drives tracked and wheeled vehicles, as rigid bodies on four sprung corners.
//
// In each tick a hull first travels, then feels the ground where it has come to, and then changes its velocity and
// spin for the next tick. Its velocity is that of its centre of mass.
package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
)

// The corners, in the order of [Chassis.Springs].
const (
	FrontLeft = iota
	FrontRight
	RearLeft
	RearRight
	corners
)

// Chassis is a ground vehicle's own state. Its zero value suits a hull anywhere.
type Chassis struct {
	// Rolled is how far the left and the right wheels or tracks have run forward, slipping or not.
	Rolled [2]fixed.Metres
	Locale motion.Locale
	// Fatigue grows in a dash, and wears off. Once Winded, it cannot dash until all is gone.
	Fatigue int16
	Winded  bool
	// Springs is how far each corner has risen into the hull from where it rests, as a share of its travel.
	Springs [corners]pilot.Axis
	// Steering follows the pilot's, a moment behind.
	Steering pilot.Axis
	// Skid is how fast the tyres or tracks slide over the ground, in m/s.
	Skid    uint8
	Surface world.Surface
	// Grounded says that it grips the ground, and Afloat that it is in water too deep to ford.
	Grounded, Afloat bool
	// Trouble counts the ticks for which it has been stuck, until it is Scrambling out.
	Trouble    uint8
	Scrambling bool
	// Rest counts the ticks for which it has been still, until it sleeps.
	Rest uint8
}

// Place implements [motion.Mover].
func (c *Chassis) Place(m motion.Machine, _ fixed.Metres) bool {
	yaw := m.Attitude.Yaw()
	h := hull{Machine: m, Chassis: c, spec: m.Vehicle.Ground, draught: m.Vehicle.Ford}
	// With no dry land at all, it floats.
	site, _ := m.Nearest(m.Position, func(site fixed.Vec3) bool {
		h.base, h.middle.Height = site, site.Y
		return m.Open(site) && h.lie(yaw).grade() < h.spec.ClimbGrade
	})
	h.base, h.middle.Height = site, site.Y
	lie := h.lie(yaw)
	m.Attitude = lie.attitude(yaw)
	_, up, _ := m.Attitude.Axes()
	site.Y = max(lie.height, h.bearing(site).Height)
	m.Position = site.Add(up.Scale(m.Vehicle.Stance))
	return true
}

// Route implements [motion.Mover].
func (*Chassis) Route(m motion.Machine, wanted fixed.Angle) fixed.Angle {
	return m.RouteOverland(wanted)
}

// Steer implements [motion.Mover]. A throttle below zero backs away, swinging the nose towards the heading.
func (*Chassis) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	const (
		gain    = 3             // the deflection for each radian off course
		rolling = fixed.One / 4 // the share of the throttle that wheels need to come about
	)
	offCourse := fixed.WrapAngle(heading - m.Attitude.Yaw())
	if throttle < 0 {
		if !m.Vehicle.Ground.Tracked {
			offCourse = -offCourse
		}
		in.Forward, in.Right = pilot.AxisOf(throttle), pilot.AxisOf(offCourse)
		return in
	}
	share := max(fixed.One-offCourse.Mul(offCourse)/2, 0)
	if !m.Vehicle.Ground.Tracked {
		share = max(share, rolling)
	}
	in.Forward, in.Right = pilot.AxisOf(throttle.Mul(share)), pilot.AxisOf(offCourse*gain)
	return in
}

// Move implements [motion.Mover].
func (c *Chassis) Move(m motion.Machine) motion.Outcome {
	// A sleeper looks this often at whether the ground is still there.
	const dozeTicks catalogue.Ticks = 4
	idle := m.Input.Forward == 0 && m.Input.Right == 0 && !m.Input.Holds(pilot.Act)
	if c.Rest == sleepTicks && idle && m.Velocity == (fixed.Vec3{}) && m.Spin == (fixed.Vec3{}) && m.Turn(dozeTicks) != 0 {
		return motion.Outcome{}
	}
	h := hull{Machine: m, Chassis: c, spec: m.Vehicle.Ground, assisted: !m.Input.Holds(pilot.Manual) && !m.Has(motion.Wrecked)}
	if !m.Has(motion.Wrecked | motion.EngineOut) {
		h.throttle = m.Input.Forward.Share()
	}
	h.travel()
	h.feel()
	if h.watch(); c.Scrambling {
		h.scramble()
	} else {
		h.ride()
		h.settle(idle)
	}
	if h.assisted {
		return motion.Outcome{} // no fall and no wall hurts it
	}
	return motion.Outcome{Impact: h.impact}
}

const sleepTicks = 30

// settle puts to sleep a hull that has been still for long enough.
func (h *hull) settle(idle bool) {
	const stillSpeed, stillSpin = fixed.One / 50, fixed.One / 100
	if !idle || h.Afloat || h.Trouble > 0 || h.Velocity.Largest() > stillSpeed || h.Spin.Largest() > stillSpin {
		h.Rest = 0
	} else if h.Rest = min(h.Rest+1, sleepTicks); h.Rest == sleepTicks {
		h.Velocity, h.Spin = fixed.Vec3{}, fixed.Vec3{}
	}
}
