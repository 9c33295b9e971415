package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// line is a straight stretch on the map. It may have no length.
type line struct {
	from    place
	heading place // a unit vector, in units of 2^-24
	length  int64
}

const headingBits = 24

func newLine(from, to place) line {
	step := to.Sub(from)
	length := step.Length()
	return line{from, place{X: step.X << headingBits / max(length, 1), Z: step.Z << headingBits / max(length, 1)}, length}
}

func (l *line) at(along int64) place {
	return place{X: l.from.X + l.heading.X*along>>headingBits, Z: l.from.Z + l.heading.Z*along>>headingBits}
}

// nearest gives the square of a place's distance from the line, and how far along it that is.
func (l *line) nearest(p place) (squared, along int64) {
	along = min(max(p.Sub(l.from).Dot(l.heading)>>headingBits, 0), l.length)
	off := p.Sub(l.at(along))
	return off.Dot(off), along
}

func (l *line) hasOnLeft(p place) bool {
	return (p.X-l.from.X)*l.heading.Z > (p.Z-l.from.Z)*l.heading.X
}

// near is false only if a place is farther than a distance from the line.
func (l *line) near(p place, distance int64) bool {
	return max(q16.Abs(p.X-l.from.X), q16.Abs(p.Z-l.from.Z)) <= l.length+distance
}

// grid is the points that lie 2^bits metres apart.
type grid uint

func (g grid) cell() int64 { return metre << g }

// sharp reports whether the grid holds the edges of paving.
func (g grid) sharp() bool { return 1<<g <= world.SharpPavingM }

func (g grid) place(column, row int) place {
	return place{X: int64(column) << (g + noise.PlaceBits), Z: int64(row) << (g + noise.PlaceBits)}
}

// floor finds the point at or just north-west of a place.
func (g grid) floor(p place) (column, row int) {
	return int(p.X >> (g + noise.PlaceBits)), int(p.Z >> (g + noise.PlaceBits))
}

// around gives the points of the box that reaches a margin past two places.
func (g grid) around(a, b place, margin int64) (r world.Rect) {
	r.X0, r.Z0 = g.floor(place{X: min(a.X, b.X) - margin, Z: min(a.Z, b.Z) - margin})
	r.X1, r.Z1 = g.floor(place{X: max(a.X, b.X) + margin + g.cell(), Z: max(a.Z, b.Z) + margin + g.cell()})
	return r
}

// metres is a rectangle of the grid's points as one of the 1 m grid's.
func (g grid) metres(r world.Rect) world.Rect {
	return world.Rect{X0: r.X0 << g, Z0: r.Z0 << g, X1: (r.X1-1)<<g + 1, Z1: (r.Z1-1)<<g + 1}
}

const metreGrid grid = 0
