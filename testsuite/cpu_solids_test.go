package testsuite

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// groveLayout is the smallest stack that has the grid of trees.
var groveLayout = world.Layout{Levels: 4, Cell: fixed.One, Width: 256, Depth: 256, View: 1000 * fixed.One}

// wooded is land with structures on it, and a tree of each kind in a row.
type wooded struct{ built }

func (w wooded) NewSurveyor() world.Surveyor { return w }

func (w wooded) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	planted{w.shaped, 0, func(column, row int) world.Tree {
		if row != 100 || column < 0 || column > 10 || column%2 == 1 {
			return world.NoTree
		}
		return []world.Tree{world.Conifer, world.Broadleaf, world.Palm, world.Shrub, world.SnowyConifer, world.Felled}[column/2]
	}}.NewSurveyor().Survey(dst, r, cell)
}

// solidsIn draws a frame, and gives the distance of each pixel that shows a solid, or 0.
func (r rig) solidsIn(f scene.Frame) []float32 {
	f.Clock.StepSec, f.Emitters, f.Bullets, f.HUD = 0, nil, nil, nil
	f.Quality.Shadows, f.Quality.Temporal, f.Quality.Scale = 0, false, 1
	require.NoError(r.t, r.Renderer.Draw(&f))
	solids, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	for i, land := range r.distances() {
		if land > 0 && solids[i] > 0.98*land {
			solids[i] = 0
		}
	}
	return solids
}

// overlap gives the share of the pixels that either shows a solid in which both do, and the share of those in which
// their distances agree within a tolerance.
func overlap(a, b []float32, tolerance float64) (pixels int, shared, agreed float64) {
	var both, near float64
	for i := range a {
		if a[i] > 0 || b[i] > 0 {
			pixels++
		}
		if a[i] > 0 && b[i] > 0 {
			if both++; math.Abs(float64(a[i]/b[i])-1) < tolerance {
				near++
			}
		}
	}
	return pixels, both / float64(pixels), near / both
}

func TestTheCPUsSolidsStandWhereTheGPUsDo(t *testing.T) {
	fallen := building(structure.Tower, mgl64.Vec3{60, 0, -470}, 0.2, 30, 60, 30)
	fallen.Fallen = true
	g := sim.New(wooded{built{flat, []structure.Structure{
		building(structure.Tower, mgl64.Vec3{0, 0, -500}, 0.5, 30, 120, 24), building(structure.House, mgl64.Vec3{-30, 0, -440}, 2, 9, 8, 14),
		building(structure.Hangar, mgl64.Vec3{-70, 0, -500}, 1, 40, 14, 50), fallen,
	}}}, 1)
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Height: fixed.Int(6)})
	for i, key := range []string{"bulwark", "rifleman", "seraph", "condor"} {
		g.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), X: fixed.Int(12*i - 18), Z: fixed.Int(-14), Yaw: fixed.Int(i)})
	}
	views := []struct {
		name                      string
		camera                    scene.Camera
		fate                      scene.Fate
		shared, tolerance, agreed float64
	}{
		{"machines", scene.Camera{Position: mgl64.Vec3{3, 12, 20}, PitchRad: -0.3, RollRad: 0.3, FovRad: 0.9}, scene.Whole, 0.99, 0.001, 0.99},
		{"the near plane", scene.Camera{Position: mgl64.Vec3{0.5, 7, 1}, YawRad: -0.4, PitchRad: -0.4, FovRad: 1.4}, scene.Whole, 0.99, 0.001, 0.99},
		{"shards", scene.Camera{Position: mgl64.Vec3{3, 14, 30}, PitchRad: -0.2, FovRad: 0.9}, scene.Shards, 0.99, 0.001, 0.99},
		{"structures", scene.Camera{Position: mgl64.Vec3{0, 60, -340}, PitchRad: -0.1, FovRad: 0.9}, scene.Whole, 0.99, 0.001, 0.99},
		{"trees", scene.Camera{Position: mgl64.Vec3{36, 12, 860}, FovRad: 0.9}, scene.Whole, 0.7, 0.05, 0.9},
	}
	r, onGPU := ownRig(t, g, groveLayout, checked(t, game.Vulkan)), [][]float32{}
	r.Looks.Quality = scene.Quality{Scale: scene.LeastScale, Detail: 0.5}
	r.Tick(1)
	draw := func(view int) []float32 {
		r.Camera = &views[view].camera
		r.catchUp()
		f := r.Frame
		f.Clock.Tick, f.Placements = 1000, slices.Clone(f.Placements)
		for i := 0; i < len(f.Placements) && views[view].fate != scene.Whole; i++ {
			f.AddHarm(&f.Placements[i], scene.Harm{Centre: f.Placements[i].Position, AgeSec: 0.5, RadiusM: 8, Fate: views[view].fate, Seed: 7})
		}
		return r.solidsIn(f)
	}
	for i := range views {
		onGPU = append(onGPU, draw(i))
	}
	require.NoError(t, r.Replace(checked(t, game.CPU)))
	for i, view := range views {
		pixels, shared, agreed := overlap(draw(i), onGPU[i], view.tolerance)
		t.Logf("%s: of %d pixels %.4f are shared, and %.4f of those agree", view.name, pixels, shared, agreed)
		assert.Greater(t, pixels, 200, view.name)
		assert.Greater(t, shared, view.shared, view.name)
		assert.Greater(t, agreed, view.agreed, view.name)
	}
}

func TestTheCPUsTreesGoWhenTheyAreFelled(t *testing.T) {
	g := sim.New(forestOf(world.Conifer), 1)
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Height: fixed.Int(300), Z: fixed.Int(300)})
	r, eye := columnRig(t, g, groveLayout), mgl64.Vec3{0, 120, 0}
	r.Tick(1)
	top, _ := topNear(r.standing(eye), eye, 8)
	require.Greater(t, top.Y(), 8.0)
	g.Land.Dig(world.Crater{Radius: fixed.Int(20), Depth: fixed.One})
	r.Tick(1)
	points := r.standing(eye)
	top, _ = topNear(points, eye, 8)
	assert.Less(t, top.Y(), 3.0, "stumps and logs are left")
	top, _ = topNear(points, mgl64.Vec3{60, 0, 0}, 8)
	assert.Greater(t, top.Y(), 8.0, "the rest stand")
}
