package netplay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

func TestLocalControlsActInTheirOwnTickHoweverLongTheyAreHeld(t *testing.T) {
	game := newGame(1)
	var start sim.State
	start.CopyFrom(&game.State)
	rapid.Check(t, func(t *rapid.T) {
		game.Restore(&start)
		match := netplay.NewLocalMatch(game)
		for range 4 {
			in := rapid.Make[pilot.Input]().Draw(t, "input")
			for range rapid.IntRange(1, 70).Draw(t, "ticks") {
				before := game.State.Tick
				_, err := match.Advance(sim.Control{Input: in})
				require.NoError(t, err)
				require.Equal(t, before+1, game.State.Tick)
				if u := game.State.PlayerUnit(0); u != nil {
					require.Equal(t, in, u.Input)
				}
			}
		}
	})
}

func TestLocalMatchDoesNotAllocate(t *testing.T) {
	match := netplay.NewLocalMatch(newGame(1))
	skyward := sim.Control{Input: pilot.Input{Buttons: pilot.FirePrimary}.Aimed(0, fixed.One), Command: sim.Command{Kind: sim.Respawn}}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 5 * sim.TicksPerSecond {
			_, _ = match.Advance(skyward)
		}
	}))
	assert.NotEmpty(t, match.Game().State.Bullets)
}
