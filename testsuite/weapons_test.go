package testsuite

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func isBlack(c color.RGBA) bool  { return max(c.R, c.G, c.B) < 70 }
func isViolet(c color.RGBA) bool { return c.B > 120 && c.G < c.R && int(c.G) < int(c.B)-50 }

func TestBeamsAndWells(t *testing.T) {
	cliff := func(_, z float64) float64 { return min(max(-z-2*wallM, 0)*20, 300) }
	g := sim.New(shaped(cliff), 1)
	simtest.Refit(g, "kestrel", "gravity-well", "beam")
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel")})
	r := effectRange{rig: newRig(t, g, world.Stack())}
	r.Camera, r.Looks.Hour = &scene.Camera{Position: mgl64.Vec3{0, 30, -40}, FovRad: 0.9}, 12
	r.Looks.Weather = scene.Weather{}
	r.catchUp()
	r.calm = r.again()
	whole := r.calm.Rect

	// Each is put 70 m to the right of a well, which has no size so that only the particles show.
	for _, kind := range []scene.Particle{scene.Plaster, scene.Chip, scene.Ember, scene.Contrail} {
		well := func(f *scene.Frame) {
			f.Wells = []scene.Well{{Position: mgl32.Vec3{0, 0, -200}, HorizonM: 1e-3, PullMPS2: 60, CoreM: 10, ReachM: 130}}
		}
		born := changed(r.calm, r.afresh(emitting(scene.Emitter{Kind: kind, Position: mgl32.Vec3{70, 0, -200}, Along: mgl32.Vec3{0, 5, 0}, Count: 40, RadiusM: 1})))
		drawn := changed(r.calm, r.again(well, wait(0.7)))
		require.NotEmpty(t, drawn, kind)
		from, _ := centroid(born)
		to, _ := centroid(drawn)
		assert.InDelta(t, 45, from-to, 25, "pixels, for kind %d", kind)
	}

	hidden := func(f *scene.Frame) {
		f.Wells = []scene.Well{{Position: mgl32.Vec3{0, 0, -600}, HorizonM: 4, Heat: 1}}
		f.Beams = []scene.Beam{{From: mgl32.Vec3{-90, 0, -500}, To: mgl32.Vec3{90, 0, -500}, RadiusM: 1}}
	}
	assert.Empty(t, changed(r.calm, r.afresh(hidden)), "both are behind the cliff")

	r.aimAt(mgl64.Vec3{60, 0, -200})
	r.Controls.Press(input.MouseRight)
	r.Tick(10)
	from, to, lit := r.player().Beam(g.Catalogue, 1)
	require.True(t, lit)
	midway := stage.Vector(from.Lerp(to, fixed.One*3/4))
	assert.NotEmpty(t, changed(r.calm, r.see()).in(around(r.pixelOf(midway), 1)))
	r.Controls.Release(input.MouseRight)

	r.aimAt(mgl64.Vec3{0, 0, -200})
	r.hold(input.MouseLeft, 2)
	r.Tick(3 * sim.TicksPerSecond)
	picture := r.see()
	middle := r.pixelOf(stage.Vector(g.State.Ordnance[0].Position))
	assert.Greater(t, len(coloured(picture, around(middle, 20), isBlack)), 150)
	assert.Greater(t, len(coloured(picture, whole, isViolet)), 500)
}
