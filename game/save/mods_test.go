package save

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/mods"
	"voxelstrike/sim/simtest"
)

func TestAConquestSavedInAModsVehicleOpensWithoutTheMod(t *testing.T) {
	t.Cleanup(mods.Remove)
	require.NoError(t, mods.Install(fstest.MapFS{"vehicles/a.toml": {Data: []byte("[[vehicle]]\nkey = 'mine'\nname = 'Mine'\nlike = 'bulwark'")}}))
	g, err := conquest.Start(hamlet, sim.Setup{Seed: 1, Vehicle: "mine"})
	require.NoError(t, err)
	s := simtest.Stage{Game: g}
	require.NotEqual(t, sim.NoUnit, g.AddUnit(sim.Placement{Vehicle: s.Me().Vehicle, Team: sim.Red, Orders: sim.Patrol}))
	folder, units := store.Folder(t.TempDir()), len(g.State.Units)
	require.NoError(t, Take(g, Choices{"vehicle": "mine"}).Write(folder))

	mods.Remove()
	saved, err := Read(folder)
	require.NoError(t, err)
	s.Game, err = saved.Resume(hamlet)
	require.NoError(t, err)
	assert.Len(t, s.State.Units, units-1)
	s.Hold(simtest.Second, simtest.Forward)
	assert.Equal(t, s.UsualVehicle(), s.Me().Vehicle)
	assert.NoError(t, s.State.Check(s.Catalogue))
}
