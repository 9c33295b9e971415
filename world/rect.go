package world

// Rect is the grid points from (X0, Z0) up to, and not including, (X1, Z1).
type Rect struct{ X0, Z0, X1, Z1 int }

// Width is the number of points in a row.
func (r Rect) Width() int { return r.X1 - r.X0 }

// Depth is the number of rows.
func (r Rect) Depth() int { return r.Z1 - r.Z0 }

// Empty reports whether r holds no point.
func (r Rect) Empty() bool { return r.X0 >= r.X1 || r.Z0 >= r.Z1 }

// Intersect gives the points that are in both.
func (r Rect) Intersect(o Rect) Rect {
	return Rect{max(r.X0, o.X0), max(r.Z0, o.Z0), min(r.X1, o.X1), min(r.Z1, o.Z1)}
}

func (r Rect) area() int { return r.Width() * r.Depth() }

func (r Rect) overlaps(o Rect) bool { return !r.Intersect(o).Empty() }

func (r Rect) union(o Rect) Rect {
	return Rect{min(r.X0, o.X0), min(r.Z0, o.Z0), max(r.X1, o.X1), max(r.Z1, o.Z1)}
}

func (r Rect) grow(n int) Rect { return Rect{r.X0 - n, r.Z0 - n, r.X1 + n, r.Z1 + n} }

// floorDiv divides by a positive b, rounding toward minus infinity.
func floorDiv[T ~int | ~int64](a, b T) int {
	if a < 0 {
		a -= b - 1
	}
	return int(a / b)
}
