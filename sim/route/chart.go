// Package route finds ways round water, cliffs and buildings, on a coarse chart of the land.
package route

import (
	"iter"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// mark says what is on a cell.
type mark uint8

const (
	// road is graded, and its point lies on its middle line.
	road mark = 1 << iota
	// deck is a road on a bridge.
	deck
	// built has a structure on its point.
	built
	// awkward has a structure or water in or beside it.
	awkward
)

const (
	tileBits  = 4
	tileCells = 1 << tileBits
	// A cell's depth is in quarters of a metre, and its grade in 64ths.
	depthShift, gradeShift = fixed.FracBits - 2, fixed.FracBits - 6
)

// cell is the land round one point of a chart.
type cell struct {
	heightM      int16
	depth, grade uint8
	marks        mark
	// eastM and southM move its point onto a road.
	eastM, southM int8
}

type tile [tileCells * tileCells]cell

// chart is the land before any edit, so what it has cached never changes an answer.
type chart struct {
	surveyor world.Surveyor
	// bits turns whole metres into cells.
	bits  int
	tiles world.Cache[tile]

	latest                  *tile
	latestColumn, latestRow int
	samples                 []world.Sample
	structures              []structure.Structure
}

// roadMap is a surveyor that knows where its roads run.
type roadMap interface {
	Roads(area world.Rect) iter.Seq2[fixed.Vec3, fixed.Vec3]
}

func newChart(surveyor world.Surveyor, bits, tiles int) chart {
	const side, nearby = tileCells + 2, 512
	return chart{
		surveyor: surveyor, bits: bits, tiles: world.NewCache[tile](tiles),
		samples: make([]world.Sample, side*side), structures: make([]structure.Structure, 0, nearby),
	}
}

// nearest returns the cell whose grid point is nearest to a place.
func (c *chart) nearest(at fixed.Vec3) (column, row int) {
	half := 1 << c.bits / 2
	return (at.X.Floor() + half) >> c.bits, (at.Z.Floor() + half) >> c.bits
}

func (c *chart) point(column, row int) fixed.Vec3 {
	here := c.at(column, row)
	return fixed.Vec3{X: fixed.Int(column<<c.bits + int(here.eastM)), Y: fixed.Int(int(here.heightM)), Z: fixed.Int(row<<c.bits + int(here.southM))}
}

func (c *chart) at(column, row int) cell {
	if x, z := column>>tileBits, row>>tileBits; c.latest == nil || x != c.latestColumn || z != c.latestRow {
		found, known := c.tiles.At(x, z)
		if !known {
			c.draw(sheet{c, found, world.Square(x, z, tileCells)})
		}
		c.latest, c.latestColumn, c.latestRow = found, x, z
	}
	return c.latest[row&(tileCells-1)<<tileBits|column&(tileCells-1)]
}

// sheet is a tile that is being drawn.
type sheet struct {
	*chart
	tile *tile
	area world.Rect
}

func (c *chart) draw(s sheet) {
	s.drawLand()
	if c.bits != landBits {
		return
	}
	reach := structure.MaxReach.Floor()
	metres := world.Rect{X0: s.area.X0 << c.bits, Z0: s.area.Z0 << c.bits, X1: s.area.X1 << c.bits, Z1: s.area.Z1 << c.bits}.Grow(reach)
	c.structures = c.surveyor.Structures(c.structures[:0], metres)
	if roads, has := c.surveyor.(roadMap); has {
		for from, to := range roads.Roads(metres) {
			s.drawRoad(from, to, road)
		}
	}
	for i := range c.structures {
		s.drawStructure(&c.structures[i])
	}
}

func (s sheet) drawLand() {
	const damp = world.Metre // a stream may hide between points that are so little above the water
	wide := s.area.Grow(1)
	s.surveyor.Survey(s.samples, wide, fixed.Int(1<<s.bits))
	for x, z := range s.area.Points {
		i := wide.Index(x, z)
		here := &s.samples[i]
		rise := func(step int) fixed.Metres {
			return max((s.samples[i+step].Top() - here.Top()).Metres().Abs(), (s.samples[i-step].Top() - here.Top()).Metres().Abs())
		}
		drawn := cell{
			heightM: int16(here.Top().Metres().Round()),
			depth:   uint8(min((here.Top()-here.Ground).Metres()>>depthShift, 255)),
			grade:   uint8(min(fixed.Hypot(rise(1), rise(wide.Width()))>>s.bits>>gradeShift, 255)),
		}
		if here.Water > here.Ground-damp {
			drawn.marks = awkward
		}
		s.tile[s.area.Index(x, z)] = drawn
	}
}

// drawRoad moves the point of each cell that a line crosses onto it. A deck has the line's height.
func (s sheet) drawRoad(from, to fixed.Vec3, marks mark) {
	const strideM = 3
	strides := to.Sub(from).Flat().Length().Floor()/strideM + 1
	for stride := range strides + 1 {
		at := from.Lerp(to, fixed.Ratio(stride, strides))
		column, row := s.nearest(at)
		if !s.area.Holds(column, row) {
			continue
		}
		here := &s.tile[s.area.Index(column, row)]
		east, south := at.X.Round()-column<<s.bits, at.Z.Round()-row<<s.bits
		nearer := east*east+south*south < int(here.eastM)*int(here.eastM)+int(here.southM)*int(here.southM)
		if here.marks&marks != marks || nearer && here.marks&deck == marks&deck {
			here.eastM, here.southM, here.marks = int8(east), int8(south), here.marks|marks
			if marks&deck != 0 {
				here.heightM = int16(at.Y.Round())
			}
		}
	}
}

func (s sheet) drawStructure(b *structure.Structure) {
	const approach, clearance = 24 * fixed.One, 3 * fixed.One
	ahead := fixed.Direction(b.Yaw, 0)
	if b.Kind == structure.Span {
		half, runUp := ahead.Scale(b.Length/2).Add(fixed.Vec3{Y: b.Rise / 2}), ahead.Scale(b.Length/2+approach)
		s.drawRoad(b.At.Sub(runUp), b.At.Add(runUp), road|awkward)
		s.drawRoad(b.At.Sub(half), b.At.Add(half), road|deck|awkward)
		return
	}
	column, row := s.nearest(b.At)
	for x, z := range world.Square(column, row, 1).Grow(b.Reach().Floor()>>s.bits + 1).Intersect(s.area).Points {
		here := &s.tile[s.area.Index(x, z)]
		offset := fixed.Vec3{X: fixed.Int(x<<s.bits) - b.At.X, Z: fixed.Int(z<<s.bits) - b.At.Z}
		if here.marks |= awkward; offset.Dot(ahead).Abs() < b.Length/2+clearance && offset.Cross(ahead).Y.Abs() < b.Width/2+clearance {
			here.marks |= built
		}
	}
}
