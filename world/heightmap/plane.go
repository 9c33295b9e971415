package heightmap

import "voxelstrike/fixed"

// plane is a grid of values laid over the map, from its north-west corner.
type plane[T any] struct {
	columns, rows int
	cellX, cellZ  fixed.Num
	values        []T
}

func newPlane[T any](columns, rows int, cellX, cellZ fixed.Num) plane[T] {
	return plane[T]{columns, rows, cellX, cellZ, make([]T, columns*rows)}
}

// row gives the nearest row for an index outside the plane.
func (p *plane[T]) row(index int) []T {
	return p.values[nearest(index, p.rows)*p.columns:][:p.columns]
}

// nearest clamps an index into a list.
func nearest(index, length int) int { return min(max(index, 0), length-1) }

// extent is the distance between the outermost values.
func (p *plane[T]) extent() (width, depth fixed.Num) {
	return fixed.Num(p.columns-1) * p.cellX, fixed.Num(p.rows-1) * p.cellZ
}

// stretch spaces the values so that the outermost are these distances apart.
func (p *plane[T]) stretch(width, depth fixed.Num) {
	p.cellX, p.cellZ = width/fixed.Num(max(p.columns-1, 1)), depth/fixed.Num(max(p.rows-1, 1))
}

// filter blends a value with its two neighbours along one axis.
type filter[T any] func(before, at, after T) T

func tent(before, at, after uint16) uint16 {
	return uint16((uint32(before) + 2*uint32(at) + uint32(after) + 2) / 4)
}

// quad is four bytes that are filtered side by side.
type quad [4]uint8

func quadTent(before, at, after quad) quad {
	sum := (before.spread() + 2*at.spread() + after.spread() + 0x0002_0002_0002_0002) / 4
	return quad{uint8(sum), uint8(sum >> 16), uint8(sum >> 32), uint8(sum >> 48)}
}

func (q quad) spread() uint64 {
	return uint64(q[0]) | uint64(q[1])<<16 | uint64(q[2])<<32 | uint64(q[3])<<48
}

// halved keeps every other value along the finer axis, and along both if they are alike. It covers no
// less of the map than p does.
func (p *plane[T]) halved(blend filter[T]) plane[T] {
	half := *p
	across, down := p.cellX < 2*p.cellZ, p.cellZ < 2*p.cellX
	if across {
		half.columns, half.cellX = p.columns/2+1, 2*p.cellX
	}
	if down {
		half.rows, half.cellZ = p.rows/2+1, 2*p.cellZ
	}
	half.values = make([]T, half.columns*half.rows)
	blended := make([]T, p.columns)
	for row := range half.rows {
		from := p.row(row)
		if down {
			from = blendRows(blended, p.row(2*row-1), p.row(2*row), p.row(2*row+1), blend)
		}
		if across {
			halveRow(half.row(row), from, blend)
		} else {
			copy(half.row(row), from)
		}
	}
	return half
}

func blendRows[T any](dst, north, middle, south []T, blend filter[T]) []T {
	for i := range dst {
		dst[i] = blend(north[i], middle[i], south[i])
	}
	return dst
}

func halveRow[T any](dst, from []T, blend filter[T]) {
	last := len(from) - 1
	for i := range dst {
		dst[i] = blend(from[max(2*i-1, 0)], from[min(2*i, last)], from[min(2*i+1, last)])
	}
}

// pyramid is a plane and ever coarser copies of it.
type pyramid[T any] []plane[T]

func newPyramid[T any](p plane[T], blend filter[T]) pyramid[T] {
	levels := pyramid[T]{p}
	for min(p.cellX, p.cellZ) < maxCell {
		p = p.halved(blend)
		levels = append(levels, p)
	}
	return levels
}

// fitting is the finest plane that can be read in such steps with little aliasing.
func (p pyramid[T]) fitting(stepX, stepZ fixed.Num) *plane[T] {
	level := 0
	for level+1 < len(p) && (2*stepX > 3*p[level].cellX || 2*stepZ > 3*p[level].cellZ) {
		level++
	}
	return &p[level]
}
