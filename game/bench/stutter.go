package bench

import (
	"cmp"
	"slices"
	"time"

	"voxelstrike/measure"
)

// A frame is slow if its work passes slowTimes its run's median, and long if it passes longWork.
const (
	slowTimes = 2
	longWork  = 8 * time.Millisecond
)

// Hunt is what two runs of the same ticks found.
type Hunt struct {
	Frames int  `json:"frames"` // in each run
	Drawn  bool `json:"drawn"`
	Paced  bool `json:"paced"`
	// ThreadClock is false where the CPU's times are only the wall clock's.
	ThreadClock bool       `json:"thread_clock"`
	Runs        [2]HuntRun `json:"runs"`
	// LesserMS is the CPU's time for each frame in the run in which that was less.
	LesserMS measure.Spread `json:"lesser_cpu_ms"`
	// SlowInBoth and LongInBoth count frames.
	SlowInBoth int `json:"slow_in_both"`
	LongInBoth int `json:"over_8_ms_in_both"`
	// Phases are in the order in which they run.
	Phases []Phase `json:"phases"`
	// Slow has each frame that was slow in either run: those that recur first, and then the worst first.
	Slow []SlowFrame `json:"slow_frames"`
}

// HuntRun is one run's figures.
type HuntRun struct {
	CPUMS  measure.Spread `json:"cpu_ms"`
	WallMS measure.Spread `json:"wall_ms"`
	// Ratio is the CPU's 99th percentile over its median.
	Ratio float64 `json:"p99_over_p50"`
	Slow  int     `json:"slow"`
	Long  int     `json:"over_8_ms"`
	// Preempted counts the frames that were slow only by the wall clock.
	Preempted int `json:"preempted"`
	// Collections counts the frames in which a garbage collection ended.
	Collections int `json:"collections"`
	// Pipelines counts those built after the first frame.
	Pipelines int `json:"pipelines_built"`
	Action
}

// Phase is one part of a frame, over both runs.
type Phase struct {
	Name  string         `json:"name"`
	CPUMS measure.Spread `json:"cpu_ms"`
	// Blamed counts the slow frames in which it passed its median by the most, and Recurring those of them that recur.
	Blamed    int `json:"blamed"`
	Recurring int `json:"recurring"`
}

// SlowFrame says what ran in a frame.
type SlowFrame struct {
	Frame  int        `json:"frame"`
	Recurs bool       `json:"recurs"`
	CPUMS  [2]float64 `json:"cpu_ms"`
	WallMS [2]float64 `json:"wall_ms"`
	// The rest is of the run in which it was slow or, if it recurs, less slow. Ran has the phases that make up most of
	// its excess, the worst first. The runtime counts small allocations late, and those of every thread.
	Ran            []Culprit `json:"ran"`
	Collected      bool      `json:"collected"`
	AllocatedBytes uint64    `json:"allocated_bytes"`

	shown time.Duration
}

// Culprit is a phase of a slow frame.
type Culprit struct {
	Phase  string  `json:"phase"`
	CPUMS  float64 `json:"cpu_ms"`
	WallMS float64 `json:"wall_ms"`

	index int
}

// judge sums up two runs, whose phases have some names.
func judge(names []string, frames [2][]timedFrame, runs [2]HuntRun) *Hunt {
	h := &Hunt{Frames: len(frames[0]), ThreadClock: measure.HasThreadClock, Runs: runs, Slow: []SlowFrame{}}
	for i := range runs {
		h.Runs[i].sum(frames[i])
	}
	for i, name := range names {
		h.Phases = append(h.Phases, Phase{Name: name, CPUMS: spreadOver(func(f *timedFrame) time.Duration { return f.phases[i].cpu }, frames[:]...)})
	}
	lesser := make([]time.Duration, h.Frames)
	for i := range lesser {
		both := [2]*timedFrame{&frames[0][i], &frames[1][i]}
		if lesser[i] = min(both[0].cpu, both[1].cpu); lesser[i] > longWork {
			h.LongInBoth++
		}
		h.examine(i, both)
	}
	h.LesserMS = measure.SpreadOf(lesser, time.Millisecond)
	slices.SortStableFunc(h.Slow, func(a, b SlowFrame) int {
		return cmp.Or(cmp.Compare(count(b.Recurs), count(a.Recurs)), cmp.Compare(b.shown, a.shown))
	})
	return h
}

func count(it bool) int {
	if it {
		return 1
	}
	return 0
}

func spreadOver(part func(*timedFrame) time.Duration, runs ...[]timedFrame) measure.Spread {
	var times []time.Duration
	for _, frames := range runs {
		for i := range frames {
			times = append(times, part(&frames[i]))
		}
	}
	return measure.SpreadOf(times, time.Millisecond)
}

func (r *HuntRun) sum(frames []timedFrame) {
	r.CPUMS = spreadOver(func(f *timedFrame) time.Duration { return f.cpu }, frames)
	r.WallMS = spreadOver(func(f *timedFrame) time.Duration { return f.wall }, frames)
	if r.CPUMS.P50 > 0 {
		r.Ratio = r.CPUMS.P99 / r.CPUMS.P50
	}
	for i := range frames {
		f := &frames[i]
		r.Slow, r.Long = r.Slow+count(r.isSlow(f.cpu)), r.Long+count(f.cpu > longWork)
		r.Preempted += count(r.isSlow(f.wall) && !r.isSlow(f.cpu))
		r.Collections += count(f.collected)
	}
}

func (r *HuntRun) isSlow(work time.Duration) bool {
	return measure.Milliseconds(work) > slowTimes*r.CPUMS.P50
}

// examine lists a frame if it was slow in either run.
func (h *Hunt) examine(index int, both [2]*timedFrame) {
	s, slowIn := SlowFrame{Frame: index}, make([]*timedFrame, 0, len(both))
	for i, f := range both {
		s.CPUMS[i], s.WallMS[i] = measure.Milliseconds(f.cpu), measure.Milliseconds(f.wall)
		if h.Runs[i].isSlow(f.cpu) {
			slowIn = append(slowIn, f)
		}
	}
	if len(slowIn) == 0 {
		return
	}
	f := slices.MinFunc(slowIn, func(a, b *timedFrame) int { return cmp.Compare(a.cpu, b.cpu) })
	s.Recurs, s.Ran, s.Collected, s.AllocatedBytes, s.shown = len(slowIn) == len(both), h.culprits(f), f.collected, f.allocatedBytes, f.cpu
	blamed := &h.Phases[s.Ran[0].index]
	blamed.Blamed, blamed.Recurring = blamed.Blamed+1, blamed.Recurring+count(s.Recurs)
	h.Slow, h.SlowInBoth = append(h.Slow, s), h.SlowInBoth+count(s.Recurs)
}

// culprits gives the phase that passed its median by the most, and the next few that came near it.
func (h *Hunt) culprits(f *timedFrame) []Culprit {
	const most, nearShare = 3, 0.25
	all := make([]Culprit, len(h.Phases))
	for i := range all {
		all[i] = Culprit{h.Phases[i].Name, measure.Milliseconds(f.phases[i].cpu), measure.Milliseconds(f.phases[i].wall), i}
	}
	excess := func(c Culprit) float64 { return c.CPUMS - h.Phases[c.index].CPUMS.P50 }
	slices.SortStableFunc(all, func(a, b Culprit) int { return cmp.Compare(excess(b), excess(a)) })
	n := 1
	for n < min(most, len(all)) && excess(all[n]) > nearShare*excess(all[0]) {
		n++
	}
	return slices.Clone(all[:n])
}
