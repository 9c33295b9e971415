package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
)

// Float is a number of the simulation's as drawing takes it.
func Float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

// Fixed is the reverse of Float.
func Fixed(f float64) fixed.Num { return fixed.Num(f * float64(fixed.One)) }

// Vector is Float for a vector.
func Vector(v fixed.Vec3) mgl64.Vec3 { return mgl64.Vec3{Float(v.X), Float(v.Y), Float(v.Z)} }

// FixedVector is the reverse of Vector.
func FixedVector(v mgl64.Vec3) fixed.Vec3 {
	return fixed.Vec3{X: Fixed(v.X()), Y: Fixed(v.Y()), Z: Fixed(v.Z())}
}

func narrow(v fixed.Vec3) mgl32.Vec3 { return scene.Narrow(Vector(v)) }

func rotation(q fixed.Quat) mgl32.Quat {
	return mgl32.Quat{W: float32(Float(q.W)), V: narrow(fixed.Vec3{X: q.X, Y: q.Y, Z: q.Z})}
}

func between(from, to fixed.Vec3, share float64) mgl64.Vec3 {
	return Vector(from.Lerp(to, Fixed(share)))
}

// turnBetween goes the short way round.
func turnBetween(from, to fixed.Angle, share float64) fixed.Angle {
	return from + fixed.WrapAngle(to-from).Mul(Fixed(share))
}

// blended goes the short way from one rotation to another.
func blended(from, to mgl32.Quat, share float32) mgl32.Quat {
	if from.Dot(to) < 0 {
		to = to.Scale(-1)
	}
	return mgl32.QuatNlerp(from, to, share)
}
