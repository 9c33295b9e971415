package hw

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests, so that the figures that they print can be had again. RAPID_SEED picks other cases.
func TestMain(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		_ = flag.Set("rapid.seed", "1")
	}
	os.Exit(m.Run())
}

// rig is a modelled machine under a governor. Its times are shares of the period.
type rig struct {
	Governor
	work     float64 // at full scale and full clock, with nothing shed
	perPixel float64 // the share of the work that follows the number of pixels
	prepare  float64
	noise    float64 // the standard deviation of the logarithm of a frame's work
	hitches  float64 // the share of frames that take five times as long
	// busy, unless it is 0, is the load that the card slows its clock to reach, down to a quarter of its speed.
	busy, clock float64
	doubled     bool // a late frame waits for the next refresh
	random      *rand.Rand

	flight    [delayFrames]time.Duration
	now       time.Duration
	lastFall  time.Duration
	turns     []time.Duration
	direction float64
}

const effects, effectShare = 3, 0.1

func newRig(t *rapid.T, hz ...int) *rig {
	r := &rig{
		perPixel: rapid.Float64Range(0.55, 0.95).Draw(t, "perPixel"), prepare: 0.2, clock: 1,
		doubled: rapid.Bool().Draw(t, "doubled"), random: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
	}
	r.Limit(Limits{Period: time.Second / time.Duration(rapid.SampledFrom(hz).Draw(t, "hz")), Least: 0.5, Greatest: 1, Effects: effects})
	return r
}

func (r *rig) workAt(l Level) float64 {
	return r.work * (1 - r.perPixel + r.perPixel*float64(l.Scale*l.Scale)) * (1 - effectShare*float64(l.Shed))
}

func height(l Level) float64 { return float64(l.Scale) - float64(l.Shed) }

// play draws frames for a time, and calls each, if it is given, after every one.
func (r *rig) play(span time.Duration, each ...func()) {
	for end := r.now + span; r.now < end; {
		was := r.Level()
		r.Observe(r.frame(was))
		if change := height(r.Level()) - height(was); change != 0 {
			if change*r.direction < 0 {
				r.turns = append(r.turns, r.now)
			}
			if r.direction = change; change < 0 {
				r.lastFall = r.now
			}
		}
		for _, check := range each {
			check()
		}
	}
}

func (r *rig) frame(l Level) Cost {
	work := r.workAt(l) * math.Exp(r.noise*r.random.NormFloat64()) / r.clock
	if r.busy > 0 {
		r.clock = min(max(r.clock*(1+0.1*(work/r.busy-1)), 0.25), 1)
	}
	if r.random.Float64() < r.hitches {
		work *= 5
	}
	step := max(work, r.prepare, 1)
	if r.doubled {
		step = math.Ceil(step)
	}
	of := func(share float64) time.Duration { return time.Duration(share * float64(r.limits.Period)) }
	cost := Cost{Work: r.flight[0], Prepare: of(r.prepare), Step: of(step)}
	r.flight, r.now = [...]time.Duration{r.flight[1], of(work)}, r.now+cost.Step
	return cost
}

// mostTurns is the most reversals in any one minute.
func (r *rig) mostTurns() (most int) {
	first := 0
	for last, at := range r.turns {
		for at-r.turns[first] >= time.Minute {
			first++
		}
		most = max(most, last-first+1)
	}
	return most
}
