package ground_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// wallAhead is 30 m to the north, and runs along a bearing.
func wallAhead(degrees int) structure.Structure {
	return simtest.Turned(worldtest.Build(structure.Wall, worldtest.At(0, 0, 30), 1, 4, 60), degrees)
}

func TestAWallStopsATankOrTurnsItAside(t *testing.T) {
	s := simtest.New(simtest.Town(wallAhead(90)), "bulwark")
	s.Hold(6*second, simtest.Forward)
	assert.InDelta(t, 30-0.3-2.5, s.North(), 0.05)
	assert.InDelta(t, 0, s.Altitude(), 0.05)
	assert.Less(t, s.Speed(), 0.5)
	s.Hold(3*second, simtest.Backward)
	assert.Less(t, s.North(), 10.0)

	s = simtest.New(simtest.Town(wallAhead(30)), "bulwark")
	s.Hold(8*second, simtest.Forward)
	assert.Greater(t, s.North(), 70.0, "it has scraped past the end")
}

func TestNoDrivingPutsATankInAWallOrTrapsIt(t *testing.T) {
	kinds := []structure.Kind{structure.Block, structure.House, structure.Hangar, structure.FuelTank, structure.Crane, structure.Bunker, structure.Watchtower}
	rapid.Check(t, func(t *rapid.T) {
		var plot worldtest.Plot
		for i := range 9 {
			size := rapid.IntRange(14, 24)
			b := worldtest.Build(rapid.SampledFrom(kinds).Draw(t, "kind"), worldtest.At(i%3*27-27, 0, i/3*27+22), size.Draw(t, "width"), 14, size.Draw(t, "length"))
			plot.Built = append(plot.Built, simtest.Turned(b, rapid.IntRange(0, 359).Draw(t, "yaw")))
		}
		s := simtest.New(plot, rapid.SampledFrom(members).Draw(t, "vehicle"))
		for range 8 {
			in := pilot.Input{Forward: pilot.FullAxis, Right: pilot.Axis(rapid.IntRange(-60, 60).Draw(t, "steering"))}
			for range 2 * second {
				s.Hold(1, in)
				require.False(t, s.Walled(s.Me()))
				require.Less(t, s.Altitude(), 1.5)
			}
		}
		require.True(t, canDriveOff(s))
	})
}

// alley runs north between two warehouses that are 20 m wide, with their middles so far apart.
func alley(apart int) worldtest.Plot {
	west, east := worldtest.Build(structure.Warehouse, worldtest.At(0, 0, 100), 20, 12, 40), worldtest.Build(structure.Warehouse, worldtest.At(0, 0, 100), 20, 12, 40)
	west.At.X, east.At.X = -fixed.Ratio(apart, 2), fixed.Ratio(apart, 2)
	return simtest.Town(west, east)
}

func TestATankDroppedIntoAnAlleyWorksItsWayOut(t *testing.T) {
	s := simtest.New(alley(24), "bulwark")
	s.Me().Position, s.Me().Attitude = worldtest.At(0, 0, 100), fixed.Euler(fixed.One/50, 0, 0)
	s.Hold(5*second, simtest.Forward)
	assert.Greater(t, s.North(), 130.0)
}

func TestAHullWedgedAcrossAnAlleyIsFreeWithinThreeSeconds(t *testing.T) {
	s := simtest.New(alley(23), "bulwark")
	rapid.Check(t, func(t *rapid.T) {
		reseat(s, placement(t, 0, 0))
		s.Me().Position = worldtest.At(0, 0, 100)
		for math.Abs(s.North()-100) < 3 {
			s.Hold(1, simtest.Forward)
			require.Less(t, s.State.Tick, sim.Tick(3*second))
		}
		s.Hold(8*second, simtest.Forward)
		require.Greater(t, math.Abs(s.North()-100), 22.0)
	})
}

// canDriveOff tries each point of the compass in turn, and then in reverse, until the player's tank has gone 3 m.
func canDriveOff(s *simtest.Stage) bool {
	start := s.Me().Position
	for try := range 48 {
		s.Hold(second/2, []pilot.Input{veering, {Forward: pilot.FullAxis, Right: -pilot.FullAxis}}[try/24])
		s.Hold(2*second, []pilot.Input{simtest.Forward, simtest.Backward}[try/12%2])
		if s.Me().Position.Sub(start).Length() > fixed.Int(3) {
			return true
		}
	}
	return false
}

func TestATankCrossesABridgeUpOrDownAStep(t *testing.T) {
	for _, step := range []fixed.Metres{fixed.Ratio(-6, 10), 0, fixed.Ratio(6, 10)} {
		s := simtest.New(simtest.Crossing(step), "bulwark")
		lowest, _ := s.Altitudes(7*second, simtest.Forward)
		assert.InDelta(t, 16*1.15, s.Speed(), 0.1, "a deck is road")
		s.Hold(5*second, simtest.Forward)
		assert.Greater(t, lowest, -0.9)
		assert.Greater(t, s.North(), 170.0)
	}
}

func TestATankClimbsASteepDeck(t *testing.T) {
	ramp := worldtest.Build(structure.Span, worldtest.At(0, 10, 45), 12, 10, 50)
	ramp.Rise = fixed.Int(20)
	_, highest := simtest.New(simtest.Town(ramp), "bulwark").Altitudes(10*second, simtest.Forward)
	assert.Greater(t, highest, 19.0)
}

func TestParapetsKeepATankOnTheDeck(t *testing.T) {
	s := simtest.New(simtest.Crossing(0), "bulwark")
	s.Hold(4*second, simtest.Forward)
	for range 3 {
		s.Hold(second/2, pilot.Input{Forward: pilot.FullAxis, Right: pilot.FullAxis})
		s.Hold(second, simtest.Forward)
	}
	assert.InDelta(t, 6-0.6-2.5, simtest.Float(s.Me().Position.X), 0.2)
	assert.InDelta(t, 0, s.Altitude(), 0.3)
}

func TestATankPassesUnderABridgeOnlyIfItFits(t *testing.T) {
	s := simtest.New(simtest.Town(simtest.Flyover(40, 5), simtest.Flyover(100, 3)), "bulwark")
	_, highest := s.Altitudes(10*second, simtest.Forward)
	assert.Less(t, highest, 0.05)
	assert.InDelta(t, 100-6-2.5, s.North(), 0.05)
}

func TestATankShootsItsWayThroughABlockAndClimbsTheRubble(t *testing.T) {
	block := worldtest.Build(structure.Block, worldtest.At(0, 0, 50), 30, 40, 30)
	s := simtest.New(simtest.Town(block), "bulwark")
	s.Shoot(16*second, pilot.FirePrimary, worldtest.At(0, 8, 35))
	require.True(t, s.Fallen(block))
	_, highest := s.Altitudes(10*second, simtest.Forward)
	assert.Greater(t, highest, 2.0)
	assert.Greater(t, s.North(), 80.0)
}

func TestATankFordsShallowsAndRefusesDeepWater(t *testing.T) {
	s := simtest.New(worldtest.Plot{Shape: worldtest.Channel(20, 80, 0, world.Metre)}, "bulwark")
	s.Hold(5*second, simtest.Forward)
	assert.InDelta(t, -1, s.Altitude(), 0.01)
	assert.InDelta(t, 8, s.Speed(), 0.1)
	s.Hold(8*second, simtest.Forward)
	assert.Greater(t, s.North(), 90.0)

	s = simtest.New(worldtest.Plot{Shape: worldtest.Channel(20, 80, 0, 3*world.Metre)}, "bulwark")
	s.Hold(10*second, simtest.Forward)
	assert.InDelta(t, 23.5, s.North(), 0.3)
	s.Hold(4*second, simtest.Backward)
	assert.Less(t, s.North(), 15.0)
}

func TestATankFlattensEachTreeInItsPathWithOneEdit(t *testing.T) {
	s := simtest.New(worldtest.Plot{Shape: worldtest.Wood(20, 60)}, "bulwark")
	s.Hold(6*second, simtest.Forward)
	s.Hold(14*second, simtest.Backward)
	require.Less(t, s.North(), 10.0)
	assert.Len(t, s.All(sim.Felled), 5)
	assert.EqualValues(t, 5, s.State.Land.Count)
	assert.Equal(t, []world.Tree{world.Felled, world.Broadleaf}, []world.Tree{s.Land.Tree(0, -5), s.Land.Tree(1, -5)})
	assert.Zero(t, s.Dug(worldtest.At(0, 0, 40)))
}

func TestATanksSpeedFollowsTheSurface(t *testing.T) {
	for surface, mps := range map[world.Surface]float64{world.Road: 18.4, world.Rock: 14.4, world.Sand: 13.6, world.Snow: 12.8} {
		s := simtest.New(paved(surface), "bulwark")
		s.Hold(4*second, simtest.Forward)
		assert.InDelta(t, mps, s.Speed(), 0.01, surface)
	}
}

func TestTheComputerDrivesRoundStructuresAndWaterAndOverBridges(t *testing.T) {
	lake := worldtest.Plot{Shape: func(s *world.Sample, east, north int) {
		s.Water = s.Ground
		s.Ground -= world.Height(min(max(50-fixed.Hypot(fixed.Int(east), fixed.Int(north-100)).Floor(), 0), 40)) * world.Metre / 8
	}}
	for name, plot := range map[string]worldtest.Plot{
		"block": simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 100), 50, 30, 50)), "lake": lake, "bridge": simtest.Crossing(0),
	} {
		s := &simtest.Stage{Game: tactics.NewGame(plot, sim.Setup{Seed: 1})}
		tank := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Orders: sim.Advance, Reach: fixed.Int(300)})
		for s.State.Unit(tank).Position.Z > fixed.Int(-250) {
			s.Step(nil)
			require.Less(t, s.State.Tick, sim.Tick(35*second), name)
		}
	}
}

func TestTanksStartOnOpenGround(t *testing.T) {
	plot := worldtest.Plot{Shape: worldtest.Channel(-300, 400, 0, 3*world.Metre)}
	for i := range 200 {
		plot.Built = append(plot.Built, worldtest.Build(structure.Block, worldtest.At(i%20*60-600, 0, 420+i/20*60), 48, 20, 48))
	}
	requireOpen := func(s *simtest.Stage, u *sim.Unit) {
		require.False(t, s.Walled(u))
		require.InDelta(t, 0, simtest.Float(u.Position.Y)-worldtest.Level, 0.5)
	}
	for seed := range uint64(5) {
		s := simtest.FirstFlight(t, plot, sim.Setup{Seed: seed})
		require.Len(t, s.Enemies(), 5)
		for _, tank := range s.Enemies() {
			requireOpen(s, &tank)
			require.Less(t, tank.Position.Z, fixed.Int(-395))
		}
	}
	for _, north := range []int{0, 480} {
		s := simtest.FirstFlight(t, plot, sim.Setup{Start: &sim.Place{Z: fixed.Int(-north)}})
		s.Me().Health = 0
		s.Play(sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle("bulwark")}})
		require.Equal(t, "bulwark", s.Vehicle(s.Me()).Key)
		requireOpen(s, s.Me())
	}
}
