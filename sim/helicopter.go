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
)

// flyHelicopter steers the velocity towards what the controls ask for, and leans
// the body to match. The lean is for the eye and does not move it.
func (g *Game) flyHelicopter(u *Unit, vehicle *catalogue.Vehicle) {
	spec := vehicle.Helicopter
	u.Yaw = fixed.WrapAngle(u.Yaw + perTick(turnRate(u.Input.yaw()-u.Yaw, &spec.Airframe)))
	ahead, right := compass(u.Yaw)
	wish := wishedVelocity(u.Input, vehicle, ahead, right)

	// The faster it goes the more room it keeps, so it lifts off to travel.
	pace := min(max(wish.Length(), u.Velocity.Flat().Length()).Div(fullClearanceSpeed), fixed.One)
	clearance := fixed.Lerp(-touchdown, spec.Clearance, pace)
	safeClimb := climbToClear(u, vehicle, &spec.Airframe, clearance)
	climb := min(max(wishedClimb(u, vehicle), safeClimb), spec.MaxClimb)
	u.Velocity.Y = ease(u.Velocity.Y, climb, spec.LiftResponse)

	// Ground that needs over half the best climb slows it, to a halt at all of it.
	wish = wish.Scale((2 * (fixed.One - safeClimb.Div(spec.MaxClimb))).Clamp(0, fixed.One))
	surge := wish.Sub(u.Velocity.Flat()).Scale(spec.Response).Limit(spec.Acceleration)
	u.Velocity = u.Velocity.Add(travel(surge))

	lean := surge.Scale(spec.SurgeLean.Radians().Div(spec.Acceleration)).
		Add(u.Velocity.Scale(spec.CruiseLean.Radians().Div(vehicle.TopSpeed)))
	u.Pitch = ease(u.Pitch, -lean.Dot(ahead), spec.TiltResponse)
	u.Roll = ease(u.Roll, lean.Dot(right), spec.TiltResponse)

	g.fly(u, vehicle, &spec.Airframe)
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
	stop := flight.Height + u.Velocity.Y.Div(spec.LiftResponse)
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
