package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Sharpness returns how well the computer fights for a team.
func (g *Game) Sharpness(team Team) *catalogue.Sharpness {
	level, all := g.State.Difficulty, &g.Catalogue.Difficulties
	if team == Blue {
		level = g.State.Allies
	}
	switch {
	case level < Normal:
		return &all.Easy
	case level > Normal:
		return &all.Hard
	}
	return &all.Normal
}

// Pressure is what the computer is doing to a player, which the difficulty limits.
type Pressure struct {
	// Attackers are the units whose turn it is to fire at them.
	Attackers [catalogue.MaxAttackers]Attacker
	// Respite is the tick before which no more missiles are sent.
	Respite Tick
	// Strained is the tick up to which the harm that they may take has been spent.
	Strained Tick
}

// Attacker is a unit's turn to fire at a player.
type Attacker struct {
	Unit  UnitID
	Until Tick
}

// tempered returns what a unit takes of some damage. Only that between a computer enemy and a player changes,
// and that includes the fall of a soldier whom its blast has thrown.
func (g *Game) tempered(u *Unit, damage int32, by cause) int32 {
	const flung = 8 * TicksPerSecond
	if d := &u.Driver; by.shooter == NoUnit && g.Vehicle(u).Class == catalogue.Infantry && d.Stung != 0 && g.State.Tick-d.Stung < flung {
		by = cause{shooter: d.Assailant, team: u.Team ^ 1}
	}
	if by.shooter == NoUnit || by.team == u.Team || u.Holder == 0 && g.State.Toughness <= fixed.One {
		return damage
	}
	shooter := g.State.Unit(by.shooter)
	switch byPlayer := shooter != nil && shooter.Holder != 0; {
	case byPlayer && u.Holder == 0:
		return max(int32(fixed.Int(int(damage)).Div(g.State.Toughness).Round()), min(damage, 1))
	case byPlayer || u.Holder == 0:
		return damage
	}
	sharp := g.Sharpness(by.team)
	damage = max(int32((sharp.Damage * fixed.Num(damage)).Round()), min(damage, 1))
	grace := sharp.Grace
	if u.Input.Forward == 0 && u.Input.Right == 0 && u.Velocity.Length() < g.Vehicle(u).TopSpeed/stillShare {
		grace /= 2
	}
	return g.State.Players[u.Holder-1].Pressure.ration(g.State.Tick, damage, int64(g.Vehicle(u).Health), int64(grace))
}

// stillShare divides a vehicle's top speed to give that under which, with its controls at rest, it is a sitting target.
const stillShare = 6

// ration is a leaky bucket. It lets a third of a whole health go at once, and the rest in no less than a grace.
func (p *Pressure) ration(now Tick, damage int32, whole, grace int64) int32 {
	if grace == 0 {
		return damage
	}
	ticksForWhole := grace * 3 / 2
	from := now - Tick(grace/2)
	if p.Strained != 0 {
		from = max(from, p.Strained)
	}
	allowed := min(int64(damage), int64(max(now-from, 0))*whole/ticksForWhole)
	p.Strained = from + Tick((allowed*ticksForWhole+whole-1)/whole)
	return int32(allowed)
}
