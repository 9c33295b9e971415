package testsuite

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/world/structure"
)

func TestATankHalfBehindARidgeShowsItsTopOnEveryFrame(t *testing.T) {
	ridge := shaped(func(_, z float64) float64 { return max(2.6-0.9*math.Abs(z+36), 0) })
	r := staged(t, ridge, unit{vehicle: "kestrel", aboveM: 11}, unit{vehicle: "bulwark", z: -41, yawDeg: 90})
	turret, tracks := mgl64.Vec3{0, 2.3, -41}, mgl64.Vec3{0, 0.4, -39.2}
	r.Controls.Press(input.KeyD)
	for frame := range 16 {
		r.aimAt(turret)
		r.Tick(3)
		r.catchUp()
		r.again(boxesBetween(45, 90), noWires)
		solids, land := r.nearest(), r.distances()
		tank := where(wholeSky, func(p image.Point) bool { return solids[p.Y*width+p.X] != land[p.Y*width+p.X] })
		require.True(t, tank[r.pixelOf(turret)], "frame %d hides the turret", frame)
		require.False(t, tank[r.pixelOf(tracks)], "frame %d shows the tracks through the ridge", frame)
	}
	assert.Greater(t, stage.Float(r.player().Position.X), 5.0, "the helicopter strafed")
}

// powerLine crosses a plain from west to east.
var powerLine = built{flat, []structure.Structure{
	{Kind: structure.Pylon, Style: 1, At: fixed.Vec3{X: fixed.Int(-60), Z: fixed.Int(-100)}, Yaw: fixed.HalfPi},
	{Kind: structure.Pylon, Style: 2, At: fixed.Vec3{X: fixed.Int(60), Z: fixed.Int(-100)}, Yaw: fixed.HalfPi},
}}

func TestAWirePassesBeforeAFarObjectAndBehindANearOne(t *testing.T) {
	const x, z, wireM = 0, -100, 13.2 // the lowest pair, in the middle of the span
	r := staged(t, powerLine,
		unit{vehicle: "kestrel", x: x, aboveM: wireM, z: z + 300},
		unit{vehicle: "kestrel", x: x - 4.5, aboveM: wireM - 1.6, z: z + 22, yawDeg: 90},
		unit{vehicle: "kestrel", x: x + 7.5, aboveM: wireM - 1.6, z: z - 22, yawDeg: 90})
	r.Camera = &scene.Camera{Position: mgl64.Vec3{x, wireM, z + 60}, FovRad: mgl64.DegToRad(12)}
	r.Tick(1)
	r.catchUp()

	empty := r.again(noBoxes, noWires)
	wires := changed(r.again(noBoxes), empty)
	for name, object := range map[string]edit{"near": boxesBetween(25, 52), "far": boxesBetween(70, 95)} {
		alone := r.again(object, noWires)
		crossing := changed(alone, empty).core().core().and(wires)
		require.Greater(t, len(crossing), 20, "the wires do not cross the %s object", name)
		if seen := changed(r.again(object), alone).and(crossing); name == "near" {
			assert.Empty(t, seen, "a wire shows through the near object")
		} else {
			assert.Greater(t, len(seen), len(crossing)*2/3, "the far object hides the wire")
		}
	}
}

func TestWiresSagAndHideBehindTheLand(t *testing.T) {
	r := staged(t, powerLine, unit{vehicle: "kestrel"})
	r.catchUp()
	require.NotEmpty(t, r.Frame.Wires)
	wire := r.Frame.Wires[len(r.Frame.Wires)/2]
	eye, middle := r.Frame.Camera.Position, wire.From.Add(wire.To).Mul(0.5)
	chord := eye.Add(mgl64.Vec3{float64(middle.X()), float64(middle.Y()), float64(middle.Z())})
	r.Camera = &scene.Camera{Position: chord.Add(mgl64.Vec3{0, 0, 60}), FovRad: mgl64.DegToRad(30)}
	moved := scene.Narrow(eye.Sub(r.Camera.Position))
	wire.From, wire.To = wire.From.Add(moved), wire.To.Add(moved)
	r.catchUp()

	only := func(w scene.Wire) edit { return func(f *scene.Frame) { f.Wires = []scene.Wire{w} } }
	empty := r.again(noBoxes, noWires)
	drawn := changed(r.again(noBoxes, only(wire)), empty)
	assert.Empty(t, drawn.in(around(r.pixelOf(chord), 10)))
	assert.NotEmpty(t, drawn.in(around(r.pixelOf(chord.Sub(mgl64.Vec3{0, float64(wire.SagM), 0})), 1)))

	buried := scene.Wire{From: [3]float32{-50, -40, -200}, To: [3]float32{50, -40, -200}, RadiusM: 1}
	assert.Empty(t, changed(r.again(noBoxes, only(buried)), empty))
}
