package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim/catalogue"
)

// A body's axes.
var (
	right = mgl64.Vec3{1, 0, 0}
	up    = mgl64.Vec3{0, 1, 0}
	ahead = mgl64.Vec3{0, 0, -1}
)

// Around is the camera that looks at a point along a bearing, from a distance. It takes no heed of the land.
func Around(at mgl64.Vec3, yawRad, pitchRad, distanceM, fovRad float64) scene.Camera {
	return scene.Camera{Position: at.Sub(along(yawRad, pitchRad).Mul(distanceM)), YawRad: yawRad, PitchRad: pitchRad, FovRad: fovRad}
}

// Extent gives the height of a vehicle's middle over its origin, and how far it reaches from there.
func Extent(v *catalogue.Vehicle) (middleM, radiusM float64) {
	bottom, top := -v.Stance, fixed.Num(0)
	for _, box := range v.HitBoxes {
		top = max(top, box.Max.Y)
	}
	return stage.Float(bottom+top) / 2, stage.Float(max(v.Radius, (top-bottom)/2))
}

func along(yawRad, pitchRad float64) mgl64.Vec3 {
	_, _, forward := scene.Camera{YawRad: yawRad, PitchRad: pitchRad}.Axes()
	return forward
}

// bearing is the reverse of along, for a line of any length.
func bearing(line mgl64.Vec3) (yawRad, pitchRad float64) {
	return math.Atan2(line.X(), -line.Z()), math.Atan2(line.Y(), math.Hypot(line.X(), line.Z()))
}

// looking is a level camera at an eye.
func looking(eye, at mgl64.Vec3, fovRad float64) scene.Camera {
	yawRad, pitchRad := bearing(at.Sub(eye))
	return scene.Camera{Position: eye, YawRad: yawRad, PitchRad: pitchRad, FovRad: fovRad}
}

// rollTo is the roll that brings a level camera's top nearest to a direction.
func rollTo(level scene.Camera, top mgl64.Vec3) float64 {
	across, upward, _ := level.Axes()
	return math.Atan2(top.Dot(across), top.Dot(upward))
}
