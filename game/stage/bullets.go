package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// tracerRadiusM is how thick each look of bullet glows. A rocket's tracer is its flame.
var tracerRadiusM = map[catalogue.Look]float32{catalogue.Tracer: 0.16, catalogue.Rocket: 0.28}

func (s *Stage) addBullets() {
	bullets := s.Snapshot.Now.Bullets
	s.frame.Bullets = s.ledger.update(s.frame.Bullets, bullets, s.record)
	for i := range bullets {
		if b := &bullets[i]; s.ticks > float64(b.Launch) {
			switch s.catalogue.Weapons[b.Weapon].Look {
			case catalogue.Rocket:
				s.addBody(b, s.models.rocket)
				s.addTrail(b)
			case catalogue.Bomb:
				s.addBody(b, s.models.bomb)
			}
		}
	}
}

func (s *Stage) record(b *sim.Bullet) scene.Bullet {
	weapon := &s.catalogue.Weapons[b.Weapon]
	whole, rest := scene.Split(Vector(b.Origin))
	return scene.Bullet{
		Whole: whole, Rest: rest, LaunchTick: uint32(b.Launch), Velocity: narrow(b.Velocity),
		DragPerSec: float32(Float(weapon.Drag)), RadiusM: tracerRadiusM[weapon.Look],
	}
}

// bulletAt places a bullet between ticks.
func (s *Stage) bulletAt(b *sim.Bullet, ticks float64) mgl64.Vec3 {
	tick, share := math.Modf(max(ticks, float64(b.Launch)))
	return between(b.PositionAt(sim.Tick(tick), s.catalogue), b.PositionAt(sim.Tick(tick)+1, s.catalogue), share)
}

func (s *Stage) addBody(b *sim.Bullet, shape *model.Model) {
	at := s.bulletAt(b, s.ticks)
	heading := scene.Narrow(at.Sub(s.bulletAt(b, s.ticks-1)))
	s.frame.Placements = shape.Place(s.frame.Placements, model.Pose{
		Position: s.frame.Camera.Relative(at),
		Rotation: mgl32.QuatBetweenVectors(mgl32.Vec3{0, 0, -1}, heading),
	})
}

// addTrail lays smoke along each whole tick flown since the frame before, and lights the motor.
func (s *Stage) addTrail(b *sim.Bullet) {
	const strandsPerTick, longestTicks = 2, 15
	from, to := math.Floor(max(s.ticksShown, s.ticks-longestTicks, float64(b.Launch))), math.Floor(s.ticks)
	start := s.bulletAt(b, from)
	s.emit(s.frame.Camera.Relative(start), scene.Emitter{
		Kind: scene.Trail, Count: strandsPerTick * uint32(to-from), Along: scene.Narrow(s.bulletAt(b, to).Sub(start)), RadiusM: 0.28,
	})
	motor := s.frame.Camera.Relative(s.bulletAt(b, s.ticks-0.3))
	s.addGlare(motor, 0.9)
	s.shine(motor, 16, firelight.Mul(0.4))
}
