package ace

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// fire adds to an input the triggers of the weapons that would do some good.
func (f *flight) fire(in pilot.Input) pilot.Input {
	laid := f.laid()
	for slot := range f.vehicle.Mounts {
		mount := &f.vehicle.Mounts[slot]
		if f.worthFiring(slot, &f.Catalogue.Weapons[mount.Weapon], laid) {
			in.Buttons |= mount.Button
		}
	}
	return in
}

// laid reports whether the reticle is on the quarry, or near enough.
func (f *flight) laid() bool {
	const wide, near = fixed.One * 998 / 1000, 30 * fixed.One // a cosine, and metres
	if !f.quarry.chosen || f.State.Tick < f.taken+reaction {
		return false
	}
	if f.primary().Lobbed {
		return f.self.Aim.Point.Sub(f.lobbedAt()).Flat().Length() < near
	}
	return f.seen && f.lineTo(&f.quarry).Unit().Dot(f.self.Input.Direction()) > wide
}

func (f *flight) worthFiring(slot int, weapon *catalogue.Weapon, laid bool) bool {
	prey := f.State.Unit(f.quarry.Unit)
	airborne := prey != nil && f.Vehicle(prey).Flies()
	if f.Needs(f.State.Unit(f.self.ID), weapon) {
		return true
	}
	if ray := weapon.Ray; ray != nil && (ray.Mends || f.towards(&f.quarry).Length() > ray.Range*3/2) || weapon.Field != nil && weapon.Field.Worn {
		return false
	}
	switch weapon.Look {
	case catalogue.Flare:
		return f.State.Threat(&f.self) == sim.Incoming
	case catalogue.Mine:
		return false
	case catalogue.Missile, catalogue.Torpedo:
		if seeker := weapon.Seeker; seeker.Guidance != catalogue.ByLock {
			return laid && (prey == nil && !seeker.Homes() && weapon.Look == catalogue.Missile || prey != nil && seeker.Hunts(f.Vehicle(prey)))
		}
		locked := f.State.Unit(f.self.Lock.Target)
		return laid && f.self.Lock.Locked() && locked != nil && weapon.Seeker.Hunts(f.Vehicle(locked)) && f.Vehicle(locked).Class != catalogue.Infantry
	case catalogue.Bomb:
		if !f.quarry.chosen || airborne || f.towards(&f.quarry).Length() > f.reach() {
			return false
		}
		impact, lands := f.State.Impact(f.Land, f.Catalogue, &f.self, slot)
		return lands && fixed.Apart(impact.Point, f.quarry.Position) < f.Catalogue.Footprint(weapon)
	case catalogue.Well:
		return laid && prey != nil && f.towards(&f.quarry).Length() > 2*weapon.Field.Reach
	case catalogue.Rocket:
		return laid && (!airborne || slot == catalogue.Primary)
	}
	return laid && !f.self.Mounts[slot].OffTarget && (weapon.Split == nil || f.Catalogue.Payload(weapon).Screen == nil)
}
