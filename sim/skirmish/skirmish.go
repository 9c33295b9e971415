// Package skirmish is the games that need no script.
package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// Instant returns a game in which player 0 faces the first of platoon after platoon. It fails if the vehicle is
// unknown, or the world has no place for it.
func Instant(source world.Source, setup sim.Setup) (*sim.Game, error) {
	g := tactics.NewGame(source, setup)
	if err := g.Begin(setup); err != nil {
		return nil, err
	}
	g.Director = instant{}
	deployPlatoon(g, g.State.PlayerUnit(0))
	return g, nil
}

type instant struct{}

func (instant) Direct(g *sim.Game, _ []sim.Event) { sendPlatoons(g) }

func (instant) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) { g.Obey(player, control) }

func (instant) Report(_ *sim.State, _ sim.PlayerID, into *sim.Report) { into.Title = "Instant action" }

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
