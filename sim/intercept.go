package sim

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// inbound is an enemy's shot in flight. It is good until a shot is added or removed.
type inbound struct {
	id           BulletID
	weapon       *catalogue.Weapon
	at, velocity fixed.Vec3
	// It is either some ordnance or, if that is nil, the bullet at an index.
	ordnance *Ordnance
	bullet   int
}

// hostileShots ranges over the missiles and the bullets, of at least a calibre, that a team's enemies have in flight.
func (g *Game) hostileShots(team Team, calibre catalogue.Count, yield func(inbound)) {
	s := &g.State
	for i := range s.Ordnance {
		o := &s.Ordnance[i]
		if weapon := &g.Catalogue.Weapons[o.Weapon]; o.Team != team && o.Phase == Flying && weapon.Seeker != nil && weapon.Calibre >= calibre {
			yield(inbound{id: o.ID, weapon: weapon, at: o.Position, velocity: o.Velocity, ordnance: o})
		}
	}
	for i := range s.Bullets {
		b := &s.Bullets[i]
		if weapon := &g.Catalogue.Weapons[b.Weapon]; b.Team != team && weapon.Calibre >= calibre {
			moment := weapon.Flight(s.Tick - b.Epoch())
			yield(inbound{id: b.ID, weapon: weapon, at: moment.Position(b.Origin, b.Velocity), velocity: moment.Velocity(b.Velocity), bullet: i})
		}
	}
}

// stop ends a shot harmlessly, to the credit of a unit.
func (g *Game) stop(shot *inbound, by *Unit) {
	g.events = append(g.events, Event{
		EventKey: shot.id.event(Foiled), Tick: g.State.Tick, Position: shot.at, Direction: shot.velocity.Unit(),
		Weapon: shot.weapon, Shooter: shot.id.Shooter(), Victim: by.ID,
	})
	if shot.ordnance != nil {
		shot.ordnance.Phase = spent
	} else {
		g.State.Bullets = slices.Delete(g.State.Bullets, shot.bullet, shot.bullet+1)
	}
}

// foil ends ordnance harmlessly.
func (g *Game) foil(o *Ordnance) {
	o.Phase = spent
	g.report(o, Foiled)
}

// nearestMissile returns the nearest missile, rocket or bomb of the enemy's that a unit can see within a range.
func (g *Game) nearestMissile(u *Unit, within fixed.Metres) (nearest inbound, found bool) {
	const leastMM = 40
	eye := g.Eye(u)
	g.hostileShots(u.Team, leastMM, func(shot inbound) {
		if offset := shot.at.Sub(eye); shot.weapon.Look != catalogue.Tracer && offset.Largest() < within && offset.Length() < within && g.InSight(eye, shot.at) {
			nearest, within, found = shot, offset.Length(), true
		}
	})
	return nearest, found
}

// layOnMissile turns a turret towards the missile that its beam is about to intercept, and reports whether there is one.
func (g *Game) layOnMissile(u *Unit, slot int, weapon *catalogue.Weapon) bool {
	if weapon.Ray == nil || weapon.Ray.Intercepts == 0 {
		return false
	}
	shot, found := g.nearestMissile(u, weapon.Ray.Range*3/2)
	if found {
		vehicle, mount := g.Vehicle(u), &u.Mounts[slot]
		turret := vehicle.Mounts[slot].Turret
		if _, axis := u.Muzzle(vehicle, slot); !mount.Laying {
			mount.Laying, mount.Line = true, bearingOf(axis)
		}
		line := shot.at.Sub(u.ToWorld(turret.Pivot))
		mount.slew(u.Attitude, turret, line.Yaw(), line.Pitch())
	}
	return found
}

// intercept turns a beam's pulses on the nearest missile, and reports whether there is one.
func (g *Game) intercept(u *Unit, slot int, ray *catalogue.Ray, muzzle fixed.Vec3) bool {
	shot, found := g.nearestMissile(u, ray.Range)
	if found && g.State.Tick >= u.Mounts[slot].Ready {
		pulse := g.count(u, slot, muzzle, shot.at.Sub(muzzle).Unit())
		if luck := g.State.Random(forDecoy, uint64(pulse.ID)); luck.Between(0, fixed.One-1) < ray.Intercepts {
			g.stop(&shot, u)
			g.dropSpent()
		}
	}
	return found
}

// guard keeps a charge with its owner, and spends it on the first shot that is about to strike them.
func (g *Game) guard(o *Ordnance, decoy *catalogue.Decoy) {
	owner := g.State.Unit(o.ID.Shooter())
	if owner == nil || !owner.Alive() {
		o.Phase = spent
		return
	}
	o.Position, o.Velocity = g.Centre(owner), owner.Velocity
	var first inbound
	size := g.Vehicle(owner).Radius
	g.hostileShots(o.Team, decoy.Stops, func(shot inbound) {
		offset, closing := o.Position.Sub(shot.at), shot.velocity.Sub(o.Velocity)
		if first.weapon != nil || offset.Largest() > size+decoy.Reach+motion.Travel(closing).Length() {
			return
		}
		if way := closing.Unit(); offset.Dot(way) > 0 && offset.Cross(way).Length() < size+shot.weapon.BlastRadius/2 {
			first = shot
		}
	})
	if first.weapon != nil {
		g.stop(&first, owner)
		o.Phase = spent
	}
}

// fry ends the enemy's missiles within a distance of some ordnance.
func (g *Game) fry(o *Ordnance, within fixed.Metres) {
	for i := range g.State.Ordnance {
		other := &g.State.Ordnance[i]
		if other.Team != o.Team && other.Phase == Flying && g.Catalogue.Weapons[other.Weapon].Seeker != nil && other.Position.Sub(o.Position).Length() < within {
			g.foil(other)
		}
	}
}
