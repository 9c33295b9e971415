// Package plane flies planes.
package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
	"voxelstrike/sim/pilot"
)

// Plane is a plane's own state.
type Plane struct{ air.Flight }

// Place implements [motion.Mover].
func (p *Plane) Place(m motion.Machine, height fixed.Metres) bool {
	m.Velocity = m.Attitude.Ahead().Scale(m.Vehicle.Plane.CruiseSpeed)
	p.Launch(m, &m.Vehicle.Plane.Airframe, height)
	return true
}

// Move implements [motion.Mover].
func (p *Plane) Move(m motion.Machine) motion.Outcome {
	m.Position.Y -= p.Heave
	defer p.Float(m)
	if m.Has(motion.Wrecked) {
		return p.Fall(m)
	}
	return p.fly(m)
}

// Route implements [motion.Mover].
func (*Plane) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (*Plane) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	sin, cos := fixed.SinCos(heading - m.Attitude.Yaw())
	in.Forward, in.Right = pilot.AxisOf(throttle.Mul(cos)), pilot.AxisOf(throttle.Mul(sin))
	return in
}

// fly turns the nose towards the aim, or as far above it as the ground
// demands, and flies along it.
func (p *Plane) fly(m motion.Machine) motion.Outcome {
	vehicle, yaw, pitch, roll := m.Vehicle, m.Attitude.Yaw(), m.Attitude.Pitch(), m.Attitude.Roll()
	spec := vehicle.Plane
	frame := &spec.Airframe
	speed := m.Velocity.Length()
	speed += motion.Slew(wishedAirspeed(m.Input, vehicle)-speed, spec.Acceleration)

	highest := pitchForClimb((spec.MaxAltitude - m.Position.Y).Div(spec.Flare), speed)
	lowest := pitchForClimb(p.ClimbToClear(m, frame, spec.Clearance), speed)
	pitch += motion.PerTick(air.TurnRate(max(min(m.Input.AimPitch(), highest), lowest)-pitch, frame))

	turn := air.TurnRate(m.Input.AimYaw()-yaw, frame)
	yaw = fixed.WrapAngle(yaw + motion.PerTick(turn))
	roll = motion.Ease(roll, spec.MaxBank.Radians().Mul(turn.Div(spec.TurnRate.Radians())), spec.TiltResponse)

	m.Velocity = fixed.Direction(yaw, pitch).Scale(speed)
	m.Attitude = fixed.Euler(yaw, pitch, roll)
	return p.Fly(m, frame, &air.Lookout{Course: m.Velocity, Height: spec.Clearance, Watchful: air.ProbeCount})
}

func wishedAirspeed(in pilot.Input, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	throttle := in.Forward.Share()
	if throttle < 0 {
		return fixed.Lerp(vehicle.Plane.CruiseSpeed, vehicle.Plane.MinSpeed, -throttle)
	}
	return fixed.Lerp(vehicle.Plane.CruiseSpeed, vehicle.TopSpeed, throttle)
}

// pitchForClimb returns the pitch at which a speed gives a vertical speed, or
// the vertical if none does.
func pitchForClimb(climb, speed fixed.MetresPerSecond) fixed.Angle {
	climb = climb.Clamp(-speed, speed)
	return fixed.Atan2(climb, (speed - climb).Mul(speed+climb).Sqrt())
}
