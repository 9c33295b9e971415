package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/world"
)

const (
	pylonsWithinM  = 3500 // beyond, a pylon's members are under a tenth of a pixel wide
	latticeWithinM = 700
	wiresWithinM   = 1600
	sagM           = 5
	wireRadiusM    = 0.085 // thicker than life, so that a pilot sees it in time
)

type powerLines struct {
	world.PowerLines
	near []world.Pylon
}

func (s *Stage) addPowerLines() {
	eye, lines := s.frame.Camera.Position, &s.lines
	lines.near = lines.Near(lines.near[:0], Fixed(eye.X()), Fixed(eye.Z()), fixed.Int(pylonsWithinM))
	for _, pylon := range lines.near {
		pose, shape := s.pylonPose(pylon), s.models.farPylon
		if pose.Position.Len() < latticeWithinM {
			shape = s.models.pylon
		}
		s.frame.Placements = shape.Place(s.frame.Placements, pose)
		if pose.Position.Len() < wiresWithinM {
			s.addSpan(pose, s.pylonPose(lines.Pylon(pylon.Line, pylon.Index+1)))
		}
	}
}

// pylonPose stands a pylon on the land as it now is, facing along its line.
func (s *Stage) pylonPose(p world.Pylon) model.Pose {
	last, next := s.lines.Pylon(p.Line, p.Index-1), s.lines.Pylon(p.Line, p.Index+1)
	foot := fixed.Vec3{X: p.X, Y: s.Snapshot.Land.Height(p.X, p.Z), Z: p.Z}
	return model.Pose{
		Position: s.frame.Camera.Relative(Vector(foot)),
		Rotation: mgl32.QuatRotate(float32(math.Atan2(Float(next.X-last.X), Float(next.Z-last.Z))), up(1)),
	}
}

func (s *Stage) addSpan(from, to model.Pose) {
	for _, hook := range model.PylonHooks {
		s.frame.Wires = append(s.frame.Wires, scene.Wire{
			From: from.Position.Add(from.Rotation.Rotate(hook)), To: to.Position.Add(to.Rotation.Rotate(hook)),
			SagM: sagM, RadiusM: wireRadiusM,
		})
	}
}
