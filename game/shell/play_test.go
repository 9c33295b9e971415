package shell_test

import (
	"bytes"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/mods"
	"voxelstrike/sim/sortie"
)

const second = sim.TicksPerSecond

func TestOnePressAtTheTitleStartsAFight(t *testing.T) {
	p := sit(t, usual(t), keyboard)
	p.wait(30)
	assert.Empty(t, p.Game().State.Players, "the computer fights behind the title")
	assert.Greater(t, p.Game().State.Tick, sim.Tick(3*second+25))
	p.Controls.Point(input.Pixel{X: 200, Y: 540}) // the pointer happens to lie on Quit
	p.tap(input.KeyEnter)
	p.until("play", 5, p.playing)
	assert.Zero(t, p.unit().Shots, "the press that began it fires nothing")
	p.until("a shot at the player's enemy", 30*second, func() bool {
		p.Controls.Press(input.MouseLeft)
		return p.unit().Shots > 0
	})
}

func TestEachDeviceAloneWorksTheWholeGame(t *testing.T) {
	for _, d := range []device{keyboard, mouse, pad} {
		t.Run(string(d), func(t *testing.T) {
			p := sit(t, usual(t), d)
			p.choose("Options", "Controls")
			p.turn("Invert mouse", "On")
			p.back()
			if p.choose("Keys and buttons"); d == mouse {
				p.choose("Pause")
				p.tap(input.Mouse4)
			}
			p.back()
			p.back()
			assert.True(t, p.Settings().Tuning.InvertMouse)

			p.choice("Hangar", "seraph")
			p.choose("Free roam")
			assert.Equal(t, "Seraph", p.item("Machine").Value)
			p.turn("Weather", "Mist")
			p.turn("Seed", "2")
			p.turn("Difficulty", "Hard")
			p.choose("Start")
			require.True(t, p.playing())
			state := &p.Game().State
			assert.Equal(t, "seraph", p.vehicle())
			assert.Equal(t, sim.Hard, state.Difficulty)
			assert.EqualValues(t, 2, state.Seed)
			assert.Positive(t, state.Gloom)

			p.pause()
			stopped := state.Tick
			p.wait(10)
			assert.Equal(t, stopped, state.Tick)
			p.choice("Change machine", "bulwark")
			assert.Equal(t, "bulwark", p.vehicle())
			p.pause()
			p.choose("Restart")
			assert.Equal(t, "seraph", p.vehicle())

			p.pause()
			p.choose("Quit to title", "Instant action")
			p.Game().State.Platoons.Lives = 1
			p.die()
			p.await("Defeat")
			assert.Contains(t, p.reads(), "Your last machine was destroyed")
			p.choose("Try again")
			require.True(t, p.playing())
			p.pause()
			p.choose("Quit to title", "Quit")
			assert.True(t, p.Quitting())
		})
	}
}

func TestADeadPlayerIsBackWithinFiveSecondsUnlessTheyAreChoosing(t *testing.T) {
	p := sit(t, straight(t, sortie.Instant), keyboard)
	p.die()
	steps := p.await("Destroyed")
	p.point(p.Menu.Row(1).Centre()) // a hand that is still on the mouse chooses nothing
	steps += 2 + p.until("the return", 5*second, p.playing)
	assert.LessOrEqual(t, steps, 5*second)
	assert.Equal(t, "kestrel", p.vehicle())

	p.die()
	p.await("Destroyed")
	p.turn("Machine", "Gnat")
	p.wait(5 * second)
	require.Nil(t, p.unit())
	p.choose("Go back in")
	assert.True(t, p.playing())
	assert.Equal(t, "gnat", p.vehicle())
}

func TestAWonMissionIsRememberedAndLeadsToTheNext(t *testing.T) {
	options, campaign := usual(t), mission.OfKind(mission.Campaign)
	p := sit(t, options, keyboard)
	p.choose("Campaign", campaign[0].Title)
	assert.Contains(t, p.reads(), campaign[0].Briefing)
	p.turn("Machine", "Gnat")
	p.choose("Start")
	assert.Equal(t, "gnat", p.vehicle())
	state := &p.Game().State
	state.Mission.Verdict, state.Mission.Ended, state.Players[0].Kills = sim.Won, campaign[0].ParTime, 12
	p.await("Victory")
	for _, words := range []string{campaign[0].Victory, "Kills: 12 1,200", "Score 1,200", "A new best"} {
		assert.Contains(t, p.reads(), words)
	}
	p.choose("Next mission")
	assert.Equal(t, campaign[1].Title, p.title())
	require.NoError(t, p.quit())

	p = sit(t, options, keyboard)
	assert.Regexp(t, "^1 / ", p.item("Campaign").Value)
	p.choose("Campaign")
	assert.Equal(t, 1, p.Menu.Focus())
	assert.True(t, p.item(campaign[0].Title).Done)
	assert.Equal(t, "1,200", p.item(campaign[0].Title).Value)
}

func TestAScoreThatIsMadeWithModsIsKeptApartAndItsMissionIsDone(t *testing.T) {
	options, first := usual(t), mission.OfKind(mission.Campaign)[0]
	require.NoError(t, mods.Install(fstest.MapFS{"vehicles/tough.toml": {Data: []byte(`vehicle = [{ key = "tough", like = "kestrel", name = "Tough", health = 9000 }]`)}}))
	defer mods.Remove()
	p := sit(t, options, keyboard)
	p.choose("Campaign", first.Title, "Start")
	state := &p.Game().State
	state.Mission.Verdict, state.Mission.Ended, state.Players[0].Kills = sim.Won, first.ParTime, 12
	p.await("Victory")
	assert.Contains(t, p.reads(), "A new best on normal with mods")
	require.NoError(t, p.quit())

	for _, best := range []string{"1,200", ""} {
		p = sit(t, options, keyboard)
		p.choose("Campaign")
		assert.True(t, p.item(first.Title).Done)
		assert.Equal(t, best, p.item(first.Title).Value)
		require.NoError(t, p.quit())
		mods.Remove()
	}
}

func TestAVictoryInInstantActionMayBeFoughtOn(t *testing.T) {
	p := sit(t, straight(t, sortie.Instant), pad)
	p.Game().State.Platoons.Verdict = sim.Won
	p.await("Victory")
	p.choose("Fight on")
	p.wait(3 * second)
	assert.True(t, p.playing())
	assert.True(t, p.Game().State.Platoons.Endless)
}

func TestLosingTheFocusPauses(t *testing.T) {
	p := sit(t, straight(t, sortie.Roam), keyboard)
	p.Controls.Focus(false)
	p.Controls.Focus(true)
	p.wait(1)
	assert.Equal(t, "Paused", p.title())
	p.back()
	assert.True(t, p.playing())
}

func TestAShipWithNoSeaIsRefusedInWordsAndCostsNothing(t *testing.T) {
	p := sit(t, usual(t), keyboard)
	p.choose("Free roam")
	p.choice("Machine", "marlin")
	p.turn("Time", "18:00")
	p.choose("Start")
	assert.Equal(t, "Cannot start", p.title())
	assert.Contains(t, p.reads(), "nowhere to start a Marlin")
	p.choose("Go back")
	assert.Equal(t, "18:00", p.item("Time").Value)
	p.choice("Machine", "seraph")
	p.choose("Start")
	p.pause()
	p.choice("Change machine", "marlin")
	p.wait(second)
	assert.Contains(t, p.Notice(), "Marlin patrol boat cannot be had here")
	assert.Equal(t, "seraph", p.vehicle())
}

func TestATraceReplaysEveryGameThatWasChosenInIt(t *testing.T) {
	var file bytes.Buffer
	var hashes []uint64
	options := usual(t)
	options.Recorder = netplay.NewRecorder(&file)
	p := sit(t, options, keyboard)
	fightAndLeave := func() {
		p.Controls.Press(input.KeyW)
		p.Controls.Press(input.MouseLeft)
		p.wait(70)
		p.pause()
		hashes = append(hashes, p.Game().State.Hash())
		p.choose("Quit to title")
	}
	p.choose("Free roam")
	p.turn("Weather", "Storm")
	p.choose("Start")
	p.pause()
	p.choice("Change machine", "jackal")
	fightAndLeave()
	p.choose("Lessons", mission.OfKind(mission.Lesson)[0].Title, "Start")
	fightAndLeave()
	p.choose("Conquest", "Start")
	fightAndLeave()
	p.choose("Continue conquest")
	fightAndLeave()
	require.NoError(t, p.quit())

	trace, err := netplay.OpenTrace(&file)
	require.NoError(t, err)
	for _, hash := range hashes {
		played, err := sortie.Decode(trace.Setup)
		require.NoError(t, err)
		g, err := played.Start()
		require.NoError(t, err)
		require.NoError(t, trace.Replay(&g.State, func(c sim.Control) error { g.Step([]sim.Control{c}); return nil }))
		assert.Equal(t, hash, g.State.Hash())
	}
	assert.Nil(t, trace.Setup)
}

func TestAFrameOfPlayAllocatesNothingInTheShell(t *testing.T) {
	p := sit(t, straight(t, sortie.Roam), keyboard)
	p.wait(second)
	assert.Zero(t, testing.AllocsPerRun(100, func() { _ = p.Step() }))
}

func TestInAConquestAKeyStepsIntoAFriendAndTheDeadChooseTheirBase(t *testing.T) {
	p := sit(t, straight(t, sortie.Conquest), keyboard)
	p.Controls.SetAim(0, 1.4)
	p.look()
	p.tap(input.KeyG)
	assert.Equal(t, "Step into a friend", p.title(), "there is none in the sky")
	p.back()

	own := p.unit()
	friend := p.Game().AddUnit(sim.Placement{Vehicle: own.Vehicle, X: own.Position.X + 150*fixed.One, Z: own.Position.Z, Height: 200 * fixed.One})
	to := p.Game().State.Unit(friend).Position.Sub(p.Game().SightPoint(p.unit()))
	p.Controls.SetAim(stage.Float(to.Yaw())+0.03, stage.Float(to.Pitch()))
	p.look()
	p.tap(input.KeyG)
	assert.Equal(t, friend, p.unit().ID)

	p.die()
	p.await("Destroyed")
	var report sim.Report
	p.Game().Director.Report(&p.Game().State, 0, &report)
	rear := report.Berths[len(report.Berths)-1]
	p.turn("From", rear.Label)
	heard := &listener{Director: p.Game().Director}
	p.Game().Director = heard
	p.choose("Go back in")
	p.Game().Director = heard.Director
	assert.Equal(t, sim.Command{Kind: sim.Respawn, Vehicle: report.Vehicles[0], Target: rear.Site}, heard.command)
	assert.True(t, p.playing())
}

// listener notes the last command that a director is given.
type listener struct {
	sim.Director
	command sim.Command
}

func (l *listener) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) {
	l.command = control.Command
	l.Director.Obey(g, player, control)
}
