// Package route finds ways round water, cliffs and buildings, on a coarse chart of the land.
package route

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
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
	// damp is so little above water that a stream may hide between its point and the next. It is sounded once
	// the rest of its tile is drawn.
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
	pen
	tiles world.Cache[tile]
	shelf *world.Shelf[tile]

	latest                  *tile
	latestColumn, latestRow int
}

func newChart(surveyor world.Surveyor, bits, tiles int) chart {
	const scoutedM = 4608
	side := 2*scoutedM>>(bits+tileBits) + 1
	return chart{pen: newPen(surveyor, bits), tiles: world.NewCache[tile](tiles), shelf: world.NewShelf[tile](side, side)}
}

// newScout charts with a surveyor of its own.
func (c *chart) newScout(surveyor world.Surveyor) world.Scout {
	own := newPen(surveyor, c.bits)
	return func(x, z fixed.Num, withinM int) { c.shelf.StockAround(x, z, withinM, tileCells<<own.bits, own.draw) }
}

func (c *chart) point(column, row int) fixed.Vec3 {
	here := c.at(column, row)
	return fixed.Vec3{X: fixed.Int(column<<c.bits + int(here.eastM)), Y: fixed.Int(int(here.heightM)), Z: fixed.Int(row<<c.bits + int(here.southM))}
}

func (c *chart) at(column, row int) cell {
	if x, z := column>>tileBits, row>>tileBits; c.latest == nil || x != c.latestColumn || z != c.latestRow {
		found, known := c.tiles.At(x, z)
		if !known && !c.shelf.Fetch(x, z, found) {
			c.draw(found, x, z)
		}
		c.latest, c.latestColumn, c.latestRow = found, x, z
	}
	return c.latest[row&(tileCells-1)<<tileBits|column&(tileCells-1)]
}
