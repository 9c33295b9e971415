package canvas

import "github.com/go-gl/mathgl/mgl32"

// Rect is an upright rectangle.
type Rect struct{ Left, Top, Right, Bottom float32 }

// Box is the rectangle with a top left corner and a size.
func Box(left, top, width, height float32) Rect { return Rect{left, top, left + width, top + height} }

// Around is the rectangle with a centre and a size.
func Around(centre Point, width, height float32) Rect {
	return Box(centre[0]-width/2, centre[1]-height/2, width, height)
}

// Width is from left to right.
func (r Rect) Width() float32 { return r.Right - r.Left }

// Height is from top to bottom.
func (r Rect) Height() float32 { return r.Bottom - r.Top }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{(r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2} }

// Inset moves every side inward, or outward by a negative amount.
func (r Rect) Inset(by float32) Rect {
	return Rect{r.Left + by, r.Top + by, r.Right - by, r.Bottom - by}
}

// Holds reports whether a point is inside.
func (r Rect) Holds(p Point) bool {
	return p[0] >= r.Left && p[0] < r.Right && p[1] >= r.Top && p[1] < r.Bottom
}

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.Left < o.Right && o.Left < r.Right && r.Top < o.Bottom && o.Top < r.Bottom
}

// Nearest is the point of the rectangle that is nearest another.
func (r Rect) Nearest(p Point) Point {
	return Point{mgl32.Clamp(p[0], r.Left, r.Right), mgl32.Clamp(p[1], r.Top, r.Bottom)}
}
