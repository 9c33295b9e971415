package testsuite

import (
	"image"
	"math"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// qualityRange looks north over rolling land at a tank, on a device that cannot draw to a floating-point depth.
type qualityRange struct {
	rig
	calls *func(vulkan.Call) // is told of each call to the driver
}

func TestQuality(t *testing.T) {
	rolling := func(x, z float64) float64 {
		return min(math.Abs(z)/40, 300) * (1 + math.Sin(z/310+x/170)*math.Sin(x/90))
	}
	g := sim.New(shaped(rolling), 1)
	tank, err := g.Catalogue.FindVehicle("bulwark")
	require.NoError(t, err)
	g.AddPlayer(sim.Placement{Vehicle: tank})

	r := qualityRange{calls: new(func(vulkan.Call) {})}
	fake := vulkan.Fake{Result: r.overhear, Devices: func(all []vulkan.Hardware) []vulkan.Hardware {
		for _, h := range all {
			h.Forbid("D32", "drawn to")
		}
		return all
	}}
	o, err := game.NewOffscreen(g, world.Stack(), game.Output{Options: gpu.Options{
		Width: rangeWidth, Height: rangeHeight, Fake: fake, Validate: func(complaint string) { t.Error(complaint) },
	}})
	require.NoError(t, err)
	defer o.Close()
	r.rig = rig{o, t}
	r.Looks.Hour, r.Looks.Weather = 17.7, scene.Weather{Cover: 0.5, BaseM: 1500, ThicknessM: 900}
	r.Camera = &scene.Camera{Position: mgl64.Vec3{0, 4, 16}, FovRad: 0.9}
	r.see()
	r.drawsWithTheFallbackDepth()
	r.eachKnobWorksAndMakesNothing()
	r.aScreenHidesAtEveryPreset()
	r.aShortViewEndsInHaze()
	r.theMatchGoesOnWhileTheDriverStalls()
}

func (r qualityRange) overhear(call vulkan.Call) vulkan.Result {
	(*r.calls)(call)
	return vulkan.Success
}

func atQuality(q scene.Quality) edit {
	q.Scale, q.Temporal = 1, false
	return func(f *scene.Frame) { f.Quality = q }
}

func (r qualityRange) drawsWithTheFallbackDepth() {
	solids, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	assert.InDelta(r.t, 15, solids[(rangeHeight/2+16)*rangeWidth+rangeWidth/2], 5)
	assert.Greater(r.t, len(changed(r.again(), r.again(noBoxes))), 100)
}

func (r qualityRange) eachKnobWorksAndMakesNothing() {
	balanced := scene.Presets()[1].Quality
	r.again(emitting(scene.Emitter{Kind: scene.Smoke, Position: mgl32.Vec3{15, 5, -30}, Count: 20, RadiusM: 3}), wait(0.1))
	r.again(wait(1))
	usual := r.again(atQuality(balanced))
	require.Equal(r.t, usual.Pix, r.again(atQuality(balanced)).Pix)
	type quality = scene.Quality
	for name, turn := range map[string]func(*quality){
		"less march": func(q *quality) { q.March = 0 }, "more march": func(q *quality) { q.March = 1 },
		"clouds": func(q *quality) { q.Clouds = 1 }, "particles": func(q *quality) { q.Particles = 1 }, "detail": func(q *quality) { q.Detail = 1 },
		"shadows": func(q *quality) { q.Shadows = 0 },
	} {
		f := r.Frame
		f.Clock.StepSec, f.Emitters, f.Bullets, f.HUD = 0, nil, nil, nil
		atQuality(balanced)(&f)
		turn(&f.Quality)
		*r.calls = func(call vulkan.Call) { assert.NotEqual(r.t, vulkan.CallAllocate, call, name) }
		require.NoError(r.t, r.Renderer.Draw(&f))
		*r.calls = func(vulkan.Call) {} // reading the picture back takes memory
		assert.False(r.t, slices.Equal(usual.Pix, r.picture().Pix), name)
	}
	r.again(wait(scene.ParticleLifeSec + 1))
}

// aScreenHidesAtEveryPreset puts more wisps before the screen than any budget of smoke allows.
func (r qualityRange) aScreenHidesAtEveryPreset() {
	screen := scene.Emitter{Kind: scene.Shroud, Position: mgl32.Vec3{0, -1.5, -10}, Count: 30, RadiusM: 3, AgeSec: 0.5}
	wisps := scene.Emitter{Kind: scene.Smoke, Position: mgl32.Vec3{0, -0.2, -2}, Count: 300, RadiusM: 2.3} // faint so near the lens
	middle := image.Rect(rangeWidth/2-6, rangeHeight/2+10, rangeWidth/2+6, rangeHeight/2+20)
	require.NotEmpty(r.t, changed(r.again(), r.again(noBoxes)).in(middle))
	r.again(emitting(screen, wisps))
	for _, preset := range scene.Presets() {
		at := atQuality(preset.Quality)
		assert.Empty(r.t, changed(r.again(at), r.again(at, noBoxes)).in(middle), preset.Key)
	}
	r.again(wait(scene.ParticleLifeSec + 1))
}

func (r qualityRange) aShortViewEndsInHaze() {
	r.Camera, r.Looks.Weather = &scene.Camera{Position: mgl64.Vec3{0, 1500, 0}, PitchRad: -0.35, FovRad: 0.9}, scene.Weather{}
	r.see()
	whole := r.distances()
	picture, short := r.again(atQuality(scene.Presets()[0].Quality)), r.distances()
	assert.Greater(r.t, slices.Max(whole), float32(2*scene.LeastViewM))
	assert.Less(r.t, slices.Max(short), float32(1.3*scene.LeastViewM))
	for i, distanceM := range whole {
		if distanceM > 0 && distanceM < scene.FairM {
			require.InDelta(r.t, distanceM, short[i], 0.1, "the land in reach of weapons is the same")
		}
		if below := i + rangeWidth; below < len(short) && short[i] == 0 && short[below] > 0.95*scene.LeastViewM {
			require.InDelta(r.t, picture.Pix[4*i+1], picture.Pix[4*below+1], 8, "the last of the land is the colour of the sky")
		}
	}
}

func (r qualityRange) theMatchGoesOnWhileTheDriverStalls() {
	var ticks atomic.Int32
	defer r.Start(func() bool { ticks.Add(1); return true })()
	*r.calls = func(vulkan.Call) {
		from := ticks.Load()
		waitFor(r.t, "ticks during the stall", func() bool { return ticks.Load() > from+2 })
	}
	_, err := r.Draw()
	require.NoError(r.t, err)
}
