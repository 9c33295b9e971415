package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

// Impact is where a shot will end.
type Impact struct {
	Point  fixed.Vec3
	Flight fixed.Seconds
	// Unit is the unit or wreck that it will strike, if that holds its velocity.
	Unit UnitID
}

// Impact returns where the bullet would end that a mount of a unit fired now, but for its spread. It reports false for
// a weapon that fires no bullets, and for a bullet that would meet nothing; the Point is then the end of its flight.
// It changes nothing but the land's caches.
func (s *State) Impact(land *world.Land, definitions *catalogue.Catalogue, u *Unit, slot int) (Impact, bool) {
	vehicle := &definitions.Vehicles[u.Vehicle]
	weapon := &definitions.Weapons[vehicle.Mounts[slot].Weapon]
	muzzle, direction, speed := u.departure(vehicle, weapon, slot)
	if !weapon.Ballistic() {
		return Impact{Point: muzzle}, false
	}
	velocity := u.Velocity.Add(direction.Scale(speed))
	var room [32]*Unit
	near := s.beside(room[:0], definitions, u, muzzle, velocity)

	// The steps are the bullet's own, so that both graze a crest alike.
	b, from := Bullet{Origin: muzzle, Velocity: velocity, Fuse: u.fuseSetting(weapon, muzzle, velocity)}, muzzle
	for age := range weapon.Lifetime {
		moment := weapon.Flight(age + 1 - b.Epoch())
		to := moment.Position(b.Origin, b.Velocity)
		share, hit, struck := fixed.Num(0), false, NoUnit
		if !land.Aloft(from, to) {
			share, hit = land.Trace(from, to)
		}
		for _, other := range near {
			if at, enters := other.enterLater(&definitions.Vehicles[other.Vehicle], from, to, age); enters && (!hit || at < share) {
				share, hit, struck = at, true, other.ID
			}
		}
		// Submunitions that keep its speed go on along its path, and the rest come down under its burst.
		if at, bursts := timed(b.Fuse, age+1); bursts && (!hit || at < share) && (weapon.Split == nil || weapon.Split.Keep == 0) {
			point := from.Lerp(to, at)
			if weapon.Split != nil {
				point.Y = land.Footing(point)
			}
			return Impact{Point: point, Flight: age.Seconds() + motion.PerTick(at)}, true
		}
		if hit {
			at, bounces := from.Lerp(to, share), false
			if b.Origin, b.Velocity, bounces = rebound(land, weapon.Bounce, b.Met, at, moment.Velocity(b.Velocity)); !bounces || struck != NoUnit {
				return Impact{at, age.Seconds() + motion.PerTick(share), struck}, true
			}
			b.Met, b.Launch, to = b.Met+1, age+1, b.Origin
		}
		from = to
	}
	return Impact{Point: from, Flight: weapon.Lifetime.Seconds()}, false
}

// enterLater returns how far along a tick's flight a bullet would enter a unit that had held its velocity for some ticks before.
func (u *Unit) enterLater(vehicle *catalogue.Vehicle, from, to fixed.Vec3, ticks Tick) (share fixed.Num, enters bool) {
	from, to = from.Sub(u.Velocity.Scale(ticks.Seconds())), to.Sub(u.Velocity.Scale((ticks + 1).Seconds()))
	if passesWide(from.Sub(u.Position), to.Sub(u.Position), vehicle.Radius) {
		return 0, false
	}
	return u.enter(vehicle, u.ToBody(from), u.ToBody(to))
}

// beside appends, while there is room, the unit that a shooter aims at and those that stand in the upright plane of
// its shot.
func (s *State) beside(units []*Unit, definitions *catalogue.Catalogue, shooter *Unit, muzzle, velocity fixed.Vec3) []*Unit {
	if aimed := s.Unit(shooter.Aim.Unit); aimed != nil {
		units = append(units, aimed)
	}
	ahead := velocity.Flat().Unit()
	for i := 0; i < len(s.Units) && len(units) < cap(units); i++ {
		other := &s.Units[i]
		offset, radius := other.Position.Sub(muzzle), definitions.Vehicles[other.Vehicle].Radius
		if other.ID != shooter.ID && other.ID != shooter.Aim.Unit && offset.Dot(ahead) > -radius && offset.Cross(ahead).Y.Abs() < radius {
			units = append(units, other)
		}
	}
	return units
}
