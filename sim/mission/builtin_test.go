package mission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/world/terrain"
)

func TestAMissionStartsInTheVehicleThatIsChosenIfItIsOnOffer(t *testing.T) {
	m, err := mission.Find("rude-awakening")
	require.NoError(t, err)
	source, err := terrain.Open(m.World, uint64(m.Seed))
	require.NoError(t, err)
	for _, key := range m.Vehicles {
		g, err := mission.Start(m, source, sim.Setup{Vehicle: key})
		require.NoError(t, err)
		assert.Equal(t, key, g.Vehicle(g.State.PlayerUnit(0)).Key)
	}
	_, err = mission.Start(m, source, sim.Setup{Vehicle: "citadel"})
	assert.ErrorContains(t, err, "choose from kestrel")
	_, err = mission.Find("picnic")
	assert.ErrorContains(t, err, "choose from rude-awakening")
}
