package sim

import "voxelstrike/fixed"

// perTick returns how much of a rate per second falls to one tick.
func perTick(rate fixed.Num) fixed.Num { return rate / TicksPerSecond }

// travel returns the distance covered in one tick at a velocity.
func travel(velocity fixed.Vec3) fixed.Vec3 {
	return fixed.Vec3{X: perTick(velocity.X), Y: perTick(velocity.Y), Z: perTick(velocity.Z)}
}

// ease moves value one tick along an exponential approach to goal.
func ease(value, goal fixed.Num, response fixed.PerSecond) fixed.Num {
	return value + perTick((goal - value).Mul(response))
}

// slew returns the change that makes up gap, at no more than rate a second.
func slew(gap, rate fixed.Num) fixed.Num { return gap.Clamp(-perTick(rate), perTick(rate)) }

// compass returns the horizontal unit vectors ahead and to the right of a yaw.
func compass(yaw fixed.Angle) (ahead, right fixed.Vec3) {
	sin, cos := fixed.SinCos(yaw)
	return fixed.Vec3{X: sin, Z: -cos}, fixed.Vec3{X: cos, Z: sin}
}

func up(height fixed.Metres) fixed.Vec3 { return fixed.Vec3{Y: height} }

// groundUnder returns the height of the land or water below or above a point.
func (g *Game) groundUnder(point fixed.Vec3) fixed.Metres { return g.Land.Height(point.X, point.Z) }

// onGround returns the point of the land below or above a point.
func (g *Game) onGround(point fixed.Vec3) fixed.Vec3 {
	point.Y = g.groundUnder(point)
	return point
}
