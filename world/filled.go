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
