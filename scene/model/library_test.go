package model_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

type vec = mgl32.Vec3

var library = model.NewLibrary()

func atRest() *model.Pose { return &model.Pose{Rotation: mgl32.QuatIdent()} }

// atWork shows the parts that are hidden at rest.
func atWork() *model.Pose {
	pose := atRest()
	for _, c := range []model.Channel{model.RotorBlur, model.Throttle, model.Gear} {
		pose.Joints[c] = 1
	}
	return pose
}

func find(t require.TestingT, key string) *model.Model {
	m, ok := library.Model(key)
	require.True(t, ok, key)
	return m
}

func drawn(m *model.Model, pose *model.Pose, level int) []scene.Box {
	return library.Placed(nil, m.PlaceAt(nil, pose, level)...)
}

func eachModel(t *testing.T, test func(*testing.T, *model.Model)) {
	for _, key := range model.Keys() {
		t.Run(key, func(t *testing.T) { test(t, find(t, key)) })
	}
}

func inside(boxes []scene.Box, p vec) bool {
	return slices.ContainsFunc(boxes, func(b scene.Box) bool { return b.Outside(p) < 0 })
}

func assertNear(t assert.TestingT, want, got vec, slackM float32) {
	assert.InDeltaSlice(t, want[:], got[:], float64(slackM), "want %v, got %v", want, got)
}

func TestEachKeyIsOneModel(t *testing.T) {
	keys := slices.Sorted(slices.Values(model.Keys()))
	assert.Len(t, slices.Compact(keys), len(model.Keys()))
	_, ok := library.Model("hovercraft of eels")
	assert.False(t, ok)
}

func TestEveryLevelKeepsItsBudget(t *testing.T) {
	eachModel(t, func(t *testing.T, m *model.Model) {
		richer := max(float64(m.Budget)/1400, 1)
		for level, most := range []float64{float64(m.Budget), 360 * richer, 48 * math.Sqrt(richer), 12} {
			assert.LessOrEqual(t, float64(len(drawn(m, atRest(), level))), most, "level %d", level)
		}
		assert.LessOrEqual(t, len(drawn(m, atWork(), 0)), m.Budget)
		assert.Len(t, m.PlaceAt(nil, atWork(), model.Levels-1), 1)
	})
}

func TestNoBoxIsASliverOrInsideOut(t *testing.T) {
	eachModel(t, func(t *testing.T, m *model.Model) {
		for level := range model.Levels {
			for _, b := range drawn(m, atWork(), level) {
				var edges [3]vec
				for corner, c := range b.Corners {
					for axis := range edges {
						edges[axis] = edges[axis].Add(c.Mul(float32(corner>>axis&1)/2 - 0.25))
					}
				}
				x, y, z := edges[0], edges[1], edges[2]
				thicknessM := x.Cross(y).Dot(z) / max(x.Cross(y).Len(), y.Cross(z).Len(), z.Cross(x).Len())
				// The thinnest are the plates on a fin.
				require.Greater(t, thicknessM, float32(0.001), "level %d: %v is %v m thick", level, b, thicknessM)
				require.EqualValues(t, 255, b.Colour.A)
			}
		}
	})
}

// Two faces of different colours that lie in one plane would flicker wherever they can be seen.
func TestHardlyAnyOfASurfaceFlickers(t *testing.T) {
	eachModel(t, func(t *testing.T, m *model.Model) {
		boxes := drawn(m, atRest(), 0)
		seen, fighting := 0, 0
		for _, ray := range look(boxes, m.SizeM) {
			if ray.box != nil {
				if seen++; ray.fights {
					fighting++
				}
			}
		}
		assert.LessOrEqual(t, fighting, seen/200)
	})
}

func TestWiresHangFromTheEndsOfThePylon(t *testing.T) {
	pylon := drawn(find(t, "pylon"), atRest(), 0)
	for i, hook := range model.PylonHooks {
		inward := vec{0, 0.05, 0}
		if i == len(model.PylonHooks)-1 {
			inward = vec{0, -0.15, 0}
		}
		assert.True(t, inside(pylon, hook.Add(inward)), "nothing holds %v", hook)
		assert.False(t, inside(pylon, hook.Sub(inward)), "%v is buried", hook)
	}
}
