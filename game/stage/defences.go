package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// shockGrowth is how many times its first radius a shock wave reaches.
const shockGrowth = 10

// addChaff is a cloud of foil that spreads and glitters.
func (s *Stage) addChaff(o *sim.Ordnance) {
	at, spread := s.frame.Camera.Relative(s.ordnanceAt(o, s.ticks)), float32(min(1+(s.ticks-float64(o.Launch))*tickSec, 2.5))
	s.emit(at, scene.Emitter{Kind: scene.Downpour, Count: 14 * s.beats(1), Velocity: up(3), ScatterMPS: 7 * spread, RadiusM: 0.07})
	s.emit(at, scene.Emitter{Kind: scene.Mist, Count: s.beats(5), ScatterMPS: 6 * spread, RadiusM: 1.2 * spread})
	x, y := scattered(int(s.ticks / 2))
	s.addGlare(at.Add(mgl32.Vec3{float32(x - 0.5), float32(y - 0.5), float32(x - y)}.Mul(7*spread)), 0.5)
}

// addGuard is a spark that circles the unit that it guards.
func (s *Stage) addGuard(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const turnsPerSec = 0.9
	owner := s.Snapshot.Now.Unit(o.ID.Shooter())
	if owner == nil {
		return
	}
	sin, cos := math.Sincos(2 * math.Pi * (turnsPerSec*s.Seconds() + float64(uint32(o.ID))/float64(max(weapon.Volley, 1))))
	at := s.middle(owner).Add(mgl32.Vec3{float32(sin), 0.3, float32(cos)}.Mul(float32(Float(s.catalogue.Vehicles[owner.Vehicle].Radius))))
	s.addGlare(at, 0.7+0.002*at.Len())
	s.emit(at, scene.Emitter{Kind: scene.Mote, Count: s.beats(2), ScatterMPS: 0.5, RadiusM: 0.04})
}

// addFoiling is a shot that comes to nothing: a puff of pieces and, if it was stopped, a flash.
func (s *Stage) addFoiling(e *sim.Event, at mgl32.Vec3) {
	onward := narrow(e.Direction)
	s.emit(at, scene.Emitter{Kind: scene.Scrap, Count: 14, Velocity: onward.Mul(15), ScatterMPS: 14, RadiusM: 0.12})
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 50, Velocity: onward.Mul(20), ScatterMPS: 30, RadiusM: 0.05})
	s.emit(at, scene.Emitter{Kind: scene.Fume, Count: 5, ScatterMPS: 5, RadiusM: 0.9})
	if e.Victim != sim.NoUnit {
		s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 5})
		s.emit(at, scene.Emitter{Kind: scene.Cinder, Count: 6, Velocity: onward.Mul(12), ScatterMPS: 12, RadiusM: 1})
	}
}

// addOutflow is an open field that is no black hole. One that is worn gathers light, and one that pushes sends out
// wave after wave.
func (s *Stage) addOutflow(o *sim.Ordnance, field *catalogue.Gravity) {
	const waveTicks = 20
	at, reachM := s.frame.Camera.Relative(s.ordnanceAt(o, s.ticks)), float32(Float(field.Reach))
	s.addGlare(at, 4*s.flicker(uint32(o.ID)))
	s.shine(at, reachM, beamColours[catalogue.Lightning])
	s.emit(at, scene.Emitter{Kind: scene.Mote, Count: 12 * s.beats(1), OutwardMPS: 1.4 * reachM, ScatterMPS: 0.3 * reachM, RadiusM: 0.07})
	if field.Pushes {
		s.emit(at, scene.Emitter{Kind: scene.Shock, Count: min(s.beats(waveTicks), 1), RadiusM: reachM / shockGrowth})
	}
}

// addPulse is the collapse of a worn field: a wave and a ring of sparks, out to its blast's radius, and no fire.
func (s *Stage) addPulse(at mgl32.Vec3, radiusM float32) {
	s.emit(at, scene.Emitter{Kind: scene.Corona, Count: 1, RadiusM: 0.06 * radiusM})
	s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: radiusM / shockGrowth})
	s.emit(at, scene.Emitter{Kind: scene.Mote, Count: 400, OutwardMPS: 1.5 * radiusM, ScatterMPS: 0.12 * radiusM, RadiusM: 0.06})
}
