package hw

import (
	"time"

	"voxelstrike/measure"
)

// window gathers the costs of some frames.
type window struct {
	work, prepare [64]time.Duration
	frames        int // negative while the costs are still those of an earlier level
	elapsed       time.Duration
}

func (w *window) restart() { w.frames, w.elapsed = -delayFrames, 0 }

// add gives the median cost once it has a span's worth, with the time that they took as its Step. No one hitch can move it.
func (w *window) add(c Cost, span time.Duration) (usual Cost, full bool) {
	const leastFrames = 5
	if c.Work <= 0 {
		return usual, false
	}
	if w.frames++; w.frames <= 0 {
		return usual, false
	}
	w.work[w.frames-1], w.prepare[w.frames-1], w.elapsed = c.Work, c.Prepare, w.elapsed+min(c.Step, span)
	if w.frames < leastFrames || w.elapsed < span && w.frames < len(w.work) {
		return usual, false
	}
	usual = Cost{measure.Percentile(w.work[:w.frames], 50), measure.Percentile(w.prepare[:w.frames], 50), w.elapsed}
	w.frames, w.elapsed = 0, 0
	return usual, true
}
