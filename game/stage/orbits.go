package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/sim/weather"
)

// Every day is the same one, in spring in the north, under a waxing moon.
const (
	latitudeDeg        = weather.LatitudeDeg
	sunDeclinationDeg  = weather.SunDeclinationDeg
	moonDeclinationDeg = 23
	moonLagHours       = 9.2
)

// heavensAt turns directions among the stars into the world's. Among them Y is the pole, and Z is on
// the sun's meridian.
func heavensAt(hour float64) mgl64.Quat {
	tilt := mgl64.QuatRotate(mgl64.DegToRad(latitudeDeg-90), mgl64.Vec3{1, 0, 0})
	return tilt.Mul(mgl64.QuatRotate((12-hour)*math.Pi/12, mgl64.Vec3{0, 1, 0}))
}

// bodyAt points at something that is highest at noon.
func bodyAt(hour, declinationDeg float64) mgl64.Vec3 {
	sin, cos := math.Sincos(mgl64.DegToRad(declinationDeg))
	return heavensAt(hour).Rotate(mgl64.Vec3{0, sin, cos})
}

func elevationDeg(toward mgl64.Vec3) float64 { return mgl64.RadToDeg(math.Asin(toward.Y())) }

// raised keeps a light high enough for its shadows to end.
func raised(toward mgl64.Vec3) mgl64.Vec3 {
	const lowestRise = 0.04
	toward[1] = max(toward[1], lowestRise)
	return toward.Normalize()
}
