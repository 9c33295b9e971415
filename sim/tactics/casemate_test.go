package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

func TestATankDestroyerPivotsToItsTargetAndHoldsItsGround(t *testing.T) {
	f := newField(simtest.Plain)
	prey := f.add("mastodon", sim.Red, 400, 0, sim.Order{})
	hunter := f.add("adder", sim.Blue, 0, 0, sim.Order{Orders: sim.Attack, Subject: prey})
	f.unit(prey).Health = 30000
	f.Hold(6*second, simtest.HandsOff)
	from := f.unit(hunter).Position
	f.Hold(25*second, simtest.HandsOff)
	assert.Less(t, apart(from, f.unit(hunter).Position), 5.0)
	assert.InDelta(t, 90, simtest.Degrees(f.unit(hunter).Attitude.Yaw()), 20)
	assert.Less(t, f.unit(prey).Health, int32(30000))
}
