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
	Rechoose     Tick
	// Touched is the unit that its beam has been on, without a break, from the tick Since.
	Touched UnitID
	Since   Tick
	// Muzzle is the index of the muzzle that fires next.
	Muzzle uint8
	// Arc is the one on which artillery fires, until Rechoose. See lobSlopes.
	Arc uint8
	// Owed is how many shots of a ripple are still to come, and Windup the ticks for which it has spun up or charged.
	Owed   uint8
	Windup uint16
	// It is Overheated from when its Heat is full until that is gone. Reach is the length of a beam while that is
	// lit, in sixteenths of a metre, and otherwise zero.
	Heat, Reach uint16
	Overheated  bool
	Laying      bool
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
	vehicle, now, seeks := g.Vehicle(u), g.State.Tick, false
	for slot := range vehicle.Mounts {
		spec, mount := &vehicle.Mounts[slot], &u.Mounts[slot]
		weapon := &g.Catalogue.Weapons[spec.Weapon]
		if now >= mount.Reloaded {
			mount.Rounds = int32(weapon.Magazine)
		}
		held := u.Input.Holds(spec.Button) && now >= u.Stunned
		// A ripple needs something to aim at, unless it is only dropped.
		if mount.Owed > 0 && (now < u.Stunned || u.Aim.Range == 0 && weapon.Look != catalogue.Bomb) {
			mount.Owed = 0
		}
		pulled := mount.pull(weapon, held, now)
		if spec.Turret != nil {
			if !held || !g.layOnMissile(u, slot, weapon) {
				g.layTurret(u, slot, pulled)
			}
		} else if spec.Carrier != catalogue.NoCarrier {
			carrier := &u.Mounts[spec.Carrier]
			mount.Yaw, mount.Pitch, mount.OffTarget, mount.Masked = carrier.Yaw, carrier.Pitch, carrier.OffTarget, carrier.Masked
		}
		if vehicle.Robot != nil || vehicle.Folded {
			mount.Masked = !u.Armed(vehicle, slot)
		}
		seeks = seeks || weapon.Seeker != nil
		if weapon.Ray != nil {
			g.workBeam(u, slot, weapon, (pulled || held && weapon.Charge == 0) && !mount.Masked)
		} else if pulled && !mount.Masked && g.hasRoomFor(weapon) {
			for shots := catalogue.Count(0); shots < max(weapon.Volley, 1) || spec.Salvo && mount.Muzzle != 0; shots++ {
				g.fire(u, slot)
			}
			mount.cycle(weapon, now)
		}
	}
	if seeks {
		g.holdLock(u)
	}
}

// fire sends one shot from a mount's next muzzle.
func (g *Game) fire(u *Unit, slot int) {
	vehicle := g.Vehicle(u)
	weapon := &g.Catalogue.Weapons[vehicle.Mounts[slot].Weapon]
	muzzle, direction, speed := u.departure(vehicle, weapon, slot)
	random := g.State.Random(forSpread, uint64(u.ID)<<32|uint64(u.Shots+1))
	direction = direction.Add(Scatter(&random, weapon.Spread.Radians())).Unit()
	shot := g.count(u, slot, muzzle, direction)
	shot.Velocity = u.Velocity.Add(direction.Scale(speed))
	if weapon.Split != nil {
		u.Shots += uint32(weapon.Split.Shots)
	}
	if weapon.Ballistic() {
		shot.Fuse = u.fuseSetting(weapon, muzzle, shot.Velocity)
		g.State.Bullets = append(g.State.Bullets, shot)
	} else {
		g.launch(u, &shot, weapon)
	}
	if weapon.Recoil > 0 {
		shove(u, vehicle, muzzle, direction, -weapon.Recoil)
	}
}

// count reports a shot, takes it from its mount, and returns it with no velocity.
func (g *Game) count(u *Unit, slot int, muzzle, direction fixed.Vec3) Bullet {
	spec, mount, now := &g.Vehicle(u).Mounts[slot], &u.Mounts[slot], g.State.Tick
	weapon := &g.Catalogue.Weapons[spec.Weapon]
	u.Shots++
	g.betray(u)
	id := BulletID(u.ID)<<32 | BulletID(u.Shots)
	g.events = append(g.events, Event{
		EventKey: id.event(Fired), Tick: now,
		Position: muzzle, Direction: direction, Weapon: weapon, Shooter: u.ID,
	})
	mount.Muzzle, mount.Rounds = (mount.Muzzle+1)%uint8(len(spec.Muzzles)), max(mount.Rounds-1, 0)
	u.LastShot, mount.Fired, mount.Ready, mount.Reloaded = now, now, now+weapon.Interval, now+weapon.Reload
	return Bullet{ID: id, Launch: now, Weapon: spec.Weapon, Team: u.Team, Origin: muzzle}
}

// departure returns where, which way and how fast a mount's next shot leaves, but for its spread. Flares go aft and to
// each side in turn, and smoke towards the aim, however they are mounted.
func (u *Unit) departure(vehicle *catalogue.Vehicle, weapon *catalogue.Weapon, slot int) (muzzle, direction fixed.Vec3, speed fixed.MetresPerSecond) {
	muzzle, direction = u.Muzzle(vehicle, slot)
	if weapon.Decoy != nil {
		aside := fixed.Vec3{X: fixed.Int(int(u.Shots%2)*2 - 1), Y: fixed.One / 3, Z: fixed.Half}
		return muzzle, u.Attitude.Rotate(aside.Unit()), weapon.MuzzleSpeed
	}
	if weapon.Screen != nil {
		return muzzle, fixed.Direction(u.Input.AimYaw(), fixed.Pi/16), weapon.MuzzleSpeed
	}
	cone, arc := vehicle.Mounts[slot].Cone.Radians(), u.Mounts[slot].Arc
	if cone == 0 && arc == 0 || weapon.Look == catalogue.Bomb && u.Aim.Range == 0 {
		return muzzle, direction, weapon.MuzzleSpeed
	}
	line, speed := lineOfFire(u, weapon, muzzle, arc)
	return muzzle, withinCone(line, direction, cone), speed
}

// shove gives a unit an impulse, in tonnes times m/s, along a line through a point. It turns as a solid ball of its
// Radius would. However light the unit, one shove is no more than it can recover from.
func shove(u *Unit, vehicle *catalogue.Vehicle, at, direction fixed.Vec3, impulse fixed.Num) {
	const (
		hardest  fixed.MetresPerSecond = 6 * fixed.One
		fastest  fixed.PerSecond       = fixed.One * 3 / 4
		gyration                       = fixed.One * 2 / 5
	)
	push := direction.Scale(impulse.Div(vehicle.Inertia()).Clamp(-hardest, hardest))
	twist := u.Attitude.Inverse().Rotate(at.Sub(u.Position).Cross(push))
	u.Velocity = u.Velocity.Add(push)
	u.Spin = u.Spin.Add(twist.Scale(fixed.One.Div(gyration.Mul(vehicle.Radius).Mul(vehicle.Radius))).Limit(fastest))
}

// Scatter returns a random vector no longer than radius. Added to a unit vector,
// it deflects it by at most about that angle.
func Scatter(random *fixed.Stream, radius fixed.Num) fixed.Vec3 {
	return fixed.Vec3{
		X: random.Between(-radius, radius),
		Y: random.Between(-radius, radius),
		Z: random.Between(-radius, radius),
	}.Limit(radius)
}
