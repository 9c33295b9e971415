package testsuite

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/bench"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

// columnRig is newRig for the CPU renderer.
func columnRig(t *testing.T, g *sim.Game, layout world.Layout) rig {
	t.Helper()
	return ownRig(t, g, layout, checked(t, game.CPU))
}

func TestColumnsAgreeWithAnExactWalkFromAnyCamera(t *testing.T) {
	const w, h = 161, 91
	land := grid{columns: 500, rows: 300, cellM: 1, heightM: rugged}
	source := shaped(func(x, z float64) float64 { return rugged(int(x), int(z)) })
	r := columnRig(t, sim.New(source, 1), world.Single(world.Rect{X1: land.columns, Z1: land.rows}, fixed.One, fixed.Int(1000)))
	require.NoError(t, r.Renderer.Resize(w, h))
	r.Frame.Bare = true

	random, mean := rand.New(rand.NewPCG(1, 2)), 0.0
	place := func() mgl64.Vec3 { // sometimes off the map
		x, z := random.IntN(620)-60, random.IntN(420)-60
		return mgl64.Vec3{float64(x), rugged(x, z) + 2 + 300*math.Pow(random.Float64(), 3), float64(z)}
	}
	eyes := awkward(random, place, 24)
	for _, e := range eyes {
		r.Camera = e.camera()
		r.see()
		wrong := bench.WrongShare(r.distances(), land.distances(e, w, h))
		assert.LessOrEqual(t, wrong, 0.04, "from %+v", e)
		mean += wrong / float64(len(eyes))
	}
	t.Logf("%.4f on average", mean)
	assert.LessOrEqual(t, mean, 0.01)
}

// unlit leaves the air as all the light that there is, under a sky with no clouds.
func unlit(f *scene.Frame) {
	f.Daylight = scene.Daylight{Sun: f.Daylight.Sun}
	f.Weather.Cover, f.Weather.HighCover, f.Weather.Rain, f.Screen, f.Quality.Temporal = 0, 0, 0, scene.Screen{}, false
	f.Screen.Gloom = -0.16 / 0.45 // which takes back the GPU's dark corners
	f.Placements, f.Wires, f.Lights = nil, nil, nil
}

// colourGap is the mean difference of two pictures in levels of 255, in the pixels that are not hidden.
func colourGap(a, b *image.RGBA, hidden []bool) float64 {
	sum, count := 0.0, 1.0
	for i := range hidden {
		for channel := 4 * i; channel < 4*i+3 && !hidden[i]; channel++ {
			sum, count = sum+math.Abs(float64(a.Pix[channel])-float64(b.Pix[channel])), count+1
		}
	}
	return sum / count
}

func TestColumnsAgreeWithTheGPUOnDepthAndHaze(t *testing.T) {
	const x, z = 3000, 9000
	source := terrain.NewEndless(1)
	cpu, gpu := columnRig(t, sim.New(source, 1), world.Stack()), newRig(t, sim.New(source, 1), world.Stack())
	groundM := stage.Float(cpu.Game().Land.Height(fixed.Int(x), fixed.Int(z)))
	for _, view := range []struct {
		weather                                    string
		clearM, yaw, pitch, roll, hour, mostLevels float64
	}{
		{"fair", 40, 0, -5, 0, 16.5, 1.5}, {"mist", 150, 100, -20, 35, 8, 1.5}, {"rain", 600, 200, -10, 180, 12, 1.5},
		{"fair", 2500, 300, -90, 0, 12, 1.5},
		{"clear", 300, 270, 15, 90, 18, 5}, // on its side, over a river that mirrors the sunset
	} {
		var pictures [2]*image.RGBA
		var distances [2][]float32
		hidden := make([]bool, width*height/4) // by a tree or a building in either picture, or sky
		for i, r := range []rig{cpu, gpu} {
			require.NoError(t, r.Renderer.Resize(width/2, height/2))
			r.Camera = eye{mgl64.Vec3{x, groundM + view.clearM, z}, view.yaw, view.pitch, view.roll, 30}.camera()
			*r.Looks = r.Looks.Under(stage.Fixed(view.hour), view.weather)
			r.catchUp()
			pictures[i], distances[i] = r.again(unlit), r.distances()
			nearest, err := r.Renderer.SolidDistances()
			require.NoError(t, err)
			for j, landM := range distances[i] {
				hidden[j] = hidden[j] || landM == 0 || nearest[j] < 0.999*landM
			}
		}
		wrong, gap := bench.WrongShare(distances[0], distances[1]), colourGap(pictures[0], pictures[1], hidden)
		t.Logf("%+v: %.4f of the depths differ, and the haze by %.2f levels", view, wrong, gap)
		assert.LessOrEqual(t, wrong, 0.03, "%+v", view)
		assert.LessOrEqual(t, gap, view.mostLevels, "%+v", view)
	}
}
