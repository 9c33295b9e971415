package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// guide gives a new missile or torpedo its goal, and its target if its shooter has a lock that it can use.
func (g *Game) guide(o *Ordnance, u *Unit, weapon *catalogue.Weapon) {
	seeker := weapon.Seeker
	switch seeker.Guidance {
	case catalogue.ToPlace, catalogue.ByLoitering:
		if offset := o.Goal.Sub(o.Origin); !u.Aim.Hit || offset.Length() > seeker.LockRange {
			o.Goal = g.world.OnGround(o.Origin.Add(offset.Limit(seeker.LockRange)))
		}
	case catalogue.Unguided:
		o.Goal = o.Origin.Add(course(o, &u.Aim, weapon).Scale(seeker.TopSpeed.Mul(weapon.Lifetime.Seconds())))
	default:
	}
	_, human := u.Player()
	if seeker.Picks() || human && seeker.Guidance != catalogue.ByLock {
		return
	}
	if target := g.State.Unit(u.Lock.Target); target != nil && u.Lock.Locked() && seeker.Hunts(g.Vehicle(target)) {
		o.Target, o.Guided = target.ID, true
	}
}

// course returns the way for an unguided shot to run: ahead of the aim, and turned to its place in the fan.
func course(o *Ordnance, aim *Aim, weapon *catalogue.Weapon) fixed.Vec3 {
	seeker, offset, volley := weapon.Seeker, aim.Point.Sub(o.Origin), uint32(max(weapon.Volley, 1))
	offset = offset.Add(aim.Drift.Scale(offset.Length().Div(seeker.TopSpeed)))
	halves := 2*fixed.Num(uint32(o.ID)%volley) - fixed.Num(volley-1)
	return fixed.Direction(offset.Yaw()+seeker.Fan.Radians()*halves/2, offset.Pitch())
}

// seek brings the goal of a missile or a torpedo up to date. It returns the unit that it homes on, if any, and the
// goal's velocity. One that does not home has a Target only to warn it.
func (g *Game) seek(o *Ordnance, seeker *catalogue.Seeker) (target *Unit, drift fixed.Vec3) {
	if seeker.Homes() {
		if seeker.Picks() && o.Target == NoUnit && o.Decoy == 0 {
			g.pick(o, seeker)
		}
		return g.track(o)
	}
	if warned := g.State.Unit(o.Target); warned != nil {
		warned.Hunted = g.State.Tick
	}
	if seeker.Guidance == catalogue.ByReticle {
		shooter := g.State.Unit(o.ID.Shooter())
		if o.Guided = shooter != nil && shooter.Aim.Range > 0; o.Guided {
			o.Goal, drift = shooter.Aim.Point, shooter.Aim.Drift
		}
	}
	return nil, drift
}

// pick lets a seeker choose its own prey: of those that the fewest others hunt, the nearest to its goal.
func (g *Game) pick(o *Ordnance, seeker *catalogue.Seeker) {
	const period, crowding = 6, 20_000 * fixed.One
	if !o.ID.due(g.State.Tick, period) || !o.Guided && seeker.Guidance == catalogue.ByItself {
		return
	}
	var best *Unit
	least := fixed.Max
	for i := range g.State.Units {
		u := &g.State.Units[i]
		if u.Team == o.Team || !u.Alive() || !seeker.Hunts(g.Vehicle(u)) || !o.covers(seeker, g.Centre(u)) || g.State.Jammed(u) {
			continue
		}
		cost := u.Position.Sub(o.Goal).Length() + crowding*fixed.Num(g.hunters(u))
		if cost < least && g.fairGame(o, u) && g.senses(o, seeker, u) {
			best, least = u, cost
		}
	}
	if best == nil {
		return
	}
	if g.overrules(o, best) {
		g.State.Players[best.Holder-1].Pressure.Respite = g.State.Tick + g.Sharpness(o.Team).Salvo
	}
	o.Target, o.Guided, o.Since = best.ID, true, g.State.Tick
}

// covers reports whether a point is where a seeker looks for prey.
func (o *Ordnance) covers(seeker *catalogue.Seeker, point fixed.Vec3) bool {
	if seeker.Guidance == catalogue.ByLoitering {
		const turns = 4 // the radii of its turn that it needs, to come round on to its prey
		distance := point.Sub(o.Position).Length()
		return fixed.Apart(point, o.Goal) <= seeker.Watch && distance <= 2*seeker.Watch+seeker.Hug &&
			distance.Mul(seeker.TurnRate.Radians()) >= turns*seeker.TopSpeed
	}
	_, cos := fixed.SinCos(seeker.LockCone.Radians())
	offset, line := point.Sub(o.Origin), o.Goal.Sub(o.Origin).Unit()
	return offset.Length() <= seeker.LockRange && offset.Unit().Dot(line) >= cos && point.Sub(o.Position).Dot(line) > 0
}

// senses reports whether nothing hides a unit from a seeker. A torpedo listens from the surface.
func (g *Game) senses(o *Ordnance, seeker *catalogue.Seeker, u *Unit) bool {
	from := o.Position
	from.Y = max(from.Y, g.world.GroundUnder(from)+fixed.One)
	return seeker.Prey == catalogue.Radars || !g.Screened(from, g.Eye(u)) && g.InSight(from, g.Eye(u))
}

// hunters counts what is homing on a unit, up to as many as make any difference.
func (g *Game) hunters(u *Unit) (count int) {
	const most = 64
	for i := range g.State.Ordnance {
		if g.State.Ordnance[i].Target == u.ID {
			count++
		}
	}
	return min(count, most)
}

// overrules reports whether a computer's missile would be taking a player that it was not fired at.
func (g *Game) overrules(o *Ordnance, prey *Unit) bool {
	player, held := prey.Player()
	if shooter := g.State.Unit(o.ID.Shooter()); !held || shooter != nil && shooter.Holder != 0 {
		return false
	}
	return g.State.Players[player].Pressure.Respite != o.Launch+g.Sharpness(o.Team).Salvo
}

// fairGame reports whether a seeker may pick a unit: a player's respite holds against it as against any launch.
func (g *Game) fairGame(o *Ordnance, prey *Unit) bool {
	return !g.overrules(o, prey) || g.State.Tick >= g.State.Players[prey.Holder-1].Pressure.Respite
}
