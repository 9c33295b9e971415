package hw

import (
	"cmp"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var desk = Conditions{Machine: "desk", GPU: "Card", Kind: Discrete, Driver: "1", Power: Mains, Pixels: 1920 * 1080, Hz: 60}

var presetCosts = [...]float64{Low: 0.4, Balanced: 1, High: 1.3, Ultra: 1.7}

// timed draws until the tuner knows its preset, on a GPU that takes some time over a balanced frame, and three times as
// long until it has woken. It gives the time from the first frame to the last.
func timed(t *Tuner, c Conditions, balanced time.Duration) (elapsed time.Duration) {
	const waking = 500 * ms
	var flight [delayFrames]time.Duration
	var first time.Duration
	for t.Meet(c); t.Timing(); t.Meet(c) {
		work := time.Duration(presetCosts[t.Preset()] * float64(balanced))
		if elapsed < waking {
			work *= 3
		}
		step := max(work, c.Period())
		t.Observe(Cost{Work: flight[0], Step: step})
		flight, elapsed, first = [...]time.Duration{flight[1], work}, elapsed+step, cmp.Or(first, step)
	}
	return elapsed - first
}

func TestTheFirstStartPicksTheBestPresetThatFitsWithinTwoSeconds(t *testing.T) {
	var longest time.Duration
	rapid.Check(t, func(t *rapid.T) {
		c := desk
		c.Hz, c.Kind = rapid.SampledFrom([]int{60, 75, 144, 240}).Draw(t, "hz"), rapid.SampledFrom([]Kind{Discrete, Integrated}).Draw(t, "kind")
		balanced := time.Duration(rapid.OneOf(rapid.Float64Range(0.5, 20), rapid.Float64Range(20, 600)).Draw(t, "ms") * float64(ms))
		want := Low
		for p := Balanced; p <= Ultra && (p == Balanced || c.Kind == Discrete); p++ {
			if work := presetCosts[p] * float64(balanced); work <= fitLoad*float64(c.Period()) || p == Balanced && work <= fitLoad*float64(SmoothPeriod) {
				want = p
			}
		}
		var tuner Tuner
		elapsed := timed(&tuner, c, balanced)
		require.Equal(t, want, tuner.Preset())
		require.LessOrEqual(t, elapsed, LongestTrial)
		longest = max(longest, elapsed)
	})
	t.Logf("the longest trial took %v", longest.Round(ms))
}

func TestAStallDoesNotSpoilATrial(t *testing.T) {
	for stalled := range 110 {
		trial := NewTrial(Balanced, Ultra, SmoothPeriod)
		for frame, over := 0, false; !over; frame++ {
			c := Cost{Work: 4 * ms, Step: SmoothPeriod}
			if frame == stalled {
				c.Work, c.Step = 3*time.Second, 3*time.Second
			}
			over = trial.Observe(c)
		}
		require.Equal(t, Ultra, trial.Preset(), "frame %d", stalled)
	}
}

func TestATrialEndsOnADeviceThatStallsAtEveryOtherFrame(t *testing.T) {
	trial, over := NewTrial(Balanced, Ultra, SmoothPeriod), false
	for frame := range 10 {
		over = trial.Observe(Cost{Work: 500 * ms, Step: ms + time.Duration(frame%2)*time.Second})
	}
	assert.True(t, over)
	assert.Equal(t, Low, trial.Preset())
}

func TestATrialEndsThoughItsFirstFrameHasNoneBefore(t *testing.T) {
	trial := NewTrial(Low, Low, SmoothPeriod)
	over := trial.Observe(Cost{Step: math.MaxInt64})
	for range 5 {
		over = trial.Observe(Cost{Work: 700 * ms, Step: 700 * ms})
	}
	assert.True(t, over)
}

func TestADeviceWithNoTimersIsJudgedByWhetherItKeepsUp(t *testing.T) {
	for step, want := range map[time.Duration]Preset{SmoothPeriod: Balanced, 50 * ms: Low} {
		trial := NewTrial(Balanced, Ultra, SmoothPeriod)
		for over := false; !over; {
			over = trial.Observe(Cost{Step: step})
		}
		assert.Equal(t, want, trial.Preset())
	}
}

func TestWhatCallsForATrial(t *testing.T) {
	var first Tuner
	timed(&first, desk, 2*ms)
	require.Equal(t, FirstStart, first.News())
	for _, step := range []struct {
		change func(*Conditions)
		want   Cause
	}{
		{func(c *Conditions) { c.Pixels, c.Hz = 1900*1000, 59 }, NoCause},
		{func(c *Conditions) { c.Pixels *= 4 }, NewDisplay},
		{func(c *Conditions) { c.Power = Battery }, NewPower},
		{func(c *Conditions) { c.Driver = "2" }, NewDriver},
		{func(c *Conditions) { c.GPU = "Another" }, NewGPU},
		{func(c *Conditions) { c.Machine = "lap" }, NewMachine},
	} {
		later, c := Tuner{Tunings: first.Tunings}, desk
		step.change(&c)
		assert.Equal(t, step.want != NoCause, timed(&later, c, 12*ms) > 0)
		assert.Equal(t, step.want, later.News())
		assert.Equal(t, step.want == NoCause, later.Preset() == Ultra)
	}
}

func TestMainsAndBatteryEachKeepTheirOwn(t *testing.T) {
	var tuner Tuner
	unplugged := desk
	unplugged.Power = Battery
	timed(&tuner, desk, 2*ms)
	timed(&tuner, unplugged, 20*ms)
	for range 2 {
		assert.Zero(t, timed(&tuner, desk, 0))
		assert.Equal(t, Ultra, tuner.Preset())
		assert.Zero(t, timed(&tuner, unplugged, 0))
		assert.Equal(t, Low, tuner.Preset())
	}
}

func TestTheFasterOfSoftwareAndTheCPURendererIsRemembered(t *testing.T) {
	machine, lavapipe := Machine{Processor: "Some"}, GPU{Name: "llvmpipe", Kind: Software, Driver: "22"}
	for cpuWork, want := range map[time.Duration]Kind{10 * ms: CPU, 60 * ms: CPU, 300 * ms: Software} {
		var tuner Tuner
		for _, g := range []GPU{lavapipe, CPURenderer} {
			next, known := tuner.Tunings.Faster(machine, lavapipe)
			require.Equal(t, g.Kind, next)
			require.False(t, known)
			c := desk
			c.Machine, c.GPU, c.Kind, c.Driver = machine.String(), g.Name, g.Kind, g.Driver
			timed(&tuner, c, map[Kind]time.Duration{Software: 100 * ms, CPU: cpuWork}[g.Kind])
		}
		winner, known := tuner.Tunings.Faster(machine, lavapipe)
		assert.True(t, known)
		assert.Equal(t, want, winner, cpuWork)
		_, known = tuner.Tunings.Faster(machine, GPU{Name: lavapipe.Name, Driver: "25"})
		assert.False(t, known, "under a new driver")
	}
}

func TestAdvice(t *testing.T) {
	iris := GPU{Name: "Iris", Kind: Integrated, Card: Card{intel, 1}}
	rtx := GPU{Name: "RTX", Kind: Discrete, Card: Card{nvidia, 2}}
	soft, cut := GPU{Name: "llvmpipe", Kind: Software}, rtx
	cut.Lacks = "a way to this display"
	linux := Machine{System: "linux", Cards: []Card{iris.Card, rtx.Card}}
	windows := Machine{System: "windows", Cards: linux.Cards}

	assert.Empty(t, Advice(linux, []GPU{iris, rtx}, rtx, false))
	assert.Empty(t, Advice(Machine{Cards: []Card{iris.Card, {0x1a03, 0x2000}}}, []GPU{iris, soft}, iris, false), "a server's console chip")
	assert.Regexp(t, "RTX is idle.*Automatic", Advice(linux, []GPU{iris, rtx}, iris, true))
	assert.Regexp(t, "Iris is idle.*Automatic", Advice(linux, []GPU{iris}, CPURenderer, true))
	assert.Regexp(t, "RTX is idle.*this display.*prime-run", Advice(linux, []GPU{iris, cut}, iris, false))
	assert.Regexp(t, "RTX is idle.*High performance", Advice(windows, []GPU{iris, cut}, iris, false))
	assert.Regexp(t, "NVIDIA.*no Vulkan driver.*distribution", Advice(linux, []GPU{iris}, iris, false))
	assert.Regexp(t, "NVIDIA.*no Vulkan driver.*website", Advice(windows, []GPU{iris}, iris, false))
	assert.Regexp(t, "Intel.*no Vulkan driver.*Mesa", Advice(linux, []GPU{soft}, soft, false))
	assert.Regexp(t, "the processor draws", Advice(Machine{}, []GPU{soft}, soft, false))
	assert.Regexp(t, "the processor draws", Advice(Machine{}, nil, CPURenderer, false))
}
