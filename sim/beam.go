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
	mount, ray, now := &u.Mounts[slot], weapon.Ray, g.State.Tick
	if !held || mount.Overheated {
		mount.Reach = 0
		mount.cool(ray.Cooling)
		return
	}
	mount.warm(1, ray.Endurance)

	muzzle, direction, _ := u.departure(g.Vehicle(u), weapon, slot)
	reach := ray.Range
	met, hit := g.firstContact(muzzle, muzzle.Add(direction.Scale(reach)), u.ID, false)
	if hit {
		reach = reach.Mul(met.share)
	}
	mount.Reach = uint16(reach>>beamShift) + 1
	if now < mount.Ready {
		return
	}
	pulse := g.count(u, slot, muzzle, direction)
	if hit {
		g.explode(&pulse, muzzle.Add(direction.Scale(reach)), direction, met)
	}
}
