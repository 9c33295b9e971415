package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
)

// shotModels names the model of each look that has a body.
var shotModels = map[catalogue.Look]string{
	catalogue.Rocket: "rocket", catalogue.Bomb: "bomb", catalogue.Missile: "missile", catalogue.Torpedo: "torpedo", catalogue.Mine: "mine",
}

// shotModel names the model of a weapon's shot, if it has a body. A charge that is thrown looks like a mine.
func shotModel(weapon *catalogue.Weapon) (key string, solid bool) {
	switch {
	case thrown(weapon):
		return shotModels[catalogue.Mine], true
	case weapon.Drone():
		return "drone", true
	case weapon.Look == catalogue.Missile && weapon.Seeker.Burn == 0:
		return "glider", true
	case weapon.Look == catalogue.Missile && weapon.Seeker.Hug > 0:
		return "cruiser", true
	case weapon.Fuse != nil && weapon.Fuse.Hangs:
		return "balloon-mine", true
	}
	key, solid = shotModels[weapon.Look]
	return key, solid
}

func thrown(weapon *catalogue.Weapon) bool {
	return weapon.Look == catalogue.Tracer && weapon.Delay > 0
}

// shrinkOf draws small bombs and charges smaller than their models, which are of the largest.
func shrinkOf(weapon *catalogue.Weapon) float32 {
	const fullMM, most = 360, 0.6
	if weapon.Look != catalogue.Bomb && !thrown(weapon) {
		return 0
	}
	return mgl32.Clamp(1-float32(weapon.Calibre)/fullMM, 0, most)
}

// tracerRadiusM is how thick a weapon's bullets glow. A rocket's tracer is its flame.
func tracerRadiusM(weapon *catalogue.Weapon) float32 {
	if weapon.Look == catalogue.Bomb || weapon.Look == catalogue.Flame || thrown(weapon) {
		return 0
	}
	return 0.03 * float32(math.Sqrt(float64(weapon.Calibre)))
}

// onlyTracer reports whether the renderer draws all that is seen of a weapon's bullets.
func onlyTracer(weapon *catalogue.Weapon) bool {
	_, boltTicks := boltOf(weapon)
	return trailOf(weapon).radiusM == 0 && boltTicks == 0 && weapon.Tether == nil && weapon.Look == catalogue.Tracer && !thrown(weapon)
}

func (s *Stage) addBullets() {
	bullets := s.Snapshot.Now.Bullets
	s.frame.Bullets = s.ledger.update(s.frame.Bullets, bullets, s.record)
	for i := range bullets {
		b := &bullets[i]
		if s.models.tracers[b.Weapon] || s.ticks <= float64(b.Launch) {
			continue
		}
		weapon := &s.catalogue.Weapons[b.Weapon]
		left := trailOf(weapon)
		colour, boltTicks := boltOf(weapon)
		path := s.flown(b)
		at := path.at(s.ticks, weapon)
		if left.radiusM > 0 {
			s.addTrail(b.ID, b.Launch, left, func(ticks float64) mgl64.Vec3 { return path.at(ticks, weapon) })
		}
		here, heading := s.frame.Camera.Relative(at), scene.Narrow(at.Sub(path.at(s.ticks-1, weapon)))
		switch {
		case boltTicks > 0:
			tail := s.frame.Camera.Relative(path.at(s.ticks-boltTicks, weapon))
			s.frame.Beams = append(s.frame.Beams, scene.Beam{From: tail, To: here, RadiusM: 1.3 * tracerRadiusM(weapon), Colour: colour})
			s.shine(here, 16, colour)
		case weapon.Tether != nil:
			s.addLine(b.ID.Shooter(), here)
		case weapon.Look == catalogue.Flame:
			s.addJet(b, here, heading)
		case weapon.Look == catalogue.Rocket:
			s.addMotor(s.frame.Camera.Relative(path.at(s.ticks-0.3, weapon)), 0.9)
		}
		if s.models.shots[b.Weapon] != nil {
			s.addBody(b.Weapon, b.Team, at, heading)
		}
	}
}

// path is a bullet's record, from a tick.
type path struct {
	tick             sim.Tick
	origin, velocity fixed.Vec3
}

// flown gives a bullet's record. That of a bent one is run back a little, since a frame shows a moment before the
// latest tick, and a tracer's tail one before that.
func (s *Stage) flown(b *sim.Bullet) path {
	back := min(sim.Tick(b.Bent), 3)
	if back == 0 {
		return path{b.Launch, b.Origin, b.Velocity}
	}
	moment := ballistics.At(s.catalogue.Weapons[b.Weapon].Drag, -back.Seconds())
	return path{b.Epoch() - back, moment.Position(b.Origin, b.Velocity), moment.Velocity(b.Velocity)}
}

// at places a bullet between ticks.
func (p *path) at(ticks float64, weapon *catalogue.Weapon) mgl64.Vec3 {
	age, share := math.Modf(max(ticks-float64(p.tick), 0))
	return between(weapon.Flight(sim.Tick(age)).Position(p.origin, p.velocity), weapon.Flight(sim.Tick(age)+1).Position(p.origin, p.velocity), share)
}

func (s *Stage) record(b *sim.Bullet) scene.Bullet {
	weapon, path := &s.catalogue.Weapons[b.Weapon], s.flown(b)
	whole, rest := scene.Split(Vector(path.origin))
	return scene.Bullet{
		Whole: whole, Rest: rest, LaunchTick: uint32(path.tick), Velocity: narrow(path.velocity),
		DragPerSec: float32(Float(weapon.Drag)), RadiusM: tracerRadiusM(weapon),
	}
}

// addBody places the model of a weapon's shot, with its nose along a heading.
func (s *Stage) addBody(weapon catalogue.WeaponID, team sim.Team, at mgl64.Vec3, heading mgl32.Vec3) {
	pose := model.Pose{Position: s.frame.Camera.Relative(at), Rotation: mgl32.QuatIdent(), Side: scene.Side(team), FocalPx: s.focalPx}
	if heading.Len() > 0 {
		// It yaws and then pitches, so that one with wings keeps them level.
		yaw, pitch := math.Atan2(float64(-heading.X()), float64(-heading.Z())), math.Asin(float64(mgl32.Clamp(heading.Y()/heading.Len(), -1, 1)))
		pose.Rotation = mgl32.QuatRotate(float32(yaw), up(1)).Mul(mgl32.QuatRotate(float32(pitch), mgl32.Vec3{1, 0, 0}))
	}
	pose.Shrink = shrinkOf(&s.catalogue.Weapons[weapon])
	pose.Joints[model.Rotor] = rotorAngle(s.ticks * tickSec)
	s.frame.Placements = s.models.shots[weapon].Place(s.frame.Placements, pose)
}

// addMotor is the light of a rocket's flame.
func (s *Stage) addMotor(at mgl32.Vec3, radiusM float32) {
	s.addGlare(at, radiusM)
	s.shine(at, 18*radiusM, firelight.Mul(0.4))
}
