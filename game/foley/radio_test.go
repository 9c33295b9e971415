package foley_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/audio"
	"voxelstrike/audio/speech"
	"voxelstrike/game/foley"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/sortie"
)

const (
	moreComing = "More of them coming."
	allClear   = "All clear. Repairing and rearming you now."
)

func quietWireless() *wireless {
	return newWireless(simtest.FlyingAt(simtest.Ocean{}, 50).Game)
}

func playedWireless(t *testing.T, s sortie.Sortie) (w *wireless, tick func()) {
	game, err := s.Start()
	require.NoError(t, err)
	w = newWireless(game)
	var pilot ace.Pilot
	return w, func() {
		game.Step([]sim.Control{pilot.Control(game)})
		w.report.Clear()
		game.Director.Report(&game.State, 0, &w.report)
		w.follow()
	}
}

func firstMission() *mission.Mission { return mission.OfKind(mission.Campaign)[0] }

func TestAWholeMissionIsHeardALineAtATime(t *testing.T) {
	w, tick := playedWireless(t, sortie.Of(firstMission(), sim.Easy))
	w.straying = true
	var reported []string
	for w.report.Verdict == sim.Undecided && w.game.State.Tick < 6*60*sim.TicksPerSecond {
		if w.pass(1.0/sim.TicksPerSecond, tick); w.report.Speech != "" && !slices.Contains(reported, w.report.Speech) {
			reported = append(reported, w.report.Speech)
		}
	}
	w.straying = false
	w.pass(8, tick)
	require.GreaterOrEqual(t, len(reported), 6)
	assert.Equal(t, reported, slices.DeleteFunc(w.words(), func(words string) bool { return !slices.Contains(reported, words) }))
	assert.Greater(t, len(w.shown), len(reported), "there are calls too")
	for _, line := range w.shown {
		assert.GreaterOrEqual(t, line.until-line.from, w.assertHeard(t, line.Line, line.from), "the subtitle of %q", line.Words)
	}
}

func TestEveryModesFirstWordsAreRecorded(t *testing.T) {
	for _, mode := range []sortie.Mode{sortie.Instant, sortie.Roam, sortie.Conquest} {
		s := sortie.Usual()
		s.Mode = mode
		w, tick := playedWireless(t, s)
		for len(w.shown) == 0 && w.game.State.Tick < 10*sim.TicksPerSecond {
			w.pass(0.1, tick)
		}
		require.NotEmpty(t, w.shown, mode)
		assert.Equal(t, w.report.Speech, w.shown[0].Words)
		w.pass(2, w.follow)
		assert.False(t, w.silentFor(1), "%v has only a chirp", mode)
	}
}

func TestALineWaitsForTheOneBeforeAndARollbackRepeatsNeither(t *testing.T) {
	w := quietWireless()
	for range 3 {
		w.say("Control", allClear, 0.1)
		w.say("Control", moreComing, 0.1)
		w.say("", "", 0.1)
	}
	w.pass(12, w.follow)
	require.Equal(t, []string{allClear, moreComing}, w.words())
	for _, line := range w.shown {
		assert.InDelta(t, w.assertHeard(t, line.Line, line.from), line.until-line.from, samplesPerTick)
	}
	w.say("Control", moreComing, 1)
	assert.Len(t, w.shown, 3, "later, it is news again")
}

// However a mission's lines are bunched, taken back and paused, each is in the end heard out once, in its order.
func TestAMissionLosesNoLine(t *testing.T) {
	w, lines := quietWireless(), []string{"One.", "Two.", "Three."}
	rapid.Check(t, func(t *rapid.T) {
		w.Forget()
		var ended []string
		var shownSec float64
		frame := func(stepSec float64) {
			before := w.Subtitle().Speech
			shownSec += stepSec
			if w.Follow(stepSec, &w.game.State, &w.report, w.game.Catalogue, 0); before != "" && before != w.Subtitle().Speech {
				assert.Greater(t, shownSec, 1.0, before)
				ended = append(ended, before)
			}
			if before != w.Subtitle().Speech {
				shownSec = 0
			}
		}
		for next := range lines {
			for _, line := range []int{next, rapid.IntRange(0, next).Draw(t, "taken back to")} {
				w.game.State.Mission.Line, w.game.State.Mission.Silence, w.report.Speech = uint8(line), 1, lines[line]
				frame(0)
				w.report.Speech = ""
				if frame(rapid.Float64Range(0, 9).Draw(t, "seconds")); rapid.Bool().Draw(t, "paused") {
					w.Hush()
				}
			}
		}
		for range 30 {
			frame(1)
		}
		assert.Equal(t, lines, ended)
	})
}

func TestALineWithNoRecordingIsAChirpAndASubtitle(t *testing.T) {
	w := quietWireless()
	w.say("Aunt", "These words are a player's own.", 0.1)
	w.pass(4, w.follow)
	require.Len(t, w.shown, 1)
	assert.Less(t, w.assertHeard(t, w.shown[0].Line, 0), audio.Samples(0.5))
	assert.Greater(t, w.shown[0].until, audio.Samples(3), "there is time to read it")
}

func TestABriefingIsReadOnceAndStopsWithItsPage(t *testing.T) {
	w, lesson := quietWireless(), mission.OfKind(mission.Lesson)[0]
	w.pass(12, func() { w.Brief(lesson) })
	w.assertHeard(t, speech.Line{Speaker: "Instructor", Words: lesson.Briefing}, 0)
	assert.True(t, w.silentFor(3))
	for _, leave := range []func(){w.Hush, w.follow} {
		w.pass(1, func() { w.Brief(firstMission()) })
		assert.False(t, w.silentFor(0.5))
		w.pass(1, leave)
		assert.True(t, w.silentFor(0.7))
	}
}

func TestAPauseSilencesAMissionsLineUntilPlayGoesOnButQuittingEndsIt(t *testing.T) {
	w, tick := playedWireless(t, sortie.Of(firstMission(), sim.Easy))
	w.pass(1, tick)
	w.pass(1, w.Hush)
	assert.True(t, w.silentFor(0.7))
	w.pass(7, tick)
	require.Equal(t, w.shown[0].Line, w.shown[1].Line)
	w.assertHeard(t, w.shown[1].Line, w.shown[1].from)

	w, tick = playedWireless(t, sortie.Of(firstMission(), sim.Easy))
	w.pass(1, tick)
	w.Forget()
	w.say("", "", 2)
	assert.True(t, w.silentFor(1.7))
}

func (w *wireless) huntBy(t *testing.T, torpedo bool) {
	for id, weapon := range w.game.Catalogue.Weapons {
		if weapon.Seeker != nil && (weapon.Look == catalogue.Torpedo) == torpedo {
			w.game.State.Ordnance = []sim.Ordnance{{Weapon: catalogue.WeaponID(id), Target: w.game.State.PlayerUnit(0).ID}}
			return
		}
	}
	t.Fatal("no weapon homes")
}

func TestEveryCallIsMadeAndNoneIsLeftUnused(t *testing.T) {
	w := quietWireless()
	state, own := &w.game.State, w.game.State.PlayerUnit(0)
	whole := *own
	w.report.Racing = true
	for range 5 {
		for _, happen := range []func(){
			func() { w.huntBy(t, false) }, func() { w.huntBy(t, true) }, func() { own.Doomed = 99 }, func() { own.Health = 1 },
			func() { own.Health = 0 }, func() { w.report.Scores[own.Team]++ }, func() { w.report.Scores[own.Team.Enemy()]++ },
			func() { state.Players[0].Kills++ }, func() { w.report.Verdict = sim.Won }, func() { w.report.Verdict = sim.Lost },
		} {
			for _, change := range []func(){func() {}, happen} {
				change()
				w.Follow(61, state, &w.report, w.game.Catalogue, 0)
				w.listen()
			}
			*own, state.Ordnance, w.report = whole, nil, sim.Report{Racing: true}
		}
	}
	for _, line := range foley.Script() {
		if line.MostSec == 2 {
			assert.Contains(t, w.words(), line.Words)
		}
	}
}

func TestCallsGoByUrgencyAndLapse(t *testing.T) {
	w := quietWireless()
	w.say("", "", 4)
	w.game.State.Players[0].Kills++
	w.game.State.PlayerUnit(0).Health = 1
	w.huntBy(t, false)
	w.say("", "", 10)
	assert.Equal(t, []string{"Missile inbound.", "Hull critical."}, w.words(), "the kill is old news")

	w = quietWireless()
	w.say("Control", allClear, 0.1)
	w.huntBy(t, false)
	w.say("", "", 10)
	assert.Equal(t, []string{allClear}, w.words())
}

func TestCallsDoNotNag(t *testing.T) {
	w := quietWireless()
	for range 60 {
		w.say("", "", 1)
		w.game.State.Players[0].Kills++
	}
	assert.Equal(t, []string{"Good kill.", "Target destroyed."}, w.words())
}

func TestASteadyFrameOfTheRadioAllocatesNothing(t *testing.T) {
	w := quietWireless()
	w.report.Speaker, w.report.Speech = "Control", allClear
	w.follow()
	assert.Zero(t, testing.AllocsPerRun(600, w.follow))
}

func TestALineIsSubtitledOnlyOnceItHasBeenDecoded(t *testing.T) {
	w := quietWireless()
	w.Patient, w.report.Speaker, w.report.Speech = false, "Control", moreComing
	for w.follow(); w.Subtitle().Speech == ""; w.follow() {
		runtime.Gosched()
	}
	w.pass(3, w.follow)
	w.assertHeard(t, w.shown[0].Line, 0)
}
