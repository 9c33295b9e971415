package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// wreckBlastM is the size of a unit's own explosion, as impactM is a weapon's.
const wreckBlastM = 7

// dropSplashM is the size of the splash of a torpedo or a mine as it goes in.
const dropSplashM = 1.5

// largestStrikeM is the most that calibre alone makes of a hit.
const largestStrikeM = 3.5

// impactM is the size of what a weapon's shot does where it ends: by its blast, or else by its calibre.
func impactM(weapon *catalogue.Weapon) float32 {
	if radiusM := float32(Float(weapon.BlastRadius)); radiusM > 0 {
		return min(0.42*radiusM, 2+0.25*radiusM)
	}
	return min(0.2+0.047*float32(weapon.Calibre), largestStrikeM)
}

// emit adds a burst of particles at a point relative to the camera.
func (s *Stage) emit(at mgl32.Vec3, e scene.Emitter) {
	if e.Count > 0 {
		e.Position, e.Cause, e.AgeSec = at, s.telling.cause, float32(s.telling.lateTicks*tickSec)
		s.frame.Emitters = append(s.frame.Emitters, e)
	}
}

func (s *Stage) addEvents() {
	for i := range s.Snapshot.Events {
		e := &s.Snapshot.Events[i]
		where := Vector(e.Position)
		at := s.frame.Camera.Relative(where)
		switch s.tell(e); e.Kind {
		case sim.Fired:
			s.addMuzzleFlash(e)
		case sim.Destroyed, sim.Crashed:
			if s.blowsUp(e) {
				s.addWrecking(e, where)
			}
		case sim.HitUnit, sim.HitGround, sim.HitStructure, sim.HitWater:
			s.addSpentTrail(e)
			s.addHit(e, where)
		case sim.Detonated:
			s.addDetonation(e, where)
		case sim.Bounced, sim.Stuck:
			s.addTouchdown(e, at)
		case sim.Splashed:
			s.addSplash(at, dropSplashM)
		case sim.Opened:
			s.addOpening(at, e.Weapon.Field)
		case sim.Foiled:
			s.addFoiling(e, at)
		case sim.Leapt:
			s.addEarth(at, dropSplashM)
		case sim.Collapsed:
			s.beginCollapse(e)
		case sim.Stepped, sim.Thudded:
			s.addFootfall(e)
		case sim.Severed:
			s.sever(e)
		case sim.Felled:
			s.addLeaves(at, e.Tree)
		}
	}
	s.blame(0)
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

// Explode is a flash, a shock and a fireball that rolls up into smoke. Its size is about the radius
// of the crater that it would leave.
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
