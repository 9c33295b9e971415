package world

import (
	"sync"

	"voxelstrike/fixed"
)

// Windows keeps a renderer's stack of wrapping windows filled around a camera. Goroutines build the
// land; Update and Collect never wait for them, and allocate nothing. Its methods belong to one
// goroutine.
//
// Grid point (x, z) of a level lives at (x mod Width, z mod Depth), so a window moves by having a
// strip on its trailing edge overwritten with the one ahead.
type Windows struct {
	layout         Layout
	source         Source
	log            editLog
	revisions      revisions
	windows        []window
	districts      *districts
	x, z           fixed.Num // the camera
	aheadX, aheadZ fixed.Num // what the windows are centred on
	top            Height
	late           int

	work     chan struct{} // one token for each queued batch
	finished chan struct{} // nudges Wait
	builders sync.WaitGroup
	helper   *builder // for Wait
}

// NewWindows starts the builders. Close stops them.
func NewWindows(source Source, layout Layout, builders int) *Windows {
	w := &Windows{
		layout: layout, source: source, log: newEditLog(), revisions: newRevisions(), top: source.Floor(), districts: newDistricts(),
		windows:  make([]window, layout.Levels),
		work:     make(chan struct{}, layout.Levels+1),
		finished: make(chan struct{}, 1),
	}
	for level := range w.windows {
		w.windows[level] = window{level: level, batch: newBatch(layout.Cell << level), dirty: make([]Rect, 0, 256)}
	}
	for range builders {
		w.builders.Go(w.build)
	}
	return w
}

// Close waits for the builders to stop.
func (w *Windows) Close() {
	close(w.work)
	w.builders.Wait()
}

func (w *Windows) build() {
	b := newBuilder(w.source, w.layout.Bare)
	for range w.work {
		w.serve(&b)
	}
}

// serve does the work that one token stands for.
func (w *Windows) serve(b *builder) {
	for done := false; !done; {
		done = w.buildOne(b)
	}
	select {
	case w.finished <- struct{}{}:
	default:
	}
}

// buildOne serves the coarsest level that has work, since it stands in for all the finer ones, and the
// structures after them all. It reports whether another builder left it anything.
func (w *Windows) buildOne(b *builder) bool {
	for level := len(w.windows) - 1; level >= 0; level-- {
		if win := &w.windows[level]; win.state.CompareAndSwap(queued, building) {
			b.build(&win.batch)
			win.state.Store(built)
			return true
		}
	}
	if !w.districts.state.CompareAndSwap(queued, building) {
		return false
	}
	w.districts.survey(b.surveyor)
	w.districts.state.Store(built)
	return true
}

// Update moves the camera and takes over the land's edits. The windows lean toward where the camera
// is going.
func (w *Windows) Update(eye, velocity fixed.Vec3, land *Land) {
	w.x, w.z = eye.X, eye.Z
	w.aheadX, w.aheadZ = eye.X+w.lead(velocity.X), eye.Z+w.lead(velocity.Z)
	w.revise(&land.log)
}

// lead is an eighth of a second's travel, as far as the finest window can spare behind the camera.
func (w *Windows) lead(speed fixed.Num) fixed.Num {
	spare := fixed.Num(max(w.layout.Width/2-reachCells-2*StripCells, 0)) * w.layout.Cell
	return min(max(speed/8, -spare), spare)
}

// Collect hands over every patch that is ready, and sets the builders to what is still missing. A
// patch is good only until take returns.
func (w *Windows) Collect(take func(*Patch)) {
	for level := len(w.windows) - 1; level >= 0; level-- {
		win := &w.windows[level]
		if win.state.Load() == built {
			for i := range win.batch.patches {
				take(&win.batch.patches[i])
			}
			w.top, win.valid = max(w.top, win.batch.top), win.after
			win.state.Store(idle)
		}
		want := w.layout.want(level, w.aheadX, w.aheadZ)
		win.filled = win.filled || win.valid == want && w.mended(win)
		if win.state.Load() == idle && win.plan(want, &w.log) {
			win.counted = false
			win.state.Store(queued)
			w.work <- struct{}{}
		}
		if win.filled && !win.counted && w.room(level) < w.layout.reach(level) {
			win.counted = true
			w.late++
		}
	}
}

// Wait helps the builders until there is something to collect. It returns false at once if the last Collect and
// CollectPages found nothing missing.
func (w *Windows) Wait() bool {
	if len(w.revisions.shifts) > 0 {
		w.buildShifts()
		return true
	}
	for {
		state := w.districts.state.Load()
		if state == built || len(w.districts.changed) > 0 {
			return true
		}
		busy := state != idle
		for level := range w.windows {
			state := w.windows[level].state.Load()
			if state == built {
				return true
			}
			busy = busy || state != idle
		}
		if !busy {
			return false
		}
		select {
		case <-w.finished:
		case <-w.work:
			if w.helper == nil {
				w.helper = new(newBuilder(w.source, w.layout.Bare))
			}
			w.serve(w.helper)
		}
	}
}

// Reach is how far from the camera a level is to be used. It shrinks while a strip is late, and the
// next level stands in; a level never reaches past two thirds of the next one's.
func (w *Windows) Reach(level int) fixed.Num {
	reach := min(w.layout.reach(level), w.room(level))
	if level+1 < len(w.windows) {
		reach = min(reach, w.Reach(level+1)*2/3)
	}
	return reach
}

func (w *Windows) room(level int) fixed.Num {
	if win := &w.windows[level]; win.valid != w.layout.Pinned || win.valid.Empty() {
		return win.room(w.x, w.z)
	}
	return w.layout.View
}

// Layout is the shape of the stack.
func (w *Windows) Layout() Layout { return w.layout }

// Range bounds every height that has been collected. Nothing lies on the floor itself.
func (w *Windows) Range() (floor, top Height) { return w.source.Floor() - DeepestDig - Metre, w.top }

// LateStrips counts the strips that the camera needed before they were built.
func (w *Windows) LateStrips() int { return w.late }
