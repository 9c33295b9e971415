// Package heightmap makes land from a picture of its heights.
package heightmap

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// Map is a world.Source. The sample in column c and row r stands at X = c * cell, Z = r * cell.
// Beyond its edges the land slopes down to a plain at height 0.
type Map struct {
	width, depth int
	values       []uint16
	cell, relief fixed.Num
}

const (
	largestValue = 0xFFFF
	skirtRun     = 3 // metres out for each metre down, beyond the edges
)

// Area is the map's own grid.
func (m *Map) Area() world.Rect { return world.Rect{X1: m.width, Z1: m.depth} }

// Cell is the distance between samples.
func (m *Map) Cell() fixed.Num { return m.cell }

// Holds reports whether a point is within the map's edges.
func (m *Map) Holds(x, z fixed.Num) bool {
	return x >= 0 && z >= 0 && x <= fixed.Num(m.width-1)*m.cell && z <= fixed.Num(m.depth-1)*m.cell
}

// Sample interpolates between the map's samples, and gives them exactly on its own grid.
func (m *Map) Sample(x, z, _ fixed.Num) world.Sample {
	column, east, beyondX := m.locate(x, m.width)
	row, south, beyondZ := m.locate(z, m.depth)
	height := fixed.Lerp(
		fixed.Lerp(m.height(column, row), m.height(column+1, row), east),
		fixed.Lerp(m.height(column, row+1), m.height(column+1, row+1), east), south)
	return world.Sample{Ground: onSkirt(height, max(beyondX, beyondZ)), Water: world.Dry, Paint: world.Paint{Colour: world.Temperate().Meadow, Grain: world.Tufted}}
}

// locate finds the cell that holds a coordinate, how far across it that is, and how far outside the
// map.
func (m *Map) locate(at fixed.Num, points int) (cell int, share, beyond fixed.Num) {
	inside := min(max(at, 0), fixed.Num(points-1)*m.cell)
	cell = min(int(inside/m.cell), points-2)
	return cell, (inside - fixed.Num(cell)*m.cell).Div(m.cell), (at - inside).Abs()
}

func (m *Map) height(column, row int) fixed.Num { return m.metres(m.values[row*m.width+column]) }

func (m *Map) metres(value uint16) fixed.Num { return m.relief * fixed.Num(value) / largestValue }

// onSkirt lowers the height at an edge for a point beyond it.
func onSkirt(height, beyond fixed.Num) world.Height {
	return world.HeightOf(max(height-beyond/skirtRun, 0))
}

// Peak is the highest sample of the cells that a block touches. A map may hold spires, so it looks at
// each.
func (m *Map) Peak(x, z fixed.Num) world.Height {
	const side = world.BlockM * fixed.One
	firstColumn, _, beyondX := m.locate(x, m.width)
	firstRow, _, beyondZ := m.locate(z, m.depth)
	lastColumn, _, _ := m.locate(x+side, m.width)
	lastRow, _, _ := m.locate(z+side, m.depth)
	var top uint16
	for row := firstRow; row <= lastRow+1; row++ {
		top = max(top, slices.Max(m.values[row*m.width:][firstColumn:lastColumn+2]))
	}
	return onSkirt(m.metres(top), max(beyondX, beyondZ, side)-side)
}

// NewSurveyor needs no memory.
func (m *Map) NewSurveyor() world.Surveyor { return world.Pointwise(m) }

// Floor is the height of a black sample.
func (m *Map) Floor() world.Height { return 0 }

// Start is the middle of the map.
func (m *Map) Start() (x, z fixed.Num) {
	return fixed.Num(m.width/2) * m.cell, fixed.Num(m.depth/2) * m.cell
}
