package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// addJet is one gout of a flamethrower's, which swells as it goes.
func (s *Stage) addJet(b *sim.Bullet, at, perTick mgl32.Vec3) {
	const lightsOneIn = 6
	sizeM := 0.3 + 2.2*float32((s.ticks-float64(b.Launch))*tickSec)
	s.emit(at, scene.Emitter{
		Kind: scene.Gout, Count: s.beats(1), Along: perTick.Mul(-1), Velocity: perTick.Mul(0.3 / tickSec), ScatterMPS: 2 * sizeM, RadiusM: sizeM,
	})
	if b.ID%lightsOneIn == 0 {
		s.shine(at, 16, firelight.Mul(0.4))
	}
}

// addGroundFire is burning fuel: a blob while it falls, and then flames all over the ground that it sets alight.
func (s *Stage) addGroundFire(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const (
		flamesPerTick, dyingTicks = 2, 2 * sim.TicksPerSecond
		goldenAngle               = 2.39996 // radians
	)
	now, at := s.Snapshot.Now.Tick, s.frame.Camera.Relative(s.ordnanceAt(o, s.ticks))
	if o.Phase == sim.Flying {
		s.emit(at, s.strewn(scene.Emitter{Kind: scene.Flame, ScatterMPS: 4, RadiusM: 2}, 1, narrow(o.Velocity)))
		return
	}
	radiusM, strength := Float(weapon.BlastRadius), min(float32(o.Launch+weapon.Lifetime-now)/dyingTicks, 1)
	for i := range flamesPerTick * int(s.beats(1)) {
		nth := float64(flamesPerTick*int(now) + i + 17*int(uint8(o.ID)))
		_, share := math.Modf(nth * math.Sqrt2)
		sin, cos := math.Sincos(nth * goldenAngle)
		where := Vector(o.Position)
		where[0], where[2] = where[0]+cos*radiusM*share, where[2]+sin*radiusM*share
		where[1] = Float(s.Snapshot.Land.Footing(FixedVector(where)))
		s.emit(s.frame.Camera.Relative(where), scene.Emitter{
			Kind: scene.Flame, Count: 1, Velocity: up(4), ScatterMPS: 3, RadiusM: strength * float32(2.6-1.4*share),
		})
	}
	s.emit(at.Add(up(4)), scene.Emitter{Kind: scene.Plume, Count: s.beats(20), Velocity: up(6), ScatterMPS: 3, RadiusM: 2 * strength})
	s.shine(at.Add(up(4)), 3*float32(radiusM), firelight.Mul(0.4*strength*s.flicker(uint32(o.ID))))
}
