package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

func TestATankShovesAnotherAndPassesThroughNone(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	other := s.Enemy("bulwark", 0, 40, sim.NoDriver)
	for range 8 * second {
		s.Hold(1, simtest.Forward)
		require.Greater(t, simtest.Float(s.State.Unit(other).Position.Sub(s.Me().Position).Length()), 3.5)
	}
	assert.Greater(t, -simtest.Float(s.State.Unit(other).Position.Z), 40.5)
	assert.True(t, s.Unhurt())
}

func TestAircraftThatMeetHurtEachOtherOnlyIfTheyAreEnemies(t *testing.T) {
	for _, team := range []sim.Team{sim.Blue, sim.Red} {
		s := simtest.New(simtest.Plain, "kestrel")
		other := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Team: team, Z: fixed.Int(-400)})
		for s.North() < 390 {
			s.Hold(1, simtest.Boosted)
			s.State.Unit(other).Position.Y = s.Me().Position.Y
		}
		s.Hold(second/4, simtest.Boosted)
		assert.Greater(t, simtest.Float(s.State.Unit(other).Velocity.Length()), 15.0)
		assert.Equal(t, team == sim.Blue, s.Unhurt())
	}
}

func TestUnitsPutInOnePlacePartUnhurt(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	other := s.Enemy("bulwark", 0, 0, sim.NoDriver)
	s.Hold(4*second, simtest.HandsOff)
	assert.Greater(t, simtest.Float(s.State.Unit(other).Position.Sub(s.Me().Position).Length()), 3.0)
	assert.True(t, s.Unhurt())
}
