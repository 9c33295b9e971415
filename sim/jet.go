package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// flyJet turns the nose towards the aim, or as far above it as the ground
// demands, and flies along it.
func (g *Game) flyJet(u *Unit, vehicle *catalogue.Vehicle) {
	spec := vehicle.Jet
	frame := &spec.Airframe
	speed := u.Velocity.Length()
	speed += slew(wishedAirspeed(u.Input, vehicle)-speed, spec.Acceleration)

	highest := pitchForClimb((spec.MaxAltitude - u.Position.Y).Div(spec.Flare), speed)
	lowest := pitchForClimb(climbToClear(u, vehicle, frame, spec.Clearance), speed)
	u.Pitch += perTick(turnRate(max(min(u.Input.pitch(), highest), lowest)-u.Pitch, frame))

	turn := turnRate(u.Input.yaw()-u.Yaw, frame)
	u.Yaw = fixed.WrapAngle(u.Yaw + perTick(turn))
	u.Roll = ease(u.Roll, spec.MaxBank.Radians().Mul(turn.Div(spec.TurnRate.Radians())), spec.TiltResponse)

	u.Velocity = fixed.Direction(u.Yaw, u.Pitch).Scale(speed)
	g.fly(u, frame, &lookout{course: u.Velocity, height: spec.Clearance, watchful: probeCount})
}

func wishedAirspeed(in Input, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	throttle := in.Forward.share()
	if throttle < 0 {
		return fixed.Lerp(vehicle.Jet.CruiseSpeed, vehicle.Jet.MinSpeed, -throttle)
	}
	return fixed.Lerp(vehicle.Jet.CruiseSpeed, vehicle.TopSpeed, throttle)
}

// pitchForClimb returns the pitch at which a speed gives a vertical speed, or
// the vertical if none does.
func pitchForClimb(climb, speed fixed.MetresPerSecond) fixed.Angle {
	climb = climb.Clamp(-speed, speed)
	return fixed.Atan2(climb, (speed - climb).Mul(speed+climb).Sqrt())
}
