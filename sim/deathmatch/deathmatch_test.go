package deathmatch_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

const second = sim.TicksPerSecond

type match struct{ *sim.Game }

func begin(t *testing.T, source world.Source, rules deathmatch.Rules) match {
	g, err := deathmatch.Start(source, sim.Setup{Seed: 1}, rules)
	require.NoError(t, err)
	return match{g}
}

// duel has player 0 for Blue and player 1 for Red.
func duel(t *testing.T, rules deathmatch.Rules) match {
	m := begin(t, simtest.Plain, rules)
	m.Step([]sim.Control{1: {Command: sim.JoinAs(sim.Red, simtest.Vehicle("kestrel"))}})
	return m
}

func (m match) play(ticks sim.Tick, controls ...sim.Control) {
	for range ticks {
		m.Step(controls)
	}
}

func (m match) report(id sim.PlayerID) (r sim.Report) {
	m.Director.Report(&m.State, id, &r)
	return r
}

// crash blows a player up, and brings them back.
func (m match) crash(id sim.PlayerID) {
	u, controls := m.State.PlayerUnit(id), make([]sim.Control, id+1)
	u.Immune, u.Doomed, controls[id].Command = 0, m.State.Tick, sim.Command{Kind: sim.Respawn, Vehicle: u.Vehicle}
	m.play(2, controls...)
}

func (m match) computers() (count [2]int) {
	for _, u := range m.State.Units {
		if u.Alive() && u.Holder == 0 {
			count[u.Team]++
		}
	}
	return count
}

func TestThePilotFinishesAMatchAloneInEveryKindOfMachine(t *testing.T) {
	land := terrain.NewEndless(1)
	for _, machines := range deathmatch.AllMachines() {
		m := begin(t, land, deathmatch.Rules{Computers: 2, Kills: 3, Machines: machines})
		var player ace.Pilot
		for m.State.Tick < 300*second && !m.State.Bout.Decided {
			m.play(1, player.Control(m.Game))
		}
		assert.True(t, m.State.Bout.Decided, machines)
		assert.Positive(t, m.State.Players[0].Kills, machines)
	}
}

func TestTheKillLimitGivesEachTeamItsVerdict(t *testing.T) {
	m := duel(t, deathmatch.Rules{Kills: 2})
	m.crash(1)
	m.crash(0)
	assert.Equal(t, sim.Undecided, m.report(0).Verdict)
	m.crash(0)
	assert.Equal(t, sim.Lost, m.report(0).Verdict)
	assert.Equal(t, sim.Won, m.report(1).Verdict)
	assert.Equal(t, [2]int32{1, 2}, m.report(1).Scores)
	assert.Nil(t, m.State.PlayerUnit(0))
}

func TestTheClockWaitsForAnOpponentAndADrawGoesToSuddenDeath(t *testing.T) {
	m := begin(t, simtest.Plain, deathmatch.Rules{Minutes: 1})
	m.crash(0)
	m.play(10 * second)
	assert.Equal(t, sim.Bout{Machines: m.State.Bout.Machines}, m.State.Bout)
	m.play(61*second, sim.Control{}, sim.Control{Command: sim.JoinAs(sim.Red, 0)})
	assert.Contains(t, m.report(0).Objectives[2].Text, "Sudden death")
	m.crash(1)
	assert.Equal(t, "Time ran out with your team ahead.", m.report(0).Reason)
}

func TestAPlayerWhoLeavesTheArenaIsWarnedAndThenLost(t *testing.T) {
	m := duel(t, deathmatch.Rules{})
	ahead := sim.Control{Input: pilot.Input{Forward: pilot.FullAxis}}
	for m.State.Tick < 60*second && m.State.PlayerUnit(0).Doomed == 0 {
		m.play(1, ahead)
	}
	m.play(10*second, ahead)
	assert.Contains(t, m.report(0).Prompt, "Turn back")
	m.play(3*second, ahead)
	assert.Equal(t, [2]int32{0, 1}, m.report(0).Scores)
}

func TestANewMachineIsProtectedUntilItFires(t *testing.T) {
	harmed := func(buttons pilot.Buttons) bool {
		m := duel(t, deathmatch.Rules{})
		m.play(second, sim.Control{}, sim.Control{Input: pilot.Input{Buttons: buttons}})
		m.State.PlayerUnit(1).Doomed = m.State.Tick
		m.play(1)
		return m.State.PlayerUnit(1) == nil
	}
	assert.False(t, harmed(0))
	assert.True(t, harmed(pilot.FirePrimary))
}

func TestAPlayerComesBackAwayFromAnEnemyWhoWaitsAtTheBerth(t *testing.T) {
	m := duel(t, deathmatch.Rules{})
	m.RemoveUnits(func(u *sim.Unit) bool { return u.Team == sim.Blue })
	berth, camper := m.report(0).Berths[0], m.State.PlayerUnit(1)
	camper.Position.X, camper.Position.Z = berth.Position.X, berth.Position.Z
	assert.NotEqual(t, berth.Site, m.report(0).Berths[0].Site)
	m.play(1, sim.Control{Command: sim.Command{Kind: sim.Respawn, Target: berth.Site}})
	assert.Greater(t, fixed.Apart(m.State.PlayerUnit(0).Position, berth.Position), fixed.Int(400))
}

func TestComputersAreReplacedAndMakeUpForMissingPlayers(t *testing.T) {
	m := begin(t, simtest.Plain, deathmatch.Rules{Computers: 100})
	assert.Equal(t, [2]int{100, 101}, m.computers())
	for i := range 6 {
		m.State.Units[i].Doomed = 1
	}
	m.play(2 * second)
	assert.Equal(t, [2]int32{3, 3}, m.report(0).Scores)
	assert.Equal(t, [2]int{100, 101}, m.computers())
}

func TestAWorldWithNoArenaIsRefused(t *testing.T) {
	_, err := deathmatch.Start(simtest.Plain, sim.Setup{}, deathmatch.Rules{Machines: deathmatch.Ships})
	require.ErrorContains(t, err, "no open water")
	_, err = deathmatch.Start(simtest.Ocean{}, sim.Setup{}, deathmatch.Rules{Machines: deathmatch.Ground})
	require.ErrorContains(t, err, "no open ground")
}

func TestASteadyTickAndAReportAllocateNothing(t *testing.T) {
	m, report := begin(t, simtest.Plain, deathmatch.Rules{Computers: 4}), sim.Report{}
	m.play(30 * second)
	assert.Zero(t, testing.AllocsPerRun(10*second, func() {
		m.Step(nil)
		report.Clear()
		m.Director.Report(&m.State, 0, &report)
	}))
}
