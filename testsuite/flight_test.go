package testsuite

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// mast is flat land with a landmark 300 m north of the origin.
var mast = shaped(func(x, z float64) float64 { return min(max(130-9*max(math.Abs(x), math.Abs(z+300)), 0), 90) })

// mastTip finds the highest land in the last frame.
func (r rig) mastTip() image.Point {
	i := slices.IndexFunc(r.distances(), func(d float32) bool { return d > 0 })
	return image.Pt(i%width, i/width)
}

func TestTheMouseMovesTheVeryNextFrameWithNoTick(t *testing.T) {
	r := staged(t, mast, unit{vehicle: "kestrel"})
	r.Tick(1)
	r.see()
	before, focal := r.mastTip(), r.Frame.Camera.FocalPx(height)

	r.Controls.Look(100, -50) // ten degrees right and five up
	picture := r.see()
	after := r.mastTip()
	// The camera swings round the helicopter, so a landmark this near moves a little less than the aim.
	assert.InEpsilon(t, -focal*math.Tan(mgl64.DegToRad(10)), after.X-before.X, 0.12)
	assert.InEpsilon(t, focal*math.Tan(mgl64.DegToRad(5)), after.Y-before.Y, 0.12)
	assert.NotEmpty(t, changed(picture, r.again()).in(around(centre, 1)), "the reticle is in the middle")
}

func TestTheReticleIsOnWhatTheSimulationAimsAt(t *testing.T) {
	r := firstFlight(t, 11, "", nil)
	for _, look := range [][2]float64{{0, 90}, {700, 200}, {-1900, 400}} {
		r.Controls.Look(look[0], look[1])
		r.hold(input.KeyA, 20)
		r.see()
		aim := r.player().Aim
		require.True(t, aim.Hit)
		want := stage.Vector(aim.Point).Sub(r.Frame.Camera.Position).Len()
		assert.InEpsilon(t, want, r.distances()[centre.Y*width+centre.X], 0.02)
	}
}

func TestHandsOffItHoversWithItsRotorTurning(t *testing.T) {
	r := firstFlight(t, 2, "", nil)
	r.Tick(sim.TicksPerSecond)
	r.catchUp()
	before, land := r.again(boxesBetween(0, 50)), r.distances()
	r.Tick(10*sim.TicksPerSecond + 2)
	r.catchUp()
	assert.Greater(t, len(changed(before, r.again(boxesBetween(0, 50)))), 200)
	assert.InDeltaSlice(t, land[len(land)-width:], r.distances()[len(land)-width:], 0.01)
}

func TestItStrafesWithoutTurningAndStops(t *testing.T) {
	r := staged(t, mast, unit{vehicle: "kestrel"})
	r.Tick(1)
	r.see()
	start := r.mastTip()
	r.hold(input.KeyD, sim.TicksPerSecond)
	r.Tick(4 * sim.TicksPerSecond)
	r.see()
	stopped := r.mastTip()
	assert.Less(t, stopped.X, start.X-15, "the land slides left")
	assert.InDelta(t, start.Y, stopped.Y, 4)
	r.Tick(sim.TicksPerSecond)
	r.see()
	assert.Equal(t, stopped, r.mastTip())
}

func TestHoldingForwardFollowsTheGroundOverAHill(t *testing.T) {
	hill := shaped(func(_, z float64) float64 { return 200 * math.Exp(-(z+900)*(z+900)/90000) })
	r := staged(t, hill, unit{vehicle: "kestrel", aboveM: 30})
	r.Controls.Look(0, 850)
	r.Controls.Press(input.KeyW)
	highest := 0.0
	for range 8 {
		r.Tick(4 * sim.TicksPerSecond)
		r.see()
		assert.InDelta(t, 75, r.distances()[centre.Y*width+centre.X], 30, "straight down, the ground is near and not too near")
		highest = max(highest, r.Frame.Camera.Position.Y())
	}
	assert.Greater(t, highest, 250.0)
	assert.Less(t, r.Frame.Camera.Position.Y(), 70.0, "it came down again")
}

func TestTheCameraStaysOutOfTheGround(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 5})
	r.hold(input.KeyC, 4*sim.TicksPerSecond)
	r.Controls.Look(0, -600)
	r.Tick(1)
	r.see()
	assert.Greater(t, r.Frame.Camera.Position.Y(), 0.5)
	assert.Zero(t, slices.Max(r.distances()), "sixty degrees up is all sky")
}

func TestTheHUDShowsSpeedAndHeight(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 30})
	require.NoError(t, r.Renderer.Resize(1280, 720))
	r.Looks.Quality = scene.Quality{Scale: scene.LeastScale}
	r.Controls.Look(0, 800) // straight down, so that only plain ground lies behind the figures
	speedBox, heightBox := image.Rect(280, 345, 362, 375), image.Rect(918, 345, 1000, 375)
	read := func() (speed, above mask) {
		picture := r.see()
		return coloured(picture, speedBox, isWhite), coloured(picture, heightBox, isWhite)
	}
	r.Tick(1)
	speed, above := read()
	require.NotEmpty(t, speed)
	require.NotEmpty(t, above)
	same := func(a, b mask) bool { return len(a.and(b)) > max(len(a), len(b))*9/10 }

	r.Controls.Press(input.KeyW)
	r.Tick(5 * sim.TicksPerSecond)
	cruising, level := read()
	assert.Greater(t, len(cruising), 2*len(speed), "three figures in place of one")
	assert.True(t, same(above, level))

	r.Controls.ReleaseAll()
	r.hold(input.KeySpace, 2*sim.TicksPerSecond)
	r.Tick(8 * sim.TicksPerSecond)
	stopped, higher := read()
	assert.True(t, same(speed, stopped))
	assert.False(t, same(above, higher))
}
