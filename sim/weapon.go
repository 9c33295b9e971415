package sim

import (
	"voxelstrike/fixed"
)

// Mount is the changing part of a weapon on a unit.
type Mount struct {
	// Rounds is what is left of a magazine, which is refilled at the tick Reloaded.
	Rounds   int32
	Reloaded Tick
	// Ready is the first tick at which it can fire again.
	Ready Tick
	// Yaw and Pitch turn its turret, relative to the body: right and up.
	Yaw, Pitch fixed.Angle
	// Muzzle is the index of the muzzle that fires next.
	Muzzle uint8
	// OffTarget says that its turret is still turning or cannot reach the aim.
	OffTarget bool
}

// workWeapons reloads, lays and fires each of a unit's weapons.
func (g *Game) workWeapons(u *Unit) {
	vehicle, now := g.Vehicle(u), g.State.Tick
	for slot := range vehicle.Mounts {
		mount, weapon := &u.Mounts[slot], &g.Catalogue.Weapons[vehicle.Mounts[slot].Weapon]
		if now >= mount.Reloaded {
			mount.Rounds = int32(weapon.Magazine)
		}
		if turret := vehicle.Mounts[slot].Turret; turret != nil && u.Aim.Range > 0 {
			mount.OffTarget = !slewTurret(u, mount, turret, weapon)
		}
		loaded := weapon.Magazine == 0 || mount.Rounds > 0
		if u.Input.Holds(vehicle.Mounts[slot].Button) && now >= mount.Ready && loaded {
			g.fire(u, slot)
			mount.Rounds = max(mount.Rounds-1, 0)
			mount.Ready, mount.Reloaded = now+weapon.Interval, now+weapon.Reload
		}
	}
}

func (g *Game) fire(u *Unit, slot int) {
	weaponID := g.Vehicle(u).Mounts[slot].Weapon
	weapon := &g.Catalogue.Weapons[weaponID]
	u.Shots++
	u.LastShot = g.State.Tick
	id := BulletID(u.ID)<<32 | BulletID(u.Shots)

	muzzle, direction := g.nextMuzzle(u, slot)
	random := g.State.random(forSpread, uint64(id))
	direction = direction.Add(scatter(&random, weapon.Spread.Radians())).Unit()
	g.State.Bullets = append(g.State.Bullets, Bullet{
		ID: id, Launch: g.State.Tick, Weapon: weaponID, Team: u.Team,
		Origin: muzzle, Velocity: u.Velocity.Add(direction.Scale(weapon.MuzzleSpeed)),
	})
	g.events = append(g.events, Event{
		EventKey: id.event(Fired), Tick: g.State.Tick,
		Position: muzzle, Direction: direction, Weapon: weapon, Shooter: u.ID,
	})
}

// nextMuzzle returns where and which way a mount's next bullet leaves, and moves
// the mount on to its following muzzle.
func (g *Game) nextMuzzle(u *Unit, slot int) (muzzle, direction fixed.Vec3) {
	vehicle, body := g.Vehicle(u), u.Attitude
	spec, mount := &vehicle.Mounts[slot], &u.Mounts[slot]
	if turret := spec.Turret; turret != nil {
		direction = body.Rotate(fixed.Direction(mount.Yaw, mount.Pitch))
		return trunnion(u, mount, turret, body).Add(direction.Scale(turret.Barrel)), direction
	}
	muzzle = u.Position.Add(body.Rotate(spec.Muzzles[mount.Muzzle]))
	mount.Muzzle = (mount.Muzzle + 1) % uint8(len(spec.Muzzles))
	line := lineOfFire(u, &g.Catalogue.Weapons[spec.Weapon], muzzle)
	return muzzle, withinCone(line, body.Ahead(), spec.Cone.Radians())
}

// scatter returns a random vector no longer than radius. Added to a unit vector,
// it deflects it by at most about that angle.
func scatter(random *fixed.Stream, radius fixed.Num) fixed.Vec3 {
	return fixed.Vec3{
		X: random.Between(-radius, radius),
		Y: random.Between(-radius, radius),
		Z: random.Between(-radius, radius),
	}.Limit(radius)
}
