package hud_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

func TestAMarkShowsOnAnEnemyAndWarnsThePlayer(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	tank := r.add("bulwark", sim.Red, 150, 500)
	r.play(1)
	unmarked := len(r.shapes(scene.Slab, canvas.Amber))
	assert.False(t, r.says("MARKED"))
	r.State.Unit(tank).Tag.Until, r.Me().Tag.Until = sim.TicksPerSecond, sim.TicksPerSecond
	r.play(1)
	assert.Len(t, r.shapes(scene.Slab, canvas.Amber), unmarked+1)
	assert.True(t, r.says("MARKED"))
}
