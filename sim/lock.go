package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Lock is the hold that a unit's seekers have on an enemy. The zero Lock is none.
type Lock struct {
	Target UnitID
	// Held counts the ticks for which it has been near the reticle, up to those that are Needed.
	Held, Needed uint16
}

// Locked reports whether a shot would now home on the target.
func (l Lock) Locked() bool { return l.Target != NoUnit && l.Held == l.Needed }

// Share returns how far the lock has built, from 0 to 1.
func (l Lock) Share() fixed.Num { return fixed.Ratio(int(l.Held), max(int(l.Needed), 1)) }

// Threat is what a unit's warning receiver says.
type Threat uint8

// The threats, from the least.
const (
	Unthreatened Threat = iota
	// LockedOn is an enemy with a lock.
	LockedOn
	// Incoming is a missile or a torpedo that is homing.
	Incoming
)

// Threat returns the worst that threatens a unit.
func (s *State) Threat(u *Unit) Threat {
	// A unit that acts early in a tick hears of what the later ones did in the tick before.
	switch {
	case u.Hunted > 0 && u.Hunted >= s.Tick-1:
		return Incoming
	case u.Painted > 0 && u.Painted >= s.Tick-1:
		return LockedOn
	}
	return Unthreatened
}

// Hunter returns the nearest missile or torpedo that is homing on a unit, or nil.
func (s *State) Hunter(u *Unit) (nearest *Ordnance) {
	least := fixed.Max
	for i := range s.Ordnance {
		if o := &s.Ordnance[i]; o.Target == u.ID {
			if distance := o.Position.Sub(u.Position).Length(); distance < least {
				nearest, least = o, distance
			}
		}
	}
	return nearest
}

// holdLock builds a unit's lock. The computer locks on what it aims at, and a player on whatever is near the reticle.
func (g *Game) holdLock(u *Unit) {
	const searchPeriod = 4
	wanted := u.Lock.Target
	if _, human := u.Player(); !human {
		wanted = u.Aim.Unit
	} else if g.State.Tick%searchPeriod == 0 {
		wanted = g.nearestToReticle(u)
	}
	target := g.State.Unit(wanted)
	seeker := g.seekerFor(u, target)
	if seeker == nil {
		u.Lock = Lock{}
		return
	}
	if u.Lock.Target != wanted {
		u.Lock = Lock{Target: wanted, Needed: uint16(seeker.LockTime)}
	}
	if u.Lock.Held = min(u.Lock.Held+1, u.Lock.Needed); u.Lock.Locked() {
		target.Painted = g.State.Tick
	}
}

// seekerFor returns the first of a unit's seekers that can hunt another where it is, or nil. A player locks only
// with those that need it.
func (g *Game) seekerFor(u, target *Unit) *catalogue.Seeker {
	if target == nil || target.Team == u.Team || !target.Alive() || g.State.Jammed(target) {
		return nil
	}
	mounts := g.Vehicle(u).Mounts
	for slot := range mounts {
		seeker := g.Catalogue.Weapons[mounts[slot].Weapon].Seeker
		if seeker != nil && (u.Holder == 0 || seeker.Guidance == catalogue.ByLock) && seeker.Hunts(g.Vehicle(target)) &&
			target.Position.Sub(u.Position).Length() <= seeker.LockRange {
			return seeker
		}
	}
	return nil
}

// nearestToReticle returns the prey in sight that is nearest to a player's sight line, within a seeker's cone. The one
// that is held already counts as twice as near, so that a lock neither flits nor slips.
func (g *Game) nearestToReticle(u *Unit) (nearest UnitID) {
	eye, line, least := g.SightPoint(u), u.Input.Direction(), fixed.Max
	for i := range g.State.Units {
		other := &g.State.Units[i]
		seeker := g.seekerFor(u, other)
		if seeker == nil {
			continue
		}
		offset := g.Centre(other).Sub(eye)
		angle := fixed.Atan2(offset.Cross(line).Length(), offset.Dot(line))
		switch other.ID {
		case u.Aim.Unit:
			angle = 0
		case u.Lock.Target:
			angle /= 2
		}
		if angle < min(least, seeker.LockCone.Radians()) && g.Discerns(eye, other) &&
			(other.ID == u.Aim.Unit || g.InSight(eye, eye.Add(offset))) {
			nearest, least = other.ID, angle
		}
	}
	return nearest
}
