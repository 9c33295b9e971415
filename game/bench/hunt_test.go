package bench

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
)

func TestASlowFrameIsNamedAndToldFromOneThatWasPreempted(t *testing.T) {
	const tick, hud, ms = 0, 1, time.Millisecond
	var frames [2][]timedFrame
	spend := func(run, frame, phase int, wall, cpu time.Duration) { frames[run][frame].add(phase, spent{wall, cpu}) }
	for run := range frames {
		frames[run] = make([]timedFrame, 100)
		for i := range frames[run] {
			spend(run, i, tick, 2*ms, 2*ms)
		}
		spend(run, 10, hud, 7*ms, 7*ms)
		spend(run, 20, tick, 3*ms, 3*ms)
		spend(run, 30, hud, 40*ms, 0)
	}
	spend(1, 40, tick, 20*ms, 20*ms)
	frames[1][40].collected = true

	h := judge([]string{"tick", "HUD"}, frames, [2]HuntRun{})
	require.Len(t, h.Slow, 3)
	assert.Equal(t, []int{10, 20, 40}, []int{h.Slow[0].Frame, h.Slow[1].Frame, h.Slow[2].Frame})
	assert.Equal(t, []int{2, 1}, []int{h.SlowInBoth, h.LongInBoth})
	assert.Equal(t, []int{3, 2, 1}, []int{h.Runs[1].Slow, h.Runs[1].Long, h.Runs[1].Preempted})
	assert.Equal(t, []float64{2.5, 4.5, 9}, []float64{h.Runs[0].Ratio, h.Runs[1].Ratio, h.LesserMS.Max})
	var text strings.Builder
	h.write(&text)
	assert.Contains(t, text.String(), "frame 10\t9.00, 9.00\t9.00, 9.00\tHUD 7.00\n")
	assert.Contains(t, text.String(), "frame 40\t2.00, 22.00\t2.00, 22.00\ttick 22.00; garbage collection\n")
}

// brief is the rules of a game that is won at its 20th tick.
type brief struct{ sim.Director }

func (brief) Report(state *sim.State, _ sim.PlayerID, into *sim.Report) {
	if state.Tick >= 20 {
		into.Verdict = sim.Won
	}
}

func TestAHuntGoesOnToTheNextSeedWhenAGameEnds(t *testing.T) {
	var seeds []uint64
	begin := func(seed uint64) (Fight, error) {
		seeds = append(seeds, seed)
		g, err := skirmish.Instant(world.NewHills(seed), sim.Setup{Seed: seed})
		require.NoError(t, err)
		g.Director, g.Mind = brief{g.Director}, nil
		return Fight{Game: g, Scene: game.Scene{Pilot: func(_ *sim.Game, c *input.Controls) { c.Press(input.MouseLeft) }}}, nil
	}
	result, err := hunt(begin, world.Layout{Levels: 2, Cell: 8 * fixed.One, Width: 64, Depth: 64, View: 400 * fixed.One}, Options{
		Seed: 5, GPU: game.Output{Renderer: game.CPU, Width: 64, Height: 36}, Looks: stage.UsualLooks(), Progress: func(string, int, int) {},
		Hunt: Hunting{Length: 30 * game.TickTime, NoDraw: true}, Unpaced: true,
	})
	require.NoError(t, err)
	h := result.Hunt
	assert.Equal(t, []uint64{5, 6, 5, 6}, seeds)
	assert.Equal(t, []int{30, 2}, []int{h.Frames, h.Runs[0].Games})
	assert.InDelta(t, 1, h.Runs[0].AliveShare, 1e-9)
	assert.Greater(t, h.Runs[0].FiringShare, 0.5)
	assert.Equal(t, h.Runs[0].FlownKM, h.Runs[1].FlownKM, "both runs play the same ticks")
	var phases []string
	for _, p := range h.Phases {
		phases = append(phases, p.Name)
	}
	assert.Subset(t, phases, []string{"tick: motion", "tick: rules", "snapshot", "sound", "stage", "HUD", "strips and patches"})
}
