package sim_test

import (
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/town"
)

// chaos has a player in each machine work the controls at random, all at one harbour, and come back as they die.
// The computer has one of each that only the enemy has.
// Overflow panics, so it also shows that no input causes one.
func chaos(t *testing.T, source world.Source, seed uint64, ticks int) {
	game, dice := tactics.NewGame(source, sim.Setup{Seed: seed, Sea: world.SeaUnder(fixed.Vec3{X: fixed.Int(15)})}), fixed.NewStream(seed)
	harbour, found := town.Nearest(game.Land, fixed.Vec3{}, town.Harbour)
	require.True(t, found)
	for id, vehicle := range game.Catalogue.Vehicles {
		p := sim.Placement{Vehicle: catalogue.VehicleID(id), Team: sim.Team(id % 2), X: harbour.At.X + dice.Between(0, fixed.Int(80)), Z: harbour.At.Z}
		if vehicle.EnemyOnly {
			p.Orders = sim.Advance
			game.AddUnit(p)
		} else if !vehicle.Folded && len(game.State.Players) < sim.MaxPlayers {
			game.AddPlayer(p)
		}
	}
	controls, keys := make([]sim.Control, len(game.State.Players)), map[sim.EventKey]bool{}
	for tick := range ticks {
		if c := &controls[tick%len(controls)]; dice.Uint64()%4 == 0 {
			_, err := binary.Decode(binary.LittleEndian.AppendUint64(nil, dice.Uint64()), binary.LittleEndian, &c.Input)
			require.NoError(t, err)
			c.Input.Pitch /= 8 // or nearly every shot would go to the sky or the feet
			c.Command = sim.Command{Kind: sim.Respawn, Vehicle: catalogue.VehicleID(dice.Uint64() % 20)}
		}
		for _, event := range game.Step(controls) {
			require.False(t, keys[event.EventKey], "%+v came twice", event.EventKey)
			keys[event.EventKey] = true
		}
		if tick%20 == 0 {
			require.NoError(t, game.State.Check(game.Catalogue), "a snapshot of it would be refused")
		}
		for i := range game.State.Units {
			u := &game.State.Units[i]
			if bed := game.Land.Height(u.Position.X, u.Position.Z) - game.Land.Depth(u.Position.X, u.Position.Z); u.Alive() && u.Position.Y < bed-fixed.Int(6) {
				require.Failf(t, "under the ground", "%s by %v m, seed %d, tick %d", game.Vehicle(u).Key, bed-u.Position.Y, seed, tick)
			}
		}
	}
	assert.Greater(t, game.State.Land.Count, uint32(50), "they fought")
}

func TestNoControlsOfAnyMachineOverflowBuryItOrRepeatAnEvent(t *testing.T) {
	source := terrain.NewEndless(1)
	for seed := range uint64(2) {
		chaos(t, source, seed, 40*second)
	}
}
