package world

import "voxelstrike/fixed"

// Filled is the share of the first land round the camera that has been collected. It is one only once every window has
// been whole, and while no structures are missing.
func (w *Windows) Filled() fixed.Num {
	var done fixed.Num
	for level := range w.windows {
		if win := &w.windows[level]; win.filled {
			done += fixed.One
		} else {
			done += min(fixed.Int(win.valid.Area())/fixed.Num(w.layout.Width*w.layout.Depth), fixed.One-1)
		}
	}
	if d := w.districts; w.layout.Bare || !d.wanted.Empty() && d.state.Load() == idle {
		done += fixed.One
	}
	return done / fixed.Num(len(w.windows)+1)
}

// Refill has Filled start again, for a camera or edits that do not follow from the last. The land that is built stays.
func (w *Windows) Refill() {
	for level := range w.windows {
		w.windows[level].filled, w.windows[level].mending = false, true
	}
}

// mended reports whether a window shows nothing of the edits from before a Refill.
func (w *Windows) mended(win *window) bool {
	return !win.mending || win.state.Load() == idle && len(win.dirty)+len(w.revisions.shifts)+len(w.districts.changed) == 0
}
