package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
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
	const chord = 4 // ticks, over which an arc sags by 5 mm
	vehicle := &definitions.Vehicles[u.Vehicle]
	weapon := &definitions.Weapons[vehicle.Mounts[slot].Weapon]
	muzzle, direction, speed := u.departure(vehicle, weapon, slot)
	if !weapon.Ballistic() {
		return Impact{Point: muzzle}, false
	}
	velocity := u.Velocity.Add(direction.Scale(speed))
	var room [32]*Unit
	near := s.beside(room[:0], definitions, u, muzzle, velocity)

	from := muzzle
	for age := Tick(0); age < weapon.Lifetime; age += chord {
		start, end := age.Seconds(), min(age+chord, weapon.Lifetime).Seconds()
		to := weapon.Flight(age+chord).Position(muzzle, velocity)
		share, hit := land.Trace(from, to)
		struck := NoUnit
		for _, other := range near {
			a, b := other.ToBody(from.Sub(other.Velocity.Scale(start))), other.ToBody(to.Sub(other.Velocity.Scale(end)))
			for _, box := range definitions.Vehicles[other.Vehicle].HitBoxes {
				if at, enters := box.Enter(a, b); enters && (!hit || at < share) {
					share, hit, struck = at, true, other.ID
				}
			}
		}
		if hit {
			return Impact{from.Lerp(to, share), fixed.Lerp(start, end, share), struck}, true
		}
		from = to
	}
	return Impact{Point: from, Flight: weapon.Lifetime.Seconds()}, false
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
