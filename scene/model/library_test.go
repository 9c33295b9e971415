package model_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

type vec = mgl32.Vec3

var (
	library = model.NewLibrary()
	atRest  = model.Pose{Rotation: mgl32.QuatIdent()}
)

// specs holds each model's box budget, and the corners of its bounds at rest.
var specs = map[string]struct {
	fewest, most int
	low, high    vec
	slackM       float32
}{
	"helicopter": {150, 400, vec{-7, -1.9, -7}, vec{7, 2.36, 9}, 0.02},
	"tank":       {100, 250, vec{-1.8, 0, -5.9}, vec{1.8, 2.6, 3.5}, 0.03},
	"jet":        {80, 200, vec{-5.5, -0.77, -8}, vec{5.5, 2.9, 7}, 0.02},
	"pylon":      {50, 130, vec{-8, -5, -5.5}, vec{8, 34, 5.5}, 0.4},
	"pylon-far":  {5, 14, vec{-8, -5, -5.5}, vec{8, 34, 5.5}, 0.4},
	"rocket":     {3, 20, vec{-0.18, -0.18, -0.8}, vec{0.18, 0.18, 0.8}, 0.01},
	"bomb":       {3, 20, vec{-0.28, -0.28, -1.2}, vec{0.28, 0.28, 1.2}, 0.01},
}

func place(t require.TestingT, key string, pose model.Pose) []scene.Placement {
	m, ok := library.Model(key)
	require.True(t, ok, key)
	return m.Place(nil, pose)
}

// drawn returns the boxes of the placements, where a renderer would draw them.
func drawn(placements ...scene.Placement) []scene.Box {
	var boxes []scene.Box
	for _, p := range placements {
		for _, b := range library.Boxes()[p.Boxes.First:][:p.Boxes.Count] {
			for i, c := range b.Corners {
				b.Corners[i] = p.Position.Add(p.Rotation.Rotate(c))
			}
			boxes = append(boxes, b)
		}
	}
	return boxes
}

func bounds(boxes []scene.Box) (low, high vec) {
	low, high = boxes[0].Corners[0], boxes[0].Corners[0]
	for _, b := range boxes {
		for _, c := range b.Corners {
			for axis := range c {
				low[axis], high[axis] = min(low[axis], c[axis]), max(high[axis], c[axis])
			}
		}
	}
	return low, high
}

func assertNear(t assert.TestingT, want, got vec, slackM float32) {
	assert.InDeltaSlice(t, want[:], got[:], float64(slackM), "want %v, got %v", want, got)
}

func TestModelsKeepTheirBudgetsAndExtents(t *testing.T) {
	for key, spec := range specs {
		t.Run(key, func(t *testing.T) {
			boxes := drawn(place(t, key, atRest)...)
			assert.GreaterOrEqual(t, len(boxes), spec.fewest)
			assert.LessOrEqual(t, len(boxes), spec.most)
			low, high := bounds(boxes)
			assertNear(t, spec.low, low, spec.slackM)
			assertNear(t, spec.high, high, spec.slackM)
		})
	}
}

func TestEveryBoxBelongsToOnePart(t *testing.T) {
	uses := make([]int, len(library.Boxes()))
	for key := range specs {
		for _, p := range place(t, key, atRest) {
			for i := range p.Boxes.Count {
				uses[p.Boxes.First+i]++
			}
		}
	}
	for i, count := range uses {
		require.Equal(t, 1, count, "box %d", i)
	}
}

func TestUnknownKeyHasNoModel(t *testing.T) {
	_, ok := library.Model("submarine")
	assert.False(t, ok)
}

func TestBodiesEndWhereTheSimulationSays(t *testing.T) {
	low, high := bounds(drawn(place(t, "helicopter", atRest)[0]))
	assert.InDelta(t, -5.5, low.Z(), 0.01, "nose")
	assert.InDelta(t, 9, high.Z(), 0.01, "tail")

	low, high = bounds(drawn(place(t, "tank", atRest)[0]))
	assertNear(t, vec{-1.8, 0, -3.5}, low, 0.03)
	assertNear(t, vec{1.8, 1.6, 3.5}, high, 0.06)
}

func TestRocketsLeaveFromThePodMouths(t *testing.T) {
	body := drawn(place(t, "helicopter", atRest)[0])
	for _, mouth := range []vec{{2.1, -0.5, -1.2}, {-2.1, -0.5, -1.2}} {
		assert.True(t, insideAny(body, mouth.Add(vec{0, 0, 0.02})), "no pod behind %v", mouth)
		assert.False(t, insideAny(body, mouth.Sub(vec{0, 0, 0.02})), "no mouth at %v", mouth)
	}
}

func TestWiresHangFromTheEndsOfThePylon(t *testing.T) {
	pylon := drawn(place(t, "pylon", atRest)...)
	for i, hook := range model.PylonHooks {
		inward := vec{0, 0.05, 0}
		if i == len(model.PylonHooks)-1 {
			inward = vec{0, -0.15, 0}
		}
		assert.True(t, insideAny(pylon, hook.Add(inward)), "nothing holds %v", hook)
		assert.False(t, insideAny(pylon, hook.Sub(inward)), "%v is buried", hook)
	}
}
