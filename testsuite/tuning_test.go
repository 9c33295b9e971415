package testsuite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/tune"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/hw"
	"voxelstrike/sim"
	"voxelstrike/world"
)

func TestAChangeOfScaleAllocatesNothing(t *testing.T) {
	for _, renderer := range []game.Choice{game.Vulkan, game.CPU} {
		output, onDevice := game.Output{Width: 60, Height: 34, Renderer: renderer}, 0
		output.Fake.Result = func(call vulkan.Call) vulkan.Result {
			if call == vulkan.CallAllocate {
				onDevice++
			}
			return vulkan.Success
		}
		o, err := game.NewOffscreen(sim.New(shaped(flat), 1), world.Layout{Levels: 2, Cell: fixed.One, Width: 32, Depth: 32, View: 50 * fixed.One, Bare: true}, output)
		require.NoError(t, err)
		require.NoError(t, o.DrawSettled())
		whole, opened, frame := o.Looks.Quality, onDevice, 0
		draw := func(step float32) float64 {
			return testing.AllocsPerRun(9, func() {
				o.Looks.Quality = tune.Lowered(whole, hw.Level{Scale: 1 - step*float32(frame%10)})
				frame++
				_, err = o.Draw()
			})
		}
		steady := draw(0) // The Vulkan binding has some of its own.
		assert.LessOrEqual(t, draw(0.05), steady, renderer)
		assert.Equal(t, opened, onDevice)
		assert.NoError(t, err)
		o.Close()
	}
}
