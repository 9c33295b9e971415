package match

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/sortie"
)

var _ netplay.Match = (*Round)(nil)

func (r *rig) vehicleKey(player sim.PlayerID) string {
	return r.round.game.Vehicle(r.state().PlayerUnit(player)).Key
}

func TestALeaderTakesFriendsThroughTwoRounds(t *testing.T) {
	r := newRig(t)
	ada, bob := r.lead(GuestOptions{Name: "Ada", Vehicle: "gnat"}), r.join("Bob")
	bob.SetVehicle("jackal")
	bob.SetReady(true)
	r.pass(3 * second)
	assert.Equal(t, Lobby, bob.View().Phase, "only the leader starts")
	assert.Equal(t, Member{ID: 1, Name: "Ada", Vehicle: "gnat", Leader: true, Connected: true, Player: netplay.Spectator}, bob.View().Members[0])
	assert.Equal(t, Member{
		ID: 2, Name: "Bob", Team: sim.Red, Vehicle: "jackal", Ready: true, Connected: true, Player: netplay.Spectator, Ping: line.RoundTrip,
	}, ada.View().Members[1])

	r.Start()
	r.untilPlaying(ada, bob)
	bob.control.Input.Forward = pilot.FullAxis
	r.requireInStep(ada, bob)
	assert.Equal(t, []string{"gnat", "jackal"}, []string{r.vehicleKey(ada.player()), r.vehicleKey(bob.player())})
	assert.EqualValues(t, 1, r.state().Players[0].Spawns, "the game was made with the first player in it")
	assert.Equal(t, sim.Red, r.state().Players[bob.player()].Team)
	assert.Equal(t, bob.control.Input.Forward, r.state().PlayerUnit(bob.player()).Input.Forward)
	assert.Zero(t, r.state().PlayerUnit(ada.player()).Input.Forward)

	first := bob.View().Round
	r.EndRound()
	r.until("the lobby", func() bool { return bob.View().Phase == Lobby })
	_, err := first.Advance(sim.Control{})
	assert.ErrorIs(t, err, ErrRoundOver)
	assert.False(t, bob.View().Self().Ready)

	r.Choose(sortie.Sortie{Mode: sortie.Roam, World: "hills"})
	r.Start()
	r.untilPlaying(ada, bob)
	r.requireInStep(ada, bob)
	assert.Equal(t, sortie.Roam, bob.View().Sortie.Mode)
	assert.Equal(t, sim.Blue, bob.View().Self().Team)
}

func TestAFirstPlayerWhomTheGameDoesNotFitJoinsLikeAnyOther(t *testing.T) {
	r := newRig(t)
	ada := r.join("Ada")
	ada.SetTeam(sim.Red)
	r.pass(second)
	r.Start()
	r.untilPlaying(ada)
	assert.Equal(t, []int{0, 1}, []int{r.state().Manning(sim.Blue), r.state().Manning(sim.Red)})
}

func TestAStartFromARunwayTakesAFirstPlayerWhoDrives(t *testing.T) {
	r := newRig(t, func(o *HostOptions) {
		o.Sortie = sortie.Sortie{Mode: sortie.Roam, Seed: 1, Vehicle: "petrel", Field: sim.Runway}
	})
	ada := r.lead(GuestOptions{Name: "Ada", Vehicle: "jackal"})
	r.Start()
	r.untilPlaying(ada)
	assert.Equal(t, "jackal", r.vehicleKey(ada.player()))
	assert.Equal(t, []string{"* Ada has joined."}, ada.heard())
	assert.EqualValues(t, 1, r.rounds)
}

func TestSlowLoadersAndLatecomersJoinARoundThatHasBegun(t *testing.T) {
	r := newRig(t)
	var postponed func()
	slow := r.connect(r.invite(GuestOptions{Name: "Slow", Aside: func(work func()) { postponed = work }}))
	ada := r.join("Ada")
	r.Start()
	r.pass(loadWait - second)
	assert.Equal(t, Loading, ada.View().Phase)
	slow.Say("nearly there", false)
	r.untilPlaying(ada)
	assert.Contains(t, ada.heard(), "Slow: nearly there")
	assert.Equal(t, Loading, slow.View().Phase)
	assert.Equal(t, 1, r.state().Headcount())

	postponed()
	late := r.join("Late")
	r.untilPlaying(slow, late)
	r.requireInStep(ada, slow, late)
	assert.Equal(t, 3, r.state().LivingPlayers())
}

func TestAGuestWithoutTheHeightMapIsToldAndStays(t *testing.T) {
	folder, s := t.TempDir(), sortie.Sortie{Mode: sortie.Roam}
	s.Map.Heights = filepath.Join(folder, "dunes.r16")
	require.NoError(t, os.WriteFile(s.Map.Heights, []byte(strings.Repeat("\x00\x40", 64*64)), 0o600))
	r := newRig(t, func(o *HostOptions) { o.Sortie = s })
	ada := r.lead(GuestOptions{Name: "Ada"})
	has, lacks := r.connect(r.invite(GuestOptions{Maps: []string{folder}})), r.connect(r.invite(GuestOptions{Name: "Bob", Maps: []string{t.TempDir()}}))
	r.Start()
	r.untilPlaying(ada, has)
	assert.Less(t, r.now, loadWait)
	assert.Equal(t, Lobby, lacks.View().Phase)
	assert.Contains(t, lacks.View().Trouble, "you lack dunes.r16")
	assert.Equal(t, "dunes.r16", lacks.View().Sortie.Map.Heights, "the host's folder stays private")
	assert.Contains(t, ada.heard(), "* Bob cannot load this round.")

	r.Choose(duel())
	r.Start()
	r.untilPlaying(lacks)
	assert.Empty(t, lacks.View().Trouble)
}

func TestARoundThatCannotBeMadeLeavesEverybodyInTheLobby(t *testing.T) {
	r := newRig(t, func(o *HostOptions) { o.Sortie.World = "/private/nowhere.toml" })
	ada, bob := r.lead(GuestOptions{Name: "Ada", Vehicle: "gnat"}), r.join("Bob")
	r.Start()
	r.pass(second)
	assert.Equal(t, []Phase{Lobby, Lobby}, []Phase{ada.View().Phase, bob.View().Phase})
	assert.Contains(t, strings.Join(ada.heard(), "\n"), "nowhere.toml")
	assert.Equal(t, []string{"* Bob has joined.", "* The host could not start the round."}, bob.heard())
}

func TestASpectatorWatchesAndMayTakeASeat(t *testing.T) {
	r := newRig(t)
	eve, ada := r.connect(r.invite(GuestOptions{Name: "Eve", Spectating: true})), r.join("Ada")
	r.Start()
	r.untilPlaying(ada, eve)
	r.requireInStep(ada, eve)
	assert.Equal(t, netplay.Spectator, eve.player())
	assert.Equal(t, 1, r.state().Headcount())

	eve.SetSpectating(false)
	r.until("a seat", func() bool { return eve.View().Round != nil && eve.player() != netplay.Spectator })
	ada.SetSpectating(true)
	r.until("the gallery", func() bool { return ada.View().Round != nil && ada.player() == netplay.Spectator })
	r.requireInStep(ada, eve)
	assert.Equal(t, 1, r.state().Headcount())
	assert.NotNil(t, r.state().PlayerUnit(eve.player()))
}

func TestADedicatedMatchRunsItself(t *testing.T) {
	r := newRig(t, func(o *HostOptions) { o.Dedicated = true })
	assert.True(t, r.Idle())
	ada := r.join("Ada")
	r.pass(gatherWait - 2*second)
	assert.Equal(t, Lobby, ada.View().Phase)
	assert.InDelta(t, 2, ada.View().Countdown, 1)
	r.untilPlaying(ada)

	first := ada.View().Round
	r.pass(scoreboardPause + 2*second)
	require.Same(t, first, ada.View().Round)
	r.state().Bout.Decided = true
	r.pass(scoreboardPause - second)
	require.Same(t, first, ada.View().Round)
	assert.Positive(t, ada.View().Countdown)
	r.until("the next round", func() bool { return ada.View().Round != nil && ada.View().Round != first })

	ada.End(ErrLeft)
	r.until("an idle host", r.Idle)
	assert.Equal(t, Lobby, r.View().Phase)

	bob, before := r.join("Bob"), r.now
	bob.SetReady(true)
	r.untilPlaying(bob)
	assert.Less(t, r.now-before, gatherWait/2)
}

func TestAGameWithAHeadStartWaitsForItsFirstPlayer(t *testing.T) {
	game, err := duel().Start()
	require.NoError(t, err)
	for range 100 {
		game.Step([]sim.Control{{Command: sim.Command{Kind: sim.Leave}}})
	}
	r := newRig(t, func(o *HostOptions) { o.Dedicated = true })
	r.Continue(game)
	r.pass(second)
	assert.EqualValues(t, 100, game.State.Tick)
	ada := r.join("Ada")
	r.untilPlaying(ada)
	r.requireInStep(ada)
	assert.Same(t, &game.State, r.state())
}

func TestADesyncIsReportedInABoundedFolder(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "reports")
	for range maxReports + 1 {
		_, err := saveReport(folder, "old")
		require.NoError(t, err)
	}
	require.NoError(t, os.WriteFile(filepath.Join(folder, "desync-1.txt.mine"), nil, 0o600))
	r := newRig(t)
	ada := r.connect(r.invite(GuestOptions{Reports: folder, Cautious: true}))
	r.Start()
	r.untilPlaying(ada)
	r.state().Players[0].Kills = 7
	r.pass(2 * second)
	r.requireInStep(ada)

	path := filepath.Join(folder, "desync-12.txt")
	assert.Contains(t, strings.Join(ada.heard(), "\n"), path)
	report, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(report), "Kills")
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, files, maxReports+1, "with the file that is not a report")
	assert.NoFileExists(t, filepath.Join(folder, "desync-2.txt"))
}
