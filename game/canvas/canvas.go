// Package canvas draws text and shapes over a frame, for the HUD and the menus. It allocates nothing.
//
// Its units are independent of pixels: the origin is the picture's centre, Y is down, and at a UI scale of 1 the
// picture is at least 1280 wide and 720 high. Later things cover earlier ones.
package canvas

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// The range of UI scales. At the largest, the picture is at least 1024 units wide and 576 high.
const (
	LeastScale = 0.5
	MostScale  = 1.25
)

const (
	designWidth, designHeight = 1280, 720
	longestLine               = 256 // in bytes, that is put together without allocating
	safeMargin                = 24
	widestSafeArea            = 2 // times its height
)

// Point is a place on a canvas, or a direction.
type Point = mgl32.Vec2

// Canvas is ready to use after Begin.
type Canvas struct {
	// Scale enlarges everything from the next Begin. Zero stands for 1.
	Scale float32
	// Opacity fades all that is drawn. Begin sets it to 1.
	Opacity float32
	// Whole is the picture. Safe keeps clear of its edges, and near enough the middle of a wide one to be seen.
	Whole, Safe Rect

	frame   *scene.Frame
	unitPx  float32
	pending []byte // the line being put together
}

// Begin starts adding to a frame that is drawn at a size in pixels.
func (c *Canvas) Begin(f *scene.Frame, width, height int) {
	c.frame, c.Opacity, c.pending = f, 1, slices.Grow(c.pending[:0], longestLine)
	c.unitPx = min(float32(width)/designWidth, float32(height)/designHeight)
	if c.Scale > 0 {
		c.unitPx *= mgl32.Clamp(c.Scale, LeastScale, MostScale)
	}
	c.Whole = Around(Point{}, float32(width)/c.unitPx, float32(height)/c.unitPx)
	c.Safe = Around(Point{}, min(c.Whole.Width(), widestSafeArea*c.Whole.Height()), c.Whole.Height()).Inset(safeMargin)
}

// UnitPx is the pixels in a unit.
func (c *Canvas) UnitPx() float32 { return c.unitPx }

// FromPixel finds a pixel of the picture, such as the pointer's, on the canvas.
func (c *Canvas) FromPixel(pixel mgl32.Vec2) Point {
	return Point{pixel[0]/c.unitPx + c.Whole.Left, pixel[1]/c.unitPx + c.Whole.Top}
}

// ToPixel is the reverse of FromPixel.
func (c *Canvas) ToPixel(p Point) mgl32.Vec2 {
	return mgl32.Vec2{(p[0] - c.Whole.Left) * c.unitPx, (p[1] - c.Whole.Top) * c.unitPx}
}

// add takes a quad whose centre and half size are in units.
func (c *Canvas) add(q scene.Quad) {
	if c.Opacity < 1 {
		q.Colour, q.Foot = Faded(q.Colour, c.Opacity), Faded(q.Foot, c.Opacity)
	}
	if q.Colour.A|q.Foot.A != 0 && q.Half[0] > 0 && q.Half[1] > 0 {
		q.Centre, q.Half = c.ToPixel(q.Centre), q.Half.Mul(c.unitPx)
		c.frame.HUD = append(c.frame.HUD, q)
	}
}
