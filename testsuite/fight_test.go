package testsuite

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

var centre = image.Pt(width/2, height/2)

func TestACraterChangesThePictureAndIsStillThereOnReturn(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 25})
	r.Looks.Weather = scene.Weather{} // no cloud shadow drifts over
	target := mgl64.Vec3{0, 0, -45}
	above := scene.Camera{Position: target.Add(mgl64.Vec3{0, 40, 0}), PitchRad: -math.Pi / 2, FovRad: 1}
	look := func() (*image.RGBA, float32) {
		r.Camera = &above
		defer func() { r.Camera = nil }()
		r.catchUp()
		return r.again(noBoxes, noWires), r.distances()[centre.Y*width+centre.X]
	}
	whole, wholeM := look()

	r.aimAt(target)
	r.Tick(30)
	r.hold(input.MouseRight, 1)
	r.watch(10 * sim.TicksPerSecond) // for the smoke to clear
	dug, dugM := look()
	crater := changed(whole, dug)
	assert.InDelta(t, 1.8, dugM-wholeM, 0.15, "a rocket digs so deep")
	assert.Greater(t, len(crater), 2500)
	assert.Len(t, crater.in(around(centre, 55)), len(crater), "nothing else changes")
	bowl := crater.in(around(centre, 12))
	assert.Less(t, brightness(dug, bowl), 0.6*brightness(whole, bowl), "it is scorched")

	r.Controls.SetAim(0, 0)
	r.Controls.Press(input.KeyLeftShift)
	r.hold(input.KeyW, 60*sim.TicksPerSecond)
	require.Less(t, stage.Float(r.player().Position.Z), -4000.0)
	r.catchUp()
	back, backM := look()
	assert.Equal(t, dugM, backM)
	assert.Empty(t, changed(dug, back))
}

func TestRocketsDestroyATankInFireAndSmoke(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 14}, unit{vehicle: "bulwark", z: -60, yawDeg: 90})
	target := mgl64.Vec3{0, 1.5, -60}
	r.aimAt(target)
	r.Tick(30)
	r.catchUp()
	calm := r.again()
	tank := changed(calm, r.again(boxesBetween(0, 50))).in(around(centre, 14))
	require.Greater(t, len(tank), 100)

	r.Controls.Press(input.KeyF)
	for tick := 0; r.Game().State.Players[netplay.LocalPlayer].Kills == 0; tick += 3 {
		require.Less(t, tick, 2*sim.TicksPerSecond, "the tank lives")
		r.watch(3)
	}
	r.Controls.ReleaseAll()
	r.watch(9)
	r.catchUp()
	assert.Empty(t, coloured(calm, around(centre, 30), isFire))
	assert.Greater(t, len(coloured(r.again(), around(centre, 30), isFire)), 150, "a fireball")

	r.watch(5 * sim.TicksPerSecond)
	r.catchUp()
	over := around(r.pixelOf(target.Add(mgl64.Vec3{8, 16, 0})), 20)
	assert.Greater(t, len(changed(calm, r.again()).in(over)), 500, "a column of smoke")

	r.Tick(30 * sim.TicksPerSecond)
	r.watch((scene.ParticleLifeSec + 2) * sim.TicksPerSecond)
	r.catchUp()
	burnt := r.again()
	wreck := changed(burnt, r.again(boxesBetween(0, 50))).in(around(centre, 14))
	red := func(picture *image.RGBA) mask {
		return coloured(picture, around(centre, 14), func(c color.RGBA) bool { return c.R/2 > c.G })
	}
	assert.Greater(t, len(wreck), len(tank)/2, "a wreck")
	assert.Less(t, brightness(burnt, wreck), brightness(calm, tank), "that is charred")
	assert.Less(t, len(red(burnt)), len(red(calm))/3, "and has lost its paint")
	counts, err := r.GPU().Particles()
	require.NoError(t, err)
	assert.Zero(t, counts.Live, "the smoke has cleared")
}

func TestTheCannonDrawsTracersAndStrikesSparks(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 20})
	r.aimAt(mgl64.Vec3{0, 0, -45})
	r.Tick(30)
	r.hold(input.MouseLeft, 1)
	r.Tick(2)
	r.catchUp()
	require.Len(t, r.Game().State.Bullets, 1)
	bullet := r.Game().State.Bullets[0]
	behindHead := stage.Vector(bullet.PositionAt(r.Game().State.Tick, r.Game().Catalogue)).Sub(stage.Vector(bullet.Velocity).Mul(0.007))
	assert.NotEmpty(t, coloured(r.again(noBoxes), around(r.pixelOf(behindHead), 2), isFire), "a tracer where the bullet is")

	r.watch(12)
	r.catchUp()
	require.Empty(t, r.Game().State.Bullets)
	assert.Greater(t, len(coloured(r.again(noBoxes), around(centre, 30), isFire)), 5, "sparks")
}

func TestGPUBulletsStayWithinFiveCentimetresOfTheSimulations(t *testing.T) {
	for _, start := range []sim.Place{{}, {X: fixed.Int(1_000_000), Z: fixed.Int(-1_000_000)}} {
		t.Run(fmt.Sprint(start.X), func(t *testing.T) {
			r := firstFlight(t, 5, "", &start)
			require.NoError(t, r.Renderer.Resize(30, 17))
			r.Controls.Look(300, -350) // high, so that they fly for as long as they live
			for _, key := range []input.Key{input.KeyW, input.KeyD, input.MouseLeft, input.MouseRight} {
				r.Controls.Press(key)
			}
			oldest := sim.Tick(0)
			for range 40 {
				r.Tick(12)
				r.catchUp()
				oldest = max(oldest, r.compareBullets())
			}
			assert.Greater(t, oldest, sim.Tick(7*sim.TicksPerSecond))
		})
	}
}

// compareBullets pairs each of the simulation's bullets with one of the GPU's, and gives the greatest age.
func (r rig) compareBullets() (oldest sim.Tick) {
	tracers, err := r.GPU().Tracers()
	require.NoError(r.t, err)
	state, flying := &r.Game().State, 0
	for _, b := range state.Bullets {
		w := &r.Game().Catalogue.Weapons[b.Weapon]
		if dark := w.Look == catalogue.Bomb || w.Look == catalogue.Flame || w.Look == catalogue.Tracer && w.Delay > 0; dark || b.Launch == state.Tick {
			continue // it has no tracer, or is still in the barrel
		}
		want, nearestM := r.Frame.Camera.Relative(stage.Vector(b.PositionAt(state.Tick, r.Game().Catalogue))), float32(math.MaxFloat32)
		for _, tracer := range tracers {
			nearestM = min(nearestM, tracer.Head.Sub(want).Len())
		}
		require.Less(r.t, nearestM, float32(0.05))
		flying, oldest = flying+1, max(oldest, state.Tick-b.Launch)
	}
	require.Len(r.t, tracers, flying, "the GPU draws a bullet that has ended")
	return oldest
}

func TestADeadPlayerIsBackInAFewSeconds(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 20})
	r.Tick(1)
	reticle := func() int { return len(coloured(r.see(), around(centre, 12), isWhite)) }
	require.Positive(t, reticle())
	first := r.player()
	first.Health, first.Died = 0, r.Game().State.Tick
	r.Tick(sim.TicksPerSecond)
	assert.Zero(t, reticle())
	r.Tick(3 * sim.TicksPerSecond)
	assert.True(t, r.player().Alive())
	assert.Positive(t, reticle())
}
