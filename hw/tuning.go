package hw

import (
	"slices"
	"time"
)

// Conditions are all that a tuning depends on.
type Conditions struct {
	Machine string `toml:"machine"`
	GPU     string `toml:"gpu"`
	Kind    Kind   `toml:"kind"`
	Driver  string `toml:"driver"`
	Power   Power  `toml:"power"`
	Pixels  int    `toml:"pixels"`
	Hz      int    `toml:"hz"` // the frame rate to aim for
}

// Period is that of a frame.
func (c Conditions) Period() time.Duration { return time.Second / time.Duration(max(c.Hz, 1)) }

// Ceiling is the best preset that is ever picked.
func (c Conditions) Ceiling() Preset {
	switch {
	case c.Kind == Software:
		return Low
	case c.Kind == Discrete && c.Power == Mains:
		return Ultra
	}
	return Balanced
}

// Cause is why the tuning changes. The greater is the nearer to what a player would say had changed.
type Cause int

// The causes.
const (
	NoCause Cause = iota
	NewDisplay
	NewPower
	NewDriver
	NewGPU
	NewMachine
	FirstStart
	Asked
)

// since says how the conditions differ from earlier ones. A size or a rate within a fifth is the same.
func (c Conditions) since(was Conditions) Cause {
	near := func(a, b int) bool { return 5*max(a, b) <= 6*min(a, b) }
	switch {
	case c.Machine != was.Machine:
		return NewMachine
	case c.GPU != was.GPU:
		return NewGPU
	case c.Driver != was.Driver:
		return NewDriver
	case c.Power != was.Power:
		return NewPower
	case !near(c.Pixels, was.Pixels) || !near(c.Hz, was.Hz):
		return NewDisplay
	}
	return NoCause
}

// Tuning is what a Trial found.
type Tuning struct {
	Conditions
	Preset Preset  `toml:"preset"`
	WorkMS float64 `toml:"work_ms"`
}

// Tunings are all that are remembered, from the newest. No method changes them in place.
type Tunings []Tuning

// Nearest gives the tuning whose conditions are most like these, and how they differ. With none it is a first guess.
func (ts Tunings) Nearest(c Conditions) (Tuning, Cause) {
	nearest, least := Tuning{Preset: Balanced}, FirstStart
	for _, t := range ts {
		if cause := c.since(t.Conditions); cause < least {
			nearest, least = t, cause
		}
	}
	if least >= NewGPU {
		nearest.Preset = Balanced
	}
	nearest.Preset = min(nearest.Preset, c.Ceiling())
	return nearest, least
}

// With adds a tuning, and forgets those that it makes stale.
func (ts Tunings) With(t Tuning) Tunings {
	const most = 32
	kept := slices.DeleteFunc(slices.Clone(ts), func(old Tuning) bool {
		cause := t.since(old.Conditions)
		return cause == NoCause || cause == NewDriver || cause == NewMachine
	})
	return append(Tunings{t}, kept[:min(len(kept), most-1)]...)
}

// Faster says which of a software device and the CPU renderer should draw: first each that has not been timed, and then the
// one that won when both last were under the same conditions.
func (ts Tunings) Faster(m Machine, software GPU) (winner Kind, timed bool) {
	winner = Software
	for _, t := range ts {
		if t.Machine != m.String() || t.GPU != software.Name || t.Driver != software.Driver {
			continue
		}
		same := t.Conditions
		same.GPU, same.Kind, same.Driver = CPURenderer.Name, CPU, ""
		rival, cause := ts.Nearest(same)
		if winner = CPU; cause != NoCause {
			continue
		}
		if rival.Preset == t.Preset && rival.WorkMS > t.WorkMS {
			winner = Software
		}
		return winner, true
	}
	return winner, false
}

// Has reports whether any device of a kind has been timed.
func (ts Tunings) Has(kind Kind) bool {
	return slices.ContainsFunc(ts, func(t Tuning) bool { return t.Kind == kind })
}
