package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// heavyMM is the least calibre of a gun that has a blast at its muzzle, and throws out no casing.
const heavyMM = 75

// muzzleM is the size of a weapon's flash, and so how hard it is felt. It is nothing for what is only dropped.
func muzzleM(weapon *catalogue.Weapon) float32 {
	switch weapon.Look {
	case catalogue.Tracer:
		const fullMPS = 200 // any slower is thrown by a small charge
		return 0.027 * float32(math.Pow(float64(weapon.Calibre), 0.75)*min(Float(weapon.MuzzleSpeed)/fullMPS, 1))
	case catalogue.Rocket, catalogue.Missile, catalogue.Well:
		return 1
	case catalogue.Beam, catalogue.Flare:
		return 0.2
	}
	return 0
}

// addMuzzleFlash keeps the flash on the muzzle, which is drawn a little behind the tick that fired. Alone among effects
// it starts afresh however late it is, for another player's would otherwise be over before it was known of.
func (s *Stage) addMuzzleFlash(e *sim.Event) {
	if e.Weapon.Ray != nil && e.Weapon.Ray.Glow == catalogue.Stream {
		s.addStream(e)
	}
	sizeM := muzzleM(e.Weapon)
	if sizeM == 0 || e.Weapon.Look == catalogue.Beam {
		return
	}
	s.blame(s.telling.cause)
	where, barrel, carried := s.muzzleOf(e)
	at := s.frame.Camera.Relative(where)
	if colour, ticks := boltOf(e.Weapon); ticks > 0 { // it burns no powder
		s.emit(at, scene.Emitter{Kind: scene.Crackle, Count: 40, Velocity: carried.Add(barrel.Mul(60)), ScatterMPS: 30, RadiusM: 0.05})
		s.addGlare(at, sizeM)
		s.shine(at, 20, colour)
		return
	}
	s.emit(at, scene.Emitter{Kind: scene.Flash, Count: 3, Along: barrel.Mul(4 * sizeM), Velocity: carried, RadiusM: min(2*sizeM, 1.3)})
	s.emit(at, scene.Emitter{Kind: scene.Fume, Count: uint32(1 + 4*sizeM), Velocity: carried.Add(barrel.Mul(14)), ScatterMPS: 6 * sizeM, RadiusM: 0.5 * sizeM})
	switch {
	case e.Weapon.Look == catalogue.Missile:
		s.emit(at, scene.Emitter{Kind: scene.Fume, Count: 8, Velocity: carried.Sub(barrel.Mul(16)), ScatterMPS: 7, RadiusM: 0.6})
	case e.Weapon.Look != catalogue.Tracer:
	case e.Weapon.Calibre >= heavyMM:
		s.addMuzzleBlast(where, barrel, carried, sizeM)
	default:
		aside := barrel.Cross(up(4))
		s.emit(at.Sub(barrel), scene.Emitter{Kind: scene.Casing, Count: 1, Velocity: carried.Add(aside), ScatterMPS: 1.5, RadiusM: 0.17 * sizeM})
	}
	s.addGlow(glow{where: where, radiusM: 4 + 14*sizeM, ticks: 4})
}

// muzzleOf gives the place, the direction and the velocity of the muzzle that fired, as it is drawn.
func (s *Stage) muzzleOf(e *sim.Event) (where mgl64.Vec3, barrel, velocity mgl32.Vec3) {
	const promptTicks = 2
	now, muzzle, axis := s.Snapshot.Now.Tick, e.Position, e.Direction
	shooter := s.Snapshot.Now.Unit(e.Shooter)
	if shooter == nil {
		return Vector(muzzle), narrow(axis), velocity
	}
	muzzle = muzzle.Add(shooter.Velocity.Scale((now - e.Tick).Seconds()))
	if s.Snapshot.easing || now-e.Tick > promptTicks {
		muzzle, axis = s.nearestMuzzle(*shooter, e, muzzle)
	}
	return Vector(muzzle).Add(Vector(shooter.Velocity).Mul((s.ticks - float64(now)) * tickSec)), narrow(axis), narrow(shooter.Velocity)
}

// nearestMuzzle searches those of a unit that have an event's weapon.
func (s *Stage) nearestMuzzle(u sim.Unit, e *sim.Event, to fixed.Vec3) (muzzle, axis fixed.Vec3) {
	vehicle, nearestM := &s.catalogue.Vehicles[u.Vehicle], math.Inf(1)
	muzzle, axis = to, e.Direction
	for slot := range vehicle.Mounts {
		spec := &vehicle.Mounts[slot]
		for nth := 0; nth < len(spec.Muzzles) && &s.catalogue.Weapons[spec.Weapon] == e.Weapon; nth++ {
			u.Mounts[slot].Muzzle = uint8(nth)
			at, along := u.Muzzle(vehicle, slot)
			if apartM := Vector(at.Sub(to)).Len(); apartM < nearestM {
				muzzle, axis, nearestM = at, along, apartM
			}
		}
	}
	return muzzle, axis
}

// addMuzzleBlast is a big gun's tongue of fire, the jets from its brake, and the ring that it raises from the ground.
func (s *Stage) addMuzzleBlast(where mgl64.Vec3, barrel, carried mgl32.Vec3, sizeM float32) {
	at := s.frame.Camera.Relative(where)
	s.emit(at, scene.Emitter{Kind: scene.Belch, Count: 9, Along: barrel.Mul(3.5 * sizeM), Velocity: carried.Add(barrel.Mul(22)), ScatterMPS: 5, RadiusM: 0.55 * sizeM})
	for _, side := range [...]float32{-1, 1} {
		aside := barrel.Cross(up(side))
		s.emit(at, scene.Emitter{Kind: scene.Belch, Count: 3, Along: aside.Mul(1.2 * sizeM), Velocity: carried.Add(aside.Mul(12)), ScatterMPS: 3, RadiusM: 0.3 * sizeM})
	}
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 14, Velocity: carried.Add(barrel.Mul(55)), ScatterMPS: 16, RadiusM: 0.03})
	if ground := s.waterUnder(where); where.Y()-ground.Y() < 8*float64(sizeM) {
		cloud := scene.Wash
		if s.onWater(FixedVector(ground), 1) {
			cloud = scene.Mist
		}
		s.emit(s.frame.Camera.Relative(ground), scene.Emitter{Kind: cloud, Count: 12, OutwardMPS: 12 * sizeM, ScatterMPS: 2, RadiusM: 0.3 * sizeM})
	}
}
