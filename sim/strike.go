package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// touching is how near to a structure a bullet ends that has struck it.
const touching fixed.Metres = fixed.One / 8

// explode ends a bullet on the unit that it has met or, if there is none, on whatever is at a point. It returns
// what the armour made of it.
func (g *Game) explode(b *Bullet, at, direction fixed.Vec3, met contact) catalogue.Outcome {
	weapon := &g.Catalogue.Weapons[b.Weapon]
	by := cause{shooter: b.ID.Shooter(), team: b.Team, weapon: weapon}
	event := Event{
		EventKey: b.event(HitUnit), Tick: g.State.Tick,
		Position: at, Direction: direction, Weapon: weapon, Shooter: by.shooter,
	}
	hit := burst{Blast: weapon.Blast, at: at, by: by}
	if weapon.DigsOneIn > 1 && uint32(b.ID)%uint32(weapon.DigsOneIn) != 1 {
		hit.CraterRadius = 0
	}
	if met.unit != nil {
		g.strikeUnit(&event, met, by)
		if event.Outcome == catalogue.Ricocheted {
			hit.Blast = catalogue.Blast{}
		}
	} else if event.Kind = g.struckAt(at); event.Kind == HitStructure {
		hit.direct, hit.at = met.damage(weapon), at.Sub(direction.Scale(touching/2))
	} else {
		hit.grounded = true
	}
	if weapon.Delay > 0 {
		event.Kind, hit.Blast = Stuck, catalogue.Blast{}
	}
	event.Damage += g.detonate(&hit)
	g.events = append(g.events, event)
	return event.Outcome
}

// strikeUnit lands a shot on a unit's shield or its armour, and fills in its event.
func (g *Game) strikeUnit(event *Event, met contact, by cause) {
	victim, weapon := met.unit, by.weapon
	vehicle := g.Vehicle(victim)
	hit := blow{
		at: met.at, along: victim.Attitude.Inverse().Rotate(event.Direction), mark: Pierced, shielded: met.shielded,
		force: int32(weapon.Damage + weapon.BlastDamage), damage: met.damage(weapon),
	}
	if !met.shielded {
		normal := faceAt(vehicle, met.at, hit.along)
		outcome, share := weapon.Against(vehicle.Armour.Facing(normal), -normal.Dot(hit.along))
		// Rounding by chance lets many scratches add up.
		luck := g.State.Random(forArmour, uint64(event.Source)<<32|uint64(event.Ordinal))
		hit.damage = int32((share*fixed.Num(hit.damage) + luck.Between(0, fixed.One-1)).Floor())
		if event.Outcome, event.Normal = outcome, victim.Attitude.Rotate(normal); outcome != catalogue.Penetrated {
			hit.mark = Glanced
		}
	}
	event.Victim, event.Shielded, event.Damage = victim.ID, met.shielded, g.strike(victim, hit, by)
	if weapon.BlastRadius == 0 {
		g.afflict(victim, event.Direction, by)
	}
}

// faceAt returns the outward normal of the face of a vehicle's hit boxes that is nearest to a point, of those that
// something could enter along a direction. All are in the body's space.
func faceAt(vehicle *catalogue.Vehicle, at, along fixed.Vec3) (normal fixed.Vec3) {
	least := fixed.Max
	for _, box := range vehicle.HitBoxes {
		outside := max(box.Min.X-at.X, at.X-box.Max.X, box.Min.Y-at.Y, at.Y-box.Max.Y, box.Min.Z-at.Z, at.Z-box.Max.Z, 0)
		for _, axis := range [...]fixed.Vec3{{X: fixed.One}, {Y: fixed.One}, {Z: fixed.One}} {
			corner, outward := box.Max, axis
			if along.Dot(axis) > 0 {
				corner, outward = box.Min, axis.Scale(-fixed.One)
			}
			if gap := at.Sub(corner).Dot(axis).Abs() + outside; gap < least {
				normal, least = outward, gap
			}
		}
	}
	return normal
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
