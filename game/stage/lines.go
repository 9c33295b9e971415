package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

const (
	pylonsWithinM  = 3500 // beyond, a pylon's members are under a tenth of a pixel wide
	latticeWithinM = 700
	wiresWithinM   = 1600
	sagM           = 4
	wireRadiusM    = 0.085 // thicker than life, so that a pilot sees it in time
)

// addPowerLines draws the pylons, and wires between each two whose styles are consecutive.
func (s *Stage) addPowerLines(land *world.Windows) {
	s.pylons = land.Near(s.pylons[:0], structure.Pylon, pylonsWithinM)
	slices.SortFunc(s.pylons, func(a, b structure.Structure) int { return cmp.Compare(a.Style, b.Style) })
	var last model.Pose
	for i := range s.pylons {
		pylon := &s.pylons[i]
		pose, shape := s.pylonPose(pylon), s.models.farPylon
		distanceM := pose.Position.Len()
		if distanceM < latticeWithinM {
			shape = s.models.pylon
		}
		if distanceM < pylonsWithinM {
			pose.Cold = true
			s.place(shape, pose, true)
		}
		if i > 0 && pylon.Style == s.pylons[i-1].Style+1 && distanceM < wiresWithinM {
			s.addSpan(last, pose)
		}
		last = pose
	}
}

// pylonPose topples a fallen pylon away from its road, which takes its wires down with it.
func (s *Stage) pylonPose(p *structure.Structure) model.Pose {
	const fallTicks, lyingRad = 2 * sim.TicksPerSecond, 0.51 * math.Pi
	pose := model.Pose{Position: s.frame.Camera.Relative(Vector(p.At)), Rotation: mgl32.QuatRotate(-float32(Float(p.Yaw)), up(1))}
	if p.Fallen {
		fallen := mgl32.Clamp(float32(s.ticks-float64(p.FellAt))/fallTicks, 0, 1)
		pose.Rotation, pose.Char = pose.Rotation.Mul(mgl32.QuatRotate(-lyingRad*fallen*fallen, mgl32.Vec3{0, 0, 1})), 0.6*fallen
	}
	return pose
}

func (s *Stage) addSpan(from, to model.Pose) {
	for _, hook := range model.PylonHooks {
		s.frame.Wires = append(s.frame.Wires, scene.Wire{
			From: from.Position.Add(from.Rotation.Rotate(hook)), To: to.Position.Add(to.Rotation.Rotate(hook)),
			SagM: sagM, RadiusM: wireRadiusM,
		})
	}
}
