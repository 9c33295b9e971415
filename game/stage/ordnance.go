package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

func (s *Stage) addOrdnance() {
	for i := range s.Snapshot.Now.Ordnance {
		o := &s.Snapshot.Now.Ordnance[i]
		if s.ticks <= float64(o.Launch) {
			continue
		}
		switch weapon := &s.catalogue.Weapons[o.Weapon]; weapon.Look {
		case catalogue.Missile:
			s.addMissile(o, weapon)
		case catalogue.Torpedo:
			s.addTorpedo(o)
		case catalogue.Flare:
			s.addDecoy(o, weapon)
		case catalogue.Fire:
			s.addGroundFire(o, weapon)
		case catalogue.Tracer, catalogue.Rocket, catalogue.Bomb:
			s.addCharge(o, weapon)
		case catalogue.Mine:
			s.addMine(o, weapon)
		case catalogue.Smoke:
			s.addSmokeScreen(o, weapon)
		case catalogue.Well:
			s.addWell(o, weapon)
		}
	}
}

// ordnanceAt runs ordnance back along its velocity, to a moment before the latest tick.
func (s *Stage) ordnanceAt(o *sim.Ordnance, ticks float64) mgl64.Vec3 {
	return Vector(o.Position).Add(Vector(o.Velocity).Mul((ticks - float64(s.Snapshot.Now.Tick)) * tickSec))
}

// addWisp is the trail of some ordnance.
func (s *Stage) addWisp(o *sim.Ordnance, t trail) {
	s.addTrail(o.ID, o.Launch, t, func(ticks float64) mgl64.Vec3 { return s.ordnanceAt(o, ticks) })
}

func (s *Stage) addMissile(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const nozzleM = 1.4
	where, velocity := s.ordnanceAt(o, s.ticks), narrow(o.Velocity)
	s.addBody(o.Weapon, o.Team, where, velocity)
	if s.ticks > float64(o.Launch+weapon.Seeker.Burn) || weapon.Drone() {
		return
	}
	nozzle := s.frame.Camera.Relative(where).Sub(narrow(o.Velocity.Unit()).Mul(nozzleM))
	s.addWisp(o, trailOf(weapon))
	// The flame is kept in sight from afar, as a warning.
	s.addMotor(nozzle, (1.2+0.005*nozzle.Len())*s.flicker(uint32(o.ID)))
	s.emit(nozzle, scene.Emitter{Kind: scene.Spark, Count: s.beats(1), Velocity: velocity.Mul(0.3), ScatterMPS: 9, RadiusM: 0.04})
}

// addTorpedo shows one that runs by its track of bubbles, and a feather of spray.
func (s *Stage) addTorpedo(o *sim.Ordnance) {
	where, velocity := s.ordnanceAt(o, s.ticks), narrow(o.Velocity)
	if o.Phase != sim.Afloat {
		s.addBody(o.Weapon, o.Team, where, velocity)
		return
	}
	s.addWake(s.waterUnder(where), Vector(o.Velocity), 0.9, 1)
	at, run := s.frame.Camera.Relative(s.onSwell(where)), velocity.Mul(-s.frame.Clock.StepSec)
	s.emit(at, scene.Emitter{Kind: scene.Mist, Count: s.beats(1), Along: run, Velocity: up(1), ScatterMPS: 0.8, RadiusM: 0.45})
	s.emit(at, scene.Emitter{Kind: scene.Drop, Count: 5 * s.beats(1), Along: run, Velocity: velocity.Mul(0.1).Add(up(4)), ScatterMPS: 2.5, RadiusM: 0.04})
}

// onSwell is the point of the waves under or over another.
func (s *Stage) onSwell(where mgl64.Vec3) mgl64.Vec3 {
	now := &s.Snapshot.Now
	swell := s.Snapshot.Land.Swell(now.Sea, Fixed(where.X()), Fixed(where.Z()), int64(now.Tick))
	return s.waterUnder(where).Add(mgl64.Vec3{0, Float(swell.Height), 0})
}

// addDecoy is a flare, chaff or a charge that a vehicle has thrown.
func (s *Stage) addDecoy(o *sim.Ordnance, weapon *catalogue.Weapon) {
	switch {
	case weapon.Decoy.Stops > 0:
		s.addGuard(o, weapon)
	case weapon.Decoy.Jams:
		s.addChaff(o)
	default:
		s.addBurningDecoy(o, weapon)
	}
}

func (s *Stage) addBurningDecoy(o *sim.Ordnance, weapon *catalogue.Weapon) {
	at := s.frame.Camera.Relative(s.ordnanceAt(o, s.ticks))
	strength := float32(min(3*(1-(s.ticks-float64(o.Launch))/float64(weapon.Lifetime)), 1)) * s.flicker(uint32(o.ID)*7)
	s.addWisp(o, trail{scene.Trail, 0.22 * strength})
	s.addMotor(at, strength*(1.3+0.006*at.Len()))
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: s.beats(2), Velocity: narrow(o.Velocity).Mul(0.4), ScatterMPS: 6, RadiusM: 0.04})
}

// addMine gives an armed one a lamp that winks, so that a wary driver can see it.
func (s *Stage) addMine(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const winkTicks, litTicks, seenM = 50, 8, 500
	where := s.ordnanceAt(o, s.ticks)
	if s.frame.Camera.Relative(where).Len() > seenM {
		return
	}
	if o.Phase == sim.Afloat {
		where = s.onSwell(where)
	}
	s.addBody(o.Weapon, o.Team, where, narrow(o.Velocity))
	if o.Leaping(weapon.Fuse) {
		s.addMotor(s.frame.Camera.Relative(where), 1.4)
		s.emit(s.frame.Camera.Relative(where), scene.Emitter{Kind: scene.Fume, Count: s.beats(1), RadiusM: 0.4})
	}
	if now := s.Snapshot.Now.Tick; o.Armed(weapon.Fuse, now) && (now-o.Since)%winkTicks < litTicks {
		s.addWink(s.frame.Camera.Relative(where).Add(up(0.5)))
	}
}

// addWink is a red lamp, lit for this frame.
func (s *Stage) addWink(at mgl32.Vec3) {
	if s.frame.Clock.StepSec > 0 {
		s.emit(at, scene.Emitter{Kind: scene.Wink, Count: 1, RadiusM: 0.7 + 0.006*at.Len()})
		s.shine(at, 4, mgl32.Vec3{3, 0.1, 0.05})
	}
}
