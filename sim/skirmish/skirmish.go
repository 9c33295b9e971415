// Package skirmish is the games that need no script.
package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// NewBattle returns a game of computer units in two teams, which face each other
// across the source's starting place and advance. The ranks lengthen and deepen
// together, so the density stays the same at any size.
func NewBattle(source world.Source, seed uint64, units int) *sim.Game {
	g := tactics.NewGame(source, sim.Setup{Seed: seed})
	battle := &g.Catalogue.Battle
	centreX, centreZ := source.Start()
	abreast := (fixed.Int(units).Sqrt() * 2).Floor()
	for i := range units {
		team, nth := sim.Team(i%2), i/2
		depth := battle.Gap/2 + battle.Spacing*fixed.Num(nth/abreast)
		p := sim.Placement{
			Vehicle: battle.Roster[(nth+nth/abreast)%len(battle.Roster)], Team: team,
			X:      centreX + battle.Spacing*fixed.Num(2*(nth%abreast)+1-min(abreast, (units+1)/2))/2,
			Z:      centreZ + depth,
			Orders: sim.Advance, Reach: depth + battle.Gap/2,
		}
		if team == sim.Red {
			p.Z, p.Yaw = centreZ-depth, fixed.Pi
		}
		g.AddUnit(p)
	}
	return g
}
