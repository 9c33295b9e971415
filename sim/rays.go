package sim

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Jolt is the latest time that a beam jumped to a unit, and From which. Only the picture reads it.
type Jolt struct {
	Tick Tick
	From UnitID
}

// Tag is a designator's mark. Until a tick, its unit takes Worse per cent more damage.
type Tag struct {
	Until Tick
	Worse uint8
}

// Marked reports whether a unit bears a designator's mark.
func (s *State) Marked(u *Unit) bool { return s.Tick < u.Tag.Until }

// worsened returns what a unit's mark makes of some damage.
func (g *Game) worsened(u *Unit, damage int32) int32 {
	const whole = 100
	if !g.State.Marked(u) {
		return damage
	}
	return int32((int64(damage)*(whole+int64(u.Tag.Worse)) + whole/2) / whole)
}

// mark has an enemy spotted, and the worse hurt, for as long as a ray says.
func (g *Game) mark(u *Unit, ray *catalogue.Ray) {
	u.Tag = Tag{Until: g.State.Tick + ray.Marks, Worse: uint8(ray.Worse)}
	u.Known = max(u.Known, u.Tag.Until)
}

// reachFor returns the contact of a beam that goes from a point straight to the middle of a unit, and where that is.
func (g *Game) reachFor(from fixed.Vec3, u *Unit) (met contact, at fixed.Vec3) {
	vehicle, start, end := g.Vehicle(u), u.ToBody(from), u.ToBody(g.Centre(u))
	met = contact{unit: u, at: u.nearestOn(vehicle, start)}
	if share, shielded := g.meetShield(u, start, end); shielded {
		met.at, met.shielded = start.Lerp(end, share), true
	}
	return met, u.ToWorld(met.at)
}

// nearestFoe returns the living enemy of a team that is nearest to a point, within a distance and in sight of it, of
// those that will do.
func (g *Game) nearestFoe(team Team, from fixed.Vec3, within fixed.Metres, will func(*Unit) bool) (nearest *Unit) {
	for _, i := range g.Near(from, within) {
		if u := &g.State.Units[i]; u.Team != team && u.Alive() && will(u) {
			if distance := g.distanceTo(u, from); distance <= within && g.InSight(from, g.Centre(u)) {
				nearest, within = u, distance
			}
		}
	}
	return nearest
}

// bentTo returns the enemy that a beam leaves its line for, or nil: the one that it has hold of, or one in its cone.
func (g *Game) bentTo(u *Unit, mount *Mount, ray *catalogue.Ray, muzzle, direction fixed.Vec3, astray bool) *Unit {
	if held := g.State.Unit(mount.Touched); ray.Lifts > 0 && held != nil && held.Alive() &&
		g.distanceTo(held, muzzle) <= ray.Range && g.InSight(muzzle, g.Eye(held)) {
		return held
	}
	if ray.Cone == 0 || !astray {
		return nil
	}
	_, cos := fixed.SinCos(ray.Cone.Radians())
	return g.nearestFoe(u.Team, muzzle, ray.Range, func(other *Unit) bool {
		return g.Centre(other).Sub(muzzle).Unit().Dot(direction) >= cos && !g.domed(other, muzzle)
	})
}

// Strength returns the share of its damage that a mount's beam does at a tick.
func (m *Mount) Strength(ray *catalogue.Ray, now Tick) fixed.Num {
	const atFirst = fixed.One / 5
	switch {
	case ray.Ramp == 0:
		return fixed.One
	case m.Touched == NoUnit:
		return atFirst
	}
	return fixed.Lerp(atFirst, fixed.One, fixed.Ratio(int(min(max(now-m.Since, 0), ray.Ramp)), int(ray.Ramp)))
}

// chain makes a pulse jump on from the enemy that it has struck. Each jump counts as a shot, and none comes back.
func (g *Game) chain(u *Unit, pulse Bullet, ray *catalogue.Ray, last *Unit) {
	var struck [catalogue.MaxJumps]UnitID
	for jump := range ray.Jumps {
		struck[jump] = last.ID
		from := g.Eye(last)
		next := g.nearestFoe(u.Team, from, ray.Jump, func(other *Unit) bool {
			return !slices.Contains(struck[:], other.ID) && !g.domed(other, g.Eye(u))
		})
		if next == nil {
			return
		}
		u.Shots++
		pulse.ID, next.Jolt = BulletID(u.ID)<<32|BulletID(u.Shots), Jolt{g.State.Tick, last.ID}
		met, at := g.reachFor(from, next)
		g.explode(&pulse, at, at.Sub(from).Unit(), met)
		last = next
	}
}
