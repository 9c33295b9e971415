package conquest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

const (
	second = simtest.Second
	minute = 60 * second
	middle = sim.Bases / 2
)

// war is a game of conquest, as its first player sees it.
type war struct{ *simtest.Stage }

func start(t testing.TB, source world.Source, setup sim.Setup) war {
	t.Helper()
	g, err := conquest.Start(source, setup)
	require.NoError(t, err)
	return war{&simtest.Stage{Game: g}}
}

func onPlain(t testing.TB, vehicle string) war {
	t.Helper()
	return start(t, worldtest.Plot{}, sim.Setup{Seed: 1, Vehicle: vehicle})
}

// alone is a war on a plain in which only players have units, until the first muster.
func alone(t testing.TB) war {
	t.Helper()
	w := onPlain(t, "bulwark")
	w.disband()
	return w
}

func (w war) disband() { w.RemoveUnits(func(u *sim.Unit) bool { return u.Holder == 0 }) }

func (w war) reportFor(player sim.PlayerID) (r sim.Report) {
	w.Director.Report(&w.State, player, &r)
	return r
}

func (w war) report() sim.Report { return w.reportFor(0) }

func (w war) base(index int) sim.Beacon { return w.report().Beacons[index] }

// holders spells who has each base, from Blue's headquarters.
func (w war) holders() (spelt string) {
	for _, b := range w.report().Beacons {
		switch {
		case b.Neutral:
			spelt += "-"
		case b.Team == sim.Blue:
			spelt += "B"
		default:
			spelt += "R"
		}
	}
	return spelt
}

// moveTo gives the player a new vehicle at a base.
func (w war) moveTo(base int, vehicle string, height int) {
	w.RemoveUnits(func(u *sim.Unit) bool { return u.Holder == 1 })
	at := w.base(base).Position
	w.Seat(0, sim.Placement{Vehicle: simtest.Vehicle(vehicle), X: at.X, Z: at.Z, Height: fixed.Int(height)})
}

// post stands a unit with no orders so many metres east of a base.
func (w war) post(base int, vehicle string, team sim.Team, east int) sim.UnitID {
	at := w.base(base).Position
	return w.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(vehicle), Team: team, X: at.X + fixed.Int(east), Z: at.Z})
}

// truce plays some ticks in which the computer's units do nothing, and none is raised.
func (w war) truce(ticks int) {
	mind, placed := w.Mind, sim.UnitID(w.State.Placed)
	for w.Mind = nil; ticks > 0; ticks-- {
		w.Step(nil)
		w.RemoveUnits(func(u *sim.Unit) bool { return u.Holder == 0 && u.ID > placed })
	}
	w.Mind = mind
}

// take has the player's tank stand on each of some bases until it is theirs and secure, or the front is won.
func (w war) take(bases ...int) {
	for _, base := range bases {
		w.moveTo(base, "bulwark", 0)
		w.truce(232 * second)
	}
}

func (w war) alive() (count int) {
	for i := range w.State.Units {
		if w.State.Units[i].Alive() {
			count++
		}
	}
	return count
}

func metres(a, b fixed.Vec3) float64 { return simtest.Float(a.Sub(b).Flat().Length()) }

func TestABaseIsTakenByHoldingItsGround(t *testing.T) {
	w := alone(t)
	w.moveTo(middle, "bulwark", 0)
	w.truce(10 * second)
	assert.InDelta(t, 0.5, simtest.Float(w.base(middle).Share), 0.01)
	assert.Contains(t, w.report().Prompt, "to take "+w.base(middle).Label)

	w.moveTo(0, "bulwark", 0)
	w.truce(6 * second)
	assert.InDelta(t, 0.4, simtest.Float(w.base(middle).Share), 0.01, "a capture that is left comes slowly undone")

	w.moveTo(middle, "bulwark", 0)
	w.truce(13 * second)
	assert.Equal(t, "BBBBBBBRRRRRR", w.holders())
	assert.Equal(t, w.base(middle).Label+" is ours. Hold it while we bring up supplies.", w.report().Speech)
	assert.Contains(t, w.report().Tally, sim.Tally{Label: "Bases taken", Count: 1, Points: 500})
}

func TestANewBaseOpensTheWayOnlyOnceItIsSecure(t *testing.T) {
	w := alone(t)
	w.post(7, "bulwark", sim.Blue, 0)
	w.moveTo(middle, "bulwark", 0)
	w.truce(62 * second)
	w.moveTo(8, "bulwark", 0)
	w.truce(160 * second)
	r := w.report()
	assert.Zero(t, r.Beacons[8].Share)
	assert.Contains(t, r.Prompt, "until the base behind you is secure")
	assert.Equal(t, "Hold "+r.Beacons[middle].Label+" until it is secure", r.Objectives[0].Text)
	assert.InDelta(t, 8*second, int(r.Objectives[0].Left), second)
	w.truce(30 * second)
	assert.Equal(t, "BBBBBBBBBRRRR", w.holders())
}

func TestWhatStopsACaptureIsExplained(t *testing.T) {
	for prompt, arrange := range map[string]func(w war) (base int){
		"behind their lines": func(w war) int { w.moveTo(9, "bulwark", 0); return 9 },
		"Come lower":         func(w war) int { w.moveTo(middle, "kestrel", 300); return middle },
		"Too many defenders": func(w war) int {
			w.moveTo(7, "bulwark", 0)
			for east := range 3 {
				w.post(7, "rifleman", sim.Red, 40+10*east)
			}
			return 7
		},
	} {
		w := alone(t)
		base := arrange(w)
		w.truce(2 * second)
		assert.Zero(t, w.base(base).Share, prompt)
		assert.Contains(t, w.report().Prompt, prompt)
	}
}

func TestTheEnemyAtABaseRaisesTheAlarmAndDrawsDefenders(t *testing.T) {
	w := alone(t)
	w.truce(5 * second)
	w.post(5, "bulwark", sim.Red, 0)
	defender := w.post(5, "bulwark", sim.Blue, 300)
	w.truce(3 * second)
	r := w.report()
	assert.Equal(t, r.Beacons[5].Label, r.Speaker)
	assert.Equal(t, "Defend "+r.Beacons[5].Label, r.Objectives[0].Text)
	assert.Equal(t, r.Beacons[5].Label, r.Berths[0].Label)
	assert.Less(t, metres(w.State.Unit(defender).Driver.Post, r.Beacons[5].Position), 140.0)
}

func TestTakingTheHeadquartersWinsForOneSideAndLosesForTheOther(t *testing.T) {
	w := alone(t)
	red := conquest.Join(w.Game, sim.Red, simtest.Vehicle("bulwark"))
	w.RemoveUnits(func(u *sim.Unit) bool { return u.Team == sim.Red })
	w.take(6, 8, 10)
	require.Equal(t, sim.Undecided, w.report().Verdict)
	w.take(12)
	won, lost := w.report(), w.reportFor(red)
	assert.Equal(t, []sim.Verdict{sim.Won, sim.Lost}, []sim.Verdict{won.Verdict, lost.Verdict})
	assert.Equal(t, "You took their headquarters.", won.Reason)
	assert.Equal(t, "They took your headquarters.", lost.Reason)
	assert.EqualValues(t, 5000+4*500, won.Score)
}

func TestTheSideWithFewerBasesRunsOutOfReserves(t *testing.T) {
	w := alone(t)
	w.post(middle, "bulwark", sim.Red, 0)
	w.moveTo(0, "bulwark", 0)
	w.truce(61 * second)
	w.State.War.Armies[sim.Blue].Reserves, w.State.War.Armies[sim.Red].Reserves = 21, 21
	w.truce(40 * second)
	assert.Equal(t, sim.Lost, w.report().Verdict)
	assert.Contains(t, w.report().Reason, "Your reserves ran out")
}

func TestOnlyAQuietBaseOfItsOwnMendsAndRearmsAUnit(t *testing.T) {
	for _, c := range []struct {
		base           int
		raided, mended bool
	}{{base: 4, mended: true}, {base: 4, raided: true}, {base: 9}} {
		w := alone(t)
		if w.moveTo(c.base, "kestrel", 20); c.raided {
			w.post(c.base, "rifleman", sim.Red, 300)
		}
		full := w.Me().Mounts[1].Rounds
		w.Hold(second/2, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary))
		w.Me().Health = 350
		w.truce(3 * second)
		assert.Equal(t, c.mended, w.Unhurt(), "%+v", c)
		assert.Equal(t, c.mended, w.Me().Mounts[1].Rounds == full, "%+v", c)
	}
}

func TestTheWarMovesWithAnIdlePlayer(t *testing.T) {
	w := start(t, terrain.NewEndless(2), sim.Setup{Seed: 2})
	opening, classes := w.holders(), map[string]bool{}
	for w.State.Tick < 6*minute && (w.holders() == opening || w.State.Tick < 2*minute) {
		for range 5 * second {
			w.Step(nil)
		}
		require.GreaterOrEqual(t, w.alive(), 28)
		require.LessOrEqual(t, w.alive(), 80)
		for i := range w.State.Units {
			classes[w.Vehicle(&w.State.Units[i]).Class.String()] = true
		}
	}
	assert.NotEqual(t, opening, w.holders())
	assert.Subset(t, classes, map[string]bool{"helicopter": true, "plane": true, "ground": true, "robot": true, "soldier": true})
}

func TestTheScriptedPilotHelpsItsSide(t *testing.T) {
	lead := func(control func(*sim.Game) sim.Control) int32 {
		w := onPlain(t, "kestrel")
		for range 100 * second {
			w.Step([]sim.Control{control(w.Game)})
		}
		return w.State.War.Armies[sim.Blue].Reserves - w.State.War.Armies[sim.Red].Reserves
	}
	assert.Greater(t, lead(new(ace.Pilot).Control), lead(func(*sim.Game) sim.Control { return sim.Control{} })+30)
}

func TestARollbackThroughACaptureAndAPossessionPlaysTheSameAgain(t *testing.T) {
	w := onPlain(t, "bulwark")
	w.moveTo(middle, "bulwark", 0)
	w.truce(19 * second)
	var earlier sim.State
	earlier.CopyFrom(&w.State)
	friend := w.friend()
	play := func(possess bool) uint64 {
		w.Restore(&earlier)
		require.Equal(t, "BBBBBB-RRRRRR", w.holders())
		w.Hold(2*second, simtest.HandsOff)
		if possess {
			w.possess(friend)
		}
		w.Hold(4*second, simtest.Forward) // past a muster
		require.Equal(t, "BBBBBBBRRRRRR", w.holders())
		return w.State.Hash()
	}
	first := play(true)
	assert.NotEqual(t, first, play(false))
	assert.Equal(t, first, play(true))
}

func TestASteadyTickAndItsReportAllocateNothing(t *testing.T) {
	w := onPlain(t, "kestrel")
	var r sim.Report
	stretch := func() {
		for range 26 * second { // a muster and several councils
			w.Step(nil)
			r.Clear()
			w.Director.Report(&w.State, 0, &r)
		}
	}
	w.State.Units = append(make([]sim.Unit, 0, 256), w.State.Units...)
	assert.Zero(t, testing.AllocsPerRun(1, stretch))
}
