package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	contrailM  = 2200 // engines leave trails above this altitude
	vapourMPS2 = 45   // and wing tips do when a turn is this hard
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
	case vehicle.Plane != nil:
		s.addContrails(u, pose)
	case vehicle.Ground != nil:
		s.addDust(u, vehicle.Ground, &pose)
	}
}

// raised is the cloud and the bits that a unit stirs up from as far as a height below it.
func (s *Stage) raised(u *sim.Unit, withinM float64) (cloud, bits scene.Particle) {
	if s.onWater(u.Position, withinM) {
		return scene.Mist, scene.Drop
	}
	return scene.Wash, scene.Clod
}

// addContrails lays a strand for each tick flown, from the engines up high and from the wing tips in a
// hard turn.
func (s *Stage) addContrails(u *sim.Unit, pose model.Pose) {
	velocity, ticks := narrow(u.Velocity), s.beats(1)
	flown := velocity.Mul(-tickSec * float32(ticks))
	atTick := pose.Position.Sub(velocity.Mul(tickSec * float32(s.ticks-float64(int(s.ticks)))))
	pullMPS2 := velocity.Sub(narrow(s.before(u).Velocity)).Len() / tickSec
	high, hard := min((float32(Float(u.Position.Y))-contrailM)/300, 1), min(pullMPS2/vapourMPS2-1, 1)
	for _, side := range [...]float32{-1, 1} {
		if engine := (mgl32.Vec3{0.7 * side, 0, 9}); high > 0 {
			s.emit(atTick.Add(pose.Rotation.Rotate(engine)), scene.Emitter{Kind: scene.Contrail, Count: ticks, Along: flown, RadiusM: 0.55 * high})
		}
		if tip := (mgl32.Vec3{5.44 * side, 0, 3.4}); hard > 0 {
			s.emit(atTick.Add(pose.Rotation.Rotate(tip)), scene.Emitter{Kind: scene.Vapour, Count: 2 * ticks, Along: flown, RadiusM: 0.05 + 0.15*hard})
		}
	}
}
