package scene

import "github.com/go-gl/mathgl/mgl32"

// Shape is what a Quad draws.
type Shape uint32

// The shapes.
const (
	Glyph Shape = iota // a part of the glyph atlas
	Bar                // a rectangle with a dark edge
	Ring               // a circle as wide as the quad
	Panel              // a plain rectangle
)

// Quad is one piece of the HUD, in pixels from the picture's top left corner.
type Quad struct {
	Centre, Half mgl32.Vec2
	Atlas        mgl32.Vec4 // a glyph's left, top, right and bottom, from 0 to 1
	Colour       Colour
	Shape        Shape
	TurnRad      float32 // clockwise
	// StrokePx is the thickness of a ring. For a glyph it is the distance that the atlas's whole
	// range of values spans.
	StrokePx float32
}
