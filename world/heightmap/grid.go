package heightmap

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
)

// Grid is a Map's samples alone, for drawing it whole. As a world.Source it has square cells and no
// water, and on the grid of its own Cell it gives the samples themselves. Its Layout draws the rows
// their true distance apart.
type Grid struct{ land *Map }

// Grid gives the map's samples alone.
func (m *Map) Grid() Grid { return Grid{m} }

// Layout is one window over all the samples, which is in view from a point.
func (g Grid) Layout(x, z fixed.Num) world.Layout {
	width, depth := g.land.extent()
	farthest := fixed.Hypot(max(x, width-x), max(z, depth-z))
	layout := world.Single(world.Rect{X1: g.land.columns, Z1: g.land.rows}, g.land.cellX, farthest+fixed.One)
	layout.RowCell = g.land.cellZ
	return layout
}

// Height is that of the surface as it is drawn, bilinear between the samples. It reports whether the
// point is within the map's edges.
func (g Grid) Height(x, z fixed.Num) (height fixed.Num, inside bool) {
	m := g.land
	if width, depth := m.extent(); x != x.Clamp(0, width) || z != z.Clamp(0, depth) {
		return 0, false
	}
	column, row := x.Div(m.cellX), z.Div(m.cellZ)
	along := func(values []uint16) fixed.Num {
		west, east := values[column.Floor()], values[nearest(column.Floor()+1, m.columns)]
		return fixed.Lerp(m.height(west).Metres(), m.height(east).Metres(), column.Frac())
	}
	return fixed.Lerp(along(m.row(row.Floor())), along(m.row(row.Floor()+1)), row.Frac()), true
}

// NewSurveyor takes the memory for a window's width of samples.
func (g Grid) NewSurveyor() world.Surveyor {
	s := newSurveyor(g.land)
	s.drained = true
	return gridSurveyor{s}
}

// Floor is 0, or the lowest sample if that is lower.
func (g Grid) Floor() world.Height { return min(g.land.lowest, 0) }

// Start is the same sample as the Map's.
func (g Grid) Start() (x, z fixed.Num) {
	x, z = g.land.Start()
	return x, z / g.land.cellZ * g.land.cellX
}

type gridSurveyor struct{ *surveyor }

func (s gridSurveyor) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	s.survey(dst, r, cell, s.land.cellZ.Mul(cell.Div(s.land.cellX)))
}

func (s gridSurveyor) Peak(_, _ fixed.Num) world.Height {
	return max(s.land.highest+s.land.detail.most, s.land.plain)
}
