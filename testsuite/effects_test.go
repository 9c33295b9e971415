package testsuite

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/gpu"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	rangeWidth, rangeHeight = 160, 90
	rangeEyeM, wallM        = 10, 200
)

var rangeCentre = image.Pt(rangeWidth/2, rangeHeight/2)

// effectRange looks north over a plain at a cliff, in a small picture.
type effectRange struct {
	rig
	calm *image.RGBA
}

func wait(sec float32) edit { return func(f *scene.Frame) { f.Clock.StepSec = sec } }

func emitting(emitters ...scene.Emitter) edit { return func(f *scene.Frame) { f.Emitters = emitters } }

func cloud(kind scene.Particle, aheadM, radiusM float32) scene.Emitter {
	return scene.Emitter{Kind: kind, Position: mgl32.Vec3{0, 0, -aheadM}, Count: 60, RadiusM: radiusM}
}

func (r effectRange) counts() gpu.ParticleCounts {
	counts, err := r.GPU().Particles()
	require.NoError(r.t, err)
	return counts
}

// afresh draws a frame in which no earlier particle is left.
func (r effectRange) afresh(edits ...edit) *image.RGBA {
	return r.again(append(edits, wait(scene.ParticleLifeSec+1))...)
}

func middle(picture *image.RGBA) color.RGBA { return picture.RGBAAt(rangeCentre.X, rangeCentre.Y) }

func centroid(m mask) (x, y float64) {
	for p := range m {
		x, y = x+float64(p.X)/float64(len(m)), y+float64(p.Y)/float64(len(m))
	}
	return x, y
}

func TestEffects(t *testing.T) {
	cliff := func(_, z float64) float64 { return min(max(-z-wallM, 0)*20, 300) }
	r := effectRange{rig: staged(t, shaped(cliff), unit{vehicle: "bulwark", z: 900})}
	require.NoError(t, r.Renderer.Resize(rangeWidth, rangeHeight))
	r.Camera, r.Looks.Hour = &scene.Camera{Position: mgl64.Vec3{0, rangeEyeM, 0}, FovRad: 0.9}, 12
	r.Looks.Weather = scene.Weather{}
	r.catchUp()
	r.calm = r.again()
	for _, test := range []struct {
		name string
		run  func(effectRange)
	}{
		{"each kind shows before a cliff and not behind it", effectRange.eachKindShows},
		{"the nearer smoke hides the farther", effectRange.smokeIsSorted},
		{"smoke hides only the sparks behind it", effectRange.sparksAreInTheSmoke},
		{"smoke drifts and is lit", effectRange.smokeDriftsAndIsLit},
		{"debris comes to rest on the ground", effectRange.debrisLands},
		{"rain and snow fall under the clouds", effectRange.weatherFalls},
		{"a million live, and a flood evicts only itself", effectRange.floodsSpareOthers},
		{"a flare lights the night", effectRange.flaresLight},
	} {
		t.Run(test.name, func(t *testing.T) {
			own := r
			own.t = t
			test.run(own)
		})
	}
}

func (r effectRange) eachKindShows() {
	var hidden []scene.Emitter
	for _, kind := range []scene.Particle{scene.Spark, scene.Chip, scene.Plaster, scene.Trail, scene.Flash, scene.Shock} {
		e := cloud(kind, 40, 2)
		e.Along = mgl32.Vec3{4, 0, 0}
		seen := changed(r.calm, r.afresh(emitting(e)))
		assert.Greater(r.t, len(seen.in(around(rangeCentre, 20))), 20, kind)
		hidden = append(hidden, cloud(kind, wallM+60, 12))
	}
	assert.Empty(r.t, changed(r.calm, r.afresh(emitting(hidden...))))
	assert.Zero(r.t, r.counts().Seen)
	assert.Empty(r.t, changed(r.calm, r.afresh()), "nothing is left behind")
}

func (r effectRange) smokeIsSorted() {
	for _, order := range [][2]float32{{40, 80}, {80, 40}} {
		dark, pale := cloud(scene.Plume, order[0], order[0]/8), cloud(scene.Spray, order[1], order[1]/8)
		dark.Count = 250
		one, other := middle(r.afresh(emitting(dark, pale))), middle(r.afresh(emitting(pale, dark)))
		assert.Equal(r.t, order[0] < order[1], one.G < 120, one)
		assert.Equal(r.t, order[0] < order[1], other.G < 120, other)
	}
}

func (r effectRange) sparksAreInTheSmoke() {
	dust, sparks := cloud(scene.Dust, 50, 8), func(aheadM float32) scene.Emitter {
		e := cloud(scene.Spark, aheadM, aheadM/40)
		e.Count = 2
		return e
	}
	bright := func(c color.RGBA) bool { return c.R > 240 }
	assert.NotEmpty(r.t, coloured(r.afresh(emitting(dust, sparks(25))), around(rangeCentre, 6), bright))
	assert.Empty(r.t, coloured(r.afresh(emitting(dust, sparks(100))), around(rangeCentre, 6), bright))
}

func (r effectRange) smokeDriftsAndIsLit() {
	lit := r.afresh(emitting(cloud(scene.Plaster, 60, 4)))
	body := where(around(rangeCentre, 2), func(image.Point) bool { return true })
	dusk := func(f *scene.Frame) { f.Daylight.Sunlight = mgl32.Vec3{} }
	lamp := func(f *scene.Frame) {
		f.Lights = []scene.Light{{Position: mgl32.Vec3{0, 0, -50}, RadiusM: 60, Colour: mgl32.Vec3{9, 9, 9}}}
	}
	shaded := brightness(r.again(dusk), body)
	assert.Less(r.t, shaded+5, brightness(lit, body), "the sun")
	assert.Greater(r.t, brightness(r.again(dusk, lamp), body), shaded+20, "a lamp")

	x, _ := centroid(changed(r.calm, r.again(wait(3), func(f *scene.Frame) { f.Weather.Wind = mgl32.Vec3{10, 0, 0} })))
	assert.InDelta(r.t, float64(rangeCentre.X)+19/60.0*r.Frame.Camera.FocalPx(rangeHeight), x, 8, "the wind")
}

func (r effectRange) debrisLands() {
	r.afresh(emitting(cloud(scene.Scrap, 40, 0.8)))
	for range 5 {
		r.again(wait(0.6))
	}
	_, y := centroid(changed(r.calm, r.again()))
	assert.InDelta(r.t, float64(rangeCentre.Y)+rangeEyeM/40.0*r.Frame.Camera.FocalPx(rangeHeight), y, 5)
}

func (r effectRange) weatherFalls() {
	r.afresh()
	aloft := func(f *scene.Frame) { f.Camera.Position[1], f.Camera.PitchRad = 9000, math.Pi/2 }
	snow := func(f *scene.Frame) { f.Weather.Snow = 1 }
	rain := func(f *scene.Frame) { f.Weather.Rain = 1 }
	for _, weather := range []edit{rain, snow} {
		before := r.again(weather)
		assert.Empty(r.t, changed(before, r.again(weather)), "it stands still with the clock")
		assert.Greater(r.t, len(changed(before, r.again(weather, wait(0.3)))), 100)
		assert.Empty(r.t, changed(r.again(weather, aloft), r.again(weather, aloft, wait(0.3))))
	}
}

func (r effectRange) floodsSpareOthers() {
	const million = 1 << 20
	flood := scene.Emitter{Kind: scene.Chip, Position: mgl32.Vec3{0, 0, 50}, Count: million}
	r.afresh(emitting(cloud(scene.Plaster, 40, 4), flood))
	assert.Equal(r.t, gpu.ParticleCounts{Live: million + 60, Seen: 60, Puffs: 60}, r.counts())

	low := func(f *scene.Frame) { f.Quality.Particles = 0 }
	r.afresh(low, emitting(cloud(scene.Plaster, 40, 4), flood))
	r.again(low)
	assert.Equal(r.t, 60, r.counts().Seen)
	assert.Less(r.t, r.counts().Live, million/2)

	// More puffs than can be sorted, listed ahead of the few.
	haze := scene.Emitter{Kind: scene.Dust, Position: mgl32.Vec3{-30, 10, -60}, Count: 9000, RadiusM: 5}
	r.afresh(low, emitting(haze, cloud(scene.Spray, 40, 4)))
	assert.Greater(r.t, middle(r.again(low)).G, uint8(170))
}

func (r effectRange) flaresLight() {
	r.Looks.Hour = 0
	r.catchUp()
	dark, lit := r.afresh(), false
	require.NoError(r.t, r.Rehearse(game.Scene{Ticks: 1, Pilot: func(*sim.Game, *input.Controls) {}, Cue: func(s *stage.Stage) {
		if !lit {
			s.Illuminate(mgl64.Vec3{0, 50, -120})
		}
		lit = true
	}}, func(string, int, int) {}))
	r.Tick(sim.TicksPerSecond)
	ground := where(image.Rect(40, 60, 120, 70), func(image.Point) bool { return true })
	r.catchUp()
	assert.Greater(r.t, brightness(r.again(), ground), 1.5*brightness(dark, ground))
}
