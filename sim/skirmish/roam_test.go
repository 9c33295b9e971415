package skirmish_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/town"
)

func roaming(t *testing.T, source world.Source, vehicle string) *simtest.Stage {
	g, err := skirmish.Roam(source, sim.Setup{Seed: 1, Vehicle: vehicle})
	require.NoError(t, err)
	return &simtest.Stage{Game: g}
}

func TestFreeRoamSignpostsAndPeoplesTheNearestTown(t *testing.T) {
	s := roaming(t, terrain.NewEndless(1), "")
	s.Hold(3*second, simtest.HandsOff)
	nearest, r := town.Within(nil, s.Land, s.Me().Position, fixed.Int(5000))[0], report(s)
	assert.Equal(t, nearest.Name(), r.Beacons[0].Label)
	assert.Equal(t, nearest.At, r.Beacons[0].Position)
	assert.Empty(t, r.Objectives)
	assert.True(t, slices.ContainsFunc(s.Enemies(), func(u sim.Unit) bool { return u.Position.Sub(nearest.At).Length() < fixed.Int(700) }))
}

func TestAGarrisonFightsOnlyOnceItIsHarmedAndThenForgets(t *testing.T) {
	s := roaming(t, simtest.Plain, "colossus")
	s.Hold(second, simtest.HandsOff)
	victim := s.Enemies()[0].ID
	for s.State.Tick < 2*minute {
		in := simtest.HandsOff
		if distanceTo(s, s.State.Unit(victim)) > 150 {
			in = simtest.Boosted
		}
		s.Track(1, in, s.HullOf(victim))
	}
	s.Hold(2*second, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary).Aimed(0, fixed.One))
	s.Hold(10*second, simtest.HandsOff)
	require.Zero(t, s.EnemyShots())

	for s.State.Unit(victim).Alive() {
		s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), s.HullOf(victim))
		require.Less(t, s.State.Tick, sim.Tick(3*minute))
	}
	s.Hold(35*second, simtest.HandsOff)
	assert.Positive(t, s.EnemyShots())
	s.Events = nil
	s.Hold(20*second, simtest.HandsOff)
	assert.Zero(t, s.EnemyShots())
}

func TestFreeRoamSwapsIntoEveryMachineAliveOrDead(t *testing.T) {
	s := roaming(t, terrain.NewEndless(1), "")
	require.True(t, report(s).Swap)
	require.Len(t, report(s).Vehicles, len(machines()))
	for i, key := range machines() {
		if i%3 == 0 {
			kill(s, s.Me())
		}
		s.Play(respawnAs(key))
		s.Hold(second, simtest.HandsOff)
		require.Equal(t, key, s.Vehicle(s.Me()).Key)
		assert.True(t, s.Unhurt(), key)
		assert.Len(t, slices.DeleteFunc(slices.Clone(s.State.Units), func(u sim.Unit) bool { return u.Team == sim.Red }), 1, key)
	}

	dry := roaming(t, simtest.Plain, "bulwark")
	dry.Play(respawnAs("marlin"))
	assert.Equal(t, "bulwark", dry.Vehicle(dry.State.PlayerUnit(0)).Key)
}

func TestFreeRoamStaysSmallAndLivelyHoweverFarOneGoes(t *testing.T) {
	s := roaming(t, terrain.NewEndless(1), "shrike")
	for range 36 {
		s.Hold(5*second, simtest.Boosted)
		assert.NotEmpty(t, s.Enemies())
		require.LessOrEqual(t, len(s.State.Units), 21)
	}
	assert.Greater(t, s.State.Placed, uint32(40))
	assert.True(t, s.Unhurt())
}

func TestASteadyTickAndItsReportAllocateNothing(t *testing.T) {
	for _, s := range []*simtest.Stage{roaming(t, simtest.Plain, ""), simtest.FirstFlight(t, simtest.Plain, sim.Setup{})} {
		var r sim.Report
		s.Hold(20*second, simtest.HandsOff)
		assert.Zero(t, testing.AllocsPerRun(5, func() {
			for range second {
				s.Step(nil)
			}
			r.Clear()
			s.Director.Report(&s.State, 0, &r)
		}))
	}
}
