package voxelspace

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
	"voxelstrike/world"
)

var (
	smallPicture = Options{Width: 160, Height: 90, Workers: 3}
	plain        = meadow(func(_, _ int) float64 { return 0 })
)

func pictureOf(t require.TestingT, r *Renderer, f *scene.Frame) *image.RGBA {
	require.NoError(t, r.Draw(f))
	picture, err := r.Picture()
	require.NoError(t, err)
	return picture
}

// colourOf draws a frame, and finds a point of the world in it.
func colourOf(t *testing.T, r *Renderer, f *scene.Frame, point mgl64.Vec3) color.RGBA {
	picture := pictureOf(t, r, f)
	at, _ := f.Camera.Project(point, picture.Rect.Dx(), picture.Rect.Dy())
	require.True(t, image.Pt(int(at.X()), int(at.Y())).In(picture.Rect), "%v is not in the picture", point)
	return picture.RGBAAt(int(at.X()), int(at.Y()))
}

func anyFrame(t *rapid.T) *scene.Frame {
	angle := func(name string, most float64) float64 {
		return rapid.OneOf(rapid.Float64Range(-most, most), rapid.SampledFrom([]float64{0, 45, 90, -90, most})).Draw(t, name)
	}
	at := mgl64.Vec3{256, rapid.Float64Range(1, 30).Draw(t, "height"), 256}
	f := afternoon(at, angle("yaw", 180), angle("pitch", 90), angle("roll", 180), rapid.Float64Range(20, 100).Draw(t, "fov"))
	f.Quality = rapid.SampledFrom(scene.Presets()).Draw(t, "preset").Quality
	return f
}

func TestEveryPixelSeesAPlainAtItsTrueDistance(t *testing.T) {
	r := overMap(t, smallPicture, plain, 512, 1000)
	rapid.Check(t, func(t *rapid.T) {
		require.NoError(t, r.Resize(rapid.IntRange(60, 130).Draw(t, "width"), rapid.IntRange(60, 90).Draw(t, "rows")))
		f := anyFrame(t)
		require.NoError(t, r.Draw(f))
		distances, err := r.Distances()
		require.NoError(t, err)
		for i, gotM := range distances {
			along := r.view.ray(float32(i%r.view.width)+0.5, float32(i/r.view.width)+0.5).unit()
			wantM := -r.view.eyeM / along.y
			if along.y > 0.1 && gotM != 0 || along.y < -0.2 && abs(gotM-wantM) > 0.1*wantM {
				t.Fatalf("pixel %d is %g m off, not %g", i, gotM, wantM)
			}
		}
	})
}

func TestAFrameOwesNothingToTheLastOrToItsWorkers(t *testing.T) {
	hills := meadow(func(x, z int) float64 { return 12*math.Sin(float64(x)/17)*math.Cos(float64(z)/23) - 8 })
	used, clean := overMap(t, smallPicture, hills, 512, 1000), overMap(t, smallPicture, hills, 512, 1000)
	rapid.Check(t, func(t *rapid.T) {
		f := anyFrame(t) // at times from under the ground
		f.Weather.Cover, f.Weather.BaseM, f.Camera.Panini = 0.5, rapid.Float32Range(-900, 900).Draw(t, "base"), float64(rapid.IntRange(0, 1).Draw(t, "panini"))
		clear(clean.picture.colour)
		clear(clean.small)
		clear(clean.view.nearness[:cap(clean.view.nearness)])
		require.True(t, slices.Equal(pictureOf(t, used, f).Pix, pictureOf(t, clean, f).Pix))
	})
}

func TestAFarTowerKeepsItsTopAsTheCameraMoves(t *testing.T) {
	const topM, z = 60, 100
	tower := meadow(func(x, atZ int) float64 {
		if x >= 250 && x < 262 && atZ >= z && atZ < z+3 {
			return topM
		}
		return 0
	})
	r := overMap(t, smallPicture, tower, 512, 1000)
	for step := range 20 {
		awayM := 330 + 0.31*float64(step)
		f := afternoon(mgl64.Vec3{256, topM - 2, z + awayM}, 0, 0, 0, 10)
		require.NoError(t, r.Draw(f))
		distances, err := r.Distances()
		require.NoError(t, err)
		assert.InDelta(t, awayM, distances[45*160+80], 8, "step %d", step)
	}
}

func TestARidgeIsLitOnOneSideAndShadesTheLandOnTheOther(t *testing.T) {
	ridge := meadow(func(x, _ int) float64 { return max(60-math.Abs(float64(x-150)), 0) })
	r, f := overMap(t, smallPicture, ridge, 512, 1000), afternoon(mgl64.Vec3{256, 300, 256}, 0, -90, 0, 60)
	f.Bare = true
	green := func(x, y float64) int { return int(colourOf(t, r, f, mgl64.Vec3{x, y, 256}).G) }
	assert.Greater(t, green(120, 30), green(480, 0)+15, "the slope that faces the sun")
	assert.Less(t, green(240, 0), green(480, 0)-15, "the plain in its shadow")
	f.Daylight.Sun[0] *= -1
	assert.InDelta(t, green(400, 0), green(260, 0), 3, "the shadow follows the sun")
}

func TestABlastLightsTheGroundRoundItAtNight(t *testing.T) {
	r, f := overMap(t, smallPicture, plain, 512, 1000), afternoon(mgl64.Vec3{256, 40, 300}, 0, -40, 0, 60)
	under, aside := mgl64.Vec3{256, 0, 256}, mgl64.Vec3{290, 0, 256}
	f.Daylight.Sunlight, f.Daylight.Skylight = mgl32.Vec3{}, mgl32.Vec3{0.02, 0.02, 0.03}
	dark := colourOf(t, r, f, aside)
	f.Lights = []scene.Light{{Position: f.Camera.Relative(mgl64.Vec3{256, 3, 256}), RadiusM: 20, Colour: mgl32.Vec3{9, 6, 2}}}
	assert.Greater(t, colourOf(t, r, f, under).G, dark.G+60)
	assert.Equal(t, dark, colourOf(t, r, f, aside))
}

func TestDeepWaterIsBlueAndMirrorsMoreOfTheSkyAtASlant(t *testing.T) {
	sea := madeLand(func(_, _ int) world.Sample { return world.Sample{Ground: -40 * world.Metre} })
	r, f := overMap(t, smallPicture, sea, 512, 1000), afternoon(mgl64.Vec3{256, 20, 500}, 0, -35, 0, 80)
	near, far := colourOf(t, r, f, mgl64.Vec3{256, 0, 490}), colourOf(t, r, f, mgl64.Vec3{256, 0, 300})
	assert.Greater(t, near.B, near.R+20)
	assert.Greater(t, far.B, near.B+30)
}

func TestTheSkyHasASunByDayAndStarsByNightAndCloudsHideThem(t *testing.T) {
	r, f := overMap(t, smallPicture, plain, 512, 1000), afternoon(mgl64.Vec3{256, 20, 256}, 270, 30, 0, 40)
	sun := f.Camera.Position.Add(scene.Widen(f.Sky.Sun))
	assert.Greater(t, colourOf(t, r, f, sun).B, uint8(250))
	f.Weather.Cover = 1
	assert.Less(t, colourOf(t, r, f, sun).B, uint8(220))

	f.Daylight, f.Sky = scene.Daylight{Sun: f.Sky.Sun}, scene.Sky{Sun: f.Sky.Moon, Moon: f.Sky.Moon, Stars: f.Sky.Stars, Starlight: 1}
	starred := func() (count int) {
		for red := range slices.Chunk(pictureOf(t, r, f).Pix, 4) {
			count += int(red[0]) / 64
		}
		return count
	}
	covered := starred()
	f.Weather.Cover = 0
	assert.Greater(t, starred(), 10+4*covered)
}

func TestASteadyFrameAllocatesNothingAtAnyScale(t *testing.T) {
	r, f := overMap(t, smallPicture, plain, 512, 1000), afternoon(mgl64.Vec3{256, 20, 256}, 270, 0, 0, 60)
	f.Weather.Cover, f.Weather.Mist, f.Sky.Starlight, f.Camera.Panini = 0.4, 0.5, 1, 0.5
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		_ = r.Draw(f)
		f.Quality.Scale, f.Camera.RollRad = 1.6-f.Quality.Scale, f.Camera.RollRad+0.3
	}))
}

func TestAPictureOfNoSizeIsRefused(t *testing.T) {
	r := overMap(t, smallPicture, plain, 16, 100)
	assert.ErrorContains(t, r.Resize(0, 10), "from 1 to 8192")
	require.NoError(t, r.Resize(1, 1))
	assert.Len(t, pictureOf(t, r, afternoon(mgl64.Vec3{8, 5, 8}, 0, -90, 0, 60)).Pix, 4)
}
