package world

import (
	"slices"
	"sync/atomic"

	"voxelstrike/fixed"
)

// window is one level of the stack: which land the renderer has, and what is on its way.
type window struct {
	level int
	valid Rect   // the renderer holds these points
	dirty []Rect // craters have come or gone here since

	// One batch at a time, so patches arrive in the order in which they were planned.
	batch batch
	state atomic.Int32
	after Rect // what valid becomes when the batch arrives

	filled  bool // the window has been whole at least once
	mending bool // it is not whole until no crater is waiting either
	counted bool // the batch on its way has been counted as late
}

// The states of a builder's work.
const (
	idle int32 = iota
	queued
	building
	built
)

// touch notes land on which craters have come or gone.
func (w *window) touch(r Rect) {
	const recent = 16 // bursts land close together, so only the latest are worth merging with
	for i := max(len(w.dirty)-recent, 0); i < len(w.dirty); i++ {
		if both := w.dirty[i].Union(r); both.Area() <= min(w.dirty[i].Area()+r.Area(), BatchPoints) {
			w.dirty[i] = both
			return
		}
	}
	w.dirty = append(w.dirty, r)
}

// renew notes all the land that the renderer has or is about to have.
func (w *window) renew() {
	w.dirty = w.dirty[:0]
	for rest := w.after; !rest.Empty(); {
		slab := rest
		slab.Z1 = min(slab.Z0+BatchPoints/slab.Width(), slab.Z1)
		w.dirty, rest.Z0 = append(w.dirty, slab), slab.Z1
	}
}

// plan fills the batch with the most pressing strip and as many crater patches as fit, and reports
// whether there is anything to build.
func (w *window) plan(want Rect, log *editLog) bool {
	w.batch.clear()
	w.after = w.valid
	if w.valid != want {
		var strip Rect
		strip, w.after = nextStrip(w.valid, want)
		w.batch.add(w.level, strip, log)
	}
	done := 0
	for _, r := range w.dirty {
		// A new strip has every crater already; only land that stays needs patching.
		if r = r.Intersect(w.valid).Intersect(w.after); !r.Empty() && !w.batch.add(w.level, r, log) {
			break
		}
		done++
	}
	w.dirty = slices.Delete(w.dirty, 0, done)
	return len(w.batch.patches) > 0
}

// nextStrip gives the strip that brings a window nearest to where it is wanted, and the valid land
// once that strip is in. The strip takes the place of land that is no longer wanted.
func nextStrip(valid, want Rect) (strip, after Rect) {
	kept := valid.Intersect(want)
	if kept.Empty() {
		const seedCells = 128
		x, z := (want.X0+want.X1)/2, (want.Z0+want.Z1)/2
		strip = Rect{x, z, x, z}.Grow(seedCells).Intersect(want)
		return strip, strip
	}
	west, east, north, south := kept.X0-want.X0, want.X1-kept.X1, kept.Z0-want.Z0, want.Z1-kept.Z1
	strip = kept
	switch columns, rows := BatchPoints/kept.Depth(), BatchPoints/kept.Width(); max(west, east, north, south) {
	case west:
		strip.X0, strip.X1 = kept.X0-min(west, columns), kept.X0
	case east:
		strip.X0, strip.X1 = kept.X1, kept.X1+min(east, columns)
	case north:
		strip.Z0, strip.Z1 = kept.Z0-min(north, rows), kept.Z0
	default:
		strip.Z0, strip.Z1 = kept.Z1, kept.Z1+min(south, rows)
	}
	return strip, kept.Union(strip)
}

// room is how far the valid land extends from a point in every direction.
func (w *window) room(x, z fixed.Num) fixed.Num {
	inner, cell := w.valid.Grow(-edgeCells), w.batch.cell
	return max(0, min(
		x-fixed.Num(inner.X0)*cell, fixed.Num(inner.X1)*cell-x,
		z-fixed.Num(inner.Z0)*cell, fixed.Num(inner.Z1)*cell-z))
}
