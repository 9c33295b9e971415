package testsuite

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

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// flooded is sandy ground and the level of the water over it.
type flooded struct {
	shaped
	level shaped
}

func (f flooded) Sample(x, z, cell fixed.Num) world.Sample {
	s := f.shaped.Sample(x, z, cell)
	s.Water, s.Paint = f.level.Sample(x, z, cell).Ground, world.Paint{Colour: world.Colour{R: 220, G: 195, B: 140}, Grain: world.Sandy}
	return s
}
func (f flooded) NewSurveyor() world.Surveyor { return world.Pointwise(f) }
func (flooded) Floor() world.Height           { return -1000 * world.Metre }

// bay is deep sea with a beach 300 m to the north, and a mountain behind that.
var bay = flooded{func(_, z float64) float64 { return mgl64.Clamp(max((-z-300)/8, -z-420), -30, 200) }, flat}

// atSea is a game on one window of land, which is quick to build.
func atSea(t *testing.T, land flooded, vehicle string, start sim.Placement) rig {
	t.Helper()
	g := sim.New(land, 1)
	var err error
	start.Vehicle, err = g.Catalogue.FindVehicle(vehicle)
	require.NoError(t, err)
	g.AddPlayer(start)
	layout := world.Stack()
	layout.Levels = 2
	r := newRig(t, g, layout)
	r.Looks.Hour, r.Looks.Weather.Cover = 12, 0
	return r
}

func (r rig) lookFrom(eye mgl64.Vec3, pitchDeg float64) {
	r.Camera = &scene.Camera{Position: eye, PitchRad: mgl64.DegToRad(pitchDeg), FovRad: mgl64.DegToRad(40)}
	r.catchUp()
}

// surfaceAt is the point that a pixel of the last frame shows.
func (r rig) surfaceAt(distances []float32, p image.Point) mgl64.Vec3 {
	camera := r.Frame.Camera
	right, up, forward := camera.Axes()
	along := forward.Mul(camera.FocalPx(height)).Add(right.Mul(float64(p.X) + 0.5 - width/2)).Sub(up.Mul(float64(p.Y) + 0.5 - height/2))
	return camera.Position.Add(along.Normalize().Mul(float64(distances[p.Y*width+p.X])))
}

func (r rig) nearest() []float32 {
	r.t.Helper()
	distances, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	return distances
}

func stirs(list ...scene.Disturbance) edit {
	return func(f *scene.Frame) { f.Water.Disturbances = list }
}

func TestTheDrawnWavesAreTheSimulations(t *testing.T) {
	const fiveHours = 5 * 3600 * sim.TicksPerSecond
	r := atSea(t, flooded{func(x, _ float64) float64 { return -8 + 3*math.Sin(x/60) }, flat}, "kestrel", sim.Placement{})
	g := r.Game()
	g.State.Sea = world.SeaUnder(fixed.Vec3{X: fixed.Int(13), Z: fixed.Int(-5)})
	for _, eye := range []mgl64.Vec3{{0, 14, -200}, {1e6, 14, -1e6}} {
		r.Tick(2)
		r.lookFrom(eye, -45)
		r.again()
		distances, worstM, highestM := r.nearest(), 0.0, 0.0
		for i := 0; i < width*height; i += 37 {
			at := r.surfaceAt(distances, image.Pt(i%width, i/width))
			swellM := stage.Float(g.Land.Swell(g.State.Sea, stage.Fixed(at.X()), stage.Fixed(at.Z()), int64(g.State.Tick)).Height)
			worstM, highestM = max(worstM, math.Abs(at.Y()-swellM)), max(highestM, math.Abs(swellM))
		}
		t.Logf("from %v: %.4f m apart at worst, in waves of %.2f m", eye, worstM, highestM)
		assert.Greater(t, highestM, 0.6)
		assert.Less(t, worstM, 0.06, "from %v", eye)
		g.State.Tick += fiveHours
		r.Session = game.NewSession(g)
		require.NoError(t, r.Show(r.Session))
	}
}

func TestWaterMirrorsAndShowsWhatIsRoundIt(t *testing.T) {
	r := atSea(t, bay, "kestrel", sim.Placement{Z: fixed.Int(600)})
	r.Game().State.Sea, r.Looks.Weather.Wind = world.Sea{}, mgl32.Vec3{}
	r.Tick(2)
	colourAt := func(picture *image.RGBA, point mgl64.Vec3) color.RGBA {
		return picture.RGBAAt(r.pixelOf(point).X, r.pixelOf(point).Y)
	}
	warmth := func(c color.RGBA) int { return int(c.R) - int(c.B) }
	low := func(f *scene.Frame) { f.Quality.Detail, f.Quality.March = 0, 0 }

	t.Run("the mountain, in the picture or over it, but not at low", func(t *testing.T) {
		for _, pitchDeg := range []float64{0, -24} {
			r.lookFrom(mgl64.Vec3{0, 10, 200}, pitchDeg)
			mirrored, plain := r.again(), r.again(low)
			assert.Greater(t, warmth(colourAt(mirrored, mgl64.Vec3{0, 0, 140})), warmth(colourAt(plain, mgl64.Vec3{0, 0, 140}))+25)
			assert.InDelta(t, warmth(colourAt(mirrored, mgl64.Vec3{0, 0, 172})), warmth(colourAt(plain, mgl64.Vec3{0, 0, 172})), 15, "that ray clears it")
		}
	})
	t.Run("a lamp, far past where it lights", func(t *testing.T) {
		lamp := func(f *scene.Frame) {
			f.Lights = []scene.Light{{Position: mgl32.Vec3{0, 10, -120}, RadiusM: 50, Colour: mgl32.Vec3{11, 4, 1}}}
		}
		lit := changed(r.again(lamp), r.again())
		assert.NotEmpty(t, lit.in(around(r.pixelOf(mgl64.Vec3{0, 0, 160}), 4)))
		assert.Empty(t, lit.in(around(r.pixelOf(mgl64.Vec3{20, 0, 160}), 4)))
	})
	t.Run("the bed in the shallows, and surf", func(t *testing.T) {
		r.lookFrom(mgl64.Vec3{0, 260, -230}, -89)
		picture := r.again()
		deep, shoal, shallow := colourAt(picture, mgl64.Vec3{0, 0, -150}), colourAt(picture, mgl64.Vec3{0, 0, -270}), colourAt(picture, mgl64.Vec3{0, 0, -287})
		assert.Greater(t, deep.B, deep.G)
		assert.Greater(t, int(shoal.G), int(deep.G)+25)
		assert.Greater(t, int(shallow.G), int(shoal.G)+15)

		r.lookFrom(mgl64.Vec3{0, 20, -295}, -89)
		foam := coloured(r.again(), picture.Rect, func(c color.RGBA) bool { return c.R > 190 && warmth(c) < 12 })
		assert.Greater(t, len(foam), 500)
	})
}

func TestABoatLeavesAVAndASplashSpreads(t *testing.T) {
	const speedMPS = 12
	r := atSea(t, bay, "kestrel", sim.Placement{Z: fixed.Int(600)})
	r.Tick(2)
	r.lookFrom(mgl64.Vec3{0, 90, 0}, -89)
	still := r.again()
	near := func(m mask, x, z float64) int { return len(m.in(around(r.pixelOf(mgl64.Vec3{x, 0, z}), 4))) }

	var marks []scene.Disturbance // of a boat that heads east, and is now at 40, 0
	for age := float32(0.2); age < 8; age += scene.WakeMarkSec {
		marks = append(marks, scene.Disturbance{
			Kind: scene.Wake, Position: mgl32.Vec3{40 - speedMPS*age, -90, 0}, Velocity: mgl32.Vec2{speedMPS, 0}, RadiusM: 1.5, AgeSec: age, LifeSec: 12, Strength: 1,
		})
	}
	wake := changed(r.again(stirs(marks...)), still)
	for x := 38.0; x > -15; x -= 2 {
		assert.Greater(t, near(wake, x, 0), 40, "the track is broken at %v", x)
	}
	assert.Greater(t, min(near(wake, 20, 8), near(wake, 20, -8)), 40, "the arms")
	assert.Zero(t, near(wake, 48, 0)+near(wake, 32, 12)+near(wake, 20, -17), "outside the V")

	splash := func(ageSec float32) mask {
		return changed(r.again(stirs(scene.Disturbance{Position: mgl32.Vec3{0, -90, 0}, RadiusM: 4, AgeSec: ageSec, LifeSec: 11, Strength: 1})), still)
	}
	young, old := splash(0.5), splash(4.5)
	assert.Zero(t, near(young, 12, 0)+near(young, 0, 12))
	assert.Positive(t, near(old, 12, 0)+near(old, 0, 12))
	assert.Positive(t, near(old, 0, 0), "foam lingers")
}

func TestTheWaterlineOnAHullFollowsTheWaves(t *testing.T) {
	r := atSea(t, bay, "bulwark", sim.Placement{})
	r.Game().State.Sea, r.player().Position = world.Sea{}, fixed.Vec3{}
	r.Tick(60)
	r.lookFrom(mgl64.Vec3{0, 4, 12}, -18)
	// A train with no length lifts or drops the whole sea.
	shown := func(phaseRad float32) (pixels int, lowestM float64) {
		tide := func(f *scene.Frame) {
			f.Water.AmplitudesM[0], f.Water.Trains, f.Water.Meanders = 0.5, scene.Waves{PhaseRad: mgl32.Vec3{phaseRad}}, scene.Waves{}
		}
		r.again(tide, noBoxes)
		sea := slices.Clone(r.nearest())
		r.again(tide)
		lowestM = math.Inf(1)
		distances := r.nearest()
		for i := range sea {
			if distances[i] < sea[i]-0.05 && distances[i] < 20 {
				pixels, lowestM = pixels+1, min(lowestM, r.surfaceAt(distances, image.Pt(i%width, i/width)).Y())
			}
		}
		return pixels, lowestM
	}
	inCrest, crestM := shown(math.Pi / 2)
	inTrough, troughM := shown(-math.Pi / 2)
	assert.Greater(t, inTrough, inCrest+1000)
	assert.InDelta(t, 0.53, crestM, 0.08)
	assert.InDelta(t, -0.35, troughM, 0.08)
}

func TestARiverRunsDownhillAndIsWhiteWhereItIsSteep(t *testing.T) {
	level := shaped(func(x, _ float64) float64 { return 100 - 0.2*max(x, 0) - 0.002*x })
	r := atSea(t, flooded{func(x, z float64) float64 { return level(x, z) - 3 }, level}, "kestrel", sim.Placement{Z: fixed.Int(600)})
	r.Tick(2)
	r.lookFrom(mgl64.Vec3{0, 130, 0}, -89)
	now, steep := r.again(), image.Rect(300, 60, 420, 210)
	pale := func(c color.RGBA) bool { return c.R > 170 }
	assert.Greater(t, len(coloured(now, steep, pale)), 3000)
	assert.Less(t, len(coloured(now, image.Rect(60, 60, 180, 210), pale)), 300)

	later := r.again(func(f *scene.Frame) { f.Clock.PastTickSec += 0.1 })
	unlike := func(eastPx int) int {
		return len(where(steep, func(p image.Point) bool { return pale(now.RGBAAt(p.X, p.Y)) != pale(later.RGBAAt(p.X+eastPx, p.Y)) }))
	}
	assert.Less(t, unlike(4), min(unlike(0), unlike(-4))*2/3, "4 m/s is 4 pixels in a tenth of a second")
}
