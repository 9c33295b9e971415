package scene

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestPaniniShowsOnlyWhatWasDrawnAndProjectUndoesUnbend(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := Camera{FovRad: mgl64.DegToRad(rapid.Float64Range(1, 170).Draw(t, "fov")), Panini: rapid.Float64Range(0, 1).Draw(t, "panini")}
		width, height := rapid.IntRange(100, 4000).Draw(t, "width"), rapid.IntRange(100, 2000).Draw(t, "height")
		pixel := mgl64.Vec2{rapid.Float64Range(0, float64(width)).Draw(t, "x"), rapid.Float64Range(0, float64(height)).Draw(t, "y")}

		offset := c.Unbend(pixel, width, height).Sub(mgl64.Vec2{float64(width) / 2, float64(height) / 2})
		require.InDelta(t, 0, offset.X(), float64(width)/2+0.01)
		require.InDelta(t, 0, offset.Y(), float64(height)/2+0.01)
		back, inFront := c.Project(mgl64.Vec3{offset.X(), -offset.Y(), -c.FocalPx(height)}, width, height)
		require.True(t, inFront)
		require.InDelta(t, pixel.X(), back.X(), 0.01)
		require.InDelta(t, pixel.Y(), back.Y(), 0.01)
	})
}
