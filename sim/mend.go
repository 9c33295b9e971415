package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// patient returns whom a unit's mending beam would go to: the hurt friend under its reticle, or else the worst hurt in
// range and in sight, or else itself if it is hurt, or else nil.
func (g *Game) patient(u *Unit, ray *catalogue.Ray) (worst *Unit) {
	eye, least := g.Eye(u), fixed.One
	for _, i := range g.Near(eye, ray.Range) {
		friend := &g.State.Units[i]
		if friend == u || friend.Team != u.Team || !friend.Alive() {
			continue
		}
		health := fixed.Ratio(int(friend.Health), int(g.Vehicle(friend).Health))
		if friend.ID == u.Aim.Unit && health < fixed.One {
			health = 0
		}
		if health < least && g.distanceTo(friend, eye) <= ray.Range && g.InSight(eye, g.Eye(friend)) {
			worst, least = friend, health
		}
	}
	if worst == nil && u.Health < int32(g.Vehicle(u).Health) {
		return u
	}
	return worst
}

// mend turns a beam on its patient, and reports whether it has one.
func (g *Game) mend(u *Unit, slot int, weapon *catalogue.Weapon, muzzle fixed.Vec3) bool {
	const ownShare = 5 // times less
	mount, friend := &u.Mounts[slot], g.patient(u, weapon.Ray)
	if friend == nil {
		return false
	}
	if mount.touch(friend, g.State.Tick); g.State.Tick < mount.Ready {
		return true
	}
	g.count(u, slot, muzzle, g.Centre(friend).Sub(muzzle).Unit())
	vehicle, health := g.Vehicle(friend), int32(weapon.Damage)
	if friend == u {
		health = max(health/ownShare, 1)
	}
	health = min(friend.Health+health, int32(vehicle.Health))
	if vehicle.Helicopter != nil && vehicle.Helicopter.Engine.Fails(health, friend.Health, vehicle.Health) {
		friend.Faults &^= motion.EngineOut
	}
	friend.Health = health
	return true
}
