package mission_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/world/terrain"
)

// trial has the scripted pilot play a mission once. It returns the seconds that a win took, or zero.
func trial(b *testing.B, m *mission.Mission, setup sim.Setup) (seconds sim.Tick) {
	b.Helper()
	source, err := terrain.Open(m.World, uint64(m.Seed))
	require.NoError(b, err)
	g, err := mission.Start(m, source, setup)
	require.NoError(b, err)
	for player := new(ace.Pilot); g.State.Tick < 2*longest && g.State.Mission.Verdict == sim.Undecided; {
		g.Step([]sim.Control{player.Control(g)})
	}
	if g.State.Mission.Verdict == sim.Won {
		return g.State.Tick / second
	}
	fmt.Printf("(stage %d: %s) ", g.State.Mission.Stage+1, cmp.Or(reportOf(g).Reason, "Undecided."))
	return 0
}

// BenchmarkEveryChoice prints the seconds of a game on easy in each machine that each mission offers.
func BenchmarkEveryChoice(b *testing.B) {
	c := catalogue.Builtin()
	for b.Loop() {
		for _, m := range mission.OfKind(mission.Campaign) {
			fmt.Printf("\n%s: ", m.Key)
			for _, id := range m.Choices(c) {
				key := c.Vehicles[id].Key
				fmt.Printf("%s %d, ", key, trial(b, m, sim.Setup{Seed: 1, Vehicle: key, Difficulty: sim.Easy}))
			}
		}
	}
}

// BenchmarkEveryDifficulty prints the seconds of five games of each mission at each difficulty.
func BenchmarkEveryDifficulty(b *testing.B) {
	for b.Loop() {
		for _, m := range mission.OfKind(mission.Campaign) {
			fmt.Printf("\n%s: ", m.Key)
			for difficulty := sim.Easy; difficulty <= sim.Hard; difficulty++ {
				var seconds [5]sim.Tick
				for i := range seconds {
					seconds[i] = trial(b, m, sim.Setup{Seed: uint64(i + 1), Difficulty: difficulty})
				}
				fmt.Print(seconds, " ")
			}
		}
	}
}
