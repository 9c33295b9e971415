package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
)

// A beam goes from the first colour to the second as it heats.
var coldBeam, hotBeam = mgl32.Vec3{0.1, 1.1, 3.2}, mgl32.Vec3{3.4, 0.5, 0.15}

func (s *Stage) addBeams() {
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		for slot := range s.catalogue.Vehicles[u.Vehicle].Mounts {
			if u.Mounts[slot].Reach > 0 {
				s.addBeam(u, slot)
			}
		}
	}
}

func (s *Stage) addBeam(u *sim.Unit, slot int) {
	from, to, lit := u.Beam(s.catalogue, slot)
	if !lit {
		return
	}
	wasFrom, wasTo, wasLit := s.before(u).Beam(s.catalogue, slot)
	if !wasLit {
		wasFrom, wasTo = from, to
	}
	weapon, heat := &s.catalogue.Weapons[s.catalogue.Vehicles[u.Vehicle].Mounts[slot].Weapon], float32(Float(u.Mounts[slot].HeatShare()))
	beam := scene.Beam{
		From: s.frame.Camera.Relative(between(wasFrom, from, s.share)), To: s.frame.Camera.Relative(between(wasTo, to, s.share)),
		RadiusM: 1.5 * tracerRadiusM(weapon), Colour: coldBeam.Add(hotBeam.Sub(coldBeam).Mul(heat * heat * heat * heat)),
	}
	s.frame.Beams = append(s.frame.Beams, beam)
	flicker := s.flicker(uint32(u.ID))
	s.addGlare(beam.From, 4*beam.RadiusM*flicker)
	s.shine(beam.From, 14, beam.Colour)
	if to.Sub(from).Length() >= weapon.Ray.Range {
		return
	}
	back := narrow(from.Sub(to).Unit())
	s.addGlare(beam.To.Add(back), (3+0.006*beam.To.Len())*flicker)
	s.shine(beam.To.Add(back.Mul(2)).Add(up(1)), 26, beam.Colour.Mul(2*flicker))
	s.emit(beam.To, scene.Emitter{Kind: scene.Spark, Count: 6 * s.beats(1), Velocity: back.Mul(10).Add(up(8)), ScatterMPS: 16, RadiusM: 0.05})
}

// addScorching is a pulse of a beam on what it meets, which burns or boils.
func (s *Stage) addScorching(e *sim.Event, at mgl32.Vec3) {
	switch {
	case e.Kind == sim.HitWater:
		s.emit(at, scene.Emitter{Kind: scene.Spray, Count: 4, Velocity: up(12), ScatterMPS: 4, RadiusM: 0.9})
	case !e.Shielded:
		s.emit(at, scene.Emitter{Kind: scene.Flame, Count: 3, Velocity: up(3), ScatterMPS: 4, RadiusM: 0.8})
		s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: 1, Velocity: up(4), ScatterMPS: 2, RadiusM: 0.6})
		s.emit(at, scene.Emitter{Kind: scene.Ember, Count: 8, Velocity: up(5), ScatterMPS: 9, RadiusM: 0.05})
	}
}
