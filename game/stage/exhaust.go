package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// strewn gives a moving emitter a particle every so many ticks, and more at speed, so that they still
// touch.
func (s *Stage) strewn(e scene.Emitter, periodTicks int, velocity mgl32.Vec3) scene.Emitter {
	apartTicks := 2 * e.RadiusM / max(velocity.Len()*tickSec, 1e-3)
	e.Count = s.beats(max(min(periodTicks, int(apartTicks)), 1))
	e.Along, e.Velocity = velocity.Mul(-s.frame.Clock.StepSec), e.Velocity.Add(velocity.Mul(0.4))
	return e
}

// addStirred is what a unit leaves in the air as it goes.
func (s *Stage) addStirred(u *sim.Unit, vehicle *catalogue.Vehicle, pose model.Pose) {
	switch {
	case vehicle.Helicopter != nil:
		s.addRotorAir(u, vehicle, &pose)
	case vehicle.Robot != nil:
		s.addRobotAir(u, vehicle, &pose)
	case vehicle.Plane != nil:
		s.addPlaneAir(u, vehicle, &pose)
	case vehicle.Ground != nil:
		s.addDust(u, vehicle.Ground, &pose)
	}
}

// raised is the cloud and the bits that a unit stirs up from as far as a height below it.
func (s *Stage) raised(u *sim.Unit, withinM float64) (cloud, bits scene.Particle) {
	if s.unitOnWater(u, withinM) {
		return scene.Mist, scene.Drop
	}
	return scene.Wash, scene.Clod
}
