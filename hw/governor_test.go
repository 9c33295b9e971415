package hw

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var full = Level{Scale: 1}

func TestAGameThatWaitsForTheProcessorOrTheDisplayKeepsFullScale(t *testing.T) {
	lowest := full.Scale
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, 30, 60, 144)
		r.prepare, r.noise, r.hitches = rapid.Float64Range(0.1, 4).Draw(t, "prepare"), 0.03, 0.002
		r.work = max(r.prepare, 1) * rapid.Float64Range(0.1, 0.88).Draw(t, "work")
		r.play(time.Minute, func() { lowest = min(lowest, r.Level().Scale) })
		require.Zero(t, r.lastFall)
	})
	t.Logf("the lowest scale was %.2f", lowest)
}

func TestAGameThatWaitsForTheGPUSettlesWithinTwoSeconds(t *testing.T) {
	var slowest time.Duration
	emptiest := 1.0
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, 30, 60, 144)
		r.work = 1
		r.work = rapid.Float64Range(1.02, 0.99/r.workAt(Level{Scale: Knee})).Draw(t, "work")
		r.play(2 * time.Second)
		settled := r.Level()
		r.play(time.Minute, func() { require.Equal(t, settled, r.Level()) })
		require.LessOrEqual(t, r.workAt(settled), 1.0)
		require.Greater(t, r.workAt(settled), riseLoad, "it gave up more than it had to")
		slowest, emptiest = max(slowest, r.lastFall), min(emptiest, r.workAt(settled))
	})
	t.Logf("the slowest settled in %v, and the emptiest used %.0f%% of its time", slowest.Round(time.Millisecond), 100*emptiest)
}

func TestNoiseTurnsTheScaleAtMostTwiceAMinute(t *testing.T) {
	const minutes = 5
	var most, turns, runs int
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, 30, 60, 144)
		r.work, r.noise, r.hitches = rapid.Float64Range(0.7, 3).Draw(t, "work"), rapid.Float64Range(0.02, 0.25).Draw(t, "noise"), 0.01
		r.play(minutes * time.Minute)
		require.LessOrEqual(t, r.mostTurns(), 2)
		most, turns, runs = max(most, r.mostTurns()), turns+len(r.turns), runs+1
	})
	t.Logf("at most %d reversals in a minute, and %.2f on average", most, float64(turns)/float64(runs*minutes))
}

func TestACardThatSlowsItsClockIsNotChasedDown(t *testing.T) {
	lowest := full.Scale
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, 30, 60, 144)
		r.work, r.busy, r.noise = rapid.Float64Range(0.1, 0.85).Draw(t, "work"), rapid.Float64Range(0.6, 0.95).Draw(t, "busy"), 0.02
		r.play(time.Minute, func() { lowest = min(lowest, r.Level().Scale) })
		require.Zero(t, r.lastFall)
	})
	t.Logf("the lowest scale was %.2f", lowest)
}

func TestHeatShedsEffectsBeforeTheKneeAndGetsThemBack(t *testing.T) {
	var slowestDown, slowestUp time.Duration
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, 30, 60)
		inOrder := func() {
			if l := r.Level(); l.Scale < Knee && l.Shed < effects || l.Scale > Knee && l.Shed > 0 {
				t.Fatalf("%+v is not on the ladder", l)
			}
		}
		r.work = 1
		r.work = rapid.Float64Range(1.02, 1.2).Draw(t, "heat") / r.workAt(Level{Knee, effects})
		r.play(10*time.Second, inOrder)
		require.Less(t, r.Level().Scale, float32(Knee))
		cooled, back := r.now, r.now
		r.work = 0.7
		r.play(time.Minute, inOrder, func() {
			if r.Level() != full {
				back = r.now
			}
		})
		require.Equal(t, full, r.Level())
		require.Greater(t, back-cooled, 3*r.lastFall, "up is slower than down")
		slowestDown, slowestUp = max(slowestDown, r.lastFall), max(slowestUp, back-cooled)
	})
	t.Logf("down the whole ladder in at most %v, and back in %v", slowestDown.Round(time.Millisecond), slowestUp.Round(time.Millisecond))
}

func governed(limits Limits, c Cost, frames int) *Governor {
	g := new(Governor)
	g.Limit(limits)
	for range frames {
		g.Observe(c)
	}
	return g
}

const ms = time.Millisecond

func TestWhatTheGovernorWillNotGiveUp(t *testing.T) {
	usual := Limits{Period: SmoothPeriod, Least: 0.5, Greatest: 1, Effects: effects}
	fast, serial, pinned := usual, usual, usual
	fast.Period, serial.Serial, pinned.Least, pinned.Greatest = time.Second/240, true, 0.9, 0.9
	level := func(l Limits, work, prepare time.Duration) Level {
		return governed(l, Cost{work, prepare, max(work, SmoothPeriod)}, 1000).Level()
	}
	assert.Equal(t, Level{Scale: Knee}, level(fast, 12*ms, ms), "effects, for more than 60 frames a second")
	assert.Equal(t, Level{0.9, effects}, level(pinned, 40*ms, ms), "a scale that is pinned")
	assert.Equal(t, full, level(usual, 0, ms), "anything, with no timers")
	assert.Equal(t, full, level(usual, 14*ms, 5*ms), "anything, for work that is done side by side")
	assert.Equal(t, Level{0.5, effects}, level(serial, 14*ms, 5*ms), "but it does for work that is done by turns")
	assert.Equal(t, full, level(serial, 14*ms, 20*ms), "unless the rest of the frame is what is slow")
}

func TestABriefOverloadShedsNothing(t *testing.T) {
	g := governed(Limits{Period: SmoothPeriod, Least: 0.5, Greatest: 1, Effects: effects}, Cost{Work: 33 * ms, Step: 33 * ms}, 20)
	assert.Equal(t, Level{Scale: Knee}, g.Level())
}

func TestTheGovernorAllocatesNothing(t *testing.T) {
	g, limits := new(Governor), Limits{Period: SmoothPeriod, Least: 0.5, Greatest: 1, Effects: effects}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		*g = Governor{}
		for range 500 {
			g.Limit(limits)
			g.Observe(Cost{Work: 40 * ms, Step: 40 * ms})
		}
	}))
	assert.Equal(t, Level{0.5, effects}, g.Level())
}
