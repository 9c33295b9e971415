package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// The colours of what is not fire.
var electric, plasma = mgl32.Vec3{0.8, 2.2, 8}, mgl32.Vec3{0.3, 4, 0.9}

// boltOf returns the colour of a bullet that is drawn as a streak of energy, and how many ticks of flight long that is.
// It is so for what is charged, what stuns by its blast, and what breaks shields.
func boltOf(weapon *catalogue.Weapon) (colour mgl32.Vec3, ticks float64) {
	switch {
	case weapon.Look != catalogue.Tracer:
	case weapon.Charge > 0:
		return electric.Mul(0.5), 12
	case weapon.Pulses():
		return electric.Mul(0.5), 1.5
	case weapon.BreaksShields():
		return plasma, 2
	}
	return colour, 0
}

// addBlast is a weapon's own explosion, which is of lightning for one that stuns and of air for one that only shoves.
func (s *Stage) addBlast(weapon *catalogue.Weapon, where mgl64.Vec3, sizeM float32) {
	at, radiusM := s.frame.Camera.Relative(where), float32(Float(weapon.BlastRadius))
	switch {
	case weapon.Pulses():
		s.emit(at, scene.Emitter{Kind: scene.Corona, Count: 1, RadiusM: 0.6 * radiusM})
		s.emit(at, scene.Emitter{Kind: scene.Crackle, Count: 160, ScatterMPS: 8 * radiusM, RadiusM: 0.12})
		s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: 0.1 * radiusM})
	case weapon.Concusses():
		for _, share := range [...]float32{0.04, 0.08, 0.12} {
			s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: share * radiusM})
		}
		s.emit(at, scene.Emitter{Kind: scene.Mist, Count: 24, OutwardMPS: 2 * radiusM, ScatterMPS: 5, RadiusM: 0.06 * radiusM})
	default:
		s.Explode(where, sizeM)
	}
}

// addAirburst is a bullet's fuse acting: a black puff and its splinters, or a casing coming apart.
func (s *Stage) addAirburst(e *sim.Event, where mgl64.Vec3) {
	at, sizeM, onward := s.frame.Camera.Relative(where), impactM(e.Weapon), narrow(e.Direction)
	switch {
	case e.Weapon.Split != nil:
		s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 4})
		s.emit(at, scene.Emitter{Kind: scene.Fume, Count: 10, Velocity: onward.Mul(20), ScatterMPS: 12, RadiusM: 1})
		s.emit(at, scene.Emitter{Kind: scene.Scrap, Count: 6, Velocity: onward.Mul(30), ScatterMPS: 15, RadiusM: 0.2})
	case e.Weapon.Pulses() || e.Weapon.Concusses():
		s.addBlast(e.Weapon, where, sizeM)
	default:
		s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 1.6 * sizeM})
		s.emit(at, scene.Emitter{Kind: scene.Cinder, Count: 5, ScatterMPS: 2 * sizeM, RadiusM: 0.22 * sizeM})
		s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: 4, ScatterMPS: 0.8 * sizeM, RadiusM: 0.22 * sizeM})
		s.emit(at, scene.Emitter{Kind: scene.Spark, Count: uint32(8 * sizeM), Velocity: onward.Mul(20), ScatterMPS: 12 * sizeM, RadiusM: 0.05})
		s.addGlow(glow{where: where, radiusM: 6 * sizeM, ticks: 10})
	}
}

// addTouchdown is a bullet that comes down without bursting, to bounce or to stay.
func (s *Stage) addTouchdown(e *sim.Event, at mgl32.Vec3) {
	sizeM := min(0.3+0.005*float32(e.Weapon.Calibre), 3)
	switch {
	case e.Victim != sim.NoUnit:
		s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 16, ScatterMPS: 9, RadiusM: 0.04})
	case s.onWater(e.Position, 1):
		s.addSplash(at, sizeM)
	default:
		s.addEarth(at, sizeM)
	}
}

// addCharge is a bullet that waits out its delay, with a lamp that winks ever faster. In the water it has sunk.
func (s *Stage) addCharge(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const winks = 9
	where := s.ordnanceAt(o, s.ticks)
	at := s.frame.Camera.Relative(where)
	if o.Host == sim.NoUnit && s.onWater(o.Position, 1) {
		s.emit(at, scene.Emitter{Kind: scene.Spume, Count: s.beats(3), Velocity: up(3), ScatterMPS: 2, RadiusM: 0.5})
		return
	}
	s.addBody(o.Weapon, o.Team, where, up(-1))
	if burnt := (s.ticks - float64(o.Since)) / float64(weapon.Delay); int(2*winks*burnt*burnt)%2 == 0 {
		s.addWink(at)
	}
}
