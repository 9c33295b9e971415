package testsuite

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// nearLand is a stack of windows that is quick to build.
var nearLand = world.Layout{Levels: 4, Cell: 4 * fixed.One, Width: 512, Depth: 512, View: 6000 * fixed.One}

func spriteRig(t *testing.T, g *sim.Game, renderer game.Choice) rig {
	t.Helper()
	r := ownRig(t, g, nearLand, checked(t, renderer))
	r.Looks.Hour, r.Looks.Weather = 12, scene.Weather{BaseM: 900, ThicknessM: 300}
	return r
}

// hovering is a game with the player's helicopter over some land, and an enemy ahead.
func hovering(land shaped) *sim.Game {
	g := sim.New(land, 1)
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Height: fixed.Int(20)})
	g.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, X: fixed.Int(-60), Z: fixed.Int(-150)})
	return g
}

// overlayOf draws quads on the curtain.
func (r rig) overlayOf(quads []scene.Quad) *image.RGBA {
	f := r.Frame
	f.HUD = nil
	var c canvas.Canvas
	c.Begin(&f, width, height)
	menu.DrawCurtain(&c, 1)
	f.HUD = append(f.HUD, quads...)
	require.NoError(r.t, r.Renderer.DrawOverlay(&f))
	return r.picture()
}

// channelsApart gives the mean and the greatest difference of two pictures' channels, out of 255.
func channelsApart(a, b *image.RGBA) (mean, most float64) {
	for i := range a.Pix {
		if off := math.Abs(float64(a.Pix[i]) - float64(b.Pix[i])); i%4 != 3 {
			mean, most = mean+off/float64(len(a.Pix)*3/4), max(most, off)
		}
	}
	return mean, most
}

func TestTheCPUsHUDAgreesWithTheGPUs(t *testing.T) {
	hills := shaped(func(x, z float64) float64 { return 100 + 90*math.Sin(x/300)*math.Cos(z/400) })
	cpu, gpu := spriteRig(t, hovering(hills), game.CPU), spriteRig(t, hovering(hills), game.Vulkan)
	shapes := map[scene.Shape]bool{}
	for _, view := range []string{"radar", "map"} {
		for _, r := range []rig{cpu, gpu} {
			r.Controls.Look(300, 0)
			r.Tick(30)
			if view == "map" {
				r.tap(input.KeyTab)
			}
			r.catchUp()
		}
		quads := append(slices.Clone(cpu.Frame.HUD), scene.Quad{
			Shape: scene.Arc, Centre: mgl32.Vec2{240, 135}, Half: mgl32.Vec2{70, 70}, Colour: canvas.Amber, Foot: canvas.Faint,
			TurnRad: 2, StrokePx: 5, SweepRad: 1, HaloPx: 3,
		})
		for _, q := range quads {
			shapes[q.Shape] = true
		}
		marks := slices.DeleteFunc(slices.Clone(quads), func(q scene.Quad) bool { return q.Shape == scene.Land })
		mean, most := channelsApart(cpu.overlayOf(marks), gpu.overlayOf(marks))
		t.Logf("%s without land: mean %.2f, most %.0f", view, mean, most)
		assert.Less(t, mean, 0.1, view)
		assert.LessOrEqual(t, most, 4.0, view)
		mean, most = channelsApart(cpu.overlayOf(quads), gpu.overlayOf(quads))
		t.Logf("%s: mean %.2f, most %.0f", view, mean, most)
		assert.Less(t, mean, 0.5, view)
		assert.LessOrEqual(t, most, 8.0, view)
	}
	assert.Len(t, shapes, int(scene.Land)+1, "every shape was compared")
}

func TestTheCPUsTracersAreWhereTheBulletsAre(t *testing.T) {
	r := spriteRig(t, hovering(flat), game.CPU)
	r.Looks.Hour = 0
	r.aimAt(mgl64.Vec3{100, 120, -400})
	r.Tick(30)
	r.hold(input.MouseLeft, 1)
	for _, ticks := range []int{3, 60, 120} {
		r.watch(ticks)
		require.Len(t, r.Game().State.Bullets, 1)
		bullet, now := r.Game().State.Bullets[0], r.Game().State.Tick
		head := stage.Vector(bullet.PositionAt(now, r.Game().Catalogue))
		r.Camera = &scene.Camera{Position: head.Add(mgl64.Vec3{-60, 0, 0}), YawRad: math.Pi / 2, FovRad: 0.9}
		r.see()
		picture := r.again(noBoxes)
		behind := head.Add(stage.Vector(bullet.PositionAt(now-1, r.Game().Catalogue)).Sub(head).Normalize())
		assert.NotEmpty(t, coloured(picture, around(r.pixelOf(behind), 1), isFire), "within a pixel, a metre behind it")
		assert.Empty(t, coloured(picture, around(r.pixelOf(head.Mul(2).Sub(behind)), 1), isFire), "and nothing a metre ahead")
	}
}

func TestTheCPUsEffects(t *testing.T) {
	r := spriteRig(t, hovering(func(_, z float64) float64 { return min(max(-z-wallM, 0)*20, 300) }), game.CPU)
	r.Camera = &scene.Camera{Position: mgl64.Vec3{30, rangeEyeM, 0}, FovRad: 0.9}
	r.see()
	afresh := func(edits ...edit) *image.RGBA { return r.again(append(edits, wait(scene.ParticleLifeSec+1))...) }
	calm := afresh()
	shown := func(edits ...edit) int { return len(changed(calm, afresh(edits...)).in(around(centre, 40))) }

	for kind := range scene.Particles {
		before, behind := cloud(kind, 40, 1), cloud(kind, wallM+90, 8)
		before.Along, before.AgeSec = mgl32.Vec3{4, 0, 0}, 0.1*scene.ParticleKinds()[kind].LifeSec
		assert.Greater(t, shown(emitting(before)), 20, "kind %d shows", kind)
		assert.Zero(t, shown(emitting(behind)), "the cliff hides kind %d", kind)
	}
	for aheadM, shows := range map[float32]bool{60: true, wallM + 90: false} {
		beam := scene.Beam{From: mgl32.Vec3{-20, 0, -aheadM}, To: mgl32.Vec3{20, 0, -aheadM}, RadiusM: 0.3, Colour: mgl32.Vec3{4, 0, 0}}
		assert.Equal(t, shows, shown(func(f *scene.Frame) { f.Beams = []scene.Beam{beam} }) > 0, "a beam")
		well := scene.Well{Position: mgl32.Vec3{0, 0, -aheadM}, HorizonM: 2, Heat: 1}
		assert.Equal(t, shows, shown(func(f *scene.Frame) { f.Wells = []scene.Well{well} }) > 0, "a well")
	}

	screen := cloud(scene.Shroud, 40, 6)
	screen.AgeSec = 0.5
	smoked := afresh(emitting(screen))
	assert.Empty(t, changed(smoked, r.again(emitting(cloud(scene.Spark, 80, 0.5)))), "smoke hides the sparks behind it")
	assert.NotEmpty(t, changed(smoked, r.again(emitting(cloud(scene.Spark, 20, 0.5)))), "and not those before it")

	corner, whole := image.Pt(5, 5), where(around(centre, 20), func(image.Point) bool { return true })
	hurt := afresh(func(f *scene.Frame) { f.Screen.Hurt = 1 }).RGBAAt(corner.X, corner.Y)
	assert.Greater(t, int(hurt.R), 2*int(hurt.G), "a hit is red")
	assert.Greater(t, brightness(afresh(func(f *scene.Frame) { f.Screen.Flash = 0.5 }), whole), 1.2*brightness(calm, whole), "a blast flashes")
	assert.Greater(t, shown(func(f *scene.Frame) { f.Weather.Rain = 1 }), 20, "rain")
	assert.Greater(t, shown(func(f *scene.Frame) { f.Weather.Snow = 1 }), 20, "snow")
}

func TestOnTheCPUASmokeScreenHidesAMachineFromTheEyeAndTheThermalView(t *testing.T) {
	g := sim.New(shaped(flat), 1)
	simtest.Refit(g, "bulwark", "smoke")
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("bulwark")})
	behind := g.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, X: fixed.Int(22), Z: fixed.Int(-70)})
	r := spriteRig(t, g, game.CPU)
	r.Looks.Quality.Particles = 0
	enemy := stage.Vector(g.Centre(g.State.Unit(behind)))
	shown := func() int { return len(changed(r.again(), r.again(boxesBetween(0, 50)))) }
	hot := func() int {
		heat := r.again(func(f *scene.Frame) { f.Screen.Thermal = true })
		return len(coloured(heat, around(r.pixelOf(enemy), 12), func(c color.RGBA) bool { return c.R > 200 && c.G > 150 }))
	}
	r.aimAt(enemy.Sub(mgl64.Vec3{22, 0, 0}))
	r.see()
	plain, warm := shown(), hot()
	require.Greater(t, min(plain, warm), 40)

	r.hold(input.MouseLeft, 2)
	r.Tick(sim.TicksPerSecond * 2 / 3)
	r.watch(sim.TicksPerSecond * 3 / 2)
	require.False(t, r.Game().Sees(r.player(), r.Game().State.Unit(behind)))
	assert.Less(t, shown(), plain/5)
	assert.Less(t, hot(), warm/5)
}
