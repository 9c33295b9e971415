package sim

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// cause is who answers for some damage. The zero value is an accident, which
// spares nobody.
type cause struct {
	shooter UnitID
	team    Team
	weapon  *catalogue.Weapon
	// blind damage does not spare the shooter's team.
	blind bool
	// knockOn damage comes from what the weapon has wrecked or lit, and has none of its effects.
	knockOn bool
}

func (c cause) befriends(u *Unit) bool { return c.shooter != NoUnit && c.team == u.Team }

// spares reports whether the damage leaves a unit alone.
func (c cause) spares(u *Unit) bool { return c.befriends(u) && !c.blind }

// burst is a blast at a place.
type burst struct {
	catalogue.Blast
	at fixed.Vec3
	by cause
	// direct is added to the damage to a structure that it touches.
	direct int32
	// grounded says that it struck the land or the water.
	grounded bool
}

// damageAt returns what the blast does to something at a distance.
func (b *burst) damageAt(distance fixed.Metres) int32 {
	if distance >= b.BlastRadius {
		return 0
	}
	return int32(((fixed.One - distance.Div(b.BlastRadius)) * fixed.Num(b.BlastDamage)).Round())
}

// detonateBursts sets off what has blown up in this tick, and what that blows up in turn.
func (g *Game) detonateBursts() {
	for len(g.bursts) > 0 {
		next := g.bursts[0]
		g.bursts = slices.Delete(g.bursts, 0, 1)
		g.detonate(&next)
	}
}

// detonate does all of a burst's harm, and returns the health that it took from units.
func (g *Game) detonate(b *burst) (dealt int32) {
	if b.BlastDamage > 0 || b.BlastRadius > 0 && b.by.effects().Afflicts() {
		for _, i := range g.grid.near(b.at, b.at, b.BlastRadius) {
			dealt += g.buffet(&g.State.Units[i], b)
		}
	}
	// The land comes before the structures, so that a deck shields it even as it falls.
	g.scar(b)
	if b.BlastDamage > 0 || b.direct > 0 {
		g.batter(b)
	}
	return dealt
}

// buffet is a burst's harm to one unit, which it also pushes away. Land or a wall between them takes most of it.
func (g *Game) buffet(u *Unit, b *burst) int32 {
	const (
		sheltered        = 4 // times less
		tooNearToShelter = fixed.One
		impulsePerDamage = fixed.One / 8 // tonnes times m/s
	)
	distance := g.blastGap(u, b.at)
	damage := b.damageAt(distance)
	effects := b.by.effects()
	if damage == 0 && !effects.Afflicts() || distance >= b.BlastRadius || b.by.spares(u) || g.domed(u, b.at) {
		return 0
	}
	from, centre := b.at, g.Centre(u)
	if b.grounded { // the fireball stands over the lip of its crater
		from.Y += b.BlastRadius / 8
	}
	if distance > tooNearToShelter && !effects.IgnoresCover && !g.InSight(from, centre) {
		damage /= sheltered
	} else if effects.Afflicts() {
		g.afflict(u, centre.Sub(b.at).Unit().Scale(fixed.One-distance.Div(b.BlastRadius)), b.by)
	}
	if u.Alive() && damage > 0 {
		shove(u, g.Vehicle(u), centre, centre.Sub(b.at).Unit(), impulsePerDamage*fixed.Num(damage))
	}
	return g.scorch(u, b.at, damage, b.by)
}

// scar digs a burst's crater if it is on or just over bare ground or shallow water.
// Otherwise it fells the trees that its blast reaches down to.
func (g *Game) scar(b *burst) {
	ground := g.world.GroundUnder(b.at)
	crater, altitude := world.Crater{X: b.at.X, Z: b.at.Z, Radius: b.CraterRadius}, b.at.Y-ground
	switch {
	case b.CraterRadius == 0:
	case (b.grounded || altitude < b.CraterRadius/2 && g.Land.Footing(b.at) == ground) &&
		g.Land.Depth(b.at.X, b.at.Z) <= g.Catalogue.Ruin.Shallows:
		crater.Depth = b.CraterDepth
		g.dig(crater)
	case altitude < b.BlastRadius:
		g.dig(crater)
	}
}

// dig logs a crater, unless it would change nothing but the grass.
func (g *Game) dig(crater world.Crater) {
	crater = crater.OnGrid()
	g.trunks = g.Land.Felling(g.trunks[:0], crater)
	for _, trunk := range g.trunks {
		g.events = append(g.events, Event{
			EventKey: EventKey{Kind: Felled, Site: Place{trunk.At.X, trunk.At.Z}}, Tick: g.State.Tick,
			Position: trunk.At, Tree: trunk.Tree,
		})
	}
	if crater.Depth > 0 || len(g.trunks) > 0 {
		g.Land.Dig(crater)
	}
}

// batter harms the structures round a burst.
func (g *Game) batter(b *burst) {
	g.structures = g.Land.Standing(g.structures[:0], b.at, max(b.BlastRadius, touching))
	for i := range g.structures {
		s := &g.structures[i]
		distance := s.Distance(b.at)
		damage := b.damageAt(distance)
		if distance <= touching {
			damage += b.direct
		}
		if g.Land.Harm(*s, catalogue.Boosted(damage, b.by.effects().Bonus.Structures), uint32(g.State.Tick)) {
			g.collapse(s, b.by)
		}
	}
}

// collapse crushes the units, of any team, under or on a structure as it stood.
func (g *Game) collapse(s *structure.Structure, by cause) {
	ruin := &g.Catalogue.Ruin
	g.events = append(g.events, Event{
		EventKey: EventKey{Kind: Collapsed, Site: Place{s.At.X, s.At.Z}}, Tick: g.State.Tick,
		Position: s.At, Weapon: by.weapon, Shooter: by.shooter, Structure: *s,
	})
	by.blind, by.knockOn = true, true
	for _, i := range g.grid.near(s.At, s.At, s.Reach()) {
		u := &g.State.Units[i]
		top, covered := s.Footing(fixed.Vec3{X: u.Position.X, Y: s.Top(), Z: u.Position.Z})
		if covered && u.Position.Y-g.Vehicle(u).Stance < top+motion.Ledge {
			g.hurt(u, int32((ruin.CrushShare * fixed.Num(s.Strength())).Round()), by)
		}
	}
	if s.Kind == structure.FuelTank {
		g.bursts = append(g.bursts, burst{Blast: ruin.Fuel, at: s.At.Add(motion.Up(fixed.One)), by: by, grounded: true})
	}
}

// hurt takes health from a unit, and returns how much it took.
func (g *Game) hurt(u *Unit, damage int32, by cause) int32 {
	if !u.Alive() || by.spares(u) || g.State.Tick < u.Immune {
		return 0
	}
	if damage > 0 && by.shooter != NoUnit && by.team != u.Team {
		u.Driver.Assailant, u.Driver.Stung = by.shooter, g.State.Tick
	}
	damage = min(g.tempered(u, g.worsened(u, damage), by), u.Health)
	if vehicle := g.Vehicle(u); vehicle.Helicopter != nil && vehicle.Helicopter.Engine.Fails(u.Health, u.Health-damage, vehicle.Health) {
		u.Faults |= motion.EngineOut
	}
	if u.Health -= damage; u.Alive() {
		return damage
	}
	u.Died, u.Input, u.Aim, u.Lock = g.State.Tick, pilot.Input{}, Aim{}, Lock{}
	u.Faults |= motion.Wrecked
	u.End = End{u.Position, u.Velocity}
	if killer := g.State.Unit(by.shooter); killer != nil && killer.Holder != 0 && !by.befriends(u) {
		g.State.Players[killer.Holder-1].Kills++
	}
	if player, held := u.Player(); held {
		g.State.Players[player].Deaths++
	}
	g.blowUp(u, Destroyed, by)
	return damage
}

// blowUp reports a unit's end or its wreck's crash. The blast comes later in the tick.
func (g *Game) blowUp(u *Unit, kind EventKind, by cause) {
	g.events = append(g.events, Event{
		EventKey: EventKey{Kind: kind, Source: u.ID}, Tick: g.State.Tick,
		Position: u.Position, Direction: u.Velocity.Unit(), Victim: u.ID, Weapon: by.weapon, Shooter: by.shooter,
	})
	vehicle := g.Vehicle(u)
	by.knockOn = true
	g.bursts = append(g.bursts, burst{Blast: vehicle.Blast, at: u.Position.Add(motion.Up(touching - vehicle.Stance)), by: by})
}
