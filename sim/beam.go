package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// beamShift turns metres into the sixteenths that a mount keeps.
const beamShift = fixed.FracBits - 4

// Beam returns the two ends of a mount's beam, if that is lit.
func (u *Unit) Beam(definitions *catalogue.Catalogue, slot int) (from, to fixed.Vec3, lit bool) {
	if u.Mounts[slot].Reach == 0 || !u.Alive() {
		return from, to, false
	}
	vehicle := &definitions.Vehicles[u.Vehicle]
	from, direction, _ := u.departure(vehicle, &definitions.Weapons[vehicle.Mounts[slot].Weapon], slot)
	return from, from.Add(direction.Scale(fixed.Metres(u.Mounts[slot].Reach) << beamShift)), true
}

// HeatShare returns how hot a mount's beam is, from 0 to 1.
func (m *Mount) HeatShare() fixed.Num { return fixed.Ratio(int(m.Heat), catalogue.FullHeat) }

// workBeam lights a beam for a tick, or lets it cool. It does its damage in pulses, each of which counts as a shot.
func (g *Game) workBeam(u *Unit, slot int, weapon *catalogue.Weapon, held bool) {
	const afterglow = TicksPerSecond / 8 // of one that is charged, and so lit for a single tick
	mount, ray, now := &u.Mounts[slot], weapon.Ray, g.State.Tick
	if !held || mount.Overheated {
		if weapon.Charge == 0 || now-mount.Fired > afterglow {
			mount.Reach = 0
			mount.touch(nil, now)
		}
		mount.cool(ray.Cooling)
		return
	}
	mount.warm(1, ray.Endurance)
	mount.cycle(weapon, now)

	muzzle, direction, _ := u.departure(g.Vehicle(u), weapon, slot)
	switch mount.Reach = 1; {
	case ray.Mends:
		if !g.mend(u, slot, weapon, muzzle) {
			mount.touch(nil, now)
		}
	case ray.Intercepts > 0 && g.intercept(u, slot, ray, muzzle):
		mount.touch(nil, now)
	default:
		g.shine(u, slot, weapon, muzzle, direction)
	}
}

// touch notes the unit, or the lack of one, that a beam is on.
func (m *Mount) touch(u *Unit, now Tick) {
	if u == nil {
		m.Touched, m.Since = NoUnit, 0
	} else if m.Touched != u.ID {
		m.Touched, m.Since = u.ID, now
	}
}

// shine sends a lit beam along its line, or to the enemy that it bends to, and does what it does there.
func (g *Game) shine(u *Unit, slot int, weapon *catalogue.Weapon, muzzle, direction fixed.Vec3) {
	mount, ray, now := &u.Mounts[slot], weapon.Ray, g.State.Tick
	reach := ray.Range
	met, hit := g.firstContact(muzzle, muzzle.Add(direction.Scale(reach)), u.ID, false)
	if hit {
		reach = reach.Mul(met.share)
	}
	mount.Reach = uint16(reach>>beamShift) + 1
	at, along, foe := muzzle.Add(direction.Scale(reach)), direction, met.unit
	if foe != nil && (foe.Team == u.Team || !foe.Alive()) {
		foe = nil
	}
	if other := g.bentTo(u, mount, ray, muzzle, direction, foe == nil); other != nil {
		met, at = g.reachFor(muzzle, other)
		along, foe, hit = at.Sub(muzzle).Unit(), other, true
	}
	if mount.touch(foe, now); foe != nil && ray.Lifts > 0 {
		g.haul(u, foe, g.Vehicle(u).Mounts[slot].Weapon, muzzle, direction)
	}
	if now < mount.Ready {
		return
	}
	pulse := g.count(u, slot, muzzle, along)
	if met.faint = fixed.One - mount.Strength(ray, now); hit {
		g.explode(&pulse, at, along, met)
	}
	if foe != nil && ray.Marks > 0 {
		g.mark(foe, ray)
	}
	if foe != nil {
		g.chain(u, pulse, ray, foe)
	}
}
