package gpu

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

const (
	leastNewShare = 0.08 // of a frame in the average
	cutM          = 150  // a camera that has moved farther in one frame shows something else
)

// history is what temporal anti-aliasing knows of the frames before.
type history struct {
	frames int  // that this one is averaged with
	kept   bool // the next may draw on this one
	still  bool // nothing has moved since the last

	camera    scene.Camera
	size      mgl32.Vec2
	fromWorld mgl32.Mat4
}

// begin starts a frame, and gives how far its rays are to be moved, in pixels.
func (h *history) begin(f *scene.Frame) (jitter mgl32.Vec2) {
	wanted := f.Temporal()
	if h.frames++; !wanted || !h.kept || !f.Screen.Follows || f.Camera.Position.Sub(h.camera.Position).Len() > cutM {
		h.frames = 0
	}
	h.kept, h.still, h.camera = wanted, f.Clock.StepSec == 0 && f.Camera == h.camera, f.Camera
	return jitterOf(h.frames)
}

// jitterOf is the R2 sequence of Roberts, any run of which covers a pixel evenly. It starts at the centre, and
// never leaves the pixel.
func jitterOf(frame int) mgl32.Vec2 {
	const plastic = 1.324717957244746
	n := float64(frame)
	return mgl32.Vec2{float32(math.Remainder(n/plastic, 1)), float32(math.Remainder(n/(plastic*plastic), 1))}
}

// stage tells the shaders how to find the last frame from a view that has been aimed, which it then remembers.
func (h *history) stage(b *screenBlock, v *view) {
	frame := &v.block
	b.worldFromPixel = mgl32.Mat3FromCols(frame.right, frame.up.Mul(-1), frame.forward).Mat4()
	b.historyFromWorld, b.lastSize, b.layer = h.fromWorld, h.size, 1-b.layer
	b.newShare, b.still, b.remembered = max(1/float32(h.frames+1), leastNewShare), flag(h.still), flag(h.kept)
	for axis, moved := range frame.jitter { // Lagrange's quadratic
		b.centring[0][axis], b.centring[1][axis], b.centring[2][axis] = moved*(moved+1)/2, 1-moved*moved, moved*(moved-1)/2
	}

	h.size = mgl32.Vec2{float32(frame.size[0]), float32(frame.size[1])}
	h.fromWorld = mgl32.Mat3FromRows(
		frame.right.Mul(frame.focalPx).Add(frame.forward.Mul(h.size.X()/2)),
		frame.up.Mul(-frame.focalPx).Add(frame.forward.Mul(h.size.Y()/2)),
		frame.forward).Mat4()
}
