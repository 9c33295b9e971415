package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

var wellLight = mgl32.Vec3{2.6, 0.7, 6}

// addWell is a seed that flies, then a black hole that swells, feeds on the ground, and in its last moment shrinks
// to a blazing point.
func (s *Stage) addWell(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const seedM, horizonPerCore, swellSec, shrinkSec = 0.3, 0.36, 0.5, 0.45
	where, field := s.ordnanceAt(o, s.ticks), weapon.Field
	well := scene.Well{Position: s.frame.Camera.Relative(where), HorizonM: seedM, AgeSec: float32((s.ticks - float64(o.Launch)) * tickSec), Heat: 2}
	if o.Phase != sim.Open && !field.Worn {
		s.emit(well.Position, scene.Emitter{
			Kind: scene.Mote, Count: 8 * s.beats(1), Along: narrow(o.Velocity).Mul(-s.frame.Clock.StepSec), ScatterMPS: 5, RadiusM: 0.05,
		})
		s.shine(well.Position, 30, wellLight)
		s.frame.Wells = append(s.frame.Wells, well)
		return
	}
	if field.Pushes || field.Worn {
		s.addOutflow(o, field)
		return
	}
	openSec := max(s.ticks-float64(o.Since), 0) * tickSec
	swollen := float32(1 - math.Exp(-3*openSec/swellSec)*math.Cos(4*openSec/swellSec))
	left := mgl32.Clamp(float32((Float(field.Open.Seconds())-openSec)/shrinkSec), 0, 1)
	well.PullMPS2, well.CoreM, well.ReachM, well.Swirl = float32(Float(field.Pull)), float32(Float(field.Core)), float32(Float(field.Reach)), float32(Float(field.Swirl))
	well.HorizonM += horizonPerCore * well.CoreM * swollen * float32(math.Sqrt(float64(left)))
	well.Heat = 1 + 6*(1-left)*(1-left)
	s.frame.Wells = append(s.frame.Wells, well)
	s.shine(well.Position, well.ReachM, wellLight.Mul(0.6*well.Heat*s.flicker(uint32(o.ID))))
	s.feed(where, well.ReachM)
}

// feed tears dust and earth, or spray, from places all round a well, and strikes motes from the air. The well does the rest.
func (s *Stage) feed(well mgl64.Vec3, reachM float32) {
	const placesPerTick = 3
	for i := range placesPerTick * int(s.beats(1)) {
		nth := placesPerTick*int(s.ticks) - i
		around, out := scattered(nth)
		sin, cos := math.Sincos(2 * math.Pi * around)
		ground := s.waterUnder(well.Add(mgl64.Vec3{sin, 0, cos}.Mul(float64(reachM) * (0.15 + 0.55*out))))
		at, cloud, bits := s.frame.Camera.Relative(ground), scene.Wash, scene.Clod
		if s.onWater(FixedVector(ground), 1) {
			cloud, bits = scene.Mist, scene.Drop
		}
		s.emit(at, scene.Emitter{Kind: cloud, Count: 1, Velocity: up(4), ScatterMPS: 4, RadiusM: 1.7})
		s.emit(at.Add(up(0.5)), scene.Emitter{Kind: bits, Count: 5, Velocity: up(11), ScatterMPS: 6, RadiusM: 0.22})
		air := mgl64.Vec3{sin, 1.6*out - 0.1, cos}.Normalize().Mul(0.6 * float64(reachM))
		s.emit(s.frame.Camera.Relative(well.Add(air)), scene.Emitter{Kind: scene.Mote, Count: 7, Along: scene.Narrow(air.Mul(-0.5)), ScatterMPS: 90, RadiusM: 0.05})
	}
}

// addOpening is a well's first moment. That of a worn one would blind its owner.
func (s *Stage) addOpening(at mgl32.Vec3, field *catalogue.Gravity) {
	if field.Worn {
		return
	}
	coreM := float32(Float(field.Core))
	s.emit(at, scene.Emitter{Kind: scene.Corona, Count: 1, RadiusM: 3 * coreM})
	s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: 0.8 * coreM})
	s.emit(at, scene.Emitter{Kind: scene.Mote, Count: 900, Velocity: up(20), ScatterMPS: 14 * coreM, RadiusM: 0.08})
}

// addNova is what a well's collapse adds to an explosion: a flat ring of violet sparks, and all that it had swallowed.
func (s *Stage) addNova(where mgl64.Vec3, radiusM float32) {
	at := s.frame.Camera.Relative(where)
	s.emit(at, scene.Emitter{Kind: scene.Corona, Count: 1, RadiusM: 2.2 * radiusM})
	s.emit(at, scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: 0.3 * radiusM})
	s.emit(at, scene.Emitter{Kind: scene.Mote, Count: 3000, OutwardMPS: 4.5 * radiusM, ScatterMPS: 0.8 * radiusM, RadiusM: 0.12})
	for pole := range 8 {
		s.emit(at, scene.Emitter{Kind: scene.Mote, Count: 120, Velocity: up(float32(pole) * radiusM), ScatterMPS: 0.45 * radiusM, RadiusM: 0.1})
	}
	s.emit(at, scene.Emitter{Kind: scene.Clod, Count: 1500, Velocity: up(12), ScatterMPS: radiusM, RadiusM: 0.25})
	s.addEarth(s.frame.Camera.Relative(s.waterUnder(where)), 0.25*radiusM)
}
