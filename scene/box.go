package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Colour is sRGB with straight alpha.
type Colour struct{ R, G, B, A uint8 }

// Linear is the colour as light, from 0 to 1.
func (c Colour) Linear() mgl32.Vec3 {
	light := func(n uint8) float32 { return float32(math.Pow(float64(n)/math.MaxUint8, 2.2)) }
	return mgl32.Vec3{light(c.R), light(c.G), light(c.B)}
}

// Toned returns the colour made lighter or darker by a factor.
func (c Colour) Toned(by float32) Colour {
	scaled := func(v uint8) uint8 { return uint8(min(float32(v)*by+0.5, 255)) }
	return Colour{scaled(c.R), scaled(c.G), scaled(c.B), c.A}
}

// Box is a six-sided solid in its part's own space. Its corners are free, so it can be tapered,
// sheared or turned, as long as it is not turned inside out.
type Box struct {
	// Corners is indexed by bits: 1 is the +X side, 2 the +Y side and 4 the +Z side.
	Corners [8]mgl32.Vec3
	Colour  Colour
	Gloss   float32 // 0 is matt paint and 1 is glass
	Glow    float32 // light given off, as a multiple of Colour
	Role    Role
}

// Span is a run of the boxes that a renderer was given at its start.
type Span struct{ First, Count uint32 }

// Placement draws one rigid part of a model.
type Placement struct {
	Position mgl32.Vec3
	Rotation mgl32.Quat
	Shrink   float32    // 0 is full size and 1 is nothing
	Rest     mgl32.Vec3 // the part's origin in its body's space; as drawn, the two have the same axes
	Boxes    Span
	Side     Side
	Char     float32 // 0 is fresh paint and 1 is burnt out
	Harm     uint32  // one more than its index in Frame.Harms, or 0 for none
	Standing bool    // it is not moving, so anti-aliasing may treat it as it does the land
	Cold     bool    // it is no machine, so the thermal view shows it as a building
	Speck    bool    // it is far off and must not vanish, so each box is drawn at least a pixel wide
}
