package film_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game"
	"voxelstrike/game/film"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// flown is a reel of a vehicle whose pilot holds one input up to a tick, and then another.
func flown(land world.Source, vehicle string, first pilot.Input, change sim.Tick, then pilot.Input, ticks sim.Tick) *film.Reel {
	reel := film.NewReel(simtest.New(land, vehicle).Game, 0)
	for reel.Last() < ticks {
		if reel.Last() >= change {
			first = then
		}
		reel.Add(sim.Control{Input: first})
	}
	return reel
}

func TestAProjectorShowsAnyMomentOfTheRunInAnyOrder(t *testing.T) {
	const ticks, trimmed = 150, 70
	strafe := pilot.Input{Forward: pilot.FullAxis, Buttons: pilot.FirePrimary | pilot.FireSecondary}.Aimed(0, stage.Fixed(-0.6))
	reel, hashes := film.NewReel(simtest.New(worldtest.Plot{}, "kestrel").Game, 0), []uint64{0}
	for range ticks {
		reel.Add(sim.Control{Input: strafe})
		hashes = append(hashes, reel.Game().State.Hash())
	}
	reel.Trim(trimmed)
	before := reel.Projector(0).Session.Game().State.Land.Count
	require.NotZero(t, before, "there are craters to keep")
	require.Greater(t, reel.Game().State.Land.Count, before, "and craters to take back")
	rapid.Check(t, func(t *rapid.T) {
		if rapid.IntRange(0, 9).Draw(t, "shelved if 9") == 9 {
			reel.Shelve()
		}
		p := reel.Projector(rapid.Float64Range(-1, 4).Draw(t, "start"))
		for _, moment := range rapid.SliceOfN(rapid.Float64Range(0, ticks+20), 1, 3).Draw(t, "ticks") {
			shown := min(max(math.Round(moment*100)/100, trimmed), ticks)
			at, state := p.Turn(math.Round(moment*100)/100/sim.TicksPerSecond), &p.Session.Game().State
			assert.Equal(t, hashes[int(math.Ceil(shown))], state.Hash())
			assert.InDelta(t, shown, float64(state.Tick)-1+float64(at.Nanosecond())/float64(game.TickTime), 1e-4)
		}
	})
}

func TestAPaceIsSlowOnlyWhereItIsAskedToBeAndNeverJumps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, speed := rapid.Float64Range(0, 9000).Draw(t, "from"), rapid.Float64Range(0.5, 1).Draw(t, "speed")
		slow := film.Slow{FromSec: from + 1, ToSec: from + 2, Speed: rapid.Float64Range(film.Slowest, 0.5).Draw(t, "slow")}
		p := film.NewPace(from, from+3, speed, slow)
		assert.InDelta(t, from, p.Moment(0), 1e-9)
		assert.InDelta(t, from+3, p.Moment(p.Length()), 1e-9)
		assert.InEpsilon(t, 0.8/speed, p.When(from+0.8), 1e-6)
		assert.InEpsilon(t, 1/slow.Speed, p.When(slow.ToSec)-p.When(slow.FromSec), 1e-6)
		const stepSec = 0.01
		speedAt := func(sec float64) float64 { return stepSec / (p.When(sec+stepSec) - p.When(sec)) }
		for sec := from; sec < from+2.9; sec += stepSec {
			require.InDelta(t, speedAt(sec), speedAt(sec+stepSec), 0.15, "the speed jumps at %v s", sec-from)
		}
		sec := rapid.Float64Range(0, p.Length()).Draw(t, "sec")
		assert.InDelta(t, sec, p.When(p.Moment(sec)), 1e-6)
		assert.InDelta(t, (speed+slow.Speed)/2, (p.Moment(sec+0.01)-p.Moment(sec))/0.01, (speed-slow.Speed)/2+1e-6)
	})
}
