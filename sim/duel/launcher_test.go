package duel_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/duel"
	"voxelstrike/sim/simtest"
)

func TestTheComputerFiresAnUprightLauncherFromLand(t *testing.T) {
	var launches int
	duel.Bout(catalogue.Builtin(), simtest.Vehicle("steeple"), simtest.Vehicle("kestrel"), duel.Bouts-1, func(_ *sim.Game, events []sim.Event) {
		for _, e := range events {
			if e.Weapon != nil && e.Weapon.Key == "heavy-sam" && e.Kind == sim.Fired {
				launches++
			}
		}
	})
	assert.Positive(t, launches)
}

func TestAShipDuelsOnlyWithShips(t *testing.T) {
	c := catalogue.Builtin()
	assert.NoError(t, duel.Check(c, simtest.Vehicle("sandpiper"), simtest.Vehicle("bulwark")))
	assert.ErrorContains(t, duel.Check(c, simtest.Vehicle("sandpiper"), simtest.Vehicle("marlin")), "only one is a ship")
}
