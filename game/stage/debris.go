package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// onWater reports whether a point is in open water, or no more than a height over it.
func (s *Stage) onWater(at fixed.Vec3, withinM float64) bool {
	land := s.Snapshot.Land
	surface := land.Height(at.X, at.Z)
	return land.Depth(at.X, at.Z) > 0 && Float(at.Y-surface) <= withinM && land.Footing(at) == surface
}

// unitOnWater is onWater for a unit. A ground vehicle knows what it is on, which spares the land a question.
func (s *Stage) unitOnWater(u *sim.Unit, withinM float64) bool {
	dry := s.catalogue.Vehicles[u.Vehicle].Ground != nil && u.Chassis.Surface != world.Water
	return !dry && s.onWater(u.Position, withinM)
}

// addSplash is a column of water in a skirt of spray.
func (s *Stage) addSplash(at mgl32.Vec3, sizeM float32) {
	s.emit(at, scene.Emitter{Kind: scene.Mist, Count: uint32(4 * sizeM), Velocity: up(1), OutwardMPS: 3 * sizeM, ScatterMPS: sizeM, RadiusM: 0.25 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Spray, Count: uint32(4 * sizeM), Velocity: up(4 + 1.4*sizeM), OutwardMPS: 1.2 * sizeM, ScatterMPS: 0.5 * sizeM, RadiusM: 0.16 * sizeM})
	for _, share := range [...]float32{0.2, 0.4, 0.6, 0.8, 1} {
		s.emit(at, scene.Emitter{
			Kind: scene.Spray, Count: uint32(2 + sizeM), Along: up(0.6 * sizeM),
			Velocity: up(share * (9 + 4.5*sizeM)), ScatterMPS: 1 + 0.6*sizeM, RadiusM: (0.26 - 0.16*share) * sizeM,
		})
	}
	s.emit(at, scene.Emitter{Kind: scene.Drop, Count: uint32(30 * sizeM * sizeM), Velocity: up(8 + 2*sizeM), ScatterMPS: 4 + 1.5*sizeM, RadiusM: 0.02 + 0.005*sizeM})
}

// addChips throws masonry and its dust back the way that a shot came.
func (s *Stage) addChips(at, back mgl32.Vec3, sizeM float32) {
	at = at.Add(back.Mul(0.3 * sizeM))
	s.emit(at, scene.Emitter{Kind: scene.Plaster, Count: uint32(1.5 * sizeM), Velocity: back.Mul(sizeM), ScatterMPS: 1.2 * sizeM, RadiusM: 0.4 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Chip, Count: uint32(20 * sizeM), Velocity: back.Mul(4 + sizeM).Add(up(3)), ScatterMPS: 5 + 1.6*sizeM, RadiusM: 0.06 + 0.025*sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 7, Velocity: back.Mul(9), ScatterMPS: 14, RadiusM: 0.05})
}

// addLeaves is what is left in the air where a tree's crown was.
func (s *Stage) addLeaves(foot mgl32.Vec3, tree world.Tree) {
	heightM := float32(14)
	if tree == world.Shrub {
		heightM = 3
	}
	crown, along := foot.Add(up(0.2*heightM)), up(0.8*heightM)
	s.emit(crown, scene.Emitter{Kind: scene.Leaf, Count: uint32(10 * heightM), Along: along, Velocity: up(9), ScatterMPS: 18, RadiusM: 0.24})
	s.emit(foot, scene.Emitter{Kind: scene.Clod, Count: uint32(heightM), Along: along, Velocity: up(2), ScatterMPS: 5, RadiusM: 0.14})
	if tree == world.SnowyConifer {
		s.emit(crown, scene.Emitter{Kind: scene.Spray, Count: 8, Along: along, ScatterMPS: 4, RadiusM: 1})
	}
}
