package voxelspace

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// spriteRange looks north over a small plain, from 10 m up.
type spriteRange struct {
	*Renderer
	calm scene.Frame
}

func newSpriteRange(t *testing.T, workers int) spriteRange {
	windows := world.NewWindows(worldtest.Plot{}, world.Single(world.Rect{X0: -64, Z0: -64, X1: 64, Z1: 64}, 8*fixed.One, 500*fixed.One), 1)
	t.Cleanup(windows.Close)
	r, err := New(Options{Width: 97, Height: 55, Workers: workers}, windows, scene.Assets{})
	require.NoError(t, err)
	t.Cleanup(r.Close)
	for more := true; more; more = windows.Wait() {
		_, err := r.TakeLand()
		require.NoError(t, err)
	}
	light := mgl32.Vec3{0.4, 0.4, 0.5}
	return spriteRange{r, scene.Frame{
		Camera:   scene.Camera{Position: mgl64.Vec3{0, worldtest.Level + 10, 0}, FovRad: 0.9},
		Daylight: scene.Daylight{Sun: mgl32.Vec3{0, 1, 0}, Sunlight: light, Skylight: light, Groundlight: light},
		Weather:  scene.Weather{BaseM: 900, ThicknessM: 300}, Sky: scene.Sky{Stars: mgl32.QuatIdent()},
		Quality: scene.Quality{Scale: 1, Particles: 0.5}, GravityMPS2: 9.81,
	}}
}

// after draws the calm frame some time on, with some bursts in it.
func (r spriteRange) after(sec float32, emitters ...scene.Emitter) []pixel {
	f := r.calm
	f.Clock.StepSec, f.Emitters = sec, emitters
	_ = r.Draw(&f) // which never fails
	return slices.Clone(r.picture.colour)
}

func burstOf(kind scene.Particle, count uint32) scene.Emitter {
	return scene.Emitter{Kind: kind, Position: mgl32.Vec3{0, 0, -40}, Count: count, RadiusM: 2, ScatterMPS: 6, Along: mgl32.Vec3{4, 0, 0}}
}

func TestNoSpriteWritesOutOfBounds(t *testing.T) {
	r := newSpriteRange(t, 1)
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	tame := rapid.Map(rapid.IntRange(-200, 200), func(n int) float32 { return float32(n) / 5 })
	number := rapid.OneOf(tame, tame, tame, tame, tame, tame, rapid.Float32(), rapid.SampledFrom([]float32{nan, inf, -inf, 1e-30, 1e9}))
	rapid.Check(t, func(t *rapid.T) {
		n := func() float32 { return number.Draw(t, "number") }
		v := func() mgl32.Vec3 { return mgl32.Vec3{n(), n(), n()} }
		ahead := func() mgl32.Vec3 { return v().Sub(mgl32.Vec3{0, 0, 30}) }
		f := r.calm
		f.Clock = scene.Clock{Tick: 9, TickSec: 1.0 / 60, StepSec: rapid.Float32Range(0, 2).Draw(t, "step")}
		for range 6 {
			f.Emitters = append(f.Emitters, scene.Emitter{
				Kind: scene.Particle(rapid.IntRange(0, int(scene.Particles)).Draw(t, "kind")), Count: rapid.Uint32().Draw(t, "count"),
				Position: ahead(), Velocity: v(), Along: v(), ScatterMPS: n(), RadiusM: n(), OutwardMPS: n(), AgeSec: n() / 100,
			})
		}
		f.Bullets = []scene.BulletChange{{Slot: rapid.IntRange(-1, scene.MaxBullets).Draw(t, "slot"), Bullet: scene.Bullet{Rest: ahead(), Velocity: v(), DragPerSec: n(), RadiusM: n()}}}
		f.Beams = []scene.Beam{{From: v(), To: ahead(), RadiusM: n(), Colour: v()}}
		f.Wells = []scene.Well{{Position: ahead(), HorizonM: n(), PullMPS2: n(), CoreM: n(), ReachM: n(), AgeSec: n(), Heat: n()}}
		f.Screen = scene.Screen{Thermal: rapid.Bool().Draw(t, "thermal"), Flash: n(), Gloom: n(), Hurt: n()}
		require.NoError(t, r.Draw(&f))
		require.GreaterOrEqual(t, slices.Min(r.picture.colour), opaque)
	})
}

func TestAFloodOfParticlesIsBoundedAndSparesASmokeScreen(t *testing.T) {
	r := newSpriteRange(t, 1)
	require.NoError(t, r.Resize(480, 270))
	r.after(0, burstOf(scene.Shroud, 50))
	burst := burstOf(scene.Smoke, math.MaxUint32)
	burst.RadiusM = 8
	flood := slices.Repeat([]scene.Emitter{burst}, 1000)
	r.after(0.1, flood...)
	r.after(0.1, flood...)
	assert.Len(t, r.sprites.swarms[scene.Smoke].particles, swarmRoom)
	assert.Len(t, r.sprites.swarms[scene.Shroud].particles, 50)
	assert.Greater(t, r.sprites.smoke.step, finestStep, "so much smoke is sampled coarsely")
}

func TestALateBurstIsWhereATimelyOneHasGot(t *testing.T) {
	timely, late, burst := newSpriteRange(t, 1), newSpriteRange(t, 1), burstOf(scene.Chip, 40)
	timely.after(0, burst)
	for range 30 {
		timely.after(1.0 / 60)
	}
	burst.AgeSec = 0.5
	late.after(0, burst)
	want, got := timely.sprites.swarms[scene.Chip].particles, late.sprites.swarms[scene.Chip].particles
	require.NotEmpty(t, want)
	require.Len(t, got, len(want))
	for i := range want {
		assert.Less(t, got[i].at.minus(want[i].at).length(), float32(0.01))
	}
}

func TestARevokedBurstFades(t *testing.T) {
	r, burst := newSpriteRange(t, 1), burstOf(scene.Plaster, 40)
	calm := r.after(0)
	burst.Cause = 7
	r.after(0, burst)
	r.calm.Revoked = []scene.Cause{9, 8}
	r.after(0)
	assert.NotEqual(t, calm, r.after(scene.FadeSec+0.01), "another's cause leaves it")
	r.calm.Revoked = []scene.Cause{9, 7}
	r.after(0)
	r.calm.Revoked = nil
	assert.NotEqual(t, calm, r.after(scene.FadeSec/2))
	assert.Equal(t, calm, r.after(scene.FadeSec/2+0.01))
}

func TestSpritesLookTheSameOnAnyCoresAndAllocateNothing(t *testing.T) {
	one, many := newSpriteRange(t, 1), newSpriteRange(t, 4)
	f := one.calm
	for kind := range scene.Particles {
		f.Emitters = append(f.Emitters, burstOf(kind, 20))
	}
	f.Clock.StepSec, f.Weather.Rain, f.Revoked = 0.1, 1, []scene.Cause{1}
	f.HUD = []scene.Quad{{Shape: scene.Land, Half: mgl32.Vec2{20, 20}, Atlas: mgl32.Vec4{0, 0, 4}, Colour: scene.Colour{A: 255}}}
	for range 3 {
		require.NoError(t, one.Draw(&f))
		require.NoError(t, many.Draw(&f))
	}
	assert.Equal(t, one.picture.colour, many.picture.colour)
	assert.Zero(t, testing.AllocsPerRun(5, func() { _ = one.Draw(&f) }))
}
