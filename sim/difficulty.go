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
}

// Attacker is a unit's turn to fire at a player.
type Attacker struct {
	Unit  UnitID
	Until Tick
}

// tempered returns what a unit takes of some damage. Only that which a computer enemy does to a player changes.
func (g *Game) tempered(u *Unit, damage int32, by cause) int32 {
	if u.Holder == 0 || by.shooter == NoUnit || by.team == u.Team {
		return damage
	}
	if shooter := g.State.Unit(by.shooter); shooter != nil && shooter.Holder != 0 {
		return damage
	}
	return max(int32((g.Sharpness(by.team).Damage * fixed.Num(damage)).Round()), min(damage, 1))
}
