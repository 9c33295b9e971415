package sim

import "voxelstrike/fixed"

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
