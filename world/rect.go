package world

import "voxelstrike/fixed"

// Rect is the grid points from (X0, Z0) up to, and not including, (X1, Z1).
type Rect struct{ X0, Z0, X1, Z1 int }

// pointAt is the point of the 1 m grid at or just north-west of a place.
func pointAt(x, z fixed.Num) Rect { return Rect{x.Floor(), z.Floor(), x.Floor() + 1, z.Floor() + 1} }

// Width is the number of points in a row.
func (r Rect) Width() int { return r.X1 - r.X0 }

// Depth is the number of rows.
func (r Rect) Depth() int { return r.Z1 - r.Z0 }

// Area is the number of points.
func (r Rect) Area() int { return r.Width() * r.Depth() }

// Empty reports whether r holds no point.
func (r Rect) Empty() bool { return r.X0 >= r.X1 || r.Z0 >= r.Z1 }

// Holds reports whether a point is one of r's.
func (r Rect) Holds(x, z int) bool { return x >= r.X0 && x < r.X1 && z >= r.Z0 && z < r.Z1 }

// Index finds a point in a list of r's, row by row.
func (r Rect) Index(x, z int) int { return (z-r.Z0)*r.Width() + x - r.X0 }

// Intersect gives the points that are in both.
func (r Rect) Intersect(o Rect) Rect {
	return Rect{max(r.X0, o.X0), max(r.Z0, o.Z0), min(r.X1, o.X1), min(r.Z1, o.Z1)}
}

// Overlaps reports whether any point is in both.
func (r Rect) Overlaps(o Rect) bool { return !r.Intersect(o).Empty() }

// Union is the least rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	if r.Empty() {
		return o
	}
	if o.Empty() {
		return r
	}
	return Rect{min(r.X0, o.X0), min(r.Z0, o.Z0), max(r.X1, o.X1), max(r.Z1, o.Z1)}
}

// Grow adds n points on every side.
func (r Rect) Grow(n int) Rect { return Rect{r.X0 - n, r.Z0 - n, r.X1 + n, r.Z1 + n} }

// Squares gives the squares of a side that hold any of r's points.
func (r Rect) Squares(side int) Rect {
	return Rect{FloorDiv(r.X0, side), FloorDiv(r.Z0, side), FloorDiv(r.X1-1, side) + 1, FloorDiv(r.Z1-1, side) + 1}
}

// Points yields each point, row by row.
func (r Rect) Points(yield func(x, z int) bool) {
	for z := r.Z0; z < r.Z1; z++ {
		for x := r.X0; x < r.X1; x++ {
			if !yield(x, z) {
				return
			}
		}
	}
}

// Square gives the points of one square of a side.
func Square(column, row, side int) Rect {
	return Rect{column * side, row * side, (column + 1) * side, (row + 1) * side}
}

// FloorDiv divides by a positive b, rounding toward minus infinity.
func FloorDiv[T ~int | ~int64](a, b T) int {
	if a < 0 {
		a -= b - 1
	}
	return int(a / b)
}
