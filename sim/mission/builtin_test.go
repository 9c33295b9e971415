package mission_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/world/terrain"
)

func TestEveryMissionStartsWithSomethingToDo(t *testing.T) {
	for _, m := range mission.Builtin() {
		source, err := terrain.Open(m.World, uint64(m.Seed))
		require.NoError(t, err)
		g, err := mission.Start(m, source, sim.Setup{})
		require.NoError(t, err)
		g.Step(nil)
		g.State.Hash()
		var report sim.Report
		g.Director.Report(&g.State, 0, &report)
		require.NotEmpty(t, report.Objectives, m.Key)
		require.Equal(t, sim.Undecided, report.Verdict, m.Key)
	}
}
