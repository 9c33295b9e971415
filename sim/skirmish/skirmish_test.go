package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

const second = simtest.Second

func TestFirstFlightOpensOnAPlatoonThatLeavesAnIdlePlayerAlone(t *testing.T) {
	for seed := range uint64(12) {
		s := simtest.FirstFlight(t, terrain.NewEndless(seed), sim.Setup{Seed: seed})
		require.Len(t, s.Enemies(), 5, "seed %d", seed)
		seen := 0
		for _, tank := range s.Enemies() {
			offset := tank.Position.Sub(s.Me().Position)
			assert.InDelta(t, 475, simtest.Float(offset.Flat().Length()), 225)
			assert.Negative(t, offset.Z)
			assert.Less(t, simtest.Degrees(max(tank.Attitude.Pitch().Abs(), tank.Attitude.Roll().Abs())), 35.0)
			if _, hidden := s.Land.Trace(s.SightPoint(s.Me()), s.HullOf(tank.ID)); !hidden {
				seen++
			}
		}
		assert.GreaterOrEqual(t, seen, 2, "seed %d", seed)
		s.Hold(60*second, simtest.HandsOff)
		assert.Zero(t, s.EnemyShots(), "seed %d", seed)
	}
}

func TestFirstFlightTakesAVehicleAndAPlace(t *testing.T) {
	far := sim.Place{X: fixed.Int(1_000_000), Z: fixed.Int(-1_000_000)}
	s := simtest.FirstFlight(t, simtest.Plain, sim.Setup{Vehicle: "bulwark", Start: &far})
	assert.Equal(t, worldtest.At(1_000_000, 0, 1_000_000), s.Me().Position)
	assert.Len(t, s.Enemies(), 3)

	_, err := skirmish.Instant(simtest.Plain, sim.Setup{Vehicle: "zeppelin"})
	require.ErrorContains(t, err, `no vehicle "zeppelin"; choose from `)
}

func TestBothTeamsFightInABattle(t *testing.T) {
	s := &simtest.Stage{Game: skirmish.NewBattle(terrain.NewEndless(2), 2, 25)}
	require.Len(t, s.State.Units, 25)
	require.Len(t, s.Enemies(), 12)
	s.Hold(30*second, simtest.HandsOff)
	losses := map[sim.Team]int{}
	for _, kill := range s.All(sim.Destroyed) {
		assert.NotEqual(t, sim.NoUnit, kill.Shooter, "a pilot flew into the ground")
		losses[sim.Team((kill.Victim-1)%2)]++
	}
	assert.Positive(t, losses[sim.Blue])
	assert.Positive(t, losses[sim.Red])
}
