package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// PerTick returns how much of a rate per second falls to one tick.
func PerTick(rate fixed.Num) fixed.Num { return rate / catalogue.TicksPerSecond }

// Travel returns the distance covered in one tick at a velocity.
func Travel(velocity fixed.Vec3) fixed.Vec3 {
	return fixed.Vec3{X: PerTick(velocity.X), Y: PerTick(velocity.Y), Z: PerTick(velocity.Z)}
}

// Ease moves value one tick along an exponential approach to goal.
func Ease(value, goal fixed.Num, response fixed.PerSecond) fixed.Num {
	return value + PerTick((goal - value).Mul(response))
}

// Slew returns the change that makes up gap, at no more than rate a second.
func Slew(gap, rate fixed.Num) fixed.Num { return gap.Clamp(-PerTick(rate), PerTick(rate)) }

// Compass returns the horizontal unit vectors ahead and to the right of a yaw.
func Compass(yaw fixed.Angle) (ahead, right fixed.Vec3) {
	sin, cos := fixed.SinCos(yaw)
	return fixed.Vec3{X: sin, Z: -cos}, fixed.Vec3{X: cos, Z: sin}
}

// Up returns the vector that rises by a height.
func Up(height fixed.Metres) fixed.Vec3 { return fixed.Vec3{Y: height} }
