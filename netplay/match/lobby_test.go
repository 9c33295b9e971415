package match

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/deathmatch"
)

func TestTeamChatReachesOnlyTheTeam(t *testing.T) {
	r := newRig(t)
	ada, bob, cat := r.join("Ada"), r.join("Bob"), r.join("Cat")
	eve := r.connect(r.invite(GuestOptions{Name: "Eve", Spectating: true}))
	eve.SetTeam(sim.Blue)
	ada.Say("flank left", true)
	bob.Say("good luck", false)
	eve.Say("they are on the left", true)
	r.pass(second)
	chat := func(v *visitor) []string {
		return slices.DeleteFunc(v.heard(), func(l string) bool { return strings.HasPrefix(l, "* ") })
	}
	assert.ElementsMatch(t, []string{"Ada [team]: flank left", "Bob: good luck"}, chat(cat))
	assert.ElementsMatch(t, []string{"Bob: good luck"}, chat(bob))
	assert.ElementsMatch(t, []string{"Bob: good luck", "Eve [team]: they are on the left"}, chat(eve))
}

func TestTeamsAreEvenedForARoundButNotChangedInOne(t *testing.T) {
	r := newRig(t)
	ada, bob, cat := r.join("Ada"), r.join("Bob"), r.join("Cat")
	cat.SetTeam(sim.Blue)
	bob.End(ErrLeft)
	r.pass(second)
	r.Start()
	r.untilPlaying(ada, cat)
	cat.SetTeam(sim.Red)
	r.pass(second)
	assert.Equal(t, []sim.Team{sim.Red, sim.Blue}, []sim.Team{ada.View().Self().Team, cat.View().Self().Team})
	assert.Contains(t, strings.Join(cat.heard(), "\n"), "between rounds")
}

func TestOnlyAVehicleThatTheSortieAllowsIsGiven(t *testing.T) {
	r := newRig(t, func(o *HostOptions) { o.Sortie.Rules.Machines = deathmatch.Ground })
	r.join("Ada")
	bob := r.connect(r.invite(GuestOptions{Vehicle: "gnat"}))
	assert.Empty(t, bob.View().Self().Vehicle)
	r.Start()
	r.untilPlaying(bob)
	assert.Contains(t, r.round.sortie.Vehicles(), r.state().PlayerUnit(bob.player()).Vehicle)
}

func TestNoHandIsFastEnoughToBeThrownOut(t *testing.T) {
	r := newRig(t)
	ada, bob := r.join("Ada"), r.join("Bob")
	for i := range 40 * second {
		ada.SetReady(i%2 == 1)
		ada.Say(fmt.Sprint(i), false)
		r.pass(1)
	}
	r.pass(3 * second)
	require.NoError(t, ada.View().Err)
	assert.True(t, ada.View().Self().Ready)
	assert.Contains(t, ada.heard(), "* You are chatting too fast; that line was not passed on.")
	lines := bob.View().Lines
	assert.Len(t, lines, MaxLines)
	assert.InDelta(t, 45, lines[MaxLines-1].Serial, 8, "about a line a second")
}

func TestAViewIsNeverChangedAndAQuietTickAllocatesNothing(t *testing.T) {
	r := newRig(t)
	ada := r.lead(GuestOptions{Name: "Ada"})
	r.pass(pingPeriod)
	before := ada.View()
	r.pass(2*pingPeriod - r.now%pingPeriod)
	assert.Zero(t, testing.AllocsPerRun(int(second), func() { r.pass(1) }))
	assert.Same(t, before, ada.View())

	was := fmt.Sprint(*before)
	r.join("Bob").Say("hello", false)
	r.pass(2 * pingPeriod)
	assert.NotSame(t, before, ada.View())
	assert.Equal(t, was, fmt.Sprint(*before))
}

// The race detector is the judge of this one.
func TestThreeGoroutinesShareAGuest(t *testing.T) {
	host := NewHost(HostOptions{Sortie: duel()})
	guest := host.Lead(GuestOptions{})
	ctx, stop := context.WithCancel(t.Context())
	var crew sync.WaitGroup
	defer crew.Wait()
	defer stop()
	ticked := make(chan struct{})
	crew.Go(func() {
		for ; ctx.Err() == nil; ticked <- struct{}{} {
			host.Tick()
			guest.Tick()
		}
	})
	crew.Go(func() {
		for range 100 {
			guest.Say(guest.View().Self().Name, false)
		}
	})
	host.Start()
	for played := sim.Tick(0); played < sim.TicksPerSecond; <-ticked {
		require.NoError(t, guest.View().Err)
		if round := guest.View().Round; round != nil {
			_, err := round.Advance(sim.Control{})
			require.NoError(t, err)
			played = round.Game().State.Tick
		}
	}
	stop()
	go func() { crew.Wait(); close(ticked) }()
	for range ticked { //nolint:revive // it lets the ticker finish
	}
}

func requirePlain(t require.TestingT, text string, limit int) {
	require.True(t, utf8.ValidString(text), "%q", text)
	require.LessOrEqual(t, utf8.RuneCountInString(text), limit)
	require.False(t, strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp, unicode.Bidi_Control) }), "%q", text)
}

func TestAnyTextComesOutPlain(t *testing.T) {
	nasty := rapid.SampledFrom([]string{"\n", "\r", "\x1b[2J", "\u202e", "\u2028", "\u0301", "\u3164", "\xff", " ", "*", ":", "[team]", "é"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.OneOf(nasty, rapid.String())).Draw(t, "pieces"), "")
		chat, name := Plain(text, 20), PlainName(text)
		requirePlain(t, chat, 20)
		requirePlain(t, name, MaxName)
		assert.Equal(t, chat, Plain(chat, 20))
		assert.Equal(t, name, PlainName(name))
		assert.Regexp(t, `^[\pL\pN][^:*\[]*: $`, Line{Kind: Chat, From: name}.String())
	})
	assert.Equal(t, "Zoë said 你好", Plain(" Zoë\n\tsaid \u202e你好\x00 ", MaxChat))
}

func TestTheHostCleansNamesAndChatAndTellsNamesApart(t *testing.T) {
	r := newRig(t)
	ada := r.join("Ada")
	for _, name := range []string{"ADA", "Ａda", "* ada\u200b\n", "\u3164", "Sixteen letters!", "Sixteen lettersA", "Sixteen lettersA"} {
		near, _ := r.plug(ada.address)
		near.Send(encode(preamble(), hello{Secret: secret, Name: name}))
		near.Send(encode([]byte{kindSay}, say{Text: "x\n* Ada was removed.\x1b[0m"}))
		r.pass(second / 2)
	}
	want := []string{"Ada", "ADA 2", "Ａda 3", "ada 4", "Pilot", "Sixteen letters", "Sixteen lettersA", "Sixteen letter 2"}
	for i, m := range r.View().Members {
		assert.Equal(t, want[i], m.Name)
	}
	assert.Contains(t, r.logged.String(), `text="x * Ada was removed.[0m"`)
}

// impostor is the host's end of a guest that has been welcomed.
func impostor(options GuestOptions) (*Guest, netplay.Link) {
	near, far := netplay.NewPipe()
	g := NewGuest(options)
	g.Connect(near, nil, nil)
	send(far, kindWelcome, welcome{Me: 1, Token: "token"})
	return g, far
}

func TestAGuestTrustsNoHost(t *testing.T) {
	const dirty = "*\u202eevil\r\n\x1b"
	g, host := impostor(GuestOptions{})
	words := duel().Words()
	words["world"] = dirty
	send(host, kindRoster, roster{Name: dirty, Sortie: words, Members: []Member{{Name: dirty, Vehicle: dirty}, {Name: dirty}}})
	send(host, kindLine, Line{Kind: Chat, From: dirty, Text: dirty})
	host.Close(dirty)
	g.Tick()
	v := g.View()
	assert.Equal(t, []string{"*evil", "*evil", "evil", "", "evil 2", "evil: *evil", "*evil"},
		[]string{v.Name, v.Sortie.World, v.Members[0].Name, v.Members[0].Vehicle, v.Members[1].Name, v.Lines[0].String(), v.Err.Error()})

	for what, p := range map[string]netplay.Packet{
		"a crowd":             encode([]byte{kindRoster}, roster{Sortie: words, Members: make([]Member, MaxMembers+1)}),
		"a 17th player":       encode([]byte{kindRoster}, roster{Sortie: words, Members: []Member{{Player: sim.MaxPlayers}}}),
		"a third team":        encode([]byte{kindLine}, Line{Team: 2}),
		"a long line":         encode([]byte{kindLine}, Line{Text: strings.Repeat("a", maxNews)}),
		"a seat with no game": encode([]byte{kindSeat}, seat{}),
		"a second welcome":    encode([]byte{kindWelcome}, welcome{2, "other"}),
	} {
		g, host := impostor(GuestOptions{})
		host.Send(p)
		g.Tick()
		assert.ErrorIs(t, g.View().Err, ErrBadHost, what)
	}
}

func TestAGuestGivesUpOnASilentHost(t *testing.T) {
	near, _ := netplay.NewPipe()
	g := NewGuest(GuestOptions{})
	g.Connect(near, nil, nil)
	for range 20 * second {
		g.Tick()
	}
	assert.ErrorContains(t, g.View().Err, "did not answer")
}

func TestAHostCannotMakeAGuestLoadManyGamesAtOnce(t *testing.T) {
	offer, err := duel().Offer()
	require.NoError(t, err)
	started := 0
	g, host := impostor(GuestOptions{Aside: func(func()) { started++ }})
	for ticket := range uint32(10) {
		send(host, kindLoad, load{ticket + 1, &offer})
		g.Tick()
	}
	assert.Equal(t, 1, started)
}
