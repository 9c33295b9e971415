package testsuite

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/weather"
	"voxelstrike/world"
)

func TestNoPipelineIsBuiltDuringPlay(t *testing.T) {
	g, err := skirmish.Instant(world.NewHills(1), sim.Setup{Seed: 1})
	require.NoError(t, err)
	o, err := game.NewOffscreen(g, groveLayout, game.Output{Width: width, Height: height})
	require.NoError(t, err)
	defer o.Close()
	o.GPU().StopDrawing()
	built := o.GPU().Pipelines()
	require.Positive(t, built)
	draw := func() {
		o.Tick(1)
		_, err := o.Draw()
		require.NoError(t, err)
	}

	o.Controls.Press(input.MouseLeft)
	for _, preset := range scene.Presets() {
		for i, key := range weather.Keys() {
			o.Looks.Quality = preset.Quality
			*o.Looks = o.Looks.Under(fixed.Int(7*i%24), key)
			draw()
		}
	}
	o.Controls.Press(input.KeyH)
	draw()
	require.True(t, o.Frame.Screen.Thermal)
	o.Frame.Shields = append(o.Frame.Shields, scene.Shield{})
	require.NoError(t, o.Renderer.Draw(&o.Frame))
	require.NoError(t, o.Renderer.DrawOverlay(&o.Frame), "as a menu or a loading screen is drawn")
	require.NoError(t, o.Renderer.Resize(width/2, height))
	require.NoError(t, o.Show(o.Session))
	draw()
	assert.Equal(t, built, o.GPU().Pipelines())
}
