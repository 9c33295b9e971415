package world

import (
	"math/bits"

	"voxelstrike/fixed"
)

// Layout is the shape of a stack of windows. Each level's cells are twice the size of the last's.
type Layout struct {
	Levels       int
	Cell         fixed.Num // of level 0
	Width, Depth int       // grid points in a window; powers of two
	View         fixed.Num // how far off the horizon is
	// Pinned is the land of a single window that stays where it is, with nothing beyond its edge.
	// It is empty when the windows follow the camera.
	Pinned Rect
	// RowCell is how far apart the rows of a pinned window are drawn, if that is not Cell.
	RowCell fixed.Num
	// Bare leaves out the water and the structures.
	Bare bool
}

const (
	// StripCells is the step by which a window moves.
	StripCells = 16
	// reachCells is how far a level serves. The rest of its window is the lead that the builders
	// have on the camera.
	reachCells = 440
	// edgeCells at the rim of a window are left for filtering.
	edgeCells = 2
)

// Stack is the game's layout: 1 m cells at the camera, and a horizon 32 km off.
func Stack() Layout {
	return Layout{Levels: 7, Cell: fixed.One, Width: 1024, Depth: 1024, View: 32000 * fixed.One}
}

// Single is one pinned window over a rectangle of a grid.
func Single(area Rect, cell, view fixed.Num) Layout {
	side := func(points int) int { return max(1<<bits.Len(uint(points-1)), StripCells) }
	return Layout{Levels: 1, Cell: cell, Width: side(area.Width()), Depth: side(area.Depth()), View: view, Pinned: area}
}

// reach is how far from the camera a level is used when none of its strips is late.
func (l Layout) reach(level int) fixed.Num {
	if level == l.Levels-1 {
		return l.View
	}
	return l.Cell << level * reachCells
}

// want is where a level's window belongs for a camera at (x, z).
func (l Layout) want(level int, x, z fixed.Num) Rect {
	if !l.Pinned.Empty() {
		return l.Pinned
	}
	strip := l.Cell << level * StripCells
	column, row := FloorDiv(x+strip/2, strip)*StripCells, FloorDiv(z+strip/2, strip)*StripCells
	return Rect{column - l.Width/2, row - l.Depth/2, column + l.Width/2, row + l.Depth/2}
}
