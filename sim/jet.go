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
	// It climbs as steeply as the ground rises, however much of its speed that takes.
	for probe, ground := range u.Flight.Ahead {
		if rise := ground + spec.Clearance - u.Position.Y; rise > 0 {
			lowest = max(lowest, fixed.Atan2(rise, u.Velocity.Flat().Length().Mul(max(probeTime(frame, probe), spec.Flare/2))))
		}
	}
	u.Pitch += perTick(turnRate(max(min(u.Input.pitch(), highest), lowest)-u.Pitch, frame))

	turn := turnRate(u.Input.yaw()-u.Yaw, frame)
	u.Yaw = fixed.WrapAngle(u.Yaw + perTick(turn))
	u.Roll = ease(u.Roll, spec.MaxBank.Radians().Mul(turn.Div(spec.TurnRate.Radians())), spec.TiltResponse)

	u.Velocity = fixed.Direction(u.Yaw, u.Pitch).Scale(speed)
	g.fly(u, vehicle, frame)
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
