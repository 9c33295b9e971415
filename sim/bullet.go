package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// BulletID names a bullet for good: its shooter in the top half, and that
// shooter's count of shots in the bottom.
type BulletID uint64

// Shooter returns the unit that fired the bullet.
func (id BulletID) Shooter() UnitID { return UnitID(id >> 32) }

func (id BulletID) event(kind EventKind) EventKey {
	return EventKey{Kind: kind, Source: id.Shooter(), Ordinal: uint32(id)}
}

// Bullet is a round, rocket or bomb. It never changes in flight: its place at any
// tick follows from its launch, by package ballistics and its weapon's Drag.
type Bullet struct {
	ID     BulletID
	Launch Tick
	Weapon catalogue.WeaponID
	Team   Team
	// Origin is in metres and Velocity in m/s, both at launch.
	Origin, Velocity fixed.Vec3
}

// PositionAt returns where the bullet is at a tick of its life.
func (b *Bullet) PositionAt(tick Tick, definitions *catalogue.Catalogue) fixed.Vec3 {
	return definitions.Weapons[b.Weapon].Flight(tick-b.Launch).Position(b.Origin, b.Velocity)
}

// flyBullets tests the whole of each bullet's flight through this tick, so none
// tunnels, and drops those that hit or expire.
func (g *Game) flyBullets() {
	s := &g.State
	flying := s.Bullets[:0]
	for i := range s.Bullets {
		b := &s.Bullets[i]
		from, to := b.PositionAt(s.Tick-1, g.Catalogue), b.PositionAt(s.Tick, g.Catalogue)
		if first, hit := g.firstContact(from, to, b.ID.Shooter(), true); hit {
			g.explode(b, from.Lerp(to, first.share), to.Sub(from).Unit(), first)
		} else if s.Tick-b.Launch < g.Catalogue.Weapons[b.Weapon].Lifetime {
			flying = append(flying, *b)
		}
	}
	s.Bullets = flying
}

// touching is how near to a structure a bullet ends that has struck it.
const touching fixed.Metres = fixed.One / 8

// explode ends a bullet on the unit that it has met or, if there is none, on whatever is at a point.
func (g *Game) explode(b *Bullet, at, direction fixed.Vec3, met contact) {
	weapon := &g.Catalogue.Weapons[b.Weapon]
	by := cause{shooter: b.ID.Shooter(), team: b.Team, weapon: weapon}
	event := Event{
		EventKey: b.ID.event(HitUnit), Tick: g.State.Tick,
		Position: at, Direction: direction, Weapon: weapon, Shooter: by.shooter,
	}
	hit := burst{Blast: weapon.Blast, at: at, by: by}
	if victim := met.unit; victim != nil {
		event.Victim, event.Shielded = victim.ID, met.shielded
		event.Damage = g.strike(victim, blow{
			at: met.at, along: victim.Attitude.Inverse().Rotate(direction), mark: Pierced, shielded: met.shielded,
			force: int32(weapon.Damage + weapon.BlastDamage), damage: int32(weapon.Damage),
		}, by)
	} else if event.Kind = g.struckAt(at); event.Kind == HitStructure {
		hit.direct, hit.at = int32(weapon.Damage), at.Sub(direction.Scale(touching/2))
	} else {
		hit.grounded = true
	}
	event.Damage += g.detonate(&hit)
	g.events = append(g.events, event)
}

// struckAt says what is at a point where a trace has ended.
func (g *Game) struckAt(at fixed.Vec3) EventKind {
	switch g.structures = g.Land.Standing(g.structures[:0], at, touching); {
	case len(g.structures) > 0 || g.Land.Footing(at) > g.world.GroundUnder(at):
		return HitStructure
	case g.Land.Depth(at.X, at.Z) > 0:
		return HitWater
	}
	return HitGround
}
