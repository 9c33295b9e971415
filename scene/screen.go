package scene

import "github.com/go-gl/mathgl/mgl32"

// Screen is what is done to a frame's light on its way to the picture. Its numbers run from 0 to 1.
type Screen struct {
	// Follows says that the frame carries on from the one before, which anti-aliasing may then draw on.
	// One that does not has its rays through the centres of its pixels, and owes nothing to earlier ones.
	Follows bool
	// Thermal shows heat instead of light.
	Thermal bool

	Glow      float32
	Flash     float32 // of a near blast
	Lightning float32
	Gloom     float32 // at the edges, in a storm
	Hurt      float32 // the red of a hit
}

// Veil is the light that a blast and lightning add to every pixel.
func (s Screen) Veil() mgl32.Vec3 {
	blast, lightning := mgl32.Vec3{1, 0.62, 0.3}, mgl32.Vec3{0.2, 0.23, 0.32}
	return blast.Mul(s.Flash).Add(lightning.Mul(s.Lightning))
}

// Mover is a ball round a machine, and how that has moved since the frame before. Anti-aliasing follows
// the first few of a frame's.
type Mover struct {
	Centre    mgl32.Vec3
	RadiusM   float32
	Moved     mgl32.Vec3
	_         float32
	TurnedRad mgl32.Vec3 // along the axis
	_         float32
}
