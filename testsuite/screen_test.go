package testsuite

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// next draws the latest tick as play does, following on from the frame before.
func (r rig) next() *image.RGBA {
	r.t.Helper()
	_, err := r.Draw()
	require.NoError(r.t, err)
	return r.picture()
}

func (r rig) converged(samples int) plane {
	r.t.Helper()
	require.NoError(r.t, r.DrawConverged(samples))
	return planeOf(r.picture())
}

func TestUpscalingIsCloserToTheNativePictureThanBilinearScaling(t *testing.T) {
	const samples = 4
	r, size := staged(t, mast, unit{vehicle: "kestrel", aboveM: 20, yawDeg: 60}), image.Pt(320, 180)
	r.Camera, r.Looks.Quality.Shadows = &scene.Camera{Position: mgl64.Vec3{0, 23, 16}, PitchRad: -0.15, FovRad: 0.35}, 0
	require.NoError(t, r.Renderer.Resize(size.X*3/5, size.Y*3/5))
	bilinear := r.converged(samples).enlarged(size)
	require.NoError(t, r.Renderer.Resize(size.X, size.Y))
	native := r.converged(samples)
	r.Looks.Quality.Scale = 0.6
	upscaled := r.converged(samples)

	t.Logf("%.2f dB and SSIM %.4f; bilinear, %.2f dB and %.4f", upscaled.psnr(native), upscaled.ssim(native), bilinear.psnr(native), bilinear.ssim(native))
	assert.Greater(t, upscaled.psnr(native), bilinear.psnr(native)+0.3)
	assert.Greater(t, upscaled.ssim(native), bilinear.ssim(native)+0.003)
}

func TestNothingShimmersAsTheCameraCreeps(t *testing.T) {
	r := firstFlight(t, 1, "", nil) // facing pylons, wires, far trees and a city
	require.NoError(t, r.Renderer.Resize(240, 135))
	r.Look()
	camera := r.Frame.Camera
	camera.Position[1], camera.FovRad = camera.Position[1]+12, mgl64.DegToRad(18)
	r.Camera, r.Looks.Quality.Shadows = &camera, 0
	creep := func(settling int) (frames []plane) {
		r.see()
		for n := range settling + 4 {
			r.Camera.Position[0] += 0.02
			r.Camera.YawRad += 1e-4
			if frame := planeOf(r.next()); n >= settling {
				frames = append(frames, frame)
			}
		}
		return frames
	}
	with := creep(9)
	truth := r.converged(6)
	r.Looks.Quality.Temporal = false
	alone := planeOf(r.see())
	steady, few := shimmer(with)
	restless, many := shimmer(creep(0))

	t.Logf("shimmer %.2f, in %.3f%% of pixels; with no history, %.2f in %.3f%%", steady, 100*few, restless, 100*many)
	assert.Less(t, steady, restless/2)
	assert.Less(t, few, many/4)
	assert.Greater(t, with[len(with)-1].psnr(truth), alone.psnr(truth)+3, "it is steady by being right, and not by being blurred")
}

func TestThePlayersHelicopterStaysCrispAndItsRotorLeavesNoGhost(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 30})
	r.Looks.Quality.Shadows = 0
	r.Controls.Press(input.KeyD)
	r.Tick(120)
	r.see()
	var flown *image.RGBA
	for range 8 {
		r.Controls.Look(4, 0)
		r.Tick(1)
		flown = r.next()
	}
	middle := r.pixelOf(r.Frame.Camera.Position.Add(scene.Widen(r.Frame.Movers[0].Centre)))
	truth := r.converged(6)
	spatial := planeOf(r.see())
	machine := changed(r.again(), r.again(noBoxes))
	swept := where(around(middle, 70), func(p image.Point) bool { return !machine[p] })

	t.Logf("off by %.2f on the machine (%.2f with no history) and %.2f round it (%.2f)",
		planeOf(flown).apart(truth, machine), spatial.apart(truth, machine), planeOf(flown).apart(truth, swept), spatial.apart(truth, swept))
	assert.Less(t, planeOf(flown).apart(truth, machine), spatial.apart(truth, machine))
	assert.Less(t, planeOf(flown).apart(truth, swept), 1.15*spatial.apart(truth, swept), "history adds no ghost")
}

func TestHistorySurvivesAChangeOfScaleAndIsDroppedByACutOrAResize(t *testing.T) {
	r := staged(t, mast, unit{vehicle: "kestrel"})
	r.Camera, r.Looks.Quality.Shadows = &scene.Camera{Position: mgl64.Vec3{0, 30, 50}, FovRad: 0.9}, 0
	require.NoError(t, r.Renderer.Resize(161, 91))
	whole := r.converged(3)
	for _, scale := range []float32{0.5, 0.83, 1} {
		r.Looks.Quality.Scale = scale
		assert.Greater(t, planeOf(r.next()).psnr(whole), 30.0, "at %v", scale)
	}

	require.NoError(t, r.Renderer.Resize(150, 100))
	assert.Empty(t, changed(r.next(), r.see()), "after a resize")
	r.Camera.Position[1] += 200
	assert.Empty(t, changed(r.next(), r.see()), "after a cut")
}

func onScreen(screen scene.Screen) edit { return func(f *scene.Frame) { f.Screen = screen } }

func TestTheScreensEffects(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel"})
	r.Camera = &scene.Camera{Position: mgl64.Vec3{500, 60, 0}, PitchRad: -math.Pi / 2, FovRad: 0.9}
	r.catchUp()
	t.Run("glow", func(t *testing.T) { glowSurroundsWhatIsBrightAndFogsNothingElse(t, r) })
	t.Run("tints", func(t *testing.T) { flashesGloomAndHurtTintThePicture(t, r) })
	t.Run("Panini", func(t *testing.T) { paniniKeepsABallNearTheEdgeRound(t, r) })
}

func glowSurroundsWhatIsBrightAndFogsNothingElse(t *testing.T, r rig) {
	assert.Empty(t, changed(r.again(), r.again(onScreen(scene.Screen{}))), "sunlit land does not glow")

	flare := func(f *scene.Frame) {
		f.Lights = []scene.Light{{Position: mgl32.Vec3{0, -59, 0}, RadiusM: 4, Colour: mgl32.Vec3{900, 300, 60}}}
	}
	glowing, plain := r.again(flare), r.again(flare, onScreen(scene.Screen{}))
	lit := changed(plain, r.again(onScreen(scene.Screen{})))
	halo := changed(glowing, plain).keep(func(p image.Point) bool { return !lit[p] })
	require.Greater(t, len(halo), 300)
	assert.Greater(t, brightness(glowing, halo), brightness(plain, halo)+5)
	assert.Len(t, halo.in(around(centre, 70)), len(halo))
	assert.NotEmpty(t, coloured(plain, around(centre, 20), func(c color.RGBA) bool { return c.R > 245 && c.B < 150 }), "bright fire keeps its colour")
}

func flashesGloomAndHurtTintThePicture(t *testing.T, r rig) {
	plain := r.again(onScreen(scene.Screen{}))
	// shift is the change in red, green and blue at a pixel.
	shift := func(screen scene.Screen, at image.Point) (red, green, blue int) {
		c, was := r.again(onScreen(screen)).RGBAAt(at.X, at.Y), plain.RGBAAt(at.X, at.Y)
		return int(c.R) - int(was.R), int(c.G) - int(was.G), int(c.B) - int(was.B)
	}
	corner := image.Pt(5, 5)

	red, _, blue := shift(scene.Screen{Flash: 1}, centre)
	assert.Greater(t, red, blue+20, "a blast is warm")
	_, _, blue = shift(scene.Screen{Lightning: 1}, centre)
	assert.Greater(t, blue, 15)
	_, green, _ := shift(scene.Screen{Gloom: 1}, corner)
	assert.Less(t, green, -20)
	red, green, _ = shift(scene.Screen{Hurt: 1}, corner)
	assert.Greater(t, red, green+60)
	red, green, _ = shift(scene.Screen{Gloom: 1, Hurt: 1}, centre)
	assert.Less(t, red-green, 15, "the middle stays clear")
}

func (m mask) bounds() (box image.Rectangle) {
	for p := range m {
		box = box.Union(around(p, 0))
	}
	return box
}

// outline is wires round a ball that lies in a direction.
func outline(toward, up mgl64.Vec3) edit {
	const sides, awayM, radiusM = 24, 10, 1
	rim := func(side int) mgl32.Vec3 {
		return scene.Narrow(toward.Mul(awayM).Add(mgl64.QuatRotate(2*math.Pi*float64(side)/sides, toward).Rotate(up).Mul(radiusM)))
	}
	return func(f *scene.Frame) {
		for side := range sides {
			f.Wires = append(f.Wires, scene.Wire{From: rim(side), To: rim(side + 1), RadiusM: 0.04})
		}
	}
}

func paniniKeepsABallNearTheEdgeRound(t *testing.T, r rig) {
	for panini, wideness := range map[float64]float64{0: 1.55, 1: 1} {
		r.Camera = &scene.Camera{Position: mgl64.Vec3{500, 60, 0}, PitchRad: 0.5, FovRad: mgl64.DegToRad(90), Panini: panini}
		r.catchUp()
		right, up, forward := r.Camera.Axes()
		toward := forward.Add(right.Mul(math.Tan(mgl64.DegToRad(50)))).Normalize()
		ball := changed(r.again(noWires, outline(toward, up)), r.again(noWires)).bounds()
		assert.InDelta(t, wideness, float64(ball.Dx())/float64(ball.Dy()), 0.08, "at %v", panini)
		if panini > 0 { // flat perspective stretches a ball's outer half more
			assert.True(t, ball.Min.Add(ball.Max).Div(2).In(around(r.pixelOf(r.Camera.Position.Add(toward)), 2)))
		}
	}
}

func TestAMarkerLiesOnItsTargetUnderPaniniAtAnyScale(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 25}, unit{vehicle: "bulwark", x: 70, z: -60})
	r.Looks.FovDeg, r.Looks.Panini, r.Looks.Quality.Scale, r.Looks.Quality.Shadows = 90, 1, 0.7, 0
	r.Tick(sim.TicksPerSecond / 2) // to spot it
	shown := r.see()
	tank := changed(r.again(boxesBetween(60, 200)), r.again(noBoxes)).bounds()
	marker := changed(shown, r.again()).and(coloured(shown, tank.Inset(-25), isHostile)).bounds()
	require.False(t, marker.Empty())
	assert.InDelta(t, tank.Min.X+tank.Max.X, marker.Min.X+marker.Max.X, 2*3)
	assert.InDelta(t, tank.Min.Y, marker.Max.Y, 4)
}
