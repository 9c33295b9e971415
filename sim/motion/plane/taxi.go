package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/pilot"
)

// taxi drives a plane on its wheels. It steers for the aim, takes off once it points there with the throttle open,
// and otherwise brakes.
func (c *craft) taxi() Controls {
	const linedUp, steeringGain = fixed.Pi / 9, 4
	const taxiing fixed.MetresPerSecond = 9 * fixed.One
	off := fixed.WrapAngle(c.Input.AimYaw() + sidestep.Mul(c.Input.Right.Share()) - c.ahead.Yaw())
	controls := Controls{Rudder: (steeringGain * off).Clamp(-fixed.One, fixed.One), Power: -fixed.One}
	controls.Aileron = (steeringGain * c.right.Y).Clamp(-fixed.One, fixed.One)
	c.GearDown = true
	switch fast := c.speed > c.spec.StallSpeed; {
	case !c.wantsToGo():
		controls.Elevator = -fixed.One / 8
	case off.Abs() > linedUp && !fast:
		controls.Power = ((taxiing - c.speed) / 2).Clamp(-fixed.One, fixed.One)
	case c.Input.Holds(pilot.Boost):
		controls.Power = afterburner
	default:
		controls.Power = c.Input.Forward.Share()
	}
	if c.wantsToGo() && c.speed > c.spec.StallSpeed*6/5 {
		rotated := c.spec.StallAngle.Radians().Mul(mostPull)
		controls.Elevator = c.deflection(weathervane.Mul(rotated-c.attack), weathervane.Mul(c.attack), c.spec.PitchRate.Radians())
	}
	return controls
}
