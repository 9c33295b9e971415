package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func TestASoldiersLegsTakeTurnsAndThenKneel(t *testing.T) {
	s := grounded(t, "rifleman", world.Grass)
	var least, most float32
	for range 60 {
		joints := s.steer(1, simtest.Forward).Joints
		apart := joints[model.HipSwing] - joints[model.HipSwing+model.LegChannels]
		least, most = min(least, apart), max(most, apart)
	}
	assert.Less(t, least, float32(-1))
	assert.Greater(t, most, float32(1))
	joints := s.steer(60, pilot.Input{Buttons: pilot.FirePrimary}).Joints
	assert.InDelta(t, 1.5, joints[model.KneeBend], 0.2)
	assert.InDelta(t, 1.5, joints[model.KneeBend+model.LegChannels], 0.2)
}

func TestASoldierFallsWithNoFireOrScrap(t *testing.T) {
	s := grounded(t, "rifleman", world.Grass)
	id := s.game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("rocketeer"), Team: sim.Red, Z: fixed.Int(-12)})
	s.play(30, 0, at(0, 1, 12))
	s.play(90, pilot.FirePrimary, at(0, 1, 12))
	s.play(120, 0, at(0, 1, 12))
	require.False(t, s.game.State.Unit(id).Alive())
	assert.Zero(t, s.born[scene.Fire]+s.born[scene.Flame]+s.born[scene.Scrap]+s.born[scene.Plume])
	assert.Empty(t, s.picture.Harms)
}
