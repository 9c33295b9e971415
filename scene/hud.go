package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Shape is what a Quad draws.
type Shape uint32

// The shapes.
const (
	Glyph    Shape = iota // a part of the glyph atlas
	Slab                  // a rectangle, which rounding its corners can make a disc
	Arc                   // part of a circle as wide as the quad, centred on its top
	Triangle              // with its tip at the top
	Land                  // a slab that shows the land from above, with north at its top
)

// GlyphEdge is the value, from 0 to 1, that the glyph atlas has on an outline. It rises inward.
const GlyphEdge = 2.0 / 3

// Quad is one piece of the HUD or of a menu, in pixels from the picture's top left corner.
type Quad struct {
	Centre, Half mgl32.Vec2
	// Atlas is a glyph's left, top, right and bottom, from 0 to 1. For land it is how far east and south of the camera its
	// middle is, and the width of a pixel, in metres.
	Atlas        mgl32.Vec4
	Colour, Foot Colour // at its top and its bottom
	Shape        Shape
	TurnRad      float32 // clockwise
	// StrokePx is the thickness of an outline, or 0 to fill the shape. For a glyph it is the distance that the
	// atlas's whole range of values spans.
	StrokePx float32
	CornerPx float32 // the radius of a slab's corners
	SweepRad float32 // an arc's, on each side of its middle
	HaloPx   float32 // how far its dark surround reaches
}

// Scaled is the quad in a picture whose sides are a share of this one's. An upright slab keeps its edges on whole
// pixels, so that no seam opens between two that touch.
func (q Quad) Scaled(share float32) Quad {
	q.Centre, q.Half = q.Centre.Mul(share), q.Half.Mul(share)
	q.StrokePx, q.CornerPx, q.HaloPx = q.StrokePx*share, q.CornerPx*share, q.HaloPx*share
	if q.Shape == Slab && q.TurnRad == 0 && q.CornerPx == 0 {
		for axis, half := range q.Half {
			from, to := math.Round(float64(q.Centre[axis]-half)), math.Round(float64(q.Centre[axis]+half))
			if to > from {
				q.Centre[axis], q.Half[axis] = float32(from+to)/2, float32(to-from)/2
			}
		}
	}
	if q.Shape == Land {
		q.Atlas[2] /= share
	}
	return q
}
