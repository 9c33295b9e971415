package hw

import (
	"cmp"
	"time"
)

// Preset is a place in the list of presets, from the cheapest.
type Preset int

// The presets.
const (
	Low Preset = iota
	Balanced
	High
	Ultra
)

const (
	// LongestTrial includes the warm-up.
	LongestTrial = 2 * time.Second
	warmUp       = 600 * time.Millisecond
	trialSpan    = 250 * time.Millisecond // for each preset
	// A preset fits if its work is within fitLoad of the period, which leaves room for a busier moment.
	fitLoad = 0.85
	// So many lone stalls, as when a driver compiles a shader, count as ordinary frames.
	mostStalls   = 2
	hopelessLoad = 5 // which needs no second look
)

// Trial finds the best preset that fits, by timing frames as they are drawn. It moves one preset at a time, so that a game
// can go on meanwhile.
type Trial struct {
	period          time.Duration
	preset, ceiling Preset
	work            [Ultra + 1]time.Duration // of each preset; 0 until it is known
	window          window
	step            time.Duration // the last frame's
	elapsed         time.Duration
	frames          int           // at this preset
	least           time.Duration // of any one frame at this preset
	stalls          int
	over            bool
}

// NewTrial begins at a preset, and never passes the ceiling.
func NewTrial(from, ceiling Preset, period time.Duration) Trial {
	t := Trial{period: period, preset: min(from, ceiling), ceiling: ceiling}
	t.window.restart()
	return t
}

// Preset is the one to draw with, and the verdict once the trial is over.
func (t *Trial) Preset() Preset { return t.preset }

// Work is the time that the verdict's frames took, or those of a better preset if none of its own was timed. It is 0 if
// the renderer never said.
func (t *Trial) Work() time.Duration { return cmp.Or(t.work[t.preset:]...) }

// Observe takes each frame's cost, and reports whether the trial is over. It is, as soon as one more such frame would take
// it past LongestTrial.
func (t *Trial) Observe(c Cost) (over bool) {
	if t.over {
		return true
	}
	c.Step = min(c.Step, time.Minute) // so that no sum overflows
	step := c.Step
	if step > trialSpan && step > 4*t.step && t.stalls < mostStalls {
		step, t.stalls = t.step, t.stalls+1
	}
	t.step, t.elapsed = c.Step, t.elapsed+step
	if t.frames++; t.frames > delayFrames && c.Work > 0 {
		t.least = min(cmp.Or(t.least, c.Work), c.Work)
	}
	if t.elapsed > warmUp {
		if usual, full := t.window.add(c, trialSpan); full {
			t.judge(usual.Work)
		} else if t.window.frames > 1 && t.least > hopelessLoad*max(t.period, SmoothPeriod) {
			t.judge(t.least)
		}
	}
	if !t.over && t.elapsed+step > LongestTrial {
		t.giveUp(step)
	}
	return t.over
}

// fits keeps Low for what cannot be smooth otherwise, however fast the display.
func (t *Trial) fits(p Preset) bool {
	period := t.period
	if p <= Balanced {
		period = max(period, SmoothPeriod)
	}
	return t.work[p] > 0 && float64(t.work[p]) <= fitLoad*float64(period)
}

func (t *Trial) judge(work time.Duration) {
	p := t.preset
	t.work[p], t.frames, t.least = work, 0, 0
	t.window.restart()
	switch fits := t.fits(p); {
	case fits && p < t.ceiling && t.work[p+1] == 0:
		t.preset++
	case !fits && p > Low:
		t.preset, t.over = p-1, t.fits(p-1)
	default:
		t.over = true
	}
}

// giveUp judges by what little is known: the presets that were timed, the quickest frame, or the clock.
func (t *Trial) giveUp(step time.Duration) {
	p, smooth := t.preset, max(t.period, SmoothPeriod)
	t.over = true
	switch {
	case p > Low && t.fits(p-1):
		t.preset--
		return
	case t.least > 0:
		t.work[p] = min(t.least, step)
	case t.Work() == 0 && step > smooth*3/2:
		t.work[p] = step
	default:
		return
	}
	if t.work[p] > 2*smooth {
		t.preset = Low
	} else if !t.fits(p) {
		t.preset = max(p-1, Low)
	}
}
