package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world/terrain"
)

func (s *stage) enemyShots() (shots int) {
	for _, event := range s.all(sim.Fired) {
		if _, human := event.Shooter.Player(); !human {
			shots++
		}
	}
	return shots
}

func TestFirstFlightOpensOnAPlatoonThatLeavesAnIdlePlayerAlone(t *testing.T) {
	for seed := range uint64(12) {
		s := firstFlight(t, terrain.NewEndless(seed), sim.FirstFlight{Seed: seed})
		require.Len(t, s.enemies(), 5, "seed %d", seed)
		seen := 0
		for _, tank := range s.enemies() {
			offset := tank.Position.Sub(s.me().Position)
			assert.InDelta(t, 475, float(offset.Flat().Length()), 225)
			assert.Negative(t, offset.Z)
			assert.Less(t, degrees(max(tank.Pitch.Abs(), tank.Roll.Abs())), 35.0)
			if _, hidden := s.Land.Trace(s.SightPoint(s.me()), s.hullOf(tank.ID)); !hidden {
				seen++
			}
		}
		assert.GreaterOrEqual(t, seen, 2, "seed %d", seed)
		s.hold(60*second, handsOff)
		assert.Zero(t, s.enemyShots(), "seed %d", seed)
	}
}

func TestFirstFlightTakesAVehicleAndAPlace(t *testing.T) {
	far := sim.Place{X: fixed.Int(1_000_000), Z: fixed.Int(-1_000_000)}
	s := firstFlight(t, plain, sim.FirstFlight{Vehicle: "bulwark", Start: &far})
	assert.Equal(t, plainAt(1_000_000, 1_000_000), s.me().Position)
	assert.Len(t, s.enemies(), 5)

	_, err := sim.NewFirstFlight(plain, sim.FirstFlight{Vehicle: "zeppelin"})
	require.EqualError(t, err, `no vehicle "zeppelin"; choose from kestrel, shrike, bulwark`)
}

func TestANewPlatoonFollowsOneDestroyedOrLeftBehind(t *testing.T) {
	s := firstFlight(t, plain, sim.FirstFlight{})
	for len(s.enemies()) > 0 {
		s.track(1, pressing(strafing, sim.FirePrimary), s.hullOf(s.enemies()[0].ID))
		require.Less(t, s.State.Tick, sim.Tick(30*second))
	}
	assert.EqualValues(t, 5, s.State.Players[0].Kills)
	s.hold(4*second, handsOff)
	require.Len(t, s.enemies(), 5)

	s.hold(30*second, boosted.Aimed(fixed.Pi, 0))
	assert.EqualValues(t, 3, s.State.Platoons.Sent)
	require.Len(t, s.enemies(), 5)
	for _, tank := range s.enemies() {
		assert.Less(t, float(tank.Position.Sub(s.me().Position).Length()), 1000.0)
	}
}

func TestAPatrolPunishesHoveringButMissesAMovingPlayer(t *testing.T) {
	health := func(in sim.Input) int32 {
		s := newStage(plain, "kestrel")
		for east := -100; east <= 100; east += 100 {
			s.enemy("bulwark", east, 300, sim.Patrol)
		}
		// Firing at the sky gives the player away.
		overhead := plainAt(0, 300).Add(fixed.Vec3{Y: fixed.Int(400)})
		s.track(40*second, pressing(in, sim.FirePrimary), overhead)
		assert.Greater(t, s.enemyShots(), 10)
		return s.me().Health
	}
	assert.Less(t, health(handsOff), int32(300))
	assert.EqualValues(t, 400, health(strafing))
}

func TestTheComputerFiresOnlyWithAClearSightLine(t *testing.T) {
	shots := func(land profile) int {
		s := newStage(land, "kestrel")
		s.enemy("bulwark", 0, 140, sim.Patrol)
		s.hold(10*second, handsOff)
		return s.enemyShots()
	}
	assert.Positive(t, shots(plain))
	assert.Zero(t, shots(wall(40, 50, 60)))
}

func TestAnAdvanceReachesItsPostButKeepsOffACliff(t *testing.T) {
	advance := func(land profile) (farthest float64) {
		game := sim.New(land, 1)
		game.AddUnit(sim.Placement{Vehicle: vehicle("bulwark"), Orders: sim.Advance, Reach: fixed.Int(300)})
		for range 40 * second {
			game.Step(nil)
			farthest = max(farthest, -float(game.State.Units[0].Position.Z))
		}
		return farthest
	}
	assert.InDelta(t, 300, advance(plain), 45)
	cliff := profile(func(north int) int { return plainHeight + max(north-100, 0) })
	assert.InDelta(t, 95, advance(cliff), 12)
}

func TestBothTeamsFightInABattle(t *testing.T) {
	s := &stage{Game: sim.NewBattle(terrain.NewEndless(2), 2, 25)}
	require.Len(t, s.State.Units, 25)
	require.Len(t, s.enemies(), 12)
	s.hold(30*second, handsOff)
	losses := map[sim.Team]int{}
	for _, kill := range s.all(sim.Destroyed) {
		assert.NotEqual(t, sim.NoUnit, kill.Shooter, "a pilot flew into the ground")
		losses[s.State.Unit(kill.Victim).Team]++
	}
	assert.Positive(t, losses[sim.Blue])
	assert.Positive(t, losses[sim.Red])
}
