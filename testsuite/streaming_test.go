package testsuite

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/bench"
	"voxelstrike/sim"
	"voxelstrike/world"
)

func TestLandIsUploadedOnlyWhenItChanges(t *testing.T) {
	// Every window's seam runs through both places.
	for _, km := range []int{0, 1024} {
		t.Run(fmt.Sprint(km, " km out"), func(t *testing.T) {
			at := sim.Place{X: fixed.Int(km * 1024), Z: fixed.Int(-km * 1024)}
			r := firstFlight(t, 4, "", &at)
			r.Tick(1)
			r.catchUp()
			r.Frame.Unseen = true
			for range 10 {
				r.Tick(1)
				_, err := r.Draw()
				require.NoError(t, err)
				require.Zero(t, r.Renderer.Stats().TerrainBytes, "nothing moved")
			}

			r.Game().Land.Dig(world.Crater{X: at.X, Z: at.Z, Radius: fixed.Int(10), Depth: fixed.Int(3)})
			r.Tick(1)
			bytes, err := r.Settle()
			require.NoError(t, err)
			t.Log(bytes, "bytes for the crater")
			assert.Positive(t, bytes)
			assert.LessOrEqual(t, bytes, 16_000)
		})
	}
}

func TestStreamedLandIsTheSameAsLandBuiltInPlace(t *testing.T) {
	// It flies across the seam at 1,048,576 m, bombing.
	start := sim.Place{X: fixed.Int(1<<20 - 600), Z: fixed.Int(1<<20 + 600)}
	r := firstFlight(t, 6, "shrike", &start)
	flight, err := game.FindScene("jet")
	require.NoError(t, err)
	require.NoError(t, r.Rehearse(flight, func(string, int, int) {}))
	require.Positive(t, r.Game().Land.Mark().Count)
	r.catchUp()
	camera := r.Frame.Camera
	camera.Velocity, camera.PitchRad, camera.YawRad = [3]float64{}, -0.4, camera.YawRad+3
	r.Camera = &camera
	r.see()

	fresh := newRig(t, r.Game(), world.Stack())
	fresh.Camera = &camera
	fresh.see()
	assert.Zero(t, bench.WrongShare(r.distances(), fresh.distances()))
	assert.InDeltaSlice(t, fresh.distances(), r.distances(), 0.5)
}

func TestTheFrameDrawsWhileTheLandIsLate(t *testing.T) {
	built := make(chan struct{})
	slow := stalled{shaped(flat), built}
	r := staged(t, slow, unit{vehicle: "kestrel", aboveM: 30})
	defer close(built)
	ground := func() float32 {
		_, err := r.Draw()
		require.NoError(t, err)
		return r.distances()[(height-1)*width+centre.X]
	}
	for frame := 0; ground() == 0; frame++ {
		require.Less(t, frame, 2000, "the coarse levels never stood in")
	}
	assert.InDelta(t, 78, ground(), 10)
	assert.Zero(t, r.Windows.Reach(0))
}

// stalled is land whose 2 m level is not built until a channel is closed.
type stalled struct {
	shaped
	built chan struct{}
}

func (s stalled) NewSurveyor() world.Surveyor { return world.Pointwise(s) }

func (s stalled) Sample(x, z, cell fixed.Num) world.Sample {
	if cell == 2*fixed.One {
		<-s.built
	}
	return s.shaped.Sample(x, z, cell)
}
