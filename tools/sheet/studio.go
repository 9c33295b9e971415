package main

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

const (
	// The camera always looks one way, with the afternoon sun over its shoulder, and the model turns.
	cameraYawRad = 1.65
	longLensRad  = 0.5
	wideLensRad  = 0.95
	closeM       = 5
)

// studio is a level plain under a clear sky.
type studio struct {
	*game.Offscreen
	aspect float32
}

func openStudio(size image.Point, hour float64) (*studio, error) {
	plain := worldtest.Plot{Shape: func(s *world.Sample, _, _ int) {
		s.Paint = world.Paint{Colour: world.Colour{R: 132, G: 136, B: 118}, Grain: world.Paved}
	}}
	layout := world.Single(world.Rect{X0: -128, Z0: -128, X1: 128, Z1: 128}, fixed.Int(16), fixed.Int(4000))
	o, err := game.NewOffscreen(sim.New(plain, 1), layout, game.Output{Width: size.X, Height: size.Y})
	if err != nil {
		return nil, err
	}
	o.Looks.Hour, o.Looks.Weather = hour, scene.Weather{}
	return &studio{o, float32(size.X) / float32(size.Y)}, nil
}

// take draws a cell, and gives its caption.
func (s *studio) take(c *cell) (*image.RGBA, string, error) {
	pose := c.pose
	pose.Rotation = mgl32.QuatRotate(math.Pi-cameraYawRad+mgl32.DegToRad(c.view.bearingDeg), mgl32.Vec3{0, 1, 0})
	// Every level is framed as the finest is, so that they can be compared.
	camera, origin := s.frame(model.NewLibrary().Placed(nil, c.model.PlaceAt(nil, &pose, 0)...), c.view, pose.Rotation)
	s.Camera, pose.Position = &camera, origin
	if _, _, err := s.Renderer.Ready(); err != nil {
		return nil, "", err
	}
	if _, err := s.Settle(); err != nil {
		return nil, "", err
	}
	s.Frame.Screen.Follows, s.Frame.Quality.Temporal = false, false
	s.Frame.Placements = c.model.PlaceAt(s.Frame.Placements, &pose, c.level)
	if err := s.Renderer.Draw(&s.Frame); err != nil {
		return nil, "", err
	}
	picture, err := s.Renderer.Picture()
	boxes := len(model.NewLibrary().Placed(nil, s.Frame.Placements...))
	return picture, fmt.Sprintf("%s: %d boxes, %d parts", c.label, boxes, len(s.Frame.Placements)), err
}

// frame places the camera for some boxes that stand on the ground, and gives their origin relative to it.
func (s *studio) frame(boxes []scene.Box, v view, turn mgl32.Quat) (scene.Camera, mgl32.Vec3) {
	camera := scene.Camera{YawRad: cameraYawRad, PitchRad: -float64(mgl32.DegToRad(v.elevationDeg)), FovRad: longLensRad}
	wideRight, wideUp, wideForward := camera.Axes()
	right, up, forward := scene.Narrow(wideRight), scene.Narrow(wideUp), scene.Narrow(wideForward)
	middle := middleOf(boxes, right).Add(middleOf(boxes, up)).Add(middleOf(boxes, forward))
	const margin = 1.12
	tanHalf := float32(math.Tan(longLensRad/2)) / margin
	var backM, depthM float32
	lowest := float32(math.MaxFloat32)
	for i := range boxes {
		for _, corner := range boxes[i].Corners {
			to := corner.Sub(middle)
			backM = max(backM, max(mgl32.Abs(to.Dot(up)), mgl32.Abs(to.Dot(right))/s.aspect)/tanHalf-to.Dot(forward))
			lowest = min(lowest, corner.Y())
		}
		if to := boxes[i].Corners[0].Sub(middle); to.Cross(forward).Len() < 1 {
			depthM = max(depthM, -to.Dot(forward))
		}
	}
	if backM /= v.zoom; v.close {
		backM, camera.FovRad = depthM+closeM, wideLensRad
	}
	if v.towards != nil {
		middle = turn.Rotate(*v.towards)
	}
	eye := middle.Sub(forward.Mul(backM))
	const leastEyeM = 0.5
	camera.Position = mgl64.Vec3{0, worldtest.Level + float64(max(eye.Y()-lowest, leastEyeM)), 0}
	return camera, eye.Mul(-1)
}

// middleOf is the point of an axis that is half way between the boxes' ends along it.
func middleOf(boxes []scene.Box, axis mgl32.Vec3) mgl32.Vec3 {
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for i := range boxes {
		for _, corner := range boxes[i].Corners {
			low, high = min(low, corner.Dot(axis)), max(high, corner.Dot(axis))
		}
	}
	return axis.Mul((low + high) / 2)
}
