package ace_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func TestThePilotKillsInEveryMachineAndTouchesNothingButItsControls(t *testing.T) {
	for _, vehicle := range catalogue.Builtin().Vehicles {
		if !vehicle.Startable() {
			continue
		}
		source, prey := world.Source(simtest.Town()), "jackal"
		switch vehicle.Class {
		case catalogue.Ships:
			source, prey = simtest.Ocean{}, "marlin"
		case catalogue.Infantry:
			prey = "rifleman"
		}
		s := simtest.New(source, vehicle.Key)
		enemy := s.Enemy(prey, 250, -200, sim.NoDriver)
		var player ace.Pilot
		for s.State.Tick < 60*sim.TicksPerSecond && s.State.Unit(enemy).Alive() {
			s.Spot(s.State.Unit(enemy))
			before := *s.Me()
			control := player.Control(s.Game)
			require.Equal(t, before, *s.Me(), vehicle.Key)
			s.Play(control)
		}
		assert.EqualValues(t, 1, s.State.Players[0].Kills, vehicle.Key)
	}
}

func TestThePilotDoesNotKnowWhatIsNotSpotted(t *testing.T) {
	alone, watched := simtest.New(simtest.Town(), "bulwark"), simtest.New(simtest.Town(), "bulwark")
	watched.Enemy("rifleman", 9000, 0, sim.NoDriver)
	var first, second ace.Pilot
	for range 5 * sim.TicksPerSecond {
		alone.Play(first.Control(alone.Game))
		watched.Play(second.Control(watched.Game))
	}
	assert.Equal(t, alone.Me().Body, watched.Me().Body)
}
