package mission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

const (
	second = sim.TicksPerSecond
	// longest is the most that a mission of the campaign may last.
	longest = 6 * 60 * second
)

func begin(t *testing.T, m *mission.Mission, seed uint64) *sim.Game {
	source, err := terrain.Open(m.World, uint64(m.Seed))
	require.NoError(t, err)
	g, err := mission.Start(m, source, sim.Setup{Seed: seed, Difficulty: sim.Easy})
	require.NoError(t, err)
	return g
}

func reportOf(g *sim.Game) (report sim.Report) {
	g.Director.Report(&g.State, 0, &report)
	return report
}

func eachOfTheCampaign(t *testing.T, test func(*testing.T, *mission.Mission)) {
	campaign := mission.OfKind(mission.Campaign)
	require.GreaterOrEqual(t, len(campaign), 12)
	for _, m := range campaign {
		t.Run(m.Key, func(t *testing.T) {
			t.Parallel()
			test(t, m)
		})
	}
}

// A battle is chaotic, so the pilot has a second go, as a player would.
func TestThePilotWinsEveryMissionOnEasy(t *testing.T) {
	eachOfTheCampaign(t, func(t *testing.T, m *mission.Mission) {
		report := playThrough(t, begin(t, m, 1))
		if report.Verdict != sim.Won {
			t.Logf("the first go: %q", report.Reason)
			report = playThrough(t, begin(t, m, 2))
		}
		require.Equal(t, sim.Won, report.Verdict, report.Reason)
		assert.Equal(t, m.Victory, report.Reason)
		assert.Positive(t, report.Score)
	})
}

// playThrough has the pilot play until the mission is decided, and checks on the way that nobody is kept waiting.
func playThrough(t *testing.T, g *sim.Game) sim.Report {
	var player ace.Pilot
	var firstAction sim.Tick
	for g.State.Tick < longest && g.State.Mission.Verdict == sim.Undecided {
		for _, e := range g.Step([]sim.Control{player.Control(g)}) {
			if firstAction == 0 && (e.Kind == sim.Fired || g.State.Mission.Goals[0].Count > 0) {
				firstAction = e.Tick
			}
		}
		if g.State.Tick%(5*second) == 0 && g.State.Mission.Verdict == sim.Undecided {
			assert.LessOrEqual(t, commuteAfterDeath(t, g), 30.0, "seconds from a respawn to the fight, at %d s", g.State.Tick/second)
		}
	}
	assert.LessOrEqual(t, firstAction, sim.Tick(15*second), "the first shot")
	return reportOf(g)
}

// commuteAfterDeath kills and respawns the player, and takes that back. It returns the seconds, at top speed in a straight
// line, to the nearest thing to do: to within gunshot of an enemy or of a beacon to destroy or protect, or to any other beacon.
func commuteAfterDeath(t *testing.T, g *sim.Game) float64 {
	var before sim.State
	before.CopyFrom(&g.State)
	defer g.Restore(&before)
	g.RemoveUnits(func(u *sim.Unit) bool { return u.Holder != 0 })
	g.Director.Obey(g, 0, sim.Control{Command: sim.Command{Kind: sim.Respawn}})
	me := g.State.PlayerUnit(0)
	require.NotNil(t, me)
	gunshot := 400 * fixed.One
	if g.Catalogue.Weapons[g.Vehicle(me).Mounts[0].Weapon].Lobbed || g.Vehicle(me).Ship != nil {
		gunshot = 1200 * fixed.One
	}
	nearest := fixed.Max
	consider := func(at fixed.Vec3, reach fixed.Metres) {
		nearest = min(nearest, at.Sub(me.Position).Flat().Length()-reach)
	}
	for _, b := range reportOf(g).Beacons {
		if b.Kind == sim.Destroy || b.Kind == sim.Protect {
			b.Radius = gunshot
		}
		consider(b.Position, b.Radius)
	}
	for _, u := range g.State.Units {
		if u.Team != me.Team && u.Alive() {
			consider(u.Position, gunshot)
		}
	}
	if nearest == fixed.Max { // the next wave is yet to come
		return 0
	}
	return simtest.Float(nearest.Div(g.Vehicle(me).TopSpeed))
}

func TestAnIdlePlayerWinsNoMissionInFourMinutes(t *testing.T) {
	eachOfTheCampaign(t, func(t *testing.T, m *mission.Mission) {
		g := begin(t, m, 1)
		idle := []sim.Control{{Input: pilot.Input{}.Aimed(g.State.PlayerUnit(0).Attitude.Yaw(), 0), Command: sim.Command{Kind: sim.Respawn}}}
		for g.State.Tick < 4*60*second && g.State.Mission.Verdict == sim.Undecided {
			g.Step(idle)
		}
		report := reportOf(g)
		require.NotEqual(t, sim.Won, report.Verdict)
		assert.Equal(t, report.Verdict == sim.Lost, report.Reason != "")
	})
}

func TestAMissionSurvivesRollback(t *testing.T) {
	const depth = 20
	g := begin(t, mission.OfKind(mission.Campaign)[0], 1)
	var (
		player   ace.Pilot
		earlier  sim.State
		controls [depth][]sim.Control
	)
	for g.State.Mission.Verdict == sim.Undecided {
		require.Less(t, g.State.Tick, sim.Tick(longest))
		earlier.CopyFrom(&g.State)
		for i := range controls {
			controls[i] = []sim.Control{player.Control(g)}
			g.Step(controls[i])
		}
		hash, report := g.State.Hash(), reportOf(g)
		g.Restore(&earlier)
		for i := range controls {
			g.Step(controls[i])
		}
		require.Equal(t, hash, g.State.Hash(), "tick %d", g.State.Tick)
		require.Equal(t, report, reportOf(g))
	}
}
