package hw

import "voxelstrike/measure"

// Tuner keeps the preset fit for the conditions: from memory if it can, and by a Trial if not. Only the end of a trial
// allocates.
type Tuner struct {
	Tunings Tunings

	now    Conditions
	preset Preset
	trial  Trial
	timing bool
	cause  Cause // of a change that has not been told
}

// Preset is the one to draw with.
func (t *Tuner) Preset() Preset {
	if t.timing {
		return t.trial.Preset()
	}
	return t.preset
}

// Timing reports whether the conditions have no tuning yet.
func (t *Tuner) Timing() bool { return t.timing }

// Meet takes the conditions before each frame.
func (t *Tuner) Meet(c Conditions) {
	change := c.since(t.now)
	if change == NoCause {
		return
	}
	nearest, lack := t.Tunings.Nearest(c)
	if t.now == (Conditions{}) {
		if change = lack; c.Power == Battery {
			change = max(change, NewPower)
		}
	} else if change == NewDisplay && lack == NoCause && nearest.Preset == t.preset {
		change = NoCause
	}
	t.now, t.preset, t.timing, t.cause = c, nearest.Preset, lack != NoCause, max(t.cause, change)
	t.Hold()
}

// Forget drops every tuning, and times the present conditions again.
func (t *Tuner) Forget() {
	t.Tunings, t.timing, t.cause = nil, true, Asked
	t.Hold()
}

// Hold takes the place of Observe for a frame that is no fair test. A trial starts again after it.
func (t *Tuner) Hold() { t.trial = NewTrial(t.preset, t.now.Ceiling(), t.now.Period()) }

// Observe takes each frame's cost, and reports whether Tunings has changed.
func (t *Tuner) Observe(c Cost) (learnt bool) {
	if !t.timing || !t.trial.Observe(c) {
		return false
	}
	if t.cause == NewDisplay && t.trial.Preset() == t.preset {
		t.cause = NoCause
	}
	t.preset, t.timing = t.trial.Preset(), false
	t.Tunings = t.Tunings.With(Tuning{t.now, t.preset, measure.Milliseconds(t.trial.Work())})
	return true
}

// News gives the cause of a change, once.
func (t *Tuner) News() Cause {
	cause := t.cause
	t.cause = NoCause
	return cause
}
