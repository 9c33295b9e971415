package testsuite

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

func onPlot(east, up, north int) mgl64.Vec3 { return stage.Vector(worldtest.At(east, up, north)) }

// depthsFrom draws the view from a camera, and gives each pixel's distance.
func (r rig) depthsFrom(camera scene.Camera) []float32 {
	r.t.Helper()
	r.Camera = &camera
	r.see()
	r.Camera = nil
	depths, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	return depths
}

// moved counts the pixels near a point whose distance differs between two views from the last camera.
func (r rig) moved(point mgl64.Vec3, was, is []float32) (count int) {
	for p := range where(around(r.pixelOf(point), 25), func(image.Point) bool { return true }) {
		if i := p.Y*width + p.X; math.Abs(float64(was[i]-is[i])) > 0.5 {
			count++
		}
	}
	return count
}

func TestRuinsLookAsTheyWereLeftAfterAFlightOf50Kilometres(t *testing.T) {
	r := staged(t, worldtest.Plot{
		Shape: func(s *world.Sample, east, north int) {
			if east > 25 && east < 60 {
				worldtest.Wood(95, 115)(s, east, north)
			}
		},
		Built: []structure.Structure{
			worldtest.Build(structure.Barn, worldtest.At(0, 0, 110), 14, 12, 20), worldtest.Build(structure.Pylon, worldtest.At(-45, 0, 100), 0, 0, 0),
		},
	}, unit{vehicle: "kestrel"})
	view := scene.Camera{Position: onPlot(0, 25, 15), PitchRad: -0.2, FovRad: mgl64.DegToRad(50)}
	targets := map[string]mgl64.Vec3{"barn": onPlot(0, 4, 100), "pylon": onPlot(-45, 8, 100), "wood": onPlot(40, 0, 98), "field": onPlot(0, 0, 70)}
	r.Tick(1)
	whole := r.depthsFrom(view)
	for _, name := range []string{"barn", "pylon", "wood", "field"} {
		r.aimAt(targets[name])
		r.Tick(60)
		r.hold(input.KeyF, 20)
		r.Tick(240)
	}
	ruined := r.depthsFrom(view)
	for name, target := range targets {
		assert.Greater(t, r.moved(target, whole, ruined), 40, name)
	}

	r.Controls.Press(input.KeyW)
	for r.player().Position.Z < fixed.Int(50_000) {
		r.aimAt(onPlot(0, 30_000, -100_000))
		r.Tick(60)
	}
	r.catchUp()
	for r.player().Position.Z > fixed.Int(300) {
		r.aimAt(onPlot(0, 30_000, 50_000))
		r.Tick(60)
	}
	back := r.depthsFrom(view)
	for name, target := range targets {
		assert.Zero(t, r.moved(target, ruined, back), name)
	}
}

func TestARocketInTheSeaThrowsUpWhiteWaterAndNoFire(t *testing.T) {
	r := staged(t, worldtest.Plot{Shape: worldtest.Channel(-200, 200, 0, 9*world.Metre)}, unit{vehicle: "kestrel"})
	r.aimAt(onPlot(0, 0, 70))
	r.Tick(60)
	r.Camera = &scene.Camera{Position: onPlot(-40, 45, 70), YawRad: math.Pi / 2, PitchRad: -0.75, FovRad: mgl64.DegToRad(50)}
	calm := r.see()
	r.hold(input.KeyF, 1)
	r.watch(45)
	struck, column := r.see(), around(r.pixelOf(onPlot(0, 8, 70)), 14)
	spray := changed(calm, struck).in(column)
	assert.Greater(t, brightness(struck, spray), brightness(calm, spray)+50)
	assert.Less(t, len(coloured(struck, column, isFire)), len(spray)/20)
}
