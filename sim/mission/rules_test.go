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
	"voxelstrike/world/structure"
)

// heading is all that a mission needs above its stages.
const heading = `key = "drill"
kind = "campaign"
title = "Drill"
briefing = "A drill."
victory = "Well drilled."
world = "hills"
weather = "fair"
vehicles = ["kestrel", "bulwark"]
lives = 2
`

// exercise starts a mission on a plain with one house, 300 m to the north.
func exercise(t *testing.T, stages string) *sim.Game {
	m, err := mission.Parse("drill.toml", heading+stages)
	require.NoError(t, err)
	house := structure.Structure{Kind: structure.House, Width: fixed.Int(10), Height: fixed.Int(8), Length: fixed.Int(10)}
	house.At = sim.New(simtest.Town(), 0).World().OnGround(fixed.Vec3{Z: fixed.Int(-300)})
	g, err := mission.Start(m, simtest.Town(house), sim.Setup{})
	require.NoError(t, err)
	return g
}

func hold(g *sim.Game, seconds int, control sim.Control) sim.Report {
	for range seconds * second {
		g.Step([]sim.Control{control})
	}
	return reportOf(g)
}

func fly(g *sim.Game, seconds int) sim.Report {
	var player ace.Pilot
	for range seconds * second {
		g.Step([]sim.Control{player.Control(g)})
	}
	return reportOf(g)
}

func TestEachKindOfObjectiveIsWonByDoingItAndNotByWaiting(t *testing.T) {
	const target = `group = [{ key = "it", units = ["jackal"], at = "start 300 ahead 50 right", orders = "none" }]` + "\n"
	for kind, fields := range map[string]string{
		"destroy a group":     `kind = "destroy", groups = ["it"]`,
		"destroy a structure": `kind = "destroy", structures = ["house"], at = "0,-300", radius_m = 50`,
		"reach":               `kind = "reach", at = "start 300 east", radius_m = 30`,
		"hold":                `kind = "hold", at = "start 300 west", radius_m = 50, for_s = 5`,
		"course":              `kind = "course", gates = ["200,0", "200,200"], radius_m = 30`,
		"land":                `kind = "land", at = "start 100 south", radius_m = 30, for_s = 2`,
	} {
		g := exercise(t, "[[stage]]\n"+target+`objective = [{ text = "Do it", `+fields+" }]")
		assert.Equal(t, sim.Undecided, hold(g, 10, sim.Control{}).Verdict, kind)
		assert.NotEmpty(t, reportOf(g).Beacons, kind)
		assert.Equal(t, sim.Won, fly(g, 30).Verdict, kind)
	}
}

func TestEachWayOfLosingGivesItsReason(t *testing.T) {
	const wait = `{ kind = "hold", text = "Wait", for_s = 100 }`
	for reason, stage := range map[string]string{
		"Too slow.": `objective = [{ kind = "reach", text = "Go", at = "900,0", radius_m = 9, limit_s = 3, failure = "Too slow." }]`,
		"It got away.": `group = [{ key = "car", units = ["jackal"], at = "3000,0", orders = "travel", route = ["3300,0"] }]
			objective = [{ kind = "destroy", text = "Stop", groups = ["car"], at = "3300,0", radius_m = 80, failure = "It got away." }]`,
		"It died.": `group = [{ key = "ward", friendly = true, units = ["rifleman"], at = "3000,0", orders = "none" },
				{ key = "foe", units = ["3 jackal"], at = "3100,0", orders = "attack", target = "ward" }]
			objective = [` + wait + `, { kind = "protect", text = "Guard", groups = ["ward"], failure = "It died." }]`,
		"It fell.": `group = [{ key = "foe", units = ["2 bulwark"], at = "150,-300", orders = "bombard", target = "house" }]
			objective = [` + wait + `, { key = "house", kind = "protect", text = "Guard", structures = ["house"], at = "0,-300", radius_m = 9, failure = "It fell." }]`,
		"You flew too high, and their radar found you.": `objective = [{ kind = "hold", text = "Duck", for_s = 100, ceiling_m = 40 }]`,
	} {
		report := hold(exercise(t, "[[stage]]\n"+stage), 30, sim.Control{Input: pilot.Input{Up: pilot.FullAxis}})
		assert.Equal(t, sim.Lost, report.Verdict, reason)
		assert.Equal(t, reason, report.Reason)
	}
}

func TestAnEnemyThatIsStrandedOnItsWayIsAbandoned(t *testing.T) {
	m, err := mission.Parse("drill.toml", heading+`[[stage]]
		group = [
			{ key = "stranded", units = ["2 bulwark"], at = "5000,0", orders = "travel", route = ["5000,-900"] },
			{ key = "arrived", units = ["bulwark"], at = "7000,0", orders = "travel", route = ["7000,100"] },
		]
		objective = [{ kind = "destroy", text = "Stop them", groups = ["stranded"] }]`)
	require.NoError(t, err)
	g, err := mission.Start(m, simtest.Wall(100, 300, 200), sim.Setup{})
	require.NoError(t, err)
	assert.Equal(t, sim.Undecided, hold(g, 55, sim.Control{}).Verdict)
	assert.Equal(t, sim.Won, hold(g, 120, sim.Control{}).Verdict)
	assert.EqualValues(t, 1, g.State.Mission.Squads[1].Alive)
	assert.Zero(t, g.State.Players[0].Kills)
}

func TestAMissionIsWonThoughAnOptionalObjectiveIsLost(t *testing.T) {
	g := exercise(t, `[[stage]]
		objective = [{ kind = "hold", text = "Wait", for_s = 3 },
			{ kind = "reach", text = "Go", at = "900,0", radius_m = 9, limit_s = 1, optional = true, failure = "Too slow." }]`)
	assert.Equal(t, sim.Undecided, hold(g, 2, sim.Control{}).Verdict)
	assert.Equal(t, sim.Lost, g.State.Mission.Goals[1].Verdict)
	assert.Equal(t, sim.Won, hold(g, 10, sim.Control{}).Verdict)
}

func TestAPlayerComesBackAtTheCheckpointUntilTheLivesRunOut(t *testing.T) {
	g := exercise(t, `[[stage]]
		checkpoint = "500,500"
		objective = [{ kind = "hold", text = "Wait", for_s = 999 }]`)
	crash := func() {
		for g.State.PlayerUnit(0) != nil {
			require.Less(t, g.State.Tick, sim.Tick(60*second))
			g.State.PlayerUnit(0).Velocity.Y = fixed.Int(-200)
			g.Step(nil)
		}
	}
	respawn := []sim.Control{{Command: sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle("citadel")}}}
	crash()
	assert.EqualValues(t, 1, reportOf(g).Lives)
	g.Step(respawn)
	me := g.State.PlayerUnit(0)
	assert.Equal(t, "kestrel", g.Vehicle(me).Key, "only the mission's vehicles are issued")
	assert.InDelta(t, 500, simtest.Float(me.Position.X), 1)
	crash()
	g.Step(respawn)
	assert.Nil(t, g.State.PlayerUnit(0))
	assert.Equal(t, sim.Lost, reportOf(g).Verdict)
}

func TestATankDoesNotComeBackAmongThoseWhoOverranItsCheckpoint(t *testing.T) {
	g := exercise(t, `[[stage]]
		checkpoint = "500,500"
		group = [{ key = "camp", units = ["3 bulwark"], at = "500,440", orders = "none" }]
		objective = [{ kind = "destroy", text = "Fight", groups = ["camp"] }]`)
	hold(g, 1, sim.Control{})
	g.State.PlayerUnit(0).Health, g.State.PlayerUnit(0).Died = 0, g.State.Tick
	hold(g, 8, sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle("bulwark")}})
	me := g.State.PlayerUnit(0)
	require.NotNil(t, me)
	for _, u := range g.State.Units {
		if way := u.Position.Sub(me.Position); u.Team == sim.Red {
			assert.InDelta(t, 320, simtest.Float(way.Length()), 75)
			assert.InDelta(t, 0, simtest.Degrees(fixed.WrapAngle(way.Yaw()-me.Attitude.Yaw())), 30, "it faces them")
		}
	}
}

func TestTheHealthOfALoneChargeIsReported(t *testing.T) {
	g := exercise(t, `[[stage]]
		group = [{ key = "car", friendly = true, units = ["jackal"], at = "start 100 ahead", orders = "none", health_share = 0.4 }]
		objective = [{ kind = "protect", text = "Guard it", groups = ["car"], failure = "Lost." }, { kind = "hold", text = "Wait", for_s = 999 }]`)
	objectives := hold(g, 1, sim.Control{}).Objectives
	assert.InDelta(t, 0.4, simtest.Float(objectives[0].Health), 0.02)
	assert.Zero(t, objectives[1].Health)
}

func TestCuesWaitForTheirTriggersAndTheRadioForItsTurn(t *testing.T) {
	g := exercise(t, `[[stage]]
		radio = [{ who = "A", say = "One." }, { who = "B", say = "Two.", prompt = "{climb}" }]
		group = [
			{ key = "first", units = ["jackal"], at = "start 200 ahead", orders = "none", after_s = 2 },
			{ key = "second", units = ["2 jackal"], at = "5000,0", orders = "none", when = "first dead" },
		]
		objective = [{ kind = "destroy", text = "All", groups = ["first", "second"] }]`)
	report := hold(g, 1, sim.Control{})
	assert.Equal(t, "One.", report.Speech)
	assert.Empty(t, report.Beacons)
	report = hold(g, 2, sim.Control{})
	assert.Equal(t, []string{"B", "Two.", "{climb}"}, []string{report.Speaker, report.Speech, report.Prompt})
	assert.Len(t, report.Beacons, 1)
	report = fly(g, 8)
	assert.Empty(t, report.Speech)
	assert.Len(t, report.Beacons, 2)
	assert.Equal(t, []sim.Objective{{Text: "All", Count: 1, Of: 3}}, report.Objectives)
}

func TestAnyPlayerMayMeetAnObjectiveAndAllChangeVehicle(t *testing.T) {
	g := exercise(t, `[[stage]]
		objective = [{ kind = "reach", text = "Go", at = "900,0", radius_m = 50 }]
		[[stage]]
		vehicle = "jackal"
		objective = [{ kind = "hold", text = "Wait", for_s = 99 }]`)
	g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("gnat"), X: fixed.Int(900)})
	report := hold(g, 1, sim.Control{})
	assert.Equal(t, "Wait", report.Objectives[1].Text)
	assert.EqualValues(t, 4, report.Lives)
	require.Len(t, g.State.Units, 2)
	for player := range sim.PlayerID(2) {
		assert.Equal(t, "jackal", g.Vehicle(g.State.PlayerUnit(player)).Key)
	}
}

func TestASteadyTickAndItsReportAllocateNothing(t *testing.T) {
	g := begin(t, mission.OfKind(mission.Campaign)[2], 1)
	var player ace.Pilot
	var report sim.Report
	controls := make([]sim.Control, 1)
	play := func() {
		for range second {
			controls[0] = player.Control(g)
			g.Step(controls)
			report.Clear()
			g.Director.Report(&g.State, 0, &report)
		}
	}
	play()
	assert.Zero(t, testing.AllocsPerRun(5, play))
}
