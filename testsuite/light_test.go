package testsuite

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// westerly is a sun in the west, at a slope of one in two.
func westerly(f *scene.Frame) { f.Daylight.Sun = mgl32.Vec3{-2, 1, 0}.Normalize() }

func withShadows(f *scene.Frame) { f.Quality.Shadows = 3 }

// cloudless gives a rig on which only the land and what stands on it cast shadows.
func cloudless(t *testing.T, land world.Source, from eye) rig {
	t.Helper()
	r := newRig(t, sim.New(land, 1), world.Stack())
	r.Looks.Weather, r.Camera = scene.Weather{}, from.camera()
	r.catchUp()
	return r
}

func (r rig) brightnessAt(picture *image.RGBA, point mgl64.Vec3) float64 {
	return brightness(picture, where(around(r.pixelOf(point), 1), func(image.Point) bool { return true }))
}

func towerAt(x, z int) structure.Structure {
	return structure.Structure{
		Kind: structure.Tower, At: fixed.Vec3{X: fixed.Int(x), Z: fixed.Int(z)}, Width: fixed.Int(40), Height: fixed.Int(150), Length: fixed.Int(40),
	}
}

func TestARidgeShadesTheLandBehindItWithASoftEdge(t *testing.T) {
	ridge := shaped(func(x, _ float64) float64 { return max(300-1.5*math.Abs(x+600), 0) }) // its shadow ends at x = 0
	r := cloudless(t, ridge, eye{at: mgl64.Vec3{0, 300, 0}, pitch: -50, fov: 60})
	picture, unshaded := r.again(westerly), r.again(func(f *scene.Frame) { f.Daylight.Sun = mgl32.Vec3{2, 1, 0}.Normalize() })
	at := func(x float64) float64 {
		return r.brightnessAt(picture, mgl64.Vec3{x, 0, -250}) / r.brightnessAt(unshaded, mgl64.Vec3{x, 0, -250})
	}
	shade, sun := at(-200), at(150)
	assert.Less(t, shade, 0.7*sun)
	assert.InDelta(t, sun, at(60), 0.15*sun)
	assert.InDelta(t, shade, at(-110), 0.15*sun)
	between := 0
	for x := -110.0; x < 60; x += 5 {
		if share := (at(x) - shade) / (sun - shade); share > 0.25 && share < 0.75 {
			between++
		}
	}
	assert.GreaterOrEqual(t, between, 2, "the edge is soft")
}

func TestATowerCastsItsShadowNearAndFar(t *testing.T) {
	r, spot := cloudless(t, built{flat, []structure.Structure{towerAt(0, 0)}}, eye{at: mgl64.Vec3{100, 36, 48}, fov: 60}), mgl64.Vec3{100, 0, 0} // in its shadow
	for _, awayM := range []float64{60, 600, 3500} {
		from := eye{at: spot.Add(mgl64.Vec3{0, 0.6 * awayM, 0.8 * awayM}), pitch: -36.87, fov: min(60, 20000/awayM)}
		without, with := r.groundFrom(from, westerly), r.again(westerly, withShadows)
		assert.Less(t, r.brightnessAt(with, spot), 0.85*r.brightnessAt(without, spot), "%v m off", awayM)
		beside := spot.Add(mgl64.Vec3{0, 0, -45})
		assert.InDelta(t, r.brightnessAt(without, beside), r.brightnessAt(with, beside), 2, "%v m off", awayM)
	}
}

func TestALampLightsWhatIsNearItAndNothingElse(t *testing.T) {
	r := cloudless(t, shaped(flat), eye{at: mgl64.Vec3{0, 60, 0}, pitch: -60, fov: 60})
	unlit, spot := r.again(), mgl64.Vec3{25, 0, -35}
	lit := r.again(func(f *scene.Frame) { // the last of a full list
		f.Lights = append(make([]scene.Light, 31), scene.Light{Position: f.Camera.Relative(spot.Add(mgl64.Vec3{0, 3, 0})), RadiusM: 16, Colour: mgl32.Vec3{9, 4, 1}})
	})
	assert.Greater(t, r.brightnessAt(lit, spot), 1.2*r.brightnessAt(unlit, spot))
	pool := changed(unlit, lit)
	assert.Greater(t, len(pool), 1000)
	assert.Len(t, pool.in(around(r.pixelOf(spot), 70)), len(pool))
}

func night(share float32) edit {
	return func(f *scene.Frame) {
		f.Daylight.Sunlight, f.Daylight.Skylight, f.Daylight.Night = mgl32.Vec3{0.1, 0.1, 0.2}, mgl32.Vec3{0.02, 0.03, 0.06}, share
	}
}

func TestWindowsAndNavigationLightsShineAtNight(t *testing.T) {
	r := staged(t, built{flat, []structure.Structure{towerAt(-60, -300)}}, unit{vehicle: "kestrel", z: 500}, unit{vehicle: "kestrel", x: 60, aboveM: 60, z: -300})
	r.Camera = eye{at: mgl64.Vec3{0, 60, 0}, fov: 40}.camera()
	r.Tick(1)
	r.catchUp()
	dark, lamps := r.again(night(0), func(f *scene.Frame) { f.Lights = nil }), r.again(night(1), func(f *scene.Frame) { f.Lights = nil })
	shining := changed(dark, lamps)
	warm := coloured(lamps, around(r.pixelOf(mgl64.Vec3{-60, 60, -280}), 40), func(c color.RGBA) bool { return int(c.R) > int(c.B)+25 })
	assert.Greater(t, len(shining.and(warm)), 200, "windows")
	assert.GreaterOrEqual(t, len(shining.in(around(r.pixelOf(mgl64.Vec3{60, 61, -300}), 8))), 8, "lamps that are far smaller than a pixel")
}
