package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

const (
	// stretchSteps is the most steps in a stretch.
	stretchSteps = 24
	// sharpSlope makes an edge sharp: the rise along a diagonal of a cell, over its width.
	sharpSlope = 5
)

// stride says how finely columns follow the land.
type stride struct {
	apartPx    float64 // between columns
	coarsening float64 // multiplies the distance by which a level is chosen
	// A step is a share of its distance from the eye, but no fewer and no more cells than these.
	growth, leastCells, mostCells float64
	// A classic stride has no such share: each step is longer than the last by so many cells.
	lengthening float64
}

func strideFor(f *scene.Frame) stride {
	if f.Bare {
		return stride{apartPx: 1, coarsening: 1, growth: 0.002, leastCells: 0.125, mostCells: 0.5}
	}
	s := stride{apartPx: 2, coarsening: 2 - float64(f.Quality.March), growth: 1 / (60 + 60*float64(f.Quality.March)), leastCells: 0.5, mostCells: 8}
	if f.Quality.March > 0.6 {
		s.apartPx = 1
	}
	return s
}

// stretch is a run of steps over one level, short enough for one peak to bound it.
type stretch struct {
	from, to            int // in steps.flatM; it starts with the distance at which the last one ended
	firstM, lastM       float64
	middleM             float32
	window, next        *window // next is nil unless the stretch blends into it
	nextShare, nextPerM float32 // at its start, and for each metre after
	sharp               int     // as a world.Height
}

// steps is where every column of a frame samples the land.
type steps struct {
	flatM     []float32
	stretches []stretch
}

// plan goes out from the eye. High over the land, steps start longer, and on a coarser level.
func (s *steps) plan(l *land, eyeM float32, by stride) {
	clearM := float64(max(eyeM-l.heightAt(0, 0), 0))
	startM := math.Hypot(float64(max(l.westM, -l.eastM, 0)), float64(max(l.northM, -l.southM, 0)))
	endM := min(float64(l.viewM), math.Hypot(float64(max(-l.westM, l.eastM)), float64(max(-l.northM, l.southM))))
	s.flatM, s.stretches = append(s.flatM[:0], float32(startM)), s.stretches[:0]
	for atM := startM; atM < endM; {
		rangeM := float32(by.coarsening * math.Hypot(atM, clearM*by.growth*20))
		level := l.levelAt(rangeM)
		w := &l.windows[level]
		cellM := min(w.cellM, w.rowM)
		cells := by.growth*math.Hypot(atM, clearM)/cellM + math.Sqrt(1+2*by.lengthening*atM/cellM) - 1
		if by.lengthening > 0 {
			cells++
		}
		cells = min(max(cells, by.leastCells), by.mostCells)
		st := stretch{from: len(s.flatM) - 1, firstM: atM, window: w, sharp: math.MaxInt32}
		if cells > 1 {
			st.sharp = int(sharpSlope * cellM / float64(metresPerHeight))
		}
		stopM := min(endM, atM+float64(w.reachM-rangeM)/by.coarsening)
		for n := min(int(peakCells/cells), stretchSteps); n > 0 && (atM < stopM || atM == st.firstM); n-- {
			atM = min(atM+cells*cellM, endM)
			s.flatM = append(s.flatM, float32(atM))
		}
		st.to, st.lastM, st.middleM = len(s.flatM), atM, float32(st.firstM+atM)/2
		if rangeM+float32((atM-st.firstM)*by.coarsening) > w.blendFromM {
			st.next, st.nextShare, st.nextPerM = &l.windows[level+1], (rangeM-w.blendFromM)*w.blendPerM, w.blendPerM*float32(by.coarsening)
		}
		s.stretches = append(s.stretches, st)
	}
}
