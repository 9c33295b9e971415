package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// The limits of a free camera's lens.
const (
	leastFovDeg = 5
	mostFovDeg  = 120
)

// Flier moves a camera by the player's hands, in their own time and not the game's. Its zero value is at rest.
type Flier struct{ velocity mgl64.Vec3 }

// Fly turns, zooms and moves a camera for some seconds. It slides over the land and the water, and no wall can trap it.
func (f *Flier) Fly(s *stage.Stage, camera *scene.Camera, hands input.Handling, sec float64) {
	const usualMPS, hurriedMPS, restingMPS, easeSec, ceilingM = 14, 90, 0.05, 0.12, 10_000
	aim(camera, hands, sec)
	speedMPS := float64(usualMPS)
	if hands.Held.Has(input.Hurry) {
		speedMPS = hurriedMPS
	}
	wanted := along(camera.YawRad, camera.PitchRad).Mul(hands.Move.Away).
		Add(along(camera.YawRad+math.Pi/2, 0).Mul(hands.Move.Right)).
		Add(up.Mul(hands.Held.Balance(input.FlyUp, input.FlyDown))).Mul(speedMPS)
	if f.velocity = wanted.Add(f.velocity.Sub(wanted).Mul(math.Exp(-sec / easeSec))); f.velocity.Len() < restingMPS {
		f.velocity = mgl64.Vec3{}
	}
	eye := camera.Position.Add(f.velocity.Mul(sec))
	eye[1] = min(eye.Y(), max(camera.Position.Y(), ceilingM))
	camera.Position, camera.Velocity = s.Surface(eye), mgl64.Vec3{}
}

// Fixed is a camera that stands still, unless the land rises under it.
func Fixed(at scene.Camera) Rig {
	return func(s *stage.Stage, camera *scene.Camera) {
		*camera = at
		camera.Position = s.Surface(at.Position)
	}
}

// aim turns a long lens more slowly. Each press of a zoom is a step, so that a notch of the wheel counts.
func aim(camera *scene.Camera, hands input.Handling, sec float64) {
	const zoomPerSec, zoomPerPress, rollRadPerSec = 0.8, 0.06, 0.6
	share := min(camera.FovRad, 1)
	camera.YawRad = math.Remainder(camera.YawRad+share*hands.Turn.YawRad, 2*math.Pi)
	camera.PitchRad = mgl64.Clamp(camera.PitchRad+share*hands.Turn.PitchRad, -input.MaxPitchRad, input.MaxPitchRad)
	camera.RollRad = math.Remainder(camera.RollRad+rollRadPerSec*sec*hands.Held.Balance(input.RollRight, input.RollLeft), 2*math.Pi)
	zoom := zoomPerSec*sec*hands.Held.Balance(input.ZoomOut, input.ZoomIn) + zoomPerPress*hands.Pressed.Balance(input.ZoomOut, input.ZoomIn)
	camera.FovRad = mgl64.Clamp(camera.FovRad*math.Exp(zoom), mgl64.DegToRad(leastFovDeg), max(mgl64.DegToRad(mostFovDeg), camera.FovRad))
}
