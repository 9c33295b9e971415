package canvas

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// Filled is the thickness of an outline that fills its shape.
const Filled = 0

const (
	haloUnits  = 2.4
	thinnestPx = 1.3 // a line any thinner would wash out
)

// Panel fills a rectangle whose corners have a radius. Panels, gradients and borders have no halo; the rest do.
func (c *Canvas) Panel(r Rect, corner float32, colour scene.Colour) {
	c.Gradient(r, corner, colour, colour)
}

// Gradient is a panel whose colour changes from top to bottom.
func (c *Canvas) Gradient(r Rect, corner float32, top, bottom scene.Colour) {
	q := c.slab(r, corner, top)
	q.Foot = bottom
	c.add(q)
}

// GradientAcross is a panel whose colour changes from left to right.
func (c *Canvas) GradientAcross(r Rect, corner float32, left, right scene.Colour) {
	q := c.slab(r, corner, left)
	q.Foot, q.TurnRad, q.Half = right, -math.Pi/2, Point{q.Half[1], q.Half[0]}
	c.add(q)
}

// Border outlines a panel.
func (c *Canvas) Border(r Rect, corner, thickness float32, colour scene.Colour) {
	q := c.slab(r, corner, colour)
	q.StrokePx = c.strokePx(thickness)
	c.add(q)
}

// Bar is filled to a share from the left.
func (c *Canvas) Bar(r Rect, share float32, colour scene.Colour) {
	const corner = 1.5
	c.Panel(r.Inset(-1), corner+1, Shade)
	c.Panel(r, corner, Faint)
	r.Right = r.Left + r.Width()*mgl32.Clamp(share, 0, 1)
	c.Panel(r, corner, colour)
}

// Line joins two points.
func (c *Canvas) Line(from, to Point, thickness float32, colour scene.Colour) {
	run, width := to.Sub(from), c.strokePx(thickness)/c.unitPx
	q := c.slab(Around(from.Add(run.Mul(0.5)), width, run.Len()+width), width, colour)
	q.TurnRad = Bearing(run)
	c.mark(q, Filled)
}

// Circle draws a ring or a disc.
func (c *Canvas) Circle(centre Point, radius, thickness float32, colour scene.Colour) {
	c.mark(c.slab(Around(centre, 2*radius, 2*radius), radius, colour), thickness)
}

// Arc draws part of a ring, between two bearings.
func (c *Canvas) Arc(centre Point, radius, fromRad, toRad, thickness float32, colour scene.Colour) {
	c.mark(scene.Quad{
		Shape: scene.Arc, Centre: centre, Half: Point{radius, radius}, Colour: colour, Foot: colour,
		TurnRad: (fromRad + toRad) / 2, SweepRad: min(mgl32.Abs(toRad-fromRad)/2, math.Pi),
	}, thickness)
}

// Square draws an upright square that reaches a radius from its centre to each side.
func (c *Canvas) Square(centre Point, radius, thickness float32, colour scene.Colour) {
	c.mark(c.slab(Around(centre, 2*radius, 2*radius), 0, colour), thickness)
}

// Diamond draws a square that stands on a corner, and reaches a radius from its centre to each.
func (c *Canvas) Diamond(centre Point, radius, thickness float32, colour scene.Colour) {
	q := c.slab(Around(centre, math.Sqrt2*radius, math.Sqrt2*radius), 0, colour)
	q.TurnRad = math.Pi / 4
	c.mark(q, thickness)
}

// Triangle draws one that points along a bearing.
func (c *Canvas) Triangle(centre Point, width, length, bearingRad, thickness float32, colour scene.Colour) {
	c.mark(scene.Quad{
		Shape: scene.Triangle, Centre: centre, Half: Point{width / 2, length / 2}, Colour: colour, Foot: colour, TurnRad: bearingRad,
	}, thickness)
}

// Land draws the land from above on a panel, turned so that north lies along a bearing. Its middle is so many metres east
// and south of the camera. The land's colours are multiplied by the tint.
func (c *Canvas) Land(r Rect, corner, northRad float32, middleM mgl32.Vec2, unitM float32, tint scene.Colour) {
	q := c.slab(r, corner, tint)
	q.Shape, q.TurnRad, q.Atlas = scene.Land, northRad, middleM.Vec4(unitM/c.unitPx, 0)
	c.add(q)
}

// Bearing is a direction's angle in radians, clockwise from up.
func Bearing(way Point) float32 { return float32(math.Atan2(float64(way[0]), float64(-way[1]))) }

// Along is the unit direction of a bearing.
func Along(bearingRad float32) Point {
	sin, cos := math.Sincos(float64(bearingRad))
	return Point{float32(sin), float32(-cos)}
}

func (c *Canvas) slab(r Rect, corner float32, colour scene.Colour) scene.Quad {
	half := Point{r.Width() / 2, r.Height() / 2}
	return scene.Quad{
		Shape: scene.Slab, Centre: r.Centre(), Half: half, Colour: colour, Foot: colour, CornerPx: min(corner, half[0], half[1]) * c.unitPx,
	}
}

// mark adds a shape with a halo.
func (c *Canvas) mark(q scene.Quad, thickness float32) {
	if q.HaloPx = haloUnits * c.unitPx; thickness != Filled {
		q.StrokePx = c.strokePx(thickness)
	}
	c.add(q)
}

func (c *Canvas) strokePx(thickness float32) float32 { return max(thickness*c.unitPx, thinnestPx) }
