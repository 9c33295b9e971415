package testsuite

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/bench"
	"voxelstrike/game/stage"
	"voxelstrike/gpu"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

func (e eye) camera() *scene.Camera {
	return &scene.Camera{
		Position: e.at, FovRad: mgl64.DegToRad(e.fov),
		YawRad: mgl64.DegToRad(e.yaw), PitchRad: mgl64.DegToRad(e.pitch), RollRad: mgl64.DegToRad(e.roll),
	}
}

// rugged is hills with towers, one-sample spires and pits, from 0 to 160 m.
func rugged(column, row int) float64 {
	x, z := float64(column), float64(row)
	ground := 40 + 22*math.Sin(x/37)*math.Cos(z/51) + 5*math.Sin(x/7+z/11)
	switch dice := fixed.Mix(uint64(column<<20 + row)); {
	case column%48 < 9 && row%64 < 12:
		return ground + 60
	case dice%1500 == 0:
		return ground + 90
	case dice%1500 == 1:
		return 0
	}
	return ground
}

// awkward lists the views that a sweep by azimuth could get wrong, and then seeded ones of any kind.
func awkward(random *rand.Rand, place func() mgl64.Vec3, count int) []eye {
	eyes := []eye{
		{place(), 0, -90, 0, 60}, {place(), 33, 90, 0, 150}, {place(), 0, -10, 180, 60}, {place(), 90, 0, 90, 60},
		{place(), 45, -60, 0, 60}, {place(), 135, -59.9, 0, 60}, {place(), 180, 0, 0, 170}, {place(), 270, -12, 0, 1},
	}
	for len(eyes) < count {
		eyes = append(eyes, eye{place(), 360 * random.Float64(), 130*random.Float64() - 100, 360 * random.Float64(), 15 + 110*random.Float64()})
	}
	return eyes
}

func TestTheMarchAgreesWithAnExactWalkFromAnyCamera(t *testing.T) {
	const w, h = 161, 91 // odd, so that the middle ray is exactly along an axis
	land := grid{columns: 500, rows: 300, cellM: 1, heightM: rugged}
	source := shaped(func(x, z float64) float64 { return rugged(int(x), int(z)) })
	r := newRig(t, sim.New(source, 1), world.Single(world.Rect{X1: land.columns, Z1: land.rows}, fixed.One, fixed.Int(1000)))
	require.NoError(t, r.Renderer.Resize(w, h))
	gauge, err := gpu.NewGauge(r.GPU())
	require.NoError(t, err)

	random, seen := rand.New(rand.NewPCG(1, 2)), 0.0
	place := func() mgl64.Vec3 { // sometimes off the map
		x, z := random.IntN(620)-60, random.IntN(420)-60
		return mgl64.Vec3{float64(x), rugged(x, z) + 2 + 300*math.Pow(random.Float64(), 3), float64(z)}
	}
	eyes := awkward(random, place, 40)
	for _, e := range eyes {
		truth := land.distances(e, w, h)
		r.Camera = e.camera()
		_, err := r.Settle()
		require.NoError(t, err)
		for _, method := range []gpu.Method{gpu.Sweep, gpu.Truth} {
			_, err := gauge.Time(method, *r.Camera)
			require.NoError(t, err)
			assert.LessOrEqual(t, bench.WrongShare(r.distances(), truth), 0.0005, "method %d from %+v", method, e)
		}
		seen += bench.WrongShare(make([]float32, w*h), truth) / float64(len(eyes))
	}
	assert.Greater(t, seen, 0.3, "the views hold land")
}

func TestTheMarchSkipsNothingOnTheStack(t *testing.T) {
	source := terrain.NewEndless(9)
	r := newRig(t, sim.New(source, 1), world.Stack())
	require.NoError(t, r.Renderer.Resize(121, 69))
	gauge, err := gpu.NewGauge(r.GPU())
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(3, 4))
	place := func() mgl64.Vec3 { // round the seam, 1,000 km out
		x, z := 1<<20+100*random.NormFloat64(), -1<<20+100*random.NormFloat64()
		return mgl64.Vec3{x, stage.Float(r.Game().Land.Height(stage.Fixed(x), stage.Fixed(z))) + 2 + 3000*math.Pow(random.Float64(), 3), z}
	}
	for _, e := range awkward(random, place, 16) {
		r.Camera = e.camera()
		r.see()
		drawn := r.distances()
		_, err := gauge.Time(gpu.Truth, *r.Camera)
		require.NoError(t, err)
		assert.LessOrEqual(t, bench.WrongShare(drawn, r.distances()), 0.0005, "from %+v", e)
	}
}

func TestASpireShowsAtEveryDistanceAtWhichItSpansACell(t *testing.T) {
	// One spire for each level, a cell wide, each on a bearing of its own.
	type spire struct{ x, z, cellM float64 }
	var spires []spire
	for level := range world.Stack().Levels {
		cellM := float64(int(1) << level)
		spires = append(spires, spire{float64(40*level-121) * cellM, -301 * cellM, cellM})
	}
	land := shaped(func(x, z float64) float64 {
		for _, s := range spires {
			if x >= s.x-0.4*s.cellM && x < s.x+0.6*s.cellM && z >= s.z-0.4*s.cellM && z < s.z+0.6*s.cellM {
				return 15 * s.cellM
			}
		}
		return 0
	})
	r := newRig(t, sim.New(land, 1), world.Stack())
	require.NoError(t, r.Renderer.Resize(960, 54))
	for step := range 6 {
		r.Camera = eye{at: mgl64.Vec3{0.37 * float64(step), 2, 0}, fov: 3}.camera()
		r.see()
		overHorizon := r.distances()[24*960:][:960]
		for _, s := range spires {
			awayM := float32(math.Hypot(s.x, s.z))
			found := slices.ContainsFunc(overHorizon, func(d float32) bool { return d > 0.98*awayM && d < 1.02*awayM })
			assert.True(t, found, "step %d loses the spire at %.0f m", step, awayM)
		}
	}
}

func TestTheHorizonIs32KilometresOff(t *testing.T) {
	r := newRig(t, sim.New(shaped(flat), 1), world.Stack())
	r.Camera = eye{at: mgl64.Vec3{777, 3000, -505}, yaw: 90, pitch: -5.4, fov: 2}.camera()
	r.see()
	assert.InDelta(t, math.Hypot(32000, 3000), slices.Max(r.distances()), 40)
	assert.Zero(t, r.distances()[0], "and sky is over it")
}

func TestTheLandLooksTheSameAThousandKilometresOut(t *testing.T) {
	const out = 1 << 20
	hills := shaped(func(x, z float64) float64 {
		x, z = math.Remainder(x, out), math.Remainder(z, out)
		return 60 + 50*math.Sin(x/90)*math.Cos(z/70)
	})
	r := newRig(t, sim.New(hills, 1), world.Stack())
	r.Camera = eye{at: mgl64.Vec3{10.25, 72, 3.5}, yaw: 20, pitch: -12, fov: 60}.camera()
	r.catchUp()
	home := r.again(noBoxes, noWires)
	r.Camera.Position = r.Camera.Position.Add(mgl64.Vec3{out, 0, -out})
	r.catchUp()
	assert.Empty(t, changed(home, r.again(noBoxes, noWires)))
}

func TestTheSunAndHazeAreInThePicture(t *testing.T) {
	r := newRig(t, sim.New(shaped(flat), 1), world.Stack())
	r.Camera = eye{at: mgl64.Vec3{0, 600, 0}, yaw: 262, pitch: 0, fov: 60}.camera()
	r.catchUp()
	picture, eyeAt := r.again(noBoxes, noWires), r.Camera.Position
	sun := scene.Widen(r.Frame.Daylight.Sun)
	disc := picture.RGBAAt(r.pixelOf(eyeAt.Add(sun)).X, r.pixelOf(eyeAt.Add(sun)).Y)
	assert.Greater(t, min(disc.R, disc.G, disc.B), uint8(250))

	blueAt := func(westM float64) uint8 {
		at := r.pixelOf(mgl64.Vec3{-westM, 0, 0})
		return picture.RGBAAt(at.X, at.Y).B
	}
	assert.Greater(t, blueAt(5000), blueAt(1200)+20)
	assert.Greater(t, blueAt(20000), blueAt(5000)+20)
}
