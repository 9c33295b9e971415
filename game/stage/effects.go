package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// wreckBlastM is the size of a unit's own explosion, as a crater's radius is a weapon's.
const wreckBlastM = 7

// emit adds a burst of particles at a point relative to the camera.
func (s *Stage) emit(at mgl32.Vec3, e scene.Emitter) {
	if e.Count > 0 {
		e.Position = at
		s.frame.Emitters = append(s.frame.Emitters, e)
	}
}

func (s *Stage) addEvents() {
	for i := range s.Snapshot.Events {
		e := &s.Snapshot.Events[i]
		where := Vector(e.Position)
		at := s.frame.Camera.Relative(where)
		switch e.Kind {
		case sim.Fired:
			s.addMuzzleFlash(e)
		case sim.Destroyed, sim.Crashed:
			s.addWrecking(e, where)
		case sim.HitUnit:
			s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 26, Velocity: narrow(e.Direction).Mul(-7), ScatterMPS: 20, RadiusM: 0.04})
			s.addRicochet(e, at, narrow(e.Direction).Mul(-0.3))
			s.addStrike(e, where)
		case sim.HitGround:
			s.addEarth(at, float32(Float(e.Weapon.CraterRadius)))
			s.addRicochet(e, at, mgl32.Vec3{narrow(e.Direction).X(), 0, narrow(e.Direction).Z()})
			s.addStrike(e, where)
		case sim.HitStructure:
			// It bursts just off the wall, which would hide half of it.
			s.addChips(at, narrow(e.Direction).Mul(-1), float32(Float(e.Weapon.CraterRadius)))
			s.addStrike(e, where.Sub(Vector(e.Direction).Mul(0.4*Float(e.Weapon.CraterRadius))))
		case sim.HitWater:
			s.addSplash(at, float32(Float(e.Weapon.CraterRadius)))
		case sim.Collapsed:
			s.beginCollapse(e)
		case sim.Felled:
			s.addLeaves(at, e.Tree)
		}
	}
}

// addWrecking is a unit blowing up, or its wreck coming down. Water puts out the latter.
func (s *Stage) addWrecking(e *sim.Event, where mgl64.Vec3) {
	const withinM = 3
	at, wet := s.frame.Camera.Relative(where), s.onWater(e.Position, withinM)
	if wet {
		s.addSplash(at, wreckBlastM)
	}
	if !wet || e.Kind == sim.Destroyed {
		s.Explode(where, wreckBlastM)
		s.addScrap(at, wreckBlastM)
	}
}

// addMuzzleFlash keeps the flash on the muzzle, which is drawn a little behind the tick that fired.
func (s *Stage) addMuzzleFlash(e *sim.Event) {
	if e.Weapon.Look == catalogue.Bomb {
		return
	}
	var velocity mgl64.Vec3
	if shooter := s.Snapshot.Now.Unit(e.Shooter); shooter != nil {
		velocity = Vector(shooter.Velocity)
	}
	where := Vector(e.Position).Add(velocity.Mul((s.ticks - float64(e.Tick)) * tickSec))
	at, sizeM := s.frame.Camera.Relative(where), 0.22*float32(Float(e.Weapon.CraterRadius))
	barrel, carried := narrow(e.Direction), scene.Narrow(velocity)
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 3, Along: barrel.Mul(4 * sizeM), Velocity: carried, RadiusM: min(2*sizeM, 1.3)})
	s.emit(at, scene.Emitter{Kind: scene.Fume, Count: uint32(1 + 4*sizeM), Velocity: carried.Add(barrel.Mul(14)), ScatterMPS: 6 * sizeM, RadiusM: 0.5 * sizeM})
	if e.Weapon.BlastRadius == 0 {
		aside := barrel.Cross(up(4))
		s.emit(at.Sub(barrel), scene.Emitter{Kind: scene.Casing, Count: 1, Velocity: carried.Add(aside), ScatterMPS: 1.5, RadiusM: 0.06})
	}
	s.addGlow(glow{where: where, radiusM: 9, ticks: 4})
}

func (s *Stage) addStrike(e *sim.Event, where mgl64.Vec3) {
	sizeM := float32(Float(e.Weapon.CraterRadius))
	if e.Weapon.BlastRadius > 0 {
		s.Explode(where, sizeM)
		return
	}
	s.emit(s.frame.Camera.Relative(where).Add(up(0.3)), scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 1.1 * sizeM})
	s.addGlow(glow{where: where.Add(mgl64.Vec3{0, 1, 0}), radiusM: 5 * sizeM, ticks: 6})
}

// addRicochet strikes sparks, and sends some solid shots glancing off along a direction and upward.
func (s *Stage) addRicochet(e *sim.Event, at, onward mgl32.Vec3) {
	const oneIn = 3
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 9, Velocity: onward.Mul(9).Add(up(12)), ScatterMPS: 12, RadiusM: 0.035})
	if e.Weapon.BlastRadius == 0 && uint64(e.Position.X>>16)%oneIn == 0 {
		s.emit(at, scene.Emitter{Kind: scene.Ricochet, Count: 1, Velocity: onward.Mul(110).Add(up(55)), ScatterMPS: 45, RadiusM: 0.08})
	}
}

// addEarth throws up what a crater held: a jet of soil, a skirt of dust along the ground, and clods.
func (s *Stage) addEarth(at mgl32.Vec3, radiusM float32) {
	const leastSkirtM = 2.5
	for _, share := range [...]float32{0.3, 0.65, 1} {
		s.emit(at, scene.Emitter{
			Kind: scene.Dust, Count: uint32(1 + 0.5*radiusM), Velocity: up(share * (4 + 6*radiusM)), ScatterMPS: 2.2 * radiusM, RadiusM: (0.42 - 0.2*share) * radiusM,
		})
	}
	if radiusM > leastSkirtM {
		s.emit(at, scene.Emitter{Kind: scene.Dust, Count: 26, Velocity: up(0.4 * radiusM), OutwardMPS: 7 * radiusM, ScatterMPS: 1.2 * radiusM, RadiusM: 0.22 * radiusM})
	}
	s.emit(at, scene.Emitter{
		Kind: scene.Clod, Count: uint32(10 * radiusM * radiusM), Velocity: up(9 + 2.2*radiusM), ScatterMPS: 5 + 1.9*radiusM, RadiusM: 0.05 + 0.018*radiusM,
	})
}

// addScrap is what a machine is blown into.
func (s *Stage) addScrap(at mgl32.Vec3, sizeM float32) {
	s.emit(at, scene.Emitter{Kind: scene.Scrap, Count: 90, Velocity: up(2 * sizeM), ScatterMPS: 3 * sizeM, RadiusM: 0.03 * sizeM})
	for i := range 5 {
		s.throw(at, i, sizeM)
	}
}

// Explode is a flash, a shock and a fireball that rolls up into smoke. Its size is the radius of the
// crater that it would leave.
func (s *Stage) Explode(where mgl64.Vec3, sizeM float32) {
	at := s.frame.Camera.Relative(where).Add(up(0.3 * sizeM))
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 2.6 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: 0.55 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Fire, Count: 16, Velocity: up(2.5 * sizeM), ScatterMPS: 5.5 * sizeM, RadiusM: 0.45 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Fire, Count: 14, Velocity: up(4 * sizeM), ScatterMPS: 7 * sizeM, RadiusM: 0.24 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: 10, Along: up(sizeM), Velocity: up(1.1 * sizeM), ScatterMPS: 1.5 * sizeM, RadiusM: 0.3 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: uint32(22 * sizeM), Velocity: up(14), ScatterMPS: 16 + 5*sizeM, RadiusM: 0.03})
	s.emit(at, scene.Emitter{Kind: scene.Ember, Count: uint32(12 * sizeM), Velocity: up(3 * sizeM), ScatterMPS: 4 * sizeM, RadiusM: 0.04})
	s.addGlow(glow{where: where.Add(mgl64.Vec3{0, 1.2 * float64(sizeM), 0}), radiusM: 11 * sizeM, ticks: 60})
}
