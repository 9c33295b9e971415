package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

func TestAWallStopsATankOrTurnsItAside(t *testing.T) {
	wall := build(structure.Wall, at(0, 0, 30), 1, 4, 60)
	s := newStage(town(turned(wall, 90)), "bulwark")
	s.hold(6*second, forward)
	assert.InDelta(t, 30-0.3-2.5, s.north(), 0.01)
	assert.InDelta(t, 0, s.altitude(), 0.01)
	assert.Less(t, s.speed(), 0.5)
	s.hold(3*second, backward)
	assert.Less(t, s.north(), 10.0)

	s = newStage(town(turned(wall, 30)), "bulwark")
	s.hold(8*second, forward)
	assert.Greater(t, s.north(), 70.0, "it has scraped past the end")
}

func TestNoDrivingPutsATankInAWallOrTrapsIt(t *testing.T) {
	kinds := []structure.Kind{structure.Block, structure.House, structure.Hangar, structure.FuelTank, structure.Crane, structure.Bunker, structure.Watchtower}
	rapid.Check(t, func(t *rapid.T) {
		var plot worldtest.Plot
		for i := range 9 {
			size := rapid.IntRange(14, 24)
			b := build(rapid.SampledFrom(kinds).Draw(t, "kind"), at(i%3*27-27, 0, i/3*27+22), size.Draw(t, "width"), 14, size.Draw(t, "length"))
			plot.Built = append(plot.Built, turned(b, rapid.IntRange(0, 359).Draw(t, "yaw")))
		}
		s := newStage(plot, "bulwark")
		for range 8 {
			in := sim.Input{Forward: sim.FullAxis, Right: sim.Axis(rapid.IntRange(-60, 60).Draw(t, "steering"))}
			for range 2 * second {
				s.hold(1, in)
				require.False(t, s.walled(s.me()))
				require.Less(t, s.altitude(), 1.5)
			}
		}
		require.True(t, s.canDriveOff())
	})
}

func TestATankDroppedIntoAnAlleyWorksItsWayOut(t *testing.T) {
	s := newStage(town(build(structure.Warehouse, at(-12, 0, 100), 20, 12, 40), build(structure.Warehouse, at(12, 0, 100), 20, 12, 40)), "bulwark")
	s.me().Position, s.me().Yaw = at(0, 0, 100), fixed.One/50
	s.hold(5*second, forward)
	assert.Greater(t, s.north(), 130.0)
}

// canDriveOff tries each point of the compass in turn, until the player's tank has gone 3 m.
func (s *stage) canDriveOff() bool {
	start := s.me().Position
	for range 12 {
		s.hold(second/2, strafing)
		s.hold(2*second, forward)
		if s.me().Position.Sub(start).Length() > fixed.Int(3) {
			return true
		}
	}
	return false
}

func TestATankCrossesABridgeUpOrDownAStep(t *testing.T) {
	for _, step := range []fixed.Metres{fixed.Ratio(-6, 10), 0, fixed.Ratio(6, 10)} {
		s := newStage(crossing(step), "bulwark")
		lowest, _ := s.altitudes(7*second, forward)
		assert.InDelta(t, 16*1.15, s.speed(), 0.1, "a deck is road")
		s.hold(5*second, forward)
		assert.Greater(t, lowest, -0.7)
		assert.Greater(t, s.north(), 170.0)
	}
}

func TestATankClimbsASteepDeck(t *testing.T) {
	ramp := build(structure.Span, at(0, 10, 45), 12, 10, 50)
	ramp.Rise = fixed.Int(20)
	_, highest := newStage(town(ramp), "bulwark").altitudes(10*second, forward)
	assert.Greater(t, highest, 19.0)
}

func TestParapetsKeepATankOnTheDeck(t *testing.T) {
	s := newStage(crossing(0), "bulwark")
	s.hold(4*second, forward)
	for range 3 {
		s.hold(second/2, sim.Input{Forward: sim.FullAxis, Right: sim.FullAxis})
		s.hold(second, forward)
	}
	s.hold(3*second, forward)
	assert.InDelta(t, 6-0.6-2.5, float(s.me().Position.X), 0.2)
	assert.InDelta(t, 0, s.altitude(), 0.3)
}

func TestATankPassesUnderABridgeOnlyIfItFits(t *testing.T) {
	s := newStage(town(flyover(40, 5), flyover(100, 3)), "bulwark")
	_, highest := s.altitudes(10*second, forward)
	assert.Zero(t, highest)
	assert.InDelta(t, 100-6-2.5, s.north(), 0.01)
}

func TestATankShootsItsWayThroughABlockAndClimbsTheRubble(t *testing.T) {
	block := build(structure.Block, at(0, 0, 50), 30, 40, 30)
	s := newStage(town(block), "bulwark")
	s.shoot(16*second, sim.FirePrimary, at(0, 8, 35))
	require.True(t, s.fallen(block))
	_, highest := s.altitudes(10*second, forward)
	assert.Greater(t, highest, 2.0)
	assert.Greater(t, s.north(), 80.0)
}

func TestATankFordsShallowsAndRefusesDeepWater(t *testing.T) {
	s := newStage(worldtest.Plot{Shape: worldtest.Channel(20, 80, 0, world.Metre)}, "bulwark")
	s.hold(5*second, forward)
	assert.InDelta(t, -1, s.altitude(), 0.01)
	assert.InDelta(t, 8, s.speed(), 0.1)
	s.hold(8*second, forward)
	assert.Greater(t, s.north(), 90.0)

	s = newStage(worldtest.Plot{Shape: worldtest.Channel(20, 80, 0, 3*world.Metre)}, "bulwark")
	s.hold(10*second, forward)
	assert.InDelta(t, 23.5, s.north(), 0.3)
	s.hold(4*second, backward)
	assert.Less(t, s.north(), 15.0)
}

func TestATankFlattensEachTreeInItsPathWithOneEdit(t *testing.T) {
	s := newStage(worldtest.Plot{Shape: worldtest.Wood(20, 60)}, "bulwark")
	s.hold(6*second, forward)
	s.hold(14*second, backward)
	require.Less(t, s.north(), 10.0)
	assert.Len(t, s.all(sim.Felled), 5)
	assert.EqualValues(t, 5, s.State.Land.Count)
	assert.Equal(t, []world.Tree{world.Felled, world.Broadleaf}, []world.Tree{s.Land.Tree(0, -5), s.Land.Tree(1, -5)})
	assert.Zero(t, s.dug(at(0, 0, 40)))
}

func TestATanksSpeedFollowsTheSurface(t *testing.T) {
	for surface, mps := range map[world.Surface]float64{world.Road: 18.4, world.Rock: 14.4, world.Sand: 13.6, world.Snow: 12.8} {
		s := newStage(worldtest.Plot{Shape: func(s *world.Sample, _, _ int) { s.Surface = surface }}, "bulwark")
		s.hold(4*second, forward)
		assert.InDelta(t, mps, s.speed(), 0.01, surface)
	}
}

func TestTheComputerDrivesRoundStructuresAndWaterAndOverBridges(t *testing.T) {
	lake := worldtest.Plot{Shape: func(s *world.Sample, east, north int) {
		s.Water = s.Ground
		s.Ground -= world.Height(min(max(50-fixed.Hypot(fixed.Int(east), fixed.Int(north-100)).Floor(), 0), 40)) * world.Metre / 8
	}}
	for name, plot := range map[string]worldtest.Plot{
		"block": town(build(structure.Block, at(0, 0, 100), 50, 30, 50)), "lake": lake, "bridge": crossing(0),
	} {
		s := &stage{Game: sim.New(plot, 1)}
		tank := s.AddUnit(sim.Placement{Vehicle: vehicle("bulwark"), Orders: sim.Advance, Reach: fixed.Int(300)})
		for s.State.Unit(tank).Position.Z > fixed.Int(-250) {
			s.Step(nil)
			require.Less(t, s.State.Tick, sim.Tick(35*second), name)
		}
	}
}

func TestTanksStartOnOpenGround(t *testing.T) {
	plot := worldtest.Plot{Shape: worldtest.Channel(-300, 400, 0, 3*world.Metre)}
	for i := range 200 {
		plot.Built = append(plot.Built, build(structure.Block, at(i%20*60-600, 0, 420+i/20*60), 48, 20, 48))
	}
	requireOpen := func(s *stage, u *sim.Unit) {
		require.False(t, s.walled(u))
		require.InDelta(t, 0, float(u.Position.Y)-worldtest.Level, 0.5)
	}
	for seed := range uint64(5) {
		s := firstFlight(t, plot, sim.FirstFlight{Seed: seed})
		require.Len(t, s.enemies(), 5)
		for _, tank := range s.enemies() {
			requireOpen(s, &tank)
			require.Less(t, tank.Position.Z, fixed.Int(-395))
		}
	}
	assert.Empty(t, firstFlight(t, worldtest.Plot{Shape: worldtest.Channel(-2000, 2000, 0, 3*world.Metre)}, sim.FirstFlight{}).enemies(), "at sea")
	for _, north := range []int{0, 480} {
		s := firstFlight(t, plot, sim.FirstFlight{Start: &sim.Place{Z: fixed.Int(-north)}})
		s.me().Health = 0
		s.step(sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: vehicle("bulwark")}})
		require.Equal(t, "bulwark", s.Vehicle(s.me()).Key)
		requireOpen(s, s.me())
	}
}
