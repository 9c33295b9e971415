package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// addHit is a shot striking something.
func (s *Stage) addHit(e *sim.Event, where mgl64.Vec3) {
	at, sizeM, along := s.frame.Camera.Relative(where), impactM(e.Weapon), narrow(e.Direction)
	switch {
	case e.Weapon.Look == catalogue.Beam:
		s.addScorching(e, at)
	case e.Weapon.Look == catalogue.Flame:
		s.emit(at, scene.Emitter{Kind: scene.Flame, Count: 2, Velocity: up(3), OutwardMPS: 9, ScatterMPS: 3, RadiusM: 1.3})
	case s.underwater(e):
		s.addWaterColumn(where, sizeM)
	case e.Kind == sim.HitWater:
		s.addSplash(at, sizeM)
	case e.Kind == sim.HitUnit && s.strikesSoldier(e):
		s.emit(at, scene.Emitter{Kind: scene.Wash, Count: 2, ScatterMPS: 1, RadiusM: 0.08})
		s.addStrike(e, where)
	case e.Kind == sim.HitUnit && e.Outcome == catalogue.Ricocheted:
		s.addGlance(e, at)
	case e.Kind == sim.HitUnit:
		s.addSpall(e, at)
		s.addStrike(e, where)
	case e.Kind == sim.HitStructure:
		// It bursts just off the wall, which would hide half of it.
		s.addChips(at, along.Mul(-1), sizeM)
		s.addStrike(e, where.Sub(Vector(e.Direction).Mul(0.4*float64(sizeM))))
	default:
		s.addEarth(at, sizeM)
		s.addSkip(e, at, mgl32.Vec3{along.X(), 0, along.Z()})
		s.addStrike(e, where)
	}
}

// underwater reports whether an event is a torpedo, a mine or a charge going off in the water.
func (s *Stage) underwater(e *sim.Event) bool {
	return (e.Kind == sim.Detonated || e.Kind == sim.HitUnit) && (e.Weapon.Look == catalogue.Torpedo || e.Weapon.Look == catalogue.Mine || e.Weapon.Delay > 0) && s.onWater(e.Position, 1)
}

// addDetonation is ordnance that bursts of its own accord.
func (s *Stage) addDetonation(e *sim.Event, where mgl64.Vec3) {
	sizeM := impactM(e.Weapon)
	switch {
	case s.underwater(e):
		s.addWaterColumn(where, sizeM)
		return
	case e.Weapon.Fused():
		s.addAirburst(e, where)
		return
	case e.Weapon.Field != nil && (e.Weapon.Field.Worn || e.Weapon.Field.Pushes):
		s.addPulse(s.frame.Camera.Relative(where), float32(Float(e.Weapon.BlastRadius)))
		return
	case e.Weapon.Look == catalogue.Well:
		s.addNova(where, float32(Float(e.Weapon.BlastRadius)))
	case e.Weapon.Look == catalogue.Missile || e.Weapon.Fuse != nil && (e.Weapon.Fuse.Hangs || e.Weapon.Fuse.Leap > 0):
		sizeM /= 2 // it is mostly fragments
		s.emit(s.frame.Camera.Relative(where), scene.Emitter{Kind: scene.Ricochet, Count: 40, Velocity: narrow(e.Direction).Mul(30), ScatterMPS: 70, RadiusM: 0.06})
	default:
		s.addEarth(s.frame.Camera.Relative(where), sizeM)
	}
	s.Explode(where, sizeM)
}

// addWaterColumn is a blast under the surface: a flash, a dome, and a tall white pillar.
func (s *Stage) addWaterColumn(where mgl64.Vec3, sizeM float32) {
	at := s.frame.Camera.Relative(where)
	s.addSplash(at, sizeM)
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 1.8 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: 0.5 * sizeM})
	s.emit(at, scene.Emitter{Kind: scene.Fire, Count: 5, Velocity: up(2 * sizeM), ScatterMPS: 3 * sizeM, RadiusM: 0.22 * sizeM})
	for _, share := range [...]float32{0.35, 0.6, 0.8, 1} {
		s.emit(at, scene.Emitter{Kind: scene.Spray, Count: 12, Along: up(sizeM), Velocity: up(share * 8 * sizeM), ScatterMPS: sizeM, RadiusM: (0.5 - 0.25*share) * sizeM})
	}
	s.addGlow(glow{where: where.Add(mgl64.Vec3{0, 2, 0}), radiusM: 7 * sizeM, ticks: 20})
}

// addStrike is a shot's explosion, or the flash of one that has none.
func (s *Stage) addStrike(e *sim.Event, where mgl64.Vec3) {
	sizeM := impactM(e.Weapon)
	if u := s.Snapshot.Now.Unit(e.Victim); u != nil && u.Alive() && u.ID == s.Subject() { // its fire would blind the player
		sizeM = min(sizeM, float32(Float(s.catalogue.Vehicles[u.Vehicle].Radius))/7)
	}
	if e.Weapon.BlastRadius > 0 {
		s.addBlast(e.Weapon, where, sizeM)
		return
	}
	s.emit(s.frame.Camera.Relative(where).Add(up(0.2*sizeM)), scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 1.1 * sizeM})
	if sizeM > 1 {
		s.addGlow(glow{where: where.Add(mgl64.Vec3{0, 1, 0}), radiusM: 5 * sizeM, ticks: 6})
	}
}

// addSpall is the sparks of a hit on a unit. One that goes through also throws out burning pieces.
func (s *Stage) addSpall(e *sim.Event, at mgl32.Vec3) {
	sizeM, back := min(impactM(e.Weapon), 3), narrow(e.Direction).Mul(-7)
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: uint32(20 * sizeM), Velocity: back.Add(up(4)), ScatterMPS: 8 + 7*sizeM, RadiusM: 0.04})
	if e.Outcome == catalogue.Penetrated && !e.Shielded {
		s.emit(at, scene.Emitter{Kind: scene.Scrap, Count: uint32(3 * sizeM), Velocity: back.Add(up(4)), ScatterMPS: 6, RadiusM: 0.06 * sizeM})
	}
}

// addGlance sends a shot on its way from the plate that turned it, in a fan of sparks.
func (s *Stage) addGlance(e *sim.Event, at mgl32.Vec3) {
	along, normal, radiusM := narrow(e.Direction), narrow(e.Normal), tracerRadiusM(e.Weapon)
	away := along.Sub(normal.Mul(2 * along.Dot(normal))).Add(normal.Mul(0.1)).Add(up(0.15))
	s.emit(at, scene.Emitter{Kind: scene.Ricochet, Count: 1, Velocity: away.Mul(170), ScatterMPS: 25, RadiusM: 0.7 * radiusM})
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: uint32(150 * radiusM), Velocity: away.Mul(30), ScatterMPS: 12, RadiusM: 0.035})
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 6 * radiusM})
}

// addSkip strikes sparks from the ground, and sends some solid shots glancing off along a direction and upward.
func (s *Stage) addSkip(e *sim.Event, at, onward mgl32.Vec3) {
	const oneIn = 3
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: uint32(min(6*impactM(e.Weapon), 9)), Velocity: onward.Mul(9).Add(up(12)), ScatterMPS: 12, RadiusM: 0.035})
	if e.Weapon.BlastRadius == 0 && e.Ordinal%oneIn == 0 {
		s.emit(at, scene.Emitter{Kind: scene.Ricochet, Count: 1, Velocity: onward.Mul(110).Add(up(55)), ScatterMPS: 45, RadiusM: tracerRadiusM(e.Weapon) / 2})
	}
}
