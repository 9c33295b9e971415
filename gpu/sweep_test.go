package gpu

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

func TestTheSweepsGridHoldsEveryPixel(t *testing.T) {
	degrees := func(t *rapid.T, low, high int, label string) float64 {
		return mgl64.DegToRad(float64(rapid.IntRange(low, high).Draw(t, label)))
	}
	rapid.Check(t, func(t *rapid.T) {
		camera := scene.Camera{
			Position: mgl64.Vec3{0, rapid.Float64Range(1, 9000).Draw(t, "height"), 0}, FovRad: degrees(t, 1, 170, "fov"),
			YawRad: degrees(t, -180, 180, "yaw"), PitchRad: degrees(t, -90, 90, "pitch"), RollRad: degrees(t, -180, 180, "roll"),
		}
		width, height := rapid.IntRange(1, MaxSide).Draw(t, "width"), rapid.IntRange(1, MaxSide).Draw(t, "height")
		b := planSweep(camera, width, height, extent{cellM: 1, viewM: 32000})
		require.LessOrEqual(t, b.wedgeCount, int32(maxWedges))
		require.LessOrEqual(t, b.ringCount, int32(shaders.Rings))
		sweptM := float64(b.ringScaleM) * (math.Exp2(float64(b.ringGrowth)*float64(b.ringCount)) - 1)

		right, up, forward := camera.Axes()
		for i := range 17 * 17 {
			x, y := float64(i%17-8)/16*float64(width), float64(i/17-8)/16*float64(height) // jitter reaches the very edge
			d := forward.Mul(camera.FocalPx(height)).Add(right.Mul(x)).Add(up.Mul(y))
			slope := d.Y() / math.Hypot(d.X(), d.Z())
			wedge := (int32(bearing(d)*float64(b.wedgesPerTurn/turn)) - b.firstWedge + b.wedgesPerTurn) % b.wedgesPerTurn
			bin := (rise(slope) - float64(b.lowestRise)) * float64(b.binsPerRise)
			neededM := 32000.0
			if slope < 0 {
				neededM = min(neededM, camera.Position.Y()/-slope)
			}
			if wedge >= b.wedgeCount || bin < 0 || bin > shaders.SlopeBins || sweptM < 0.9999*neededM {
				t.Fatalf("pixel %v, %v is in wedge %d and bin %v, and needs %v m of %+v", x, y, wedge, bin, neededM, b)
			}
		}
	})
}

func TestOnlyTheWedgesInViewAreSwept(t *testing.T) {
	camera := scene.Camera{Position: mgl64.Vec3{0, 100, 0}, FovRad: mgl64.DegToRad(47)}
	ahead := planSweep(camera, 1920, 1080, extent{cellM: 1, viewM: 32000})
	assert.InDelta(t, 1920/wedgePx, ahead.wedgeCount, 8)

	camera.PitchRad = -math.Pi / 2
	down := planSweep(camera, 1920, 1080, extent{cellM: 1, viewM: 32000})
	assert.Equal(t, down.wedgesPerTurn, down.wedgeCount)
	assert.Less(t, down.ringCount, int32(100))
}
