package game

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"voxelstrike/scene"
	"voxelstrike/voxelspace"
)

func TestTheCPUsPictureFitsAnyWindowAndKeepsItsHUDLegible(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		window := image.Pt(rapid.IntRange(1, 20_000).Draw(t, "width"), rapid.IntRange(1, 10_000).Draw(t, "height"))
		scale := rapid.Float32Range(scene.LeastScale, 1).Draw(t, "scale")
		whole, _ := fit(window, 1)
		picture, left := fit(window, scale)
		assert.True(t, min(picture.X, picture.Y) >= 1 && picture.X <= whole.X && picture.Y <= whole.Y, "%v in %v", picture, whole)
		assert.True(t, whole.X <= min(window.X, voxelspace.MaxSide) && whole.Y <= min(window.Y, mostRows), "%v", whole)
		assert.GreaterOrEqual(t, picture.Y, min(whole.Y, legibleRows))
		assert.InDelta(t, scale*float32(whole.Y), left*float32(picture.Y), 0.51, "the scene's rows")
	})
	picture, left := fit(image.Pt(1920, 1080), 0.5)
	assert.Equal(t, image.Pt(960, 540), picture)
	assert.EqualValues(t, 1, left, "the display does all the stretching")
}
