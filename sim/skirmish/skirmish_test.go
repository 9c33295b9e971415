package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/tactics"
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
	require.ErrorContains(t, err, `no vehicle "zeppelin"; choose from bulwark, `)
}

func TestAPatrolPunishesHoveringButMissesAMovingPlayer(t *testing.T) {
	health := func(in pilot.Input) int32 {
		s := simtest.New(simtest.Plain, "kestrel")
		for east := -100; east <= 100; east += 100 {
			s.Enemy("bulwark", east, 300, sim.Patrol)
		}
		// Firing at the sky gives the player away.
		overhead := worldtest.At(0, 0, 300).Add(fixed.Vec3{Y: fixed.Int(400)})
		s.Track(40*second, simtest.Pressing(in, pilot.FirePrimary), overhead)
		assert.Greater(t, s.EnemyShots(), 10)
		return s.Me().Health
	}
	assert.Less(t, health(simtest.HandsOff), int32(300))
	assert.EqualValues(t, 400, health(simtest.Strafing))
}

func TestTheComputerFiresOnlyWithAClearSightLine(t *testing.T) {
	shots := func(land simtest.Profile) int {
		s := simtest.New(land, "kestrel")
		s.Enemy("bulwark", 0, 140, sim.Patrol)
		s.Hold(10*second, simtest.HandsOff)
		return s.EnemyShots()
	}
	assert.Positive(t, shots(simtest.Plain))
	assert.Zero(t, shots(simtest.Wall(40, 50, 60)))
}

func TestAnAdvanceReachesItsPostButKeepsOffACliff(t *testing.T) {
	advance := func(land simtest.Profile) (farthest float64) {
		game := tactics.NewGame(land, sim.Setup{Seed: 1})
		game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Orders: sim.Advance, Reach: fixed.Int(300)})
		for range 40 * second {
			game.Step(nil)
			farthest = max(farthest, -simtest.Float(game.State.Units[0].Position.Z))
		}
		return farthest
	}
	assert.InDelta(t, 300, advance(simtest.Plain), 45)
	cliff := simtest.Profile(func(north int) int { return simtest.PlainHeight + max(north-100, 0) })
	assert.InDelta(t, 95, advance(cliff), 12)
}

func TestBothTeamsFightInABattle(t *testing.T) {
	s := &simtest.Stage{Game: skirmish.NewBattle(terrain.NewEndless(2), 2, 25)}
	require.Len(t, s.State.Units, 25)
	require.Len(t, s.Enemies(), 12)
	s.Hold(30*second, simtest.HandsOff)
	losses := map[sim.Team]int{}
	for _, kill := range s.All(sim.Destroyed) {
		assert.NotEqual(t, sim.NoUnit, kill.Shooter, "a pilot flew into the ground")
		losses[s.State.Unit(kill.Victim).Team]++
	}
	assert.Positive(t, losses[sim.Blue])
	assert.Positive(t, losses[sim.Red])
}
