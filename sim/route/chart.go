// Package route finds ways round water, cliffs and buildings, on a coarse chart of the land.
package route

import (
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
	// damp is so little above water that a stream may hide between its point and the next. It is sounded when it
	// is first read.
	damp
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
	legs                    [][2]fixed.Vec3
}

func newChart(surveyor world.Surveyor, bits, tiles int) chart {
	const side, nearby = tileCells + 2, 512
	return chart{
		surveyor: surveyor, bits: bits, tiles: world.NewCache[tile](tiles),
		samples: make([]world.Sample, side*side), structures: make([]structure.Structure, 0, nearby), legs: make([][2]fixed.Vec3, 0, nearby),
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
			sheet{c, found, world.Square(x, z, tileCells)}.draw()
		}
		c.latest, c.latestColumn, c.latestRow = found, x, z
	}
	here := &c.latest[row&(tileCells-1)<<tileBits|column&(tileCells-1)]
	if here.marks&damp != 0 {
		c.sound(here, column, row)
	}
	return *here
}
