package hud_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/sortie"
)

// newMatch has Ada, of the blue team, at the keys.
func newMatch(t require.TestingT, vehicle string) *rig {
	r := newRig(t, vehicle, 0)
	r.status.Chat, r.status.Match = new(hud.Chat), &match.View{
		Sortie: sortie.Sortie{Mode: sortie.Deathmatch}, Me: 1, Members: []match.Member{{ID: 1, Name: "Ada", Connected: true}},
	}
	return r
}

// admit adds a member, who is a player or netplay.Spectator.
func (r *rig) admit(name string, team sim.Team, player sim.PlayerID) {
	v := r.status.Match
	v.Members = append(v.Members, match.Member{
		ID: match.MemberID(len(v.Members) + 1), Name: name, Team: team, Player: player, Spectating: player == netplay.Spectator, Connected: true,
	})
}

// join adds a player in a car, so many metres east and north of the origin. Their enemies know of it.
func (r *rig) join(name string, team sim.Team, east, north int) *sim.Unit {
	player := r.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("jackal"), Team: team, X: fixed.Int(east), Z: fixed.Int(-north)})
	r.admit(name, team, player)
	u := r.State.PlayerUnit(player)
	u.Known = 1 << 20
	return u
}

// sitAsLatest gives the keys to the latest member.
func (r *rig) sitAsLatest() {
	v := r.status.Match
	me := v.Members[len(v.Members)-1]
	v.Me, r.hud = me.ID, hud.New(r.set, r.Catalogue, me.Player, &r.controls)
	r.set.Watch(me.Player)
}

func (r *rig) say(kind match.LineKind, from, text string) {
	v := r.status.Match
	v.Lines = append(v.Lines, match.Line{Serial: len(v.Lines) + 1, Kind: kind, From: from, Text: text})
}

// hear plays a tick that comes with news.
func (r *rig) hear(news netplay.News) {
	r.Step(make([]sim.Control, len(r.State.Players)))
	r.set.Snapshot.Record(r.Game, news)
	r.draw()
}

func death(killer, victim sim.UnitID, at sim.Tick) sim.Event {
	return sim.Event{EventKey: sim.EventKey{Kind: sim.Destroyed, Source: victim}, Tick: at, Shooter: killer, Victim: victim}
}

func TestFriendsAreNamedAndEnemiesOnlyWhileSpotted(t *testing.T) {
	r := newMatch(t, "jackal")
	r.join("Bob", sim.Blue, -1500, 6000)
	cy := r.join("Cy", sim.Red, 1500, 6000).ID
	r.play(1)
	assert.True(t, r.says("Bob") && r.says("Cy"))
	r.State.Unit(cy).Known = 0
	r.play(1)
	assert.True(t, r.says("Bob"))
	assert.False(t, r.says("Cy"))
}

func TestARedPlayerSeesEnemiesAsBlueDiamondsAndFriendsAsRedCircles(t *testing.T) {
	r := newMatch(t, "jackal")
	r.join("Bob", sim.Red, 0, -400)
	r.sitAsLatest()
	r.add("bulwark", sim.Red, 150, 100)
	r.Me().Known = 1 << 20
	r.play(1)
	blue, red := r.shapes(scene.Slab, canvas.Friendly), r.shapes(scene.Slab, canvas.Hostile)
	require.True(t, len(blue) == 1 && len(red) == 1, "%d blue and %d red", len(blue), len(red))
	assert.NotZero(t, blue[0].TurnRad, "a diamond")
	assert.Zero(t, red[0].TurnRad, "a circle")
	r.tap(input.KeyT)
	assert.Equal(t, r.Me().ID, r.hud.Target())
}

func TestPlayersHaveARimOnTheMapAndTheComputerHasNone(t *testing.T) {
	r := newMatch(t, "jackal")
	r.add("bulwark", sim.Red, 500, 500)
	r.tap(input.KeyTab)
	rims := len(r.shapes(scene.Slab, canvas.Ink))
	r.join("Cy", sim.Red, -500, 500)
	r.play(1)
	assert.Len(t, r.shapes(scene.Slab, canvas.Ink), rims+1)
	assert.True(t, r.says("Cy"))
}

func TestChatIsPlainFadesAndComesBackWhileALineIsWritten(t *testing.T) {
	r := newMatch(t, "jackal")
	r.say(match.TeamChat, "{back}", "press {forward}")
	r.play(1)
	assert.True(t, r.says("{back} [team]: press {forward}"))
	r.play(13 * sim.TicksPerSecond)
	r.say(match.Notice, "", "Bob has left.")
	r.play(1)
	assert.True(t, r.says("Bob has left."))
	assert.False(t, r.says("press"))

	chat := r.status.Chat
	chat.Open(false)
	chat.Work(&r.controls, input.Event{Kind: input.Pasted, Text: "{boost}"})
	r.play(1)
	assert.True(t, r.says("press") && r.says("ALL {boost}"))
	chat.Work(&r.controls, input.Event{Kind: input.MenuDown, Key: input.PadDown})
	assert.Equal(t, "Yes", chat.Work(&r.controls, input.Event{Kind: input.MenuAccept}))
	assert.False(t, chat.IsOpen())
}

func TestAKillIsToldOnceAndGoesIfItNeverHappened(t *testing.T) {
	r := newMatch(t, "jackal")
	cy := r.join("Cy", sim.Red, 0, -3000).ID
	kill := death(r.Me().ID, cy, 1)
	r.hear(netplay.News{Events: []sim.Event{kill}})
	r.hear(netplay.News{Events: []sim.Event{kill}})
	assert.True(t, r.says("Ada Cy") && r.says("Cy destroyed"))
	assert.False(t, r.says("Ada Cy Ada Cy") || r.says("×2"))
	r.hear(netplay.News{Revoked: []sim.EventKey{kill.EventKey}})
	assert.False(t, r.says("Cy"))
	r.hear(netplay.News{Events: []sim.Event{kill}})
	assert.True(t, r.says("Ada Cy"), "it has happened after all")
	r.play(8 * sim.TicksPerSecond)
	assert.False(t, r.says("Cy"))
}

func TestAHitIsMarkedOnceHoweverLateAndGoesIfItNeverHappened(t *testing.T) {
	r := newMatch(t, "jackal")
	cy := r.join("Cy", sim.Red, 0, -3000).ID
	r.play(40)
	marked := func() bool { return len(r.shapes(scene.Slab, canvas.Amber)) >= 4 }
	hit := sim.Event{
		EventKey: sim.EventKey{Kind: sim.HitUnit, Source: r.Me().ID, Ordinal: 1}, Tick: 10,
		Shooter: r.Me().ID, Victim: cy, Damage: 10_000, Weapon: &r.Catalogue.Weapons[0],
	}
	r.hear(netplay.News{Events: []sim.Event{hit}})
	assert.True(t, marked())
	r.hear(netplay.News{Revoked: []sim.EventKey{hit.EventKey}})
	assert.False(t, marked())
	r.hear(netplay.News{Events: []sim.Event{hit}})
	assert.False(t, marked())
}

func TestTheScoreboardIsHeldAndRanksEachTeam(t *testing.T) {
	r := newMatch(t, "jackal")
	r.join("Cy", sim.Red, 0, -3000)
	r.join("Bob", sim.Blue, 50, -3000)
	r.admit("Eve", sim.Blue, netplay.Spectator)
	r.State.Players[2].Kills, r.State.Players[2].Deaths, r.status.Match.Members[2].Ping = 7, 3, 45*time.Millisecond
	r.controls.Press(input.KeyB)
	r.play(1)
	assert.True(t, r.says("Bob Jackal scout car 7 3 45 Ada Jackal scout car 0 0 0 RED Cy Jackal scout car 0 0 0 WATCHING Eve"))
	r.controls.Release(input.KeyB)
	r.play(1)
	assert.False(t, r.says("DEATHS"))
}

func TestTheScoreboardHidesPromptsButNoDanger(t *testing.T) {
	r := newMatch(t, "jackal")
	r.report.Prompt = "Turn back"
	r.controls.Press(input.KeyB)
	r.play(1)
	assert.False(t, r.says("Turn back"))
	r.Me().Doomed, r.Me().Stunned = r.State.Tick+100, r.State.Tick+100
	r.play(1)
	for _, words := range []string{"DEATHS", "Turn back", "STUNNED"} {
		assert.True(t, r.says(words), words)
	}
}

func TestAPoorConnectionAndALostOneAreSaid(t *testing.T) {
	r := newMatch(t, "jackal")
	r.status.Match.Members[0].Ping, r.status.Behind = 250*time.Millisecond, 17
	r.play(1)
	assert.True(t, r.says("250 ms"))
	assert.False(t, r.says("CONNECTION"))
	r.status.Behind = 45
	r.play(1)
	assert.True(t, r.says("POOR CONNECTION"))
	r.status.Match.Reconnecting = true
	r.draw()
	assert.True(t, r.says("CONNECTION LOST"))
}

func racing() sim.Report {
	return sim.Report{Racing: true, Scores: [2]int32{12, 21}, Objectives: []sim.Objective{
		{Text: "Red team", Count: 21, Of: 30}, {Text: "Blue team", Count: 12, Of: 30}, {Text: "Time left", Left: 125 * sim.TicksPerSecond},
	}}
}

func TestARaceShowsTheViewersScoreFirst(t *testing.T) {
	r := newMatch(t, "jackal")
	r.join("Cy", sim.Red, 0, -3000)
	r.sitAsLatest()
	r.report = racing()
	r.play(1)
	assert.True(t, r.says("21 12 to 30 2:05"))
	assert.False(t, r.says("Time left"))
}

func TestASpectatorIsToldWhomTheyWatchAndNotWhatToPress(t *testing.T) {
	r := newMatch(t, "jackal")
	r.admit("Eve", sim.Blue, netplay.Spectator)
	r.sitAsLatest()
	r.report.Prompt, r.status.Help = "Take off", true
	r.play(1)
	assert.True(t, r.says("WATCHING The action"))
	r.set.Watch(0)
	r.play(1)
	assert.True(t, r.says("WATCHING Ada") && r.says("Jackal scout car"))
	assert.False(t, r.says("Take off") || r.says("steer"))
}

func TestAPlayerWhoIsNotInTheGameYetSeesItForTheirOwnTeam(t *testing.T) {
	r := newMatch(t, "jackal")
	r.admit("Cy", sim.Red, sim.MaxPlayers-1)
	r.sitAsLatest()
	r.report = racing()
	r.play(1)
	assert.True(t, r.says("21 12"))
	assert.False(t, r.says("Ada") || r.says("WATCHING"), "Ada is not spotted")
	r.controls.Press(input.KeyB)
	r.play(1)
	assert.True(t, r.says("RED Cy Not in play"))
}

// crowd fills a match with the widest names and the longest lines, and has players die.
func (r *rig) crowd(place func() int) {
	widest := strings.Repeat("W", match.MaxName)
	var deaths []sim.Event
	for i := 1; i < sim.MaxPlayers; i++ {
		deaths = append(deaths, death(r.Me().ID, r.join(widest, sim.Team(i%2), place(), place()).ID, 1))
		r.State.Players[i].Kills, r.State.Players[i].Deaths, r.status.Match.Members[i].Ping = 999, 999, time.Hour
	}
	for range match.MaxSpectators {
		r.admit(widest, sim.Blue, netplay.Spectator)
	}
	r.say(match.Notice, "", strings.Repeat("M", 400))
	r.say(match.Chat, "Bob", "short words wrap "+strings.Repeat("m", 25))
	r.say(match.TeamChat, widest, strings.Repeat("W", match.MaxChat))
	r.status.Behind, deaths[len(deaths)-1].Shooter = 60, deaths[0].Victim
	r.hear(netplay.News{Events: deaths})
}

func TestAFullMatchAllocatesNothing(t *testing.T) {
	r, metres := newMatch(t, "kestrel"), 0
	r.crowd(func() int { metres += 20; return metres })
	r.report, r.status.Help = racing(), true
	assert.Zero(t, testing.AllocsPerRun(3, r.draw))
	r.controls.Press(input.KeyB)
	r.status.Chat.Open(true)
	assert.Zero(t, testing.AllocsPerRun(3, r.draw))
}
