package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Mount is the changing part of a weapon on a unit.
type Mount struct {
	// Yaw and Pitch turn its turret, relative to the body: right of the nose, and up. A coaxial mount has its carrier's.
	Yaw, Pitch fixed.Angle
	// Line is the way that the barrel points in the world, and Lead how far the line of fire lies from the pilot's
	// aim. Both hold only while the turret is Laying, and not idle.
	Line, Lead Bearing
	// Rounds is what is left of a magazine, which is refilled at the tick Reloaded.
	Rounds   int32
	Reloaded Tick
	// Fired is the tick of its latest shot, or zero. Ready is the first tick at which it can fire again.
	Fired, Ready Tick
	// Muzzle is the index of the muzzle that fires next.
	Muzzle uint8
	Laying bool
	// OffTarget says that its turret is still turning or cannot reach the aim, and Masked that it holds its fire for that.
	OffTarget, Masked bool
}

// arm gives a new unit full magazines, and its turrets their bearings of rest.
func (g *Game) arm(u *Unit) {
	g.load(u)
	for slot, spec := range g.Vehicle(u).Mounts {
		if spec.Carrier != catalogue.NoCarrier {
			u.Mounts[slot].Yaw = g.Vehicle(u).Mounts[spec.Carrier].Turret.Rest.Radians()
		}
	}
}

// workWeapons reloads, lays and fires each of a unit's weapons.
func (g *Game) workWeapons(u *Unit) {
	vehicle, now := g.Vehicle(u), g.State.Tick
	for slot := range vehicle.Mounts {
		spec, mount := &vehicle.Mounts[slot], &u.Mounts[slot]
		weapon := &g.Catalogue.Weapons[spec.Weapon]
		if now == mount.Reloaded {
			mount.Rounds = int32(weapon.Magazine)
		}
		pulled := u.Input.Holds(spec.Button) && now >= mount.Ready && (weapon.Magazine == 0 || mount.Rounds > 0)
		if spec.Turret != nil {
			g.layTurret(u, slot, pulled)
		} else if spec.Carrier != catalogue.NoCarrier {
			carrier := &u.Mounts[spec.Carrier]
			mount.Yaw, mount.Pitch, mount.OffTarget, mount.Masked = carrier.Yaw, carrier.Pitch, carrier.OffTarget, carrier.Masked
		}
		if pulled && !mount.Masked {
			g.fire(u, slot)
			for spec.Salvo && mount.Muzzle != 0 {
				g.fire(u, slot)
			}
		}
	}
}

// fire sends one shot from a mount's next muzzle.
func (g *Game) fire(u *Unit, slot int) {
	vehicle, now := g.Vehicle(u), g.State.Tick
	spec, mount := &vehicle.Mounts[slot], &u.Mounts[slot]
	weapon := &g.Catalogue.Weapons[spec.Weapon]
	u.Shots++
	id := BulletID(u.ID)<<32 | BulletID(u.Shots)

	muzzle, direction := u.departure(vehicle, weapon, slot)
	random := g.State.random(forSpread, uint64(id))
	direction = direction.Add(scatter(&random, weapon.Spread.Radians())).Unit()
	g.State.Bullets = append(g.State.Bullets, Bullet{
		ID: id, Launch: now, Weapon: spec.Weapon, Team: u.Team,
		Origin: muzzle, Velocity: u.Velocity.Add(direction.Scale(weapon.MuzzleSpeed)),
	})
	g.events = append(g.events, Event{
		EventKey: id.event(Fired), Tick: now,
		Position: muzzle, Direction: direction, Weapon: weapon, Shooter: u.ID,
	})
	if weapon.Recoil > 0 {
		shove(u, vehicle, muzzle, direction, -weapon.Recoil)
	}
	mount.Muzzle, mount.Rounds = (mount.Muzzle+1)%uint8(len(spec.Muzzles)), max(mount.Rounds-1, 0)
	u.LastShot, mount.Fired, mount.Ready, mount.Reloaded = now, now, now+weapon.Interval, now+max(weapon.Reload, 1)
}

// departure returns where and which way a mount's next shot leaves, but for its spread.
func (u *Unit) departure(vehicle *catalogue.Vehicle, weapon *catalogue.Weapon, slot int) (muzzle, direction fixed.Vec3) {
	muzzle, direction = u.Muzzle(vehicle, slot)
	if cone := vehicle.Mounts[slot].Cone; cone > 0 {
		direction = withinCone(lineOfFire(u, weapon, muzzle), direction, cone.Radians())
	}
	return muzzle, direction
}

// shove gives a unit an impulse, in tonnes times m/s, along a line through a point. It turns as a solid ball of its
// Radius would. However light the unit, one shove is no more than it can recover from.
func shove(u *Unit, vehicle *catalogue.Vehicle, at, direction fixed.Vec3, impulse fixed.Num) {
	const (
		hardest  fixed.MetresPerSecond = 6 * fixed.One
		fastest  fixed.PerSecond       = fixed.One * 3 / 4
		gyration                       = fixed.One * 2 / 5
	)
	push := direction.Scale(impulse.Div(vehicle.MassTonnes).Clamp(-hardest, hardest))
	twist := u.Attitude.Inverse().Rotate(at.Sub(u.Position).Cross(push))
	u.Velocity = u.Velocity.Add(push)
	u.Spin = u.Spin.Add(twist.Scale(fixed.One.Div(gyration.Mul(vehicle.Radius).Mul(vehicle.Radius))).Limit(fastest))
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
