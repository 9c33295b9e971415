package testsuite

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
)

// A wall 900 m high runs east and west, 2 km to the north of a plain.
func walledPlain(_, z float64) float64 { return 900 * min(max(1.5-math.Abs(z+2000)/300, 0), 1) }

// skyRig looks at the sky from one place after another.
type skyRig struct{ rig }

func (r skyRig) set(hour float64, weather string) {
	r.Looks.Hour = hour
	r.Looks.Weather = r.Looks.Under(0, weather).Weather
}

func (r skyRig) face(heightM float64, along mgl64.Vec3) {
	r.Camera = &scene.Camera{
		Position: mgl64.Vec3{0, heightM, 0}, YawRad: math.Atan2(along.X(), -along.Z()), PitchRad: math.Asin(along.Normalize().Y()), FovRad: 1,
	}
	_, err := r.Settle()
	require.NoError(r.t, err)
}

// plain draws the frame with nothing that spreads one pixel's light to another.
func (r skyRig) plain(edits ...edit) *image.RGBA {
	return r.again(append(edits, noBoxes, func(f *scene.Frame) { f.Screen, f.Weather.Rain = scene.Screen{}, 0 })...)
}

func (r skyRig) land() mask {
	distances := r.distances()
	return where(wholeSky, func(p image.Point) bool { return distances[p.Y*width+p.X] > 0 })
}

var wholeSky = image.Rect(0, 0, width, height)

func everyPixel(area image.Rectangle) mask {
	return where(area, func(image.Point) bool { return true })
}

func noClouds(f *scene.Frame) { f.Weather.Cover, f.Weather.HighCover = 0, 0 }

func TestTheSky(t *testing.T) {
	shared := staged(t, shaped(walledPlain), unit{vehicle: "kestrel", x: 500, aboveM: 30, z: 500})
	for name, check := range map[string]func(*testing.T, skyRig){
		"has a sun by day and a moon and stars by night": checkSunMoonAndStars,
		"has clouds behind a ridge and over the land":    checkCloudsAndLand,
		"has clouds that shade the land and drift":       checkCloudShadows,
		"meets the land with no band from high up":       checkNoBand,
		"pools mist low down":                            checkMist,
		"has lightning that lights the land":             checkLightning,
	} {
		t.Run(name, func(t *testing.T) { check(t, skyRig{rig{shared.Offscreen, t}}) })
	}
}

func checkSunMoonAndStars(t *testing.T, r skyRig) {
	middle := around(image.Pt(width/2, height/2), 1)
	r.set(12, "clear")
	r.Look()
	r.face(50, scene.Widen(r.Frame.Sky.Sun))
	assert.Greater(t, brightness(r.plain(), everyPixel(middle)), 250.0)

	r.set(23, "clear")
	r.Look()
	r.face(50, scene.Widen(r.Frame.Sky.Moon))
	night := r.plain()
	assert.Less(t, brightness(night, everyPixel(wholeSky)), 60.0)
	assert.InDelta(t, 65, len(coloured(night, middle.Inset(-8), func(c color.RGBA) bool { return c.R > 110 })), 22, "a gibbous moon")
	assert.Greater(t, len(changed(night, r.plain(func(f *scene.Frame) { f.Sky.Starlight = 0 })).in(image.Rect(0, 0, 200, height))), 100)
}

func checkCloudsAndLand(t *testing.T, r skyRig) {
	r.set(12, "overcast")
	r.face(300, mgl64.Vec3{0, 0.35, -1})
	lit := func(f *scene.Frame) { f.Daylight.Sunlight = f.Daylight.Sunlight.Mul(0) }
	red := func(f *scene.Frame) { f.Sky.Over.Low[0], f.Sky.Cloudlight[0] = 50, 500 }
	reddened := changed(r.plain(lit), r.plain(lit, red))
	land := r.land()
	assert.Greater(t, len(land), width*height/3)
	assert.Empty(t, reddened.and(land.core()), "no cloud shows before the wall")
	assert.Less(t, len(reddened.and(land)), width, "nor spills over its edge")
	assert.Greater(t, len(reddened), (width*height-len(land))*98/100, "and it fills the sky down to the edge")

	r.face(3200, mgl64.Vec3{0, -1, 1})
	ground := everyPixel(wholeSky)
	assert.Greater(t, brightness(r.plain(), ground), brightness(r.plain(noClouds), ground)+40, "a sea of cloud hides the land")
}

func checkCloudShadows(t *testing.T, r skyRig) {
	r.set(12, "fair")
	r.face(1000, mgl64.Vec3{0, -0.3, 1})
	dappled, open := r.plain(), r.plain(noClouds)
	shadows := changed(dappled, open).and(r.land())
	assert.InDelta(t, 0.5, float64(len(shadows))/float64(len(r.land())), 0.4, "some is shaded and some is not")
	assert.Less(t, brightness(dappled, shadows), brightness(open, shadows)-10)

	before := r.Frame.Sky.DriftM
	r.Tick(60)
	r.Look()
	drift := r.Frame.Sky.DriftM.Sub(before)
	assert.Positive(t, drift.X()*float64(r.Frame.Weather.Wind.X()))
	later := r.plain(func(f *scene.Frame) { f.Sky.DriftM = before.Add(drift.Mul(120)) })
	assert.Greater(t, len(changed(dappled, later).and(r.land())), 3000)
}

func checkNoBand(t *testing.T, r skyRig) {
	r.set(16.5, "clear")
	r.face(3000, mgl64.Vec3{0, -0.1, 1})
	picture := r.plain()
	row := func(y int) float64 { return brightness(picture, everyPixel(image.Rect(200, y, 280, y+1))) }
	for y := 1; y < height; y++ {
		require.InDelta(t, row(y-1), row(y), 3, "row %d", y)
	}
	assert.Greater(t, row(height/2), row(height-1)+30, "haze thickens with distance")
}

func checkMist(t *testing.T, r skyRig) {
	r.set(12, "mist")
	r.face(600, mgl64.Vec3{0, -0.1, -1})
	misted := changed(r.plain(), r.plain(func(f *scene.Frame) { f.Weather.Mist = 0 }))
	assert.True(t, misted[r.pixelOf(mgl64.Vec3{0, 0, -1300})], "the plain")
	assert.False(t, misted[r.pixelOf(mgl64.Vec3{0, 850, -1835})], "the top of the wall")

	r.set(6, "clear")
	r.Look()
	assert.Greater(t, r.Frame.Weather.Mist, float32(0.2), "at dawn")
}

func checkLightning(t *testing.T, r skyRig) {
	r.set(22, "storm")
	r.face(100, mgl64.Vec3{0, 0.15, 1})
	dark := r.plain()
	for tries := 0; r.Frame.Sky.Lightning.Bolt < 0.8; tries++ {
		require.Less(t, tries, 3000, "no lightning")
		r.Tick(1)
		r.Look()
	}
	ahead := func(f *scene.Frame) { f.Sky.Lightning.At = mgl64.Vec2{0, 2500} }
	struck := r.plain(ahead)
	land, clouds := r.land(), everyPixel(image.Rect(140, 0, 340, 40))
	assert.Greater(t, brightness(struck, land), brightness(dark, land)+20)
	assert.Greater(t, brightness(struck, clouds), brightness(dark, clouds)+40)
	bolt := changed(struck, r.plain(ahead, func(f *scene.Frame) { f.Sky.Lightning.Bolt = 0 }))
	for y := 80; y < 170; y += 10 {
		assert.NotEmpty(t, bolt.in(image.Rect(200, y, 280, y+1)), "row %d", y)
	}
	assert.Empty(t, bolt.in(image.Rect(0, 195, width, height)), "it ends at the ground")
}
