package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	// A machine smokes with less than one share of its health, and burns with less than another.
	smokingShare, burningShare = 0.6, 0.3

	burnTicks  = 25 * sim.TicksPerSecond
	dyingTicks = 5 * sim.TicksPerSecond // the last of those, in which a fire dies down

	// A machine of this radius has one fire, of a size of 1. Both grow as the root of the radius.
	usualRadiusM = 5
)

// addBurning makes a machine that is badly hurt smoke and then burn from its heaviest wounds. A wreck burns
// for a while. Nothing does under water.
func (s *Stage) addBurning(m *machine) {
	health, left := float32(m.Health)/float32(m.vehicle.Health), m.Died+burnTicks-s.Snapshot.Now.Tick
	if health > smokingShare || !m.Alive() && left <= 0 {
		return
	}
	if !m.Alive() {
		s.blame(CauseOf(sim.EventKey{Kind: sim.Destroyed, Source: m.ID}))
		defer s.blame(0)
	}
	size, velocity := float32(math.Sqrt(float64(m.radiusM/usualRadiusM))), narrow(m.Velocity)
	order := byForce(m.Unit)
	for nth, index := range order[:min(max(int(size+0.3), 1), len(order))] {
		at := s.vent(m, &m.Wounds[index], nth)
		if !m.Alive() && s.onWater(FixedVector(s.frame.Camera.Position.Add(scene.Widen(at))), -0.5) {
			continue
		}
		switch seed := uint32(m.ID) + 7*uint32(nth); {
		case !m.Alive():
			s.addFire(at, velocity, size*(0.8+0.9*min(float32(left)/dyingTicks, 1)), seed)
		case health < burningShare:
			s.addFire(at, velocity, size*(0.75-health), seed)
		default:
			s.emit(at, s.strewn(scene.Emitter{Kind: scene.Smoke, Velocity: up(1.5 * size), ScatterMPS: 0.6 * size, RadiusM: size * (0.75 - 0.7*health)}, 7, velocity))
		}
	}
}

// Blaze is how fiercely a unit burns, from 0 to 1.
func (s *Stage) Blaze(u *sim.Unit) float32 {
	if !u.Alive() {
		return min(max(float32(u.Died+burnTicks-s.Snapshot.Now.Tick)/dyingTicks, 0), 1)
	}
	if u.Afire.Holds(s.Snapshot.Now.Tick) {
		return 1
	}
	if health := float32(u.Health) / float32(s.catalogue.Vehicles[u.Vehicle].Health); health < burningShare {
		return 0.6 - health
	}
	return 0
}

// byForce gives the indices of a unit's wounds, the heaviest first, and the oldest of equals.
func byForce(u *sim.Unit) (order [sim.MaxWounds]int) {
	for i := range order {
		at := i
		for ; at > 0 && u.Wounds[order[at-1]].Force <= u.Wounds[i].Force; at-- {
			order[at] = order[at-1]
		}
		order[at] = i
	}
	return order
}

// vent is where a machine's nth fire is: at a wound, or else along the top of its first hit box. A wreck's first is
// always there, in the middle.
func (s *Stage) vent(m *machine, w *sim.Wound, nth int) mgl32.Vec3 {
	local := narrow(w.At.Vec3())
	if w.Force == 0 || nth == 0 && !m.Alive() {
		_, share := math.Modf(0.5 + float64(nth)/math.Phi)
		low, high := narrow(m.vehicle.HitBoxes[0].Min), narrow(m.vehicle.HitBoxes[0].Max)
		local = mgl32.Vec3{(low.X() + high.X()) / 2, high.Y(), low.Z() + float32(share)*(high.Z()-low.Z())}
		return m.pose.Position.Add(m.pose.Rotation.Rotate(local))
	}
	for i := range s.hurts.seated {
		if on := &s.hurts.seated[i]; on.of == w {
			p := &m.parts[on.part]
			return p.Position.Add(p.Rotation.Rotate(on.At.Add(on.Normal.Mul(on.RadiusM))))
		}
	}
	return m.pose.Position.Add(m.pose.Rotation.Rotate(local))
}

// addFire is flames of some radius under a plume, and their flickering light.
func (s *Stage) addFire(at, velocity mgl32.Vec3, sizeM float32, seed uint32) {
	s.emit(at, s.strewn(scene.Emitter{Kind: scene.Flame, Velocity: up(sizeM), ScatterMPS: 2.2 * sizeM, RadiusM: 0.55 * sizeM}, 2, velocity))
	s.emit(at.Add(up(1.2*sizeM)), s.strewn(scene.Emitter{Kind: scene.Plume, Velocity: up(3 + sizeM), ScatterMPS: 0.8 * sizeM, RadiusM: 0.55 * sizeM}, 8, velocity))
	s.emit(at, scene.Emitter{Kind: scene.Ember, Count: s.beats(4), Velocity: up(6 + 3*sizeM), ScatterMPS: 3 * sizeM, RadiusM: 0.03})
	s.shine(at.Add(up(1.6*sizeM)), 19*sizeM, firelight.Mul(0.35*s.flicker(seed)))
}
