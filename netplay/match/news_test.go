package match

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/sim"
)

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
