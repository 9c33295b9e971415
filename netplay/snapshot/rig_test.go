package snapshot

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/sortie"
	"voxelstrike/world/terrain"
)

var all = flag.Bool("all", false, "play every mission, and every game for minutes")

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

// everyMode has the first mission or, given -all, each mission and lesson.
func everyMode() (sorties []sortie.Sortie) {
	for _, mode := range []sortie.Mode{sortie.Instant, sortie.Roam, sortie.Conquest, sortie.Deathmatch} {
		s := sortie.Usual()
		s.Mode = mode
		sorties = append(sorties, s)
	}
	missions := mission.OfKind(mission.Campaign)[:1]
	if *all {
		missions = mission.Builtin()
	}
	for _, m := range missions {
		sorties = append(sorties, sortie.Of(m, sim.Normal))
	}
	return sorties
}

func start(t testing.TB, s sortie.Sortie) *sim.Game {
	g, err := s.Start()
	require.NoError(t, err)
	return g
}

// host starts a sortie, which three more players join in different machines.
func host(t testing.TB, s sortie.Sortie) *match {
	g, offered, joins := start(t, s), s.Vehicles(), make([]sim.Control, 4)
	for i := 1; i < len(joins); i++ {
		joins[i].Command = sim.JoinAs(sim.Team(i%2), offered[i*(len(offered)-1)/3])
	}
	g.Step(joins)
	return manned(g)
}

// hand gives one game's state to another, as a server does to a client.
func hand(t testing.TB, from, to *sim.Game) {
	s, err := Read(Append(nil, &from.State, from.Land), to.Catalogue)
	require.NoError(t, err)
	require.NoError(t, to.CheckRules(&s.State))
	s.Restore(to)
}
