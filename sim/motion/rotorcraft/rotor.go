package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

const (
	gravity = ballistics.Gravity
	// slowest and fastest bound a rotor's speed, as shares of its governed speed.
	slowest, fastest = fixed.One / 8, 9 * fixed.One / 8
	// governor is how eagerly the engine makes up the rotor's speed.
	governor fixed.PerSecond = 3 * fixed.One
)

// disc is a rotor in the air that it meets in one tick. Its thrust is a load, in weights, and its powers are per
// unit weight, so they are rates of climb.
type disc struct {
	*catalogue.Rotor
	// axis is the way that it thrusts.
	axis fixed.Vec3
	// speed is a share of its governed speed.
	speed fixed.Num
	// axial is its velocity along the axis, and induced the velocity that it would induce with a load of one.
	axial, induced fixed.MetresPerSecond
	flow           Flow
	ring           fixed.Num
}

func discOf(m motion.Machine, speed fixed.Num) disc {
	const freeAirRadii = 8
	d := disc{Rotor: &m.Vehicle.Helicopter.Rotor, speed: speed}
	_, d.axis, _ = m.Attitude.Axes()
	d.axial = m.Velocity.Dot(d.axis)
	d.flow = Flow{m.Velocity.Sub(d.axis.Scale(d.axial)).Length().Div(d.Downwash), d.axial.Div(d.Downwash)}
	induced := d.flow.Induced()
	if height := m.Height + m.Vehicle.Stance + d.Hub; height < freeAirRadii*d.Radius {
		induced = induced.Div(GroundEffect(height.Div(d.Radius), d.flow.Edgewise.Div(induced)))
	}
	d.induced, d.ring = induced.Mul(d.Downwash), d.flow.Ring()
	return d
}

// pitchFor returns the collective that makes a load. Blade element theory gives the thrust from the pitch and the
// flow, and momentum theory has the induced velocity grow with the root of the thrust.
func (d *disc) pitchFor(load fixed.Num) fixed.Num {
	bite := gravity.Mul(load).Div(d.LiftSlope.Mul(d.speed))
	return (d.axial + d.induced.Mul(signedRoot(load)) + bite).Div(d.FullPitch.Mul(d.speed))
}

// load is the reverse of pitchFor, short of the blades' stall.
func (d *disc) load(collective fixed.Num) fixed.Num {
	slope := d.LiftSlope.Mul(d.speed).Div(gravity)
	half, excess := slope.Mul(d.induced)/2, slope.Mul(collective.Mul(d.FullPitch).Mul(d.speed)-d.axial)
	root := (half.Mul(half) + excess.Abs()).Sqrt() - half
	grip := d.speed.Mul(d.speed)
	if excess < 0 {
		return -min(root.Mul(root), mostPush(d.Rotor).Mul(grip))
	}
	return min(root.Mul(root), d.Stall.Mul(grip))
}

// power returns what it takes to turn the rotor under a load. It is negative when the air turns it.
func (d *disc) power(load fixed.Num) fixed.MetresPerSecond {
	return load.Mul(d.axial+d.induced.Mul(signedRoot(load))) + d.Profile.Mul(d.speed).Mul(d.speed).Mul(d.speed)
}

// spun returns the rotor's speed after a tick under a load, with as much of an engine's power as its governor wants.
func (d *disc) spun(load fixed.Num, engine fixed.MetresPerSecond) fixed.Num {
	taken, inertia := d.power(load), 2*d.Flywheel.Mul(d.speed)
	given := (taken + (fixed.One - d.speed).Mul(governor).Mul(inertia)).Clamp(0, engine)
	return (d.speed + motion.PerTick((given - taken).Div(inertia))).Clamp(slowest, fastest)
}

// mostPush returns the most thrust that a rotor makes downward, in weights.
func mostPush(rotor *catalogue.Rotor) fixed.Num { return rotor.Stall / 2 }

func signedRoot(n fixed.Num) fixed.Num {
	if n < 0 {
		return -(-n).Sqrt()
	}
	return n.Sqrt()
}
