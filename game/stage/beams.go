package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// A plain beam goes to hotBeam as it heats.
var (
	beamColours = map[catalogue.Glow]mgl32.Vec3{
		catalogue.Plain: {0.1, 1.1, 3.2}, catalogue.Red: {3.2, 0.04, 0.04}, catalogue.Amber: {3.4, 1.3, 0.05}, catalogue.Green: {0.1, 2.6, 0.35},
		catalogue.Violet: {2, 0.15, 3.6}, catalogue.Pale: {0.5, 1.5, 1.4}, catalogue.Lightning: {0.6, 0.9, 4}, catalogue.Sword: {3.6, 0.15, 1.1},
	}
	hotBeam = mgl32.Vec3{3.4, 0.5, 0.15}
)

func (s *Stage) addBeams() {
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		for slot := range s.catalogue.Vehicles[u.Vehicle].Mounts {
			if u.Mounts[slot].Reach > 0 {
				s.addBeam(u, slot)
			}
		}
		s.addJolt(u)
		s.addTag(u)
	}
}

// middle is that of a unit as it is drawn, relative to the camera.
func (s *Stage) middle(u *sim.Unit) mgl32.Vec3 {
	return s.frame.Camera.Relative(s.Position(u)).Add(up(float32(Float(s.catalogue.Vehicles[u.Vehicle].Middle))))
}

func (s *Stage) addBeam(u *sim.Unit, slot int) {
	mount, weapon := &u.Mounts[slot], &s.catalogue.Weapons[s.catalogue.Vehicles[u.Vehicle].Mounts[slot].Weapon]
	from, to, lit := u.Beam(s.catalogue, slot)
	if !lit || weapon.Ray.Glow == catalogue.Stream {
		return
	}
	wasFrom, wasTo, wasLit := s.before(u).Beam(s.catalogue, slot)
	if !wasLit {
		wasFrom, wasTo = from, to
	}
	ray, heat := weapon.Ray, float32(Float(mount.HeatShare()))
	beam := scene.Beam{
		From: s.frame.Camera.Relative(between(wasFrom, from, s.share)), To: s.frame.Camera.Relative(between(wasTo, to, s.share)),
		RadiusM: 1.5 * tracerRadiusM(weapon) * float32(Float(mount.Strength(ray, s.Snapshot.Now.Tick))), Colour: beamColours[ray.Glow],
	}
	strikes, line := !ray.Mends && to.Sub(from).Length() < ray.Range, beam.To.Sub(beam.From)
	if touched := s.Snapshot.Now.Unit(mount.Touched); touched != nil && ray.Bends() {
		beam.To, strikes = s.middle(touched), true
	}
	switch ray.Glow {
	case catalogue.Lightning:
		s.addArc(beam, uint32(u.ID))
	case catalogue.Sword:
		s.addSwing(beam, line, float32(Float(ray.Range)), heat)
	case catalogue.Plain:
		beam.Colour = beam.Colour.Add(hotBeam.Sub(beam.Colour).Mul(heat * heat * heat * heat))
		fallthrough
	default:
		s.frame.Beams = append(s.frame.Beams, beam)
	}
	flicker := s.flicker(uint32(u.ID))
	s.addGlare(beam.From, 4*beam.RadiusM*flicker)
	s.shine(beam.From, 14, beam.Colour)
	if back := beam.From.Sub(beam.To); strikes && back.Len() > 0 {
		s.addBeamEnd(beam, back.Normalize(), ray, flicker)
	}
}

// addBeamEnd is the light where a beam lands, and the sparks of one that cuts or welds.
func (s *Stage) addBeamEnd(beam scene.Beam, back mgl32.Vec3, ray *catalogue.Ray, flicker float32) {
	s.shine(beam.To.Add(back.Mul(2)).Add(up(1)), 26, beam.Colour.Mul(2*flicker))
	if !ray.Gentle() {
		s.addGlare(beam.To.Add(back), (3+0.006*beam.To.Len())*flicker)
		s.emit(beam.To, scene.Emitter{Kind: scene.Spark, Count: 6 * s.beats(1), Velocity: back.Mul(10).Add(up(8)), ScatterMPS: 16, RadiusM: 0.05})
	}
}

// addArc draws a beam as lightning, which takes a new path many times a second.
func (s *Stage) addArc(beam scene.Beam, seed uint32) {
	const pieceM, mostPieces, restrikeTicks = 14, 8, 3
	from, run := beam.From, beam.To.Sub(beam.From)
	pieces := min(3+int(run.Len()/pieceM), mostPieces)
	aside, strayM := mgl32.Vec3{-run.Z(), 0, run.X()}.Mul(1/max(run.Len(), 1)), min(0.45*run.Len()/float32(pieces), 7)
	for piece := 1; piece <= pieces; piece++ {
		beam.To = from.Add(run.Mul(float32(piece) / float32(pieces)))
		if x, y := scattered(int(seed%97) + 13*int(s.ticks/restrikeTicks) + piece*piece); piece < pieces {
			beam.To = beam.To.Add(aside.Mul(strayM * float32(2*x-1))).Add(up(strayM * float32(y-0.1)))
		}
		s.frame.Beams = append(s.frame.Beams, beam)
		beam.From = beam.To
	}
}

// addJolt is the arc that has just jumped to a unit.
func (s *Stage) addJolt(u *sim.Unit) {
	const lastsTicks, radiusM = sim.TicksPerSecond / 4, 0.17
	now := &s.Snapshot.Now
	if u.Jolt.Tick == 0 || now.Tick-u.Jolt.Tick >= lastsTicks {
		return
	}
	if from := now.Unit(u.Jolt.From); from != nil {
		s.addArc(scene.Beam{From: s.middle(from), To: s.middle(u), RadiusM: radiusM, Colour: beamColours[catalogue.Lightning]}, uint32(u.ID))
	}
}

// addSwing draws a blade, and its wake, as it cuts from right to left across a line. Its heat times the stroke.
func (s *Stage) addSwing(blade scene.Beam, line mgl32.Vec3, lengthM, stroke float32) {
	const arcRad, wakes, wakeShare = 1.7, 4, 0.045
	if line.Len() == 0 {
		return
	}
	for wake := range wakes {
		turn := mgl32.QuatRotate(arcRad*(stroke-wakeShare*float32(wake)-0.5), up(1))
		blade.To = blade.From.Add(turn.Rotate(line.Normalize()).Mul(0.8 * lengthM))
		s.frame.Beams = append(s.frame.Beams, blade)
		blade.RadiusM *= 0.45
	}
}

// addTag hangs a winking lamp over a marked unit.
func (s *Stage) addTag(u *sim.Unit) {
	if s.Snapshot.Now.Marked(u) && u.Alive() && s.frame.Clock.StepSec > 0 {
		at := s.middle(u).Add(up(0.7 * float32(Float(s.catalogue.Vehicles[u.Vehicle].Radius))))
		s.emit(at, scene.Emitter{Kind: scene.Wink, Count: 1, RadiusM: (1 + 0.008*at.Len()) * float32(1+0.4*math.Sin(12*s.Seconds()))})
	}
}

// addStream is a pulse of a beam that is drawn as a gun's tracers.
func (s *Stage) addStream(e *sim.Event) {
	const speedMPS, tailM = 650, 15
	where, barrel, _ := s.muzzleOf(e)
	at := s.frame.Camera.Relative(where)
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 1, RadiusM: 0.9})
	s.emit(at.Add(barrel.Mul(tailM)), scene.Emitter{Kind: scene.Ricochet, Count: 2, Velocity: barrel.Mul(speedMPS), ScatterMPS: 9, RadiusM: tracerRadiusM(e.Weapon) / 2})
}

// addScorching is a pulse of a beam on what it meets, which burns or boils.
func (s *Stage) addScorching(e *sim.Event, at mgl32.Vec3) {
	switch {
	case e.Weapon.Ray.Gentle():
	case e.Kind == sim.HitWater:
		s.emit(at, scene.Emitter{Kind: scene.Spray, Count: 4, Velocity: up(12), ScatterMPS: 4, RadiusM: 0.9})
	case e.Weapon.Ray.Glow == catalogue.Stream:
		s.addSpall(e, at)
	case !e.Shielded:
		s.emit(at, scene.Emitter{Kind: scene.Flame, Count: 3, Velocity: up(3), ScatterMPS: 4, RadiusM: 0.8})
		s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: 1, Velocity: up(4), ScatterMPS: 2, RadiusM: 0.6})
		s.emit(at, scene.Emitter{Kind: scene.Ember, Count: 8, Velocity: up(5), ScatterMPS: 9, RadiusM: 0.05})
	}
}
