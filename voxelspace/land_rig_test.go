package voxelspace

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/world"
)

// madeLand is a sample for each whole metre.
type madeLand func(x, z int) world.Sample

func (m madeLand) Sample(x, z, _ fixed.Num) world.Sample { return m(x.Floor(), z.Floor()) }
func (m madeLand) NewSurveyor() world.Surveyor           { return world.Pointwise(m) }
func (madeLand) Peak(_, _ fixed.Num) world.Height        { return 1000 * world.Metre }
func (madeLand) Floor() world.Height                     { return -50 * world.Metre }
func (madeLand) Start() (x, z fixed.Num)                 { return 0, 0 }

// meadow is dry grass of some shape, in metres.
func meadow(heightM func(x, z int) float64) madeLand {
	return func(x, z int) world.Sample {
		paint := world.Paint{Colour: world.Temperate().Meadow, Grain: world.Turf}
		return world.Sample{Ground: world.Height(heightM(x, z) * float64(world.Metre)), Water: world.Dry, Paint: paint}
	}
}

// overMap is a renderer that has taken up a square map, whose north-west corner is the origin.
func overMap(t testing.TB, options Options, land world.Source, side, viewM int) *Renderer {
	windows := world.NewWindows(land, world.Single(world.Rect{X1: side, Z1: side}, fixed.One, fixed.Int(viewM)), 0)
	t.Cleanup(windows.Close)
	r, err := New(options, windows, scene.Assets{Glyphs: image.NewGray(image.Rect(0, 0, 8, 8))})
	require.NoError(t, err)
	t.Cleanup(r.Close)
	for more := true; more; more = windows.Wait() {
		_, err := r.TakeLand()
		require.NoError(t, err)
	}
	return r
}

// afternoon is a cloudless frame with the sun low in the west. Its angles are in degrees.
func afternoon(at mgl64.Vec3, yaw, pitch, roll, fov float64) *scene.Frame {
	const rad = math.Pi / 180
	sun, blue := mgl32.Vec3{-1, 0.3, 0}.Normalize(), mgl32.Vec3{0.2, 0.35, 0.7}
	dome := scene.Dome{Zenith: blue, Low: blue, Horizon: blue, SunwardLow: blue, SunwardHorizon: blue}
	return &scene.Frame{
		Camera:   scene.Camera{Position: at, YawRad: yaw * rad, PitchRad: pitch * rad, RollRad: roll * rad, FovRad: fov * rad},
		Daylight: scene.Daylight{Sun: sun, Sunlight: mgl32.Vec3{3, 3, 3}, Skylight: blue, Groundlight: blue.Mul(0.2)},
		Sky:      scene.Sky{Sun: sun, Moon: sun.Mul(-1), Stars: mgl32.QuatIdent(), Over: dome, Under: dome},
		Weather:  scene.Weather{BaseM: 1400, ThicknessM: 1000},
		Quality:  scene.Presets()[1].Quality,
	}
}
