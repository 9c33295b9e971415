package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/simtest"
)

func TestAToughEnemyTakesAPlayerLongerToKill(t *testing.T) {
	shotsToKill := func(toughness fixed.Num) uint32 {
		s := simtest.New(simtest.Plain, "kestrel")
		s.State.Toughness = toughness
		enemy := s.Enemy("condor", 0, -200, sim.NoDriver)
		var player ace.Pilot
		for s.State.Tick < 60*sim.TicksPerSecond && s.State.Unit(enemy).Alive() {
			s.Spot(s.State.Unit(enemy))
			s.Play(player.Control(s.Game))
		}
		return s.Me().Shots
	}
	assert.Equal(t, shotsToKill(0), shotsToKill(fixed.One))
	assert.Greater(t, shotsToKill(4*fixed.One), 2*shotsToKill(0))
}
