package netplay_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func TestClientsStayInStepOnAnyLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if rapid.IntRange(0, 9).Draw(t, "rarely") != 5 {
			return // each game takes tens of megabytes
		}
		b := newTable(t, 2)
		b.network.Seed = rapid.Uint64().Draw(t, "seed")
		for player := range sim.PlayerID(2) {
			b.join(player, simnet.Conditions{
				RoundTrip: time.Duration(rapid.IntRange(0, 400).Draw(t, "ms")) * time.Millisecond,
				Jitter:    time.Duration(rapid.IntRange(0, 60).Draw(t, "jitter")) * time.Millisecond,
				Loss:      rapid.Float64Range(0, 0.25).Draw(t, "loss"),
			}, strafing).pace = rapid.Float64Range(0.99, 1.01).Draw(t, "pace")
			b.play(rapid.Float64Range(0, 2).Draw(t, "wait"))
		}
		b.play(4)
		for _, s := range b.seats {
			s.near.Suffer(home)
		}
		b.play(2)
		for _, s := range b.seats {
			require.NoError(t, s.refusal)
			require.Empty(t, s.reports)
			b.requireInStep(s)
		}
	})
}

func TestWhatIsLeftStandingIsWhatHappened(t *testing.T) {
	b := newTable(t, 2)
	both := func(advances int) sim.Control {
		if advances < 90 || advances > 500 {
			return sim.Control{}
		}
		return strafing(advances)
	}
	guesser, witness := b.join(0, continent, both), b.join(1, continent, both)
	truth := b.join(netplay.Spectator, home, resting)
	truth.Client = netplay.NewClient(newGame(2), truth.near, netplay.Seat{Player: netplay.Spectator, Round: 1, Cautious: true})
	b.play(16)

	require.Greater(t, len(truth.standing), 100)
	assert.Zero(t, truth.revoked+truth.corrections)
	for _, s := range []*seat{guesser, witness} {
		assert.Positive(t, s.revoked, "shots were guessed after the other let go")
		assert.Positive(t, s.late, "shots were learnt of late")
		assert.ElementsMatch(t, slices.Collect(maps.Keys(truth.standing)), slices.Collect(maps.Keys(s.standing)))
		assert.Equal(t, b.server.Game().Land.Mark(), s.Game().Land.Mark())
	}
	assert.Positive(t, b.server.Game().Land.Mark().Count)
}

func TestOwnControlsActAfterTheDelayAndNeedNoCorrection(t *testing.T) {
	b := newTable(t, 1)
	s := b.join(0, far, strafing)
	b.play(3)
	s.corrections = 0
	for range 50 {
		b.play(0.1)
		require.Equal(t, strafing(s.advances-1-netplay.InputDelay).Input, s.Game().State.PlayerUnit(0).Input)
		require.InDelta(t, 15, int(s.Behind()), 2, "a round trip is 15 ticks")
	}
	assert.Zero(t, s.corrections)
}

func TestClocksConvergeByNudging(t *testing.T) {
	for _, pace := range []float64{0.985, 1.015} {
		b := newTable(t, 1)
		s := b.join(0, continent, strafing)
		s.pace = pace
		b.play(5)
		for range 100 {
			b.play(0.2)
			require.InEpsilon(t, netplay.TickTime, s.Period(), 0.031)
			require.InDelta(t, 7, int(s.Game().State.Tick-b.server.Game().State.Tick), 4, "it leads by half a round trip")
		}
	}
}

func TestAClientThatStallsFindsItsPlaceAgain(t *testing.T) {
	b := newTable(t, 1)
	s := b.join(0, far, strafing)
	b.play(2)
	s.due += 3 * time.Second
	b.play(5)
	s.corrections = 0
	b.play(2)
	assert.Zero(t, s.corrections, "its controls are on time")
	assert.InDelta(t, 15, int(s.Behind()), 2)
	b.requireInStep(s)
}

func TestALatePlayerNeverStallsTheOthers(t *testing.T) {
	b := newTable(t, 2)
	near, late := b.join(0, home, strafing), b.join(1, continent, strafing)
	b.play(2)
	late.near.Suffer(dead)
	for range 40 {
		before := near.Game().State.Tick
		b.play(0.1)
		require.InDelta(t, 6, int(near.Game().State.Tick-before), 1)
		require.LessOrEqual(t, near.Behind(), sim.Tick(5))
	}
	in := b.server.Game().State.PlayerUnit(1).Input
	assert.Equal(t, pilot.Input{Yaw: in.Yaw, Pitch: -6000}, in, "a silent player lets go")
	assert.Equal(t, sim.Tick(60), late.Behind(), "and waits")

	late.near.Suffer(continent)
	b.play(3)
	b.requireInStep(late)
	assert.Empty(t, late.reports)
}

func TestAnOutageBeyondTheHistoryEndsInASnapshot(t *testing.T) {
	b := newTable(t, 1)
	s := b.join(0, home, strafing)
	b.play(1)
	s.near.Suffer(dead)
	b.play(40)
	s.near.Suffer(home)
	b.play(2)
	b.requireInStep(s)
	assert.Empty(t, s.reports)
}

func TestATapAndACommandSurviveBeingLate(t *testing.T) {
	b := newTable(t, 2)
	b.server.Game().State.PlayerUnit(1).Health = 0
	b.server = netplay.NewServer(b.server.Game(), 1)
	var once [2]sim.Control
	for player := range sim.PlayerID(2) {
		b.join(player, home, func(int) (c sim.Control) { c, once[player] = once[player], c; return c })
	}
	b.play(1)
	for _, s := range b.seats {
		s.near.Suffer(dead)
	}
	once = [2]sim.Control{{Input: pilot.Input{Buttons: pilot.FirePrimary}}, {Command: sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle("kestrel")}}}
	for i, s := range b.seats {
		b.play(0.08 + 0.3*float64(i))
		s.near.Suffer(home)
	}
	b.play(1)
	state := &b.server.Game().State
	assert.Equal(t, uint32(1), state.PlayerUnit(0).Shots)
	assert.Equal(t, uint32(2), state.Players[1].Spawns)
}

func TestIdlenessCostsAlmostNothing(t *testing.T) {
	b := newTable(t, 2)
	s := b.join(0, far, resting)
	b.join(1, far, resting)
	b.play(3)
	up, down := s.near.Sent(), s.remote.Sent()
	s.corrections = 0
	b.play(10)
	assert.LessOrEqual(t, s.near.Sent().DatagramBytes-up.DatagramBytes, 10*60)
	assert.LessOrEqual(t, s.remote.Sent().DatagramBytes-down.DatagramBytes, 10*200)
	assert.InDelta(t, 60, s.remote.Sent().Datagrams-down.Datagrams, 1)
	assert.Zero(t, s.corrections)
	b.requireInStep(s)
}

func TestALatecomerAndASpectatorGetTheCratersToo(t *testing.T) {
	b := newTable(t, 2)
	b.join(0, home, strafing)
	b.play(6)
	require.Positive(t, b.server.Game().State.Land.Count)
	latecomer, spectator := b.join(1, continent, resting), b.join(netplay.Spectator, continent, strafing)
	b.play(2)
	b.requireInStep(latecomer)
	b.requireInStep(spectator)
	assert.Zero(t, b.server.Game().State.PlayerUnit(1).Shots, "a spectator steers nobody")
}

func TestADesyncIsReportedByItsFieldAndPutRight(t *testing.T) {
	b := newTable(t, 2)
	s, other := b.join(0, continent, strafing), b.join(1, home, strafing)
	b.play(3)
	s.Confirmed().Players[1].Kills += 7
	b.play(3)
	require.Len(t, s.reports, 1)
	assert.Regexp(t, `At tick \d+0 (?s:.*)Players\[1\].*Kills`, s.reports[0])
	assert.Empty(t, other.reports)
	b.requireInStep(s)
}

func TestAGameThatKeepsDesyncingIsRefused(t *testing.T) {
	b := newTable(t, 1)
	s := b.join(0, home, resting)
	b.ticked = func() { s.Game().State.Gloom = fixed.Half }
	b.play(5)
	assert.ErrorContains(t, s.refusal, "out of step")
}
