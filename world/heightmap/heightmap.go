// Package heightmap makes land from a file of its heights and, if there is one, a picture of its
// colours.
package heightmap

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// samples is what a file of heights holds.
type samples struct {
	plane[uint16]
	scale
	// latitude is that of the middle of a real place, in degrees, and otherwise nil. The heights of
	// a real place are above the sea.
	latitude *fixed.Num
}

// scale turns a sample's value into its height.
type scale struct {
	zero    world.Height // of the value 0
	perStep uint64       // a Height, with scaleBits more bits of fraction
}

const (
	largestValue = 0xFFFF
	scaleBits    = 36
)

// newScale takes the height of the value 0, and how much higher the largest value is.
func newScale(zero world.Height, relief fixed.Num) scale {
	return scale{zero, (uint64(relief)<<16 + largestValue - 1) / largestValue}
}

func (s scale) height(value uint16) world.Height {
	return s.zero + world.Height(uint64(value)*s.perStep>>scaleBits)
}

// Map is a world.Source that passes through every sample of a file. The one in column c and row r
// stands at X = c * cellX, Z = r * cellZ. Beyond its edges the land slopes to a plain.
type Map struct {
	samples
	heights pyramid[uint16]
	forms   pyramid[quad]
	colours pyramid[quad] // empty with no colour map

	lowest, highest world.Height // of the samples
	plain           world.Height
	sea             sea
	detail          detail
	climate         climate
}

// newMap takes a colour map of any size, or nil.
func newMap(s samples, colours *plane[quad]) *Map {
	m := &Map{
		samples: s, heights: newPyramid(s.plane, tent),
		lowest: s.height(slices.Min(s.values)), highest: s.height(slices.Max(s.values)),
	}
	if colours != nil {
		colours.stretch(s.extent())
		m.colours = newPyramid(*colours, quadTent)
	}
	forms := m.measureForms()
	if s.latitude != nil {
		if m.sea = findSea(&s, &forms); !m.sea.present {
			m.plain = m.lowest
		}
	}
	m.forms, m.detail, m.climate = newPyramid(forms, quadTent), newDetail(&s.plane, &forms), m.chooseClimate()
	return m
}

// NewSurveyor takes the memory for a window's width of samples.
func (m *Map) NewSurveyor() world.Surveyor { return newSurveyor(m) }

// Floor is no higher than the plain, the lowest sample and the bed of the sea.
func (m *Map) Floor() world.Height {
	floor := min(m.lowest, m.plain)
	if m.sea.present {
		floor -= seaDepth
	}
	return floor
}

// Bounds is the whole metres that the samples span.
func (m *Map) Bounds() world.Rect {
	width, depth := m.extent()
	return world.Rect{X1: width.Floor() + 1, Z1: depth.Floor() + 1}
}

// Start is the middle of the map, or the nearest land if that is sea.
func (m *Map) Start() (x, z fixed.Num) {
	column, row := m.columns/2, m.rows/2
	if m.sea.present {
		column, row = m.sea.landColumn, m.sea.landRow
	}
	return fixed.Num(column) * m.cellX, fixed.Num(row) * m.cellZ
}

// onSkirt brings the height at an edge toward the plain's, for a point beyond that edge.
func (m *Map) onSkirt(height world.Height, beyond fixed.Num) world.Height {
	const run, farthest = 3, 200_000 * fixed.One // metres out for each metre down
	drop := world.HeightOf(min(beyond, farthest) / run)
	return min(max(m.plain, height-drop), height+drop)
}

// peak is the highest sample of the cells that a block touches, and the most that detail can add. A
// map may hold spires, so it looks at each sample.
func (m *Map) peak(x, z fixed.Num) world.Height {
	const side = world.BlockM * fixed.One
	width, depth := m.extent()
	west, east := locate(x, m.cellX, width), locate(x+side, m.cellX, width)
	north, south := locate(z, m.cellZ, depth), locate(z+side, m.cellZ, depth)
	var top uint16
	for row := north.index; row <= south.index+1; row++ {
		top = max(top, slices.Max(m.row(row)[west.index:min(east.index+2, m.columns)]))
	}
	return m.onSkirt(max(m.height(top)+m.detail.most, m.plain), max(west.beyond, north.beyond, side)-side)
}
