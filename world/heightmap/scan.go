package heightmap

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

// spot is where a coordinate falls along one axis of a plane.
type spot struct {
	index  int       // of the value at or before it
	share  int64     // of the way to the next, Q16
	beyond fixed.Num // how far outside the map it is
}

// locate takes the plane's spacing and the map's length along the axis.
func locate(at, cell, length fixed.Num) spot {
	const halfStep = fixed.One >> (q16.Bits + 1)
	inside := at.Clamp(0, length)
	cells := q16.Of(inside.Div(cell) + halfStep)
	return spot{int(cells >> q16.Bits), cells & (q16.One - 1), (at - inside).Abs()}
}

// sweep is the points of a survey: a rectangle of a grid, over a map of some size.
type sweep struct {
	world.Rect
	stepX, stepZ fixed.Num
	width, depth fixed.Num
}

// scan reads a plane along the rows of a sweep. Each row is blended north to south once for each
// column that it needs, and then west to east for each point.
type scan[T, Blended any] struct {
	plane   *plane[T]
	spots   []spot // for each point of a row; its index is the first of its columns in needed
	needed  []int
	blended []Blended // for each of needed
}

// reserve takes the memory for rows of so many points.
func (s *scan[T, Blended]) reserve(points int) {
	s.spots, s.needed, s.blended = make([]spot, 0, points), make([]int, 0, 4*points), make([]Blended, 0, 4*points)
}

// begin lists the columns that are within reach on either side of each point.
func (s *scan[T, Blended]) begin(p *plane[T], over *sweep, reach int) {
	s.plane, s.spots, s.needed = p, s.spots[:0], s.needed[:0]
	next := -reach
	for x := over.X0; x < over.X1; x++ {
		at := locate(fixed.Num(x)*over.stepX, p.cellX, over.width)
		for next = max(next, at.index+1-reach); next <= at.index+reach; next++ {
			s.needed = append(s.needed, nearest(next, p.columns))
		}
		at.index = len(s.needed) - 2*reach
		s.spots = append(s.spots, at)
	}
	s.blended = slices.Grow(s.blended[:0], len(s.needed))[:len(s.needed)]
}

// heightScan reads heights on a smooth surface that passes through the samples, and within each cell
// stays between the lowest and the highest of its corners.
type heightScan struct {
	scan[uint16, world.Height]
	row spot
}

func (s *heightScan) seek(z fixed.Num, over *sweep, by scale) {
	p := s.plane
	s.row = locate(z, p.cellZ, over.depth)
	a, b, c, d := p.row(s.row.index-1), p.row(s.row.index), p.row(s.row.index+1), p.row(s.row.index+2)
	for i, column := range s.needed {
		s.blended[i] = by.height(b[column])
		if s.row.share != 0 {
			s.blended[i] = curve(by.height(a[column]), s.blended[i], by.height(c[column]), by.height(d[column]), s.row.share)
		}
	}
}

func (s *heightScan) at(point int) world.Height {
	at := &s.spots[point]
	h := s.blended[at.index:][:4]
	return curve(h[0], h[1], h[2], h[3], at.share)
}

// curve goes from b to c as t goes from 0 to 1, on a Hermite cubic that never passes either.
func curve(a, b, c, d world.Height, t int64) world.Height {
	rise := int64(c - b)
	leave, arrive := tangent(int64(b-a), rise), tangent(rise, int64(d-c))
	risen := q16.Mul(leave+q16.Mul(3*rise-2*leave-arrive+q16.Mul(leave+arrive-2*rise, t), t), t)
	return min(max(b+world.Height(risen), min(b, c)), max(b, c))
}

// tangent is the mean of two rises, within Fritsch and Carlson's limit for a monotone curve.
func tangent(before, after int64) int64 {
	return min(max((before+after)/2, 3*min(max(before, after), 0)), 3*max(min(before, after), 0))
}

// quadScan reads quads bilinearly.
type quadScan struct{ scan[quad, fineQuad] }

// fineQuad is a quad with 8 bits of fraction.
type fineQuad struct{ a, b, c, d int64 }

const fineFull = 0xFF << 8

func (q quad) fine() fineQuad {
	return fineQuad{int64(q[0]) << 8, int64(q[1]) << 8, int64(q[2]) << 8, int64(q[3]) << 8}
}

func (q fineQuad) mix(to fineQuad, t int64) fineQuad {
	return fineQuad{q16.Mix(q.a, to.a, t), q16.Mix(q.b, to.b, t), q16.Mix(q.c, to.c, t), q16.Mix(q.d, to.d, t)}
}

func (s *quadScan) seek(z fixed.Num, over *sweep) {
	row := locate(z, s.plane.cellZ, over.depth)
	north, south := s.plane.row(row.index), s.plane.row(row.index+1)
	for i, column := range s.needed {
		s.blended[i] = north[column].fine().mix(south[column].fine(), row.share)
	}
}

func (s *quadScan) at(point int) fineQuad {
	at := &s.spots[point]
	return s.blended[at.index].mix(s.blended[at.index+1], at.share)
}
