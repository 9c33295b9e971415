package mission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

func TestAMissionStartsInTheVehicleThatIsChosenIfItIsOnOffer(t *testing.T) {
	m, err := mission.Find("rude-awakening")
	require.NoError(t, err)
	source, err := terrain.Open(m.World, uint64(m.Seed))
	require.NoError(t, err)
	for _, key := range append([]string{"gorgon"}, m.Vehicles...) {
		g, err := mission.Start(m, source, sim.Setup{Vehicle: key})
		require.NoError(t, err)
		assert.Equal(t, key, g.Vehicle(g.State.PlayerUnit(0)).Key)
		g.State.PlayerUnit(0).Health = 0
		assert.Equal(t, simtest.Vehicle(key), reportOf(g).Vehicles[0], "and comes back in it")
	}
	_, err = mission.Start(m, source, sim.Setup{Vehicle: "citadel"})
	assert.ErrorContains(t, err, "choose from kestrel")
	_, err = mission.Find("picnic")
	assert.ErrorContains(t, err, "choose from rude-awakening")
}

func TestTheCampaignOffersAnyMachineThatCouldDoTheJob(t *testing.T) {
	c, err := catalogue.With([]exact.File{{Name: "mine.toml", Text: `vehicle = [
		{ key = "twin", like = "bulwark", name = "Twin" },
		{ key = "snail", like = "bulwark", name = "Snail", top_speed_mps = 8 },
		{ key = "tickler", like = "bulwark", name = "Tickler", mount = [{ weapon = "rifle", trigger = "primary", muzzles = [{ z = -3 }] }] },
	]`}})
	require.NoError(t, err)
	offered := func(key string) (keys []string) {
		m, err := mission.Find(key)
		require.NoError(t, err)
		for _, id := range m.Choices(c) {
			keys = append(keys, c.Vehicles[id].Key)
		}
		return keys
	}
	assert.Subset(t, offered("toll-bridge"), []string{"bulwark", "lancet", "twin"})
	for _, unfit := range []string{"snail", "tickler", "tremor", "kestrel", "pillbox"} {
		assert.NotContains(t, offered("toll-bridge"), unfit)
	}
	assert.Equal(t, []string{"kestrel"}, offered("helicopter"))
}
