package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

func TestOnlyACarrierOfItsOwnSideMendsAnAircraft(t *testing.T) {
	for _, key := range []string{"kestrel", "petrel"} {
		for _, side := range []sim.Team{sim.Blue, sim.Red} {
			s := &simtest.Stage{Game: sim.New(simtest.Ocean{}, 1)}
			s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("citadel"), Team: side})
			s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(key), Z: fixed.Int(60), Parked: key == "petrel"})
			s.Me().Health -= 50
			s.Hold(12*second, simtest.Descending)
			assert.Equal(t, side == sim.Blue, s.Unhurt(), "%s on a deck of side %d", key, side)
		}
	}
}
