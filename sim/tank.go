package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// suspension is how eagerly a hull takes up the slope under it, and sinks when
// the ground is dug away.
const suspension fixed.PerSecond = 14 * fixed.One

// driveTank moves a tank along its hull. A wreck has no input, so it rolls to a
// halt and goes on settling.
func (g *Game) driveTank(u *Unit, vehicle *catalogue.Vehicle) {
	spec := vehicle.Tank
	lastAhead, _ := compass(u.Yaw)
	speed := u.Velocity.Dot(lastAhead)
	speed += slew(wishedGroundSpeed(u, vehicle)-speed, spec.Acceleration)
	u.Yaw = fixed.WrapAngle(u.Yaw + perTick(u.Input.Right.share().Mul(spec.TurnRate.Radians())))
	ahead, right := compass(u.Yaw)
	u.Velocity = ahead.Scale(speed)
	u.Position = u.Position.Add(travel(u.Velocity))

	height, pitch, roll := g.footing(u.Position, vehicle, ahead, right)
	height = max(height, ease(u.Position.Y, height, suspension))
	u.Velocity.Y = (height - u.Position.Y) * TicksPerSecond
	u.Position.Y = height
	u.Pitch, u.Roll = ease(u.Pitch, pitch, suspension), ease(u.Roll, roll, suspension)
}

// wishedGroundSpeed returns the horizontal speed that the throttle asks for and
// the slope allows.
func wishedGroundSpeed(u *Unit, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	spec := vehicle.Tank
	speed, uphill := vehicle.TopSpeed, u.Pitch
	if u.Input.Forward < 0 {
		speed, uphill = spec.ReverseSpeed, -u.Pitch
	}
	strain := uphill.Div(spec.CrawlSlope.Radians()).Clamp(0, fixed.One)
	return speed.Mul(u.Input.Forward.share()).Mul(fixed.Lerp(fixed.One, spec.CrawlShare, strain))
}

// footing returns the pose of a hull that rests on the ground under the middle
// of each of its four sides.
func (g *Game) footing(at fixed.Vec3, vehicle *catalogue.Vehicle, ahead, right fixed.Vec3) (height fixed.Metres, pitch, roll fixed.Angle) {
	hull := vehicle.HitBoxes[0].Max
	toBow, toSide := ahead.Scale(hull.Z), right.Scale(hull.X)
	bow, stern := g.groundUnder(at.Add(toBow)), g.groundUnder(at.Sub(toBow))
	port, starboard := g.groundUnder(at.Sub(toSide)), g.groundUnder(at.Add(toSide))
	height = (bow+stern+port+starboard)/4 + vehicle.Stance
	return height, fixed.Atan2(bow-stern, 2*hull.Z), fixed.Atan2(port-starboard, 2*hull.X)
}
