package snapshot

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world/terrain"
)

// match is a game with a stand-in at each player's controls.
type match struct {
	*sim.Game
	pilots   []ace.Pilot
	controls []sim.Control
}

func manned(g *sim.Game) *match {
	m := &match{g, make([]ace.Pilot, len(g.State.Players)), make([]sim.Control, len(g.State.Players))}
	for i := range m.pilots {
		m.pilots[i].Player = sim.PlayerID(i)
	}
	return m
}

// newBrawl puts the players behind the two sides' ranks, in the same machines.
func newBrawl(units, players int) *match {
	source := terrain.NewEndless(1)
	g := skirmish.NewBrawl(source, 1, units, 0)
	battle := &g.Catalogue.Battle
	x, z := source.Start()
	for i := range players {
		side := fixed.Num(i % 2)
		g.AddPlayer(sim.Placement{
			Vehicle: battle.Roster[i/2%len(battle.Roster)], Team: sim.Team(side), Yaw: side * fixed.Pi,
			X: x + battle.Spacing*fixed.Num(i-players/2), Z: z + (1-2*side)*battle.Gap,
		})
	}
	return manned(g)
}

func (m *match) play(ticks int) (events []sim.Event) {
	for range ticks {
		for i := range m.pilots {
			m.controls[i] = m.pilots[i].Control(m.Game)
		}
		events = m.Step(m.controls)
	}
	return events
}
