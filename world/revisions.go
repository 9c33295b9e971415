package world

import (
	"slices"

	"voxelstrike/fixed"
)

const (
	// mostRevised and mostUndone are the edits, in all and taken back, past which it is quicker to build everything anew.
	mostRevised, mostUndone = 4096, 1024
	// A crater that a replay has moved by no more than slightShift is built again within shiftUpdates calls of Update.
	slightShift  = 3 * fixed.One
	shiftUpdates = 20
	mostShifts   = 256
)

// revisions tells what a rollback has really changed from what it has only undone and done again.
type revisions struct {
	undone []edit // scratch
	shifts []shift
	waited int // calls of Update, since the first of those
}

// shift bounds the places at which one crater has lately been.
type shift struct{ northWest, southEast Crater }

func newRevisions() revisions {
	return revisions{undone: make([]edit, 0, mostUndone), shifts: make([]shift, 0, mostShifts)}
}

func (c Crater) near(other Crater) bool {
	return c.Radius == other.Radius && (c.X-other.X).Abs() <= slightShift && (c.Z-other.Z).Abs() <= slightShift
}

// revise takes over a log. Craters add up in any order, so an edit that is in both logs changes nothing.
func (w *Windows) revise(leader *editLog) {
	r, shared := &w.revisions, w.log.shared(leader)
	undone, done := w.log.entries[shared:], leader.entries[shared:]
	if len(undone) > mostUndone || len(undone)+len(done) > mostRevised {
		w.log.follow(leader, func(edit) {})
		w.renew()
		return
	}
	r.undone = r.undone[:0]
	for i := range undone {
		r.undone = append(r.undone, undone[i].edit)
	}
	w.log.follow(leader, func(edit) {})
	for i := range done {
		w.redo(done[i].edit)
	}
	for _, e := range r.undone {
		w.touch(e)
	}
	if len(r.shifts) > 0 {
		if r.waited++; r.waited >= shiftUpdates {
			w.buildShifts()
		}
	}
}

// redo sets an edit against the undone one that it stands for, if there is one.
func (w *Windows) redo(e edit) {
	r := &w.revisions
	at := slices.Index(r.undone, e)
	if at < 0 && e.Radius > 0 {
		at = slices.IndexFunc(r.undone, func(old edit) bool { return old.near(e.Crater) })
	}
	if at < 0 {
		w.touch(e)
		return
	}
	if old := r.undone[at]; old != e {
		w.shift(old)
		w.shift(e)
	}
	r.undone = slices.Delete(r.undone, at, at+1)
}

// touch notes an edit that has come or gone.
func (w *Windows) touch(e edit) {
	if w.districts.touch(e, &w.log); e.Radius > 0 {
		w.spoil(shift{e.Crater, e.Crater})
	}
}

// shift is touch for a crater that is likely to move again, and whose ground can wait.
func (w *Windows) shift(e edit) {
	r := &w.revisions
	w.districts.touch(e, &w.log)
	for i := range r.shifts {
		if from, to := &r.shifts[i].northWest, &r.shifts[i].southEast; from.near(e.Crater) {
			from.X, from.Z, to.X, to.Z = min(from.X, e.X), min(from.Z, e.Z), max(to.X, e.X), max(to.Z, e.Z)
			return
		}
	}
	if len(r.shifts) == mostShifts {
		w.buildShifts()
	}
	r.shifts = append(r.shifts, shift{e.Crater, e.Crater})
}

func (w *Windows) buildShifts() {
	for _, s := range w.revisions.shifts {
		w.spoil(s)
	}
	w.revisions.shifts, w.revisions.waited = w.revisions.shifts[:0], 0
}

func (w *Windows) spoil(s shift) {
	for level := range w.windows {
		win := &w.windows[level]
		win.touch(s.northWest.footprint(win.batch.cell).Union(s.southEast.footprint(win.batch.cell)))
	}
}

// renew has all that the renderer holds built again, a little in each frame.
func (w *Windows) renew() {
	w.revisions.shifts, w.revisions.waited = w.revisions.shifts[:0], 0
	w.districts.renew()
	for level := range w.windows {
		w.windows[level].renew()
	}
}
