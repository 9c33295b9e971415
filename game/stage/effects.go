package stage

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// wreckBlastM is the size of a unit's own explosion, as a crater's radius is a weapon's.
const wreckBlastM = 7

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
			s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 26, Velocity: narrow(e.Direction).Mul(-7), ScatterMPS: 20, RadiusM: 0.06})
			s.addStrike(e, where)
		case sim.HitGround:
			s.addEarth(at, float32(Float(e.Weapon.CraterRadius)))
			s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 7, Velocity: narrow(e.Direction).Mul(9).Add(up(14)), ScatterMPS: 12, RadiusM: 0.05})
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
		s.addBlast(where, wreckBlastM)
		s.emit(at, scene.Emitter{Kind: scene.Clod, Count: 60, Velocity: up(14), ScatterMPS: 18, RadiusM: 0.22})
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
	s.emit(at, scene.Emitter{
		Kind: scene.Flash, Count: 3, Along: narrow(e.Direction).Mul(4 * sizeM), Velocity: scene.Narrow(velocity), RadiusM: min(sizeM, 0.7),
	})
	s.emit(at, scene.Emitter{Kind: scene.Trail, Count: 1, Velocity: narrow(e.Direction).Mul(12), ScatterMPS: 2, RadiusM: 0.5 * sizeM})
	s.addGlow(where, 9, 4)
}

func (s *Stage) addStrike(e *sim.Event, where mgl64.Vec3) {
	sizeM := float32(Float(e.Weapon.CraterRadius))
	if e.Weapon.BlastRadius > 0 {
		s.addBlast(where, sizeM)
	} else {
		s.emit(s.frame.Camera.Relative(where).Add(up(0.3)), scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 0.6 * sizeM})
	}
}

// addEarth throws up what a crater held.
func (s *Stage) addEarth(at mgl32.Vec3, radiusM float32) {
	s.emit(at, scene.Emitter{Kind: scene.Dust, Count: uint32(3 * radiusM), Velocity: up(5 + radiusM), ScatterMPS: 4 * radiusM, RadiusM: 0.45 * radiusM})
	s.emit(at, scene.Emitter{Kind: scene.Clod, Count: uint32(9 * radiusM), Velocity: up(9 + 2*radiusM), ScatterMPS: 5 + 1.6*radiusM, RadiusM: 0.06 + 0.02*radiusM})
}

// addBlast is a fireball. Later particles are drawn over earlier ones, so the smoke comes first.
func (s *Stage) addBlast(where mgl64.Vec3, sizeM float32) {
	at := s.frame.Camera.Relative(where).Add(up(0.3 * sizeM))
	s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: 12, Velocity: up(1.2 * sizeM), ScatterMPS: 1.7 * sizeM, RadiusM: 0.27 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Fire, Count: 20, Velocity: up(2 * sizeM), ScatterMPS: 4.2 * sizeM, RadiusM: 0.36 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: uint32(8 * sizeM), Velocity: up(14), ScatterMPS: 14 + 3*sizeM, RadiusM: 0.08})
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 1.2 * sizeM})
	s.addGlow(where.Add(mgl64.Vec3{0, float64(sizeM), 0}), 9*sizeM, 26)
}

// glow is the light of a shot or a blast, which dies away.
type glow struct {
	where       mgl64.Vec3
	radiusM     float32
	born, ticks float64
}

const maxGlows = 24

func (s *Stage) addGlow(where mgl64.Vec3, radiusM float32, ticks float64) {
	if len(s.glows) == maxGlows {
		s.glows = slices.Delete(s.glows, 0, 1)
	}
	s.glows = append(s.glows, glow{where, radiusM, s.ticks, ticks})
}

func (s *Stage) addGlows() {
	firelight := mgl32.Vec3{11, 4.4, 1}
	s.glows = slices.DeleteFunc(s.glows, func(g glow) bool { return s.ticks >= g.born+g.ticks })
	for _, g := range s.glows {
		left := float32(1 - (s.ticks-g.born)/g.ticks)
		s.frame.Lights = append(s.frame.Lights, scene.Light{
			Position: s.frame.Camera.Relative(g.where), RadiusM: g.radiusM, Colour: firelight.Mul(left * left),
		})
	}
}
