package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
)

// The time in which each of the player's feelings falls to about a third.
const (
	flashSec = 0.07
	hurtSec  = 0.35
	shakeSec = 0.22
)

// feelings is how the fight strikes the player just now, each from 0 to 1.
type feelings struct {
	flash, hurt, shake float64

	unit   sim.UnitID // the player's, in the last frame
	health int32      // that it had when it was last felt
	struck float64    // the tick at which it last lost some
}

// setScreen takes in what has happened to the player since the last frame.
func (s *Stage) setScreen(f *scene.Frame) {
	const doubtTicks = sim.TicksPerSecond / 2
	felt, stepSec := &s.felt, (s.ticks-s.ticksShown)*tickSec
	felt.flash, felt.hurt, felt.shake = faded(felt.flash, stepSec/flashSec), faded(felt.hurt, stepSec/hurtSec), faded(felt.shake, stepSec/shakeSec)
	player := s.own()
	for i := range s.Snapshot.Events {
		s.feel(&s.Snapshot.Events[i], player)
	}
	if u := s.Snapshot.Now.Unit(player.Unit); u != nil {
		if u.ID == felt.unit && u.Health < felt.health {
			lost := float64(felt.health-u.Health) / float64(s.catalogue.Vehicles[u.Vehicle].Health)
			felt.hurt = max(felt.hurt, min(0.45+3*lost, 1))
			felt.shake = max(felt.shake, min(0.3+3*lost, 1))
			felt.struck = s.ticks
		}
		// Health that comes straight back may be a hit that a correction has put off, which is not to be felt twice.
		if u.ID != felt.unit || u.Health < felt.health || s.ticks > felt.struck+doubtTicks {
			felt.unit, felt.health = u.ID, u.Health
		}
	}
	f.Screen = scene.Screen{
		Follows: true, Glow: 1, Gloom: f.Weather.Rain * f.Weather.Rain, Lightning: f.Sky.Lightning.Flash,
		Flash: float32(felt.flash) * s.Looks.Flashes, Hurt: float32(felt.hurt) * s.Looks.Flashes,
	}
}

// faded lets a feeling die away, and reach nothing.
func faded(feeling, lifetimes float64) float64 {
	const faintest = 0.004
	if feeling *= math.Exp(-lifetimes); feeling < faintest {
		return 0
	}
	return feeling
}

// feel is the player's own shots, and the blasts that are near.
func (s *Stage) feel(e *sim.Event, player *sim.Player) {
	const recoilPerM, reachInSizes = 0.32, 22
	var sizeM float64
	agoSec := max(s.ticks-float64(e.Tick), 0) * tickSec
	switch {
	case e.Kind == sim.Fired:
		if e.Shooter == player.Unit {
			s.felt.shake = max(s.felt.shake, faded(min(recoilPerM*float64(muzzleM(e.Weapon)), 0.4), agoSec/shakeSec))
		}
		return
	case e.Kind == sim.Stepped || e.Kind == sim.Thudded:
		s.feelFootfall(e, player, agoSec)
		return
	case s.blowsUp(e):
		sizeM = wreckBlastM
	case (e.Kind == sim.HitUnit || e.Kind == sim.HitGround || e.Kind == sim.HitStructure || e.Kind == sim.Detonated) && e.Weapon.BlastRadius > 0:
		sizeM = float64(impactM(e.Weapon))
	default:
		return
	}
	near := max(1-Vector(e.Position.Sub(player.Position)).Len()/(reachInSizes*sizeM), 0)
	s.felt.flash = max(s.felt.flash, faded(near*near*near, agoSec/flashSec))
	s.felt.shake = max(s.felt.shake, faded(near*near, agoSec/shakeSec))
}

// shake rolls a camera about its sight line, pushes it along that line and pumps its zoom, so what is in
// the middle of the picture stays there. It only ever goes forward, by part of the room that it has.
func (s *Stage) shake(camera *scene.Camera, roomM float64) {
	const rollDeg, pushShare, zoomShare = 1.3, 0.035, 0.012
	strength, sec := s.felt.shake*float64(s.Looks.Shake), s.ticks*tickSec
	tremor := func(hertz float64) float64 {
		return 0.6*math.Sin(2*math.Pi*hertz*sec) + 0.4*math.Sin(2*math.Pi*hertz*math.Phi*sec)
	}
	_, _, forward := camera.Axes()
	camera.RollRad += strength * mgl64.DegToRad(rollDeg) * tremor(8.3)
	camera.Position = camera.Position.Add(forward.Mul(strength * pushShare * roomM * (1 + tremor(10.7)) / 2))
	camera.FovRad *= 1 + strength*zoomShare*tremor(6.9)
}

// place adds a model in the detail that its size in the picture calls for, and says whether it is standing still.
func (s *Stage) place(shape *model.Model, pose model.Pose, standing bool) {
	pose.Standing, pose.FocalPx = standing, s.focalPx
	s.frame.Placements = shape.Place(s.frame.Placements, pose)
}

// standing reports whether no part of a unit has moved in the last tick.
func (s *Stage) standing(u *sim.Unit) bool {
	was, spinning := s.before(u), u.Alive() && s.catalogue.Vehicles[u.Vehicle].Helicopter != nil
	return !spinning && u.Position == was.Position && u.Attitude == was.Attitude && u.Mounts == was.Mounts && u.Robot == was.Robot
}

// addMovers lists the units that move in front of the camera and are large enough to smear, the player's first.
func (s *Stage) addMovers() {
	const leastRad = 0.002
	own := s.own().Unit
	_, _, forward := s.frame.Camera.Axes()
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		m := s.mover(u)
		if m.Moved.Len()+m.TurnedRad.Len() == 0 || m.Centre.Dot(scene.Narrow(forward)) < -m.RadiusM || m.RadiusM < leastRad*m.Centre.Len() {
			continue
		}
		s.frame.Movers = append(s.frame.Movers, m)
		if movers := s.frame.Movers; u.ID == own {
			movers[0], movers[len(movers)-1] = m, movers[0]
		}
	}
}

func (s *Stage) mover(u *sim.Unit) scene.Mover {
	const room = 1.6 // for the rotors and barrels that stand out of a unit's radius
	was, ticks := s.before(u), s.ticks-s.ticksShown
	turn := rotation(u.Attitude.Mul(was.Attitude.Inverse()))
	return scene.Mover{
		Centre: s.frame.Camera.Relative(s.Position(u)), RadiusM: room * float32(Float(s.catalogue.Vehicles[u.Vehicle].Radius)),
		Moved: narrow(u.Position.Sub(was.Position)).Mul(float32(ticks)), TurnedRad: turn.V.Mul(2 * turn.W * float32(ticks)),
	}
}
