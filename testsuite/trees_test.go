package testsuite

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/world"
)

const treeCellM = 1 << world.TreeLevel

// planted is shaped land with a tree, or none, at each point of the grid of trees.
type planted struct {
	shaped
	canopy uint8
	tree   func(column, row int) world.Tree
}

func (p planted) NewSurveyor() world.Surveyor { return world.Pointwise(p) }

func (p planted) Sample(x, z, cell fixed.Num) world.Sample {
	s := p.shaped.Sample(x, z, cell)
	s.Canopy, s.Tree = p.canopy, p.tree(x.Floor()>>world.TreeLevel, z.Floor()>>world.TreeLevel)
	if p.canopy > 0 {
		s.Colour = world.Temperate().Forest
	}
	return s
}

func forestOf(kind world.Tree) planted {
	return planted{flat, 255, func(_, _ int) world.Tree { return kind }}
}

// overlooking keeps the player far from a place. The test sets the camera.
func overlooking(t *testing.T, land world.Source, place mgl64.Vec3) rig {
	t.Helper()
	r := staged(t, land, unit{vehicle: "kestrel", x: place.X(), aboveM: 3000, z: place.Z() + 3000})
	r.Tick(1)
	return r
}

// standing looks straight down, and gives the points of the world at which something is over the land.
func (r rig) standing(eye mgl64.Vec3) (points []mgl64.Vec3) {
	r.t.Helper()
	r.Camera = &scene.Camera{Position: eye, PitchRad: -math.Pi / 2, FovRad: mgl64.DegToRad(50)}
	r.see()
	solid, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	for i, land := range r.distances() {
		if solid[i] < land {
			ray := mgl64.Vec3{float64(i%width) + 0.5 - width/2, -r.Camera.FocalPx(height), float64(i/width) + 0.5 - height/2}
			points = append(points, eye.Add(ray.Normalize().Mul(float64(solid[i]))))
		}
	}
	return points
}

// topNear gives the highest of the points within a distance of a place on the map.
func topNear(points []mgl64.Vec3, place mgl64.Vec3, withinM float64) (top mgl64.Vec3, count int) {
	for _, p := range points {
		if math.Hypot(p.X()-place.X(), p.Z()-place.Z()) < withinM {
			if count++; count == 1 || p.Y() > top.Y() {
				top = p
			}
		}
	}
	return top, count
}

func TestTreesStandWhereTheLandSaysAndStayPut(t *testing.T) {
	const groundM, crownM, leanM = 40, 7, 1
	strayM := stage.Float(world.TreeStray)
	for _, away := range []int{0, 1e6 / treeCellM} {
		t.Run(fmt.Sprint(away*treeCellM, " m out"), func(t *testing.T) {
			// They stand on both sides of the lines along which the windows wrap.
			middle := image.Pt(away&^1023, -(away &^ 1023))
			trees := map[image.Point]world.Tree{{-3, -1}: world.Conifer, {0, 1}: world.Conifer, {3, 0}: world.SnowyConifer}
			land := planted{func(_, _ float64) float64 { return groundM }, 0, func(column, row int) world.Tree {
				return trees[image.Pt(column, row).Sub(middle)]
			}}
			origin := mgl64.Vec3{float64(middle.X), 0, float64(middle.Y)}.Mul(treeCellM)
			r := overlooking(t, land, origin)
			first, second := r.standing(origin.Add(mgl64.Vec3{-4.3, groundM + 80, 3.1})), r.standing(origin.Add(mgl64.Vec3{9.6, groundM + 75, -1.7}))
			found := 0
			for at := range trees {
				place := origin.Add(mgl64.Vec3{float64(at.X), 0, float64(at.Y)}.Mul(treeCellM))
				top, count := topNear(first, place, strayM+crownM)
				again, _ := topNear(second, place, strayM+crownM)
				require.Positive(t, count, "no tree at %v", at)
				assert.Less(t, math.Hypot(top.X()-place.X(), top.Z()-place.Z()), strayM+leanM)
				assert.InDelta(t, groundM+16, top.Y(), 9)
				assert.Less(t, math.Hypot(top.X()-again.X(), top.Z()-again.Z()), 0.5, "the tree moved with the camera")
				found += count
			}
			assert.Len(t, first, found, "nothing stands anywhere else")
		})
	}
}

func TestACraterFellsTreesAndTheirLogsLieInIt(t *testing.T) {
	const radiusM = 20
	r := overlooking(t, forestOf(world.Broadleaf), mgl64.Vec3{})
	eye := mgl64.Vec3{0, 70, 0}
	top, _ := topNear(r.standing(eye), eye, radiusM/2)
	require.Greater(t, top.Y(), 9.0)

	r.Game().Land.Dig(world.Crater{Radius: fixed.Int(radiusM), Depth: fixed.Int(8)})
	r.Tick(1)
	after := r.standing(eye)
	top, logs := topNear(after, eye, radiusM/2)
	assert.Greater(t, logs, 100)
	assert.Less(t, top.Y(), -2.0)
	top, _ = topNear(after, mgl64.Vec3{2.2 * radiusM, 0, 0}, radiusM/2)
	assert.Greater(t, top.Y(), 9.0, "the rest of the forest stands")
}

// meanGreen averages the middle of a picture in linear light.
func meanGreen(picture *image.RGBA) float64 {
	const gamma = 2.2
	size, sum := picture.Rect.Size(), 0.0
	middle := where(image.Rectangle{size.Mul(3).Div(10), size.Mul(7).Div(10)}, func(image.Point) bool { return true })
	for p := range middle {
		sum += math.Pow(float64(picture.RGBAAt(p.X, p.Y).G), gamma)
	}
	return math.Pow(sum/float64(len(middle)), 1/gamma)
}

// A smaller picture brings each change of form nearer, so one view, through the same air, shows lumps,
// cards, the last cards and the canopy in turn.
func TestAForestIsOneColourInAllItsForms(t *testing.T) {
	for name, kind := range map[string]world.Tree{"conifers": world.Conifer, "broadleaves": world.Broadleaf} {
		r := overlooking(t, forestOf(kind), mgl64.Vec3{})
		for _, yawDeg := range []float64{-90, 0, 90} {
			r.Camera = &scene.Camera{Position: mgl64.Vec3{0, 55, 0}, YawRad: mgl64.DegToRad(yawDeg), PitchRad: -0.4, FovRad: 1}
			var greens []float64
			for _, rows := range []int{360, 135, 63, 27} {
				require.NoError(t, r.Renderer.Resize(rows*16/9, rows))
				r.catchUp()
				greens = append(greens, meanGreen(r.again()))
			}
			assert.InEpsilonSlice(t, greens[:len(greens)-1], greens[1:], 0.12, "%s at yaw %v: %.0f", name, yawDeg, greens)
		}
	}
}

func TestATreeOutOfThePictureCastsItsShadowIntoIt(t *testing.T) {
	land := planted{flat, 0, func(column, row int) world.Tree {
		return map[image.Point]world.Tree{{}: world.Broadleaf}[image.Pt(column, row)]
	}}
	r := overlooking(t, land, mgl64.Vec3{})
	r.Camera = &scene.Camera{Position: mgl64.Vec3{12, 8, -2}, YawRad: math.Pi / 2, PitchRad: -0.6, FovRad: 1}
	r.catchUp()
	unmapped := r.again()
	mapped := r.again(func(f *scene.Frame) { f.Quality = r.Frame.Quality })
	shadow := changed(unmapped, mapped)
	require.Greater(t, len(shadow), width*height/20)
	assert.Less(t, brightness(mapped, shadow), 0.7*brightness(unmapped, shadow))
}

func TestAClosedForestKeepsToItsVerticesAndABareFrameHasNone(t *testing.T) {
	r := overlooking(t, forestOf(world.Broadleaf), mgl64.Vec3{})
	r.Camera = &scene.Camera{Position: mgl64.Vec3{0, 25, 0}, YawRad: math.Pi / 2, FovRad: mgl64.DegToRad(60)}
	r.catchUp()
	vertices := func(columns, rows int, edits ...edit) int {
		require.NoError(t, r.Renderer.Resize(columns, rows))
		r.again(append(edits, func(f *scene.Frame) { f.Quality = r.Frame.Quality })...)
		count, err := r.GPU().TreeVertices()
		require.NoError(t, err)
		return count
	}
	assert.InDelta(t, 0.9e6, vertices(1920, 1080), 0.4e6)
	assert.Less(t, vertices(30, 17), 5000)
	assert.Zero(t, vertices(width, height, func(f *scene.Frame) { f.Bare = true }))
}
