package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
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

// flyHelicopter steers the velocity towards what the controls ask for, and leans
// the body to match. The lean is for the eye and does not move it.
func (g *Game) flyHelicopter(u *Unit, vehicle *catalogue.Vehicle) {
	spec := vehicle.Helicopter
	u.Yaw = fixed.WrapAngle(u.Yaw + perTick(turnRate(u.Input.yaw()-u.Yaw, &spec.Airframe)))
	ahead, right := compass(u.Yaw)
	wish := wishedVelocity(u.Input, vehicle, ahead, right)
	look := g.helicopterLookout(u, wish)
	headroom := g.headroom(u)
	if headroom < spec.Clearance {
		look.watchful, look.treetops = 0, 0
	}

	// The faster it goes the more room it keeps, so it lifts off to travel.
	pace := min(max(wish.Length(), u.Velocity.Flat().Length()).Div(fullClearanceSpeed), fixed.One)
	clearance := fixed.Lerp(-touchdown, clearanceAtSpeed(u, spec), pace)
	safeClimb := climbToClear(u, vehicle, &spec.Airframe, clearance)
	climb := min(max(wishedClimb(u, vehicle), safeClimb), spec.MaxClimb, max(headroom-fixed.Half, 0).Div(spec.Flare))
	u.Velocity.Y = ease(u.Velocity.Y, climb, spec.LiftResponse)

	// Ground that needs over half the best climb slows it, to a halt at all of it.
	wish = wish.Scale((2 * (fixed.One - safeClimb.Div(spec.MaxClimb))).Clamp(0, fixed.One))
	if look.watchful < probeCount {
		wish = wish.Limit(g.speedToStop(u, spec, look.course))
	}
	surge := wish.Sub(u.Velocity.Flat()).Scale(spec.Response).Limit(spec.Acceleration)
	u.Velocity = u.Velocity.Add(travel(surge))

	lean := surge.Scale(spec.SurgeLean.Radians().Div(spec.Acceleration)).
		Add(u.Velocity.Scale(spec.CruiseLean.Radians().Div(vehicle.TopSpeed)))
	u.Pitch = ease(u.Pitch, -lean.Dot(ahead), spec.TiltResponse)
	u.Roll = ease(u.Roll, lean.Dot(right), spec.TiltResponse)

	g.fly(u, &spec.Airframe, &look)
}

// clearanceAtSpeed is less than the usual while the pilot descends or holds a low
// height, unless they boost.
func clearanceAtSpeed(u *Unit, spec *catalogue.Helicopter) fixed.Metres {
	switch {
	case u.Input.Buttons&Boost != 0:
	case u.Input.Up < 0:
		return spec.Skim
	case u.Flight.Held > 0:
		return u.Flight.Held.Clamp(spec.Skim, spec.Clearance)
	}
	return spec.Clearance
}

// helicopterLookout says what a helicopter climbs for. Flown low it leaves distant
// structures to its pilot, and while descending all structures and trees.
func (g *Game) helicopterLookout(u *Unit, wish fixed.Vec3) lookout {
	spec, velocity := g.Vehicle(u).Helicopter, u.Velocity.Flat()
	clearance := clearanceAtSpeed(u, spec)
	look := lookout{course: velocity, height: max(u.Flight.Held, clearance), watchful: probeCount}
	// Halted before a wall, it still looks where the pilot wants to go.
	if slack := fullClearanceSpeed/2 - velocity.Length(); slack > 0 {
		look.course = velocity.Add(wish.Limit(slack))
	}
	switch {
	case clearance < spec.Clearance && u.Input.Up < 0:
		look.watchful = 0
		return look
	case clearance < spec.Clearance:
		look.watchful = lowProbes
	}
	look.treetops = spec.Treetops
	return look
}

// speedToStop returns the speed from which a helicopter slows to a harmless nudge
// before the first structure in its way.
func (g *Game) speedToStop(u *Unit, spec *catalogue.Helicopter, course fixed.Vec3) fixed.MetresPerSecond {
	way := corridorOf(bumperAt(u.Position, g.Vehicle(u)), course, 0, spec.LookAhead, true)
	share := g.sweep(&way, way.floor).wall
	if share == fixed.Max {
		return spec.BoostSpeed
	}
	// A quarter of the response is critical damping.
	return spec.SafeImpact/3 + course.Length().Mul(spec.LookAhead).Mul(share).Mul(spec.Response/4)
}

// wishedVelocity returns the horizontal velocity that the controls ask for.
func wishedVelocity(in Input, vehicle *catalogue.Vehicle, ahead, right fixed.Vec3) fixed.Vec3 {
	spec := vehicle.Helicopter
	forward, sideways := in.Forward.share(), in.Right.share().Mul(spec.Sidestep)
	if forward < 0 {
		forward = forward.Mul(spec.Sidestep)
	}
	speed := vehicle.TopSpeed
	if in.Buttons&Boost != 0 {
		speed = spec.BoostSpeed
	}
	return ahead.Scale(forward).Add(right.Scale(sideways)).Limit(fixed.One).Scale(speed)
}

// wishedClimb returns the vertical speed that the controls ask for, which
// hands-off is whatever keeps the held height. Climbing or descending moves that
// height to where the helicopter would coast to a stop.
func wishedClimb(u *Unit, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	spec, flight := vehicle.Helicopter, &u.Flight
	lift := u.Input.Up.share().Mul(spec.LiftSpeed)
	// The nearest probe sees a roof that is under only part of it.
	height := min(flight.Height, u.Position.Y-vehicle.Stance-flight.Ahead[0].Ground)
	stop := height + u.Velocity.Y.Div(spec.LiftResponse)
	switch {
	case lift < 0:
		flight.Held = max(min(flight.Held, stop), 0)
		return lift
	case lift > 0:
		flight.Held = min(max(flight.Held, stop), spec.MaxHeight)
	}
	follow := max(climbToClear(u, vehicle, &spec.Airframe, flight.Held), -spec.MaxClimb)
	if lift > 0 && flight.Held < spec.MaxHeight {
		return max(follow, lift)
	}
	return follow
}
