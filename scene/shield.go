package scene

import "github.com/go-gl/mathgl/mgl32"

// MaxRipples is how many a shield shows at once.
const MaxRipples = 6

// Shield is an ellipsoid of force, tiled with hexagons that show where it is struck.
type Shield struct {
	Centre   mgl32.Vec3
	Raised   float32    // from 0 to 1: how much of it stands. Its cells go out in order of their nearness to Breach
	Rotation mgl32.Vec4 // a unit quaternion, W last
	RadiiM   mgl32.Vec3
	Flare    float32    // from 0 to 1: how brightly all of it shows
	Colour   mgl32.Vec3 // linear
	_        float32
	Breach   mgl32.Vec3 // a point of the unit sphere that RadiiM stretches
	_        float32
	Ripples  [MaxRipples]Ripple
}

// Ripple is a ring that spreads over a Shield. The zero Ripple does not show.
type Ripple struct {
	From     mgl32.Vec3 // a point of the unit sphere
	Age      float32    // from 0 to 1
	ReachRad float32    // how far it will have spread by then
	_        [3]float32
}
