package hud_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

func TestTheSightShowsAChargeAndHeatAndSaysStunned(t *testing.T) {
	for weapon, colour := range map[string]scene.Colour{"railgun": canvas.Ink, "quad-gun": canvas.Amber} {
		r := newRig(t, "kestrel", 50)
		r.Armed(weapon)
		r.hud = hud.New(r.set, r.Catalogue, 0, &r.controls)
		r.play(2)
		idle := len(r.shapes(scene.Arc, colour))
		r.controls.Press(input.MouseLeft)
		r.play(30)
		assert.Greater(t, len(r.shapes(scene.Arc, colour)), idle, weapon)

		assert.False(t, r.says("STUNNED"))
		r.Me().Stunned = r.State.Tick + sim.TicksPerSecond
		r.play(1)
		assert.True(t, r.says("STUNNED"))
	}
}

func TestOnlyARobotThatFoldsIsToldHowTo(t *testing.T) {
	for vehicle, folds := range map[string]bool{"colossus": true, "ogre": false} {
		r := newRig(t, vehicle, 0)
		r.status.Help = true
		r.play(2)
		assert.True(t, r.says("sidestep"), vehicle)
		assert.Equal(t, folds, r.says("fold"), vehicle)
	}
}
