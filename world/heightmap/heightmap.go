// Package heightmap makes land from a picture of its heights.
package heightmap

import (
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
	return world.Sample{Height: world.HeightOf(max(height-max(beyondX, beyondZ)/skirtRun, 0)), Lush: 128}
}

// locate finds the cell that holds a coordinate, how far across it that is, and how far outside the
// map.
func (m *Map) locate(at fixed.Num, points int) (cell int, share, beyond fixed.Num) {
	inside := min(max(at, 0), fixed.Num(points-1)*m.cell)
	cell = min(int(inside/m.cell), points-2)
	return cell, (inside - fixed.Num(cell)*m.cell).Div(m.cell), (at - inside).Abs()
}

func (m *Map) height(column, row int) fixed.Num {
	return m.relief * fixed.Num(m.values[row*m.width+column]) / largestValue
}

// Peak is the highest point of the 1 m grid in a block. A map may hold spires, so it looks at each.
func (m *Map) Peak(x, z fixed.Num) world.Height {
	const points = world.BlockM + 1
	var top world.Height
	for i := range points * points {
		top = max(top, m.Sample(x+fixed.Int(i%points), z+fixed.Int(i/points), fixed.One).Height)
	}
	return top
}

// Floor is the height of a black sample.
func (m *Map) Floor() world.Height { return 0 }

// Start is the middle of the map.
func (m *Map) Start() (x, z fixed.Num) {
	return fixed.Num(m.width/2) * m.cell, fixed.Num(m.depth/2) * m.cell
}
