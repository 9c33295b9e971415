package testsuite

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func TestSmokeHidesInThePictureWhatItHidesInTheSimulation(t *testing.T) {
	g := sim.New(shaped(flat), 1)
	simtest.Refit(g, "bulwark", "smoke")
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("bulwark")})
	behind := g.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, X: fixed.Int(22), Z: fixed.Int(-70)})
	r := newRig(t, g, world.Stack())
	r.Looks.Hour = 12
	// shown counts the pixels that the enemy changes.
	shown := func() int {
		with := r.again()
		return len(changed(with, r.again(func(f *scene.Frame) {
			for i := range f.Placements {
				if f.Placements[i].Position.Len() > 50 {
					f.Placements[i].Position[1] -= 100
				}
			}
		})))
	}
	seen := func() bool { return r.Game().Sees(r.player(), r.Game().State.Unit(behind)) }
	r.aimAt(stage.Vector(g.Centre(g.State.Unit(behind))).Sub(mgl64.Vec3{22, 0, 0}))
	r.catchUp()
	plain := shown()
	require.Greater(t, plain, 40)

	r.hold(input.MouseLeft, 2)
	r.Tick(sim.TicksPerSecond * 2 / 3)
	r.watch(sim.TicksPerSecond * 3 / 2)
	require.False(t, seen())
	assert.Less(t, shown(), plain/5)
}
