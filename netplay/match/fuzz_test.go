package match

import (
	"bytes"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// A fuzzed script is messages with this between them.
var between = []byte("\n--\n")

func script(packets ...netplay.Packet) (all []byte) {
	for _, p := range packets {
		all = append(append(all, p.Bytes...), between...)
	}
	return bytes.TrimSuffix(all, between)
}

func requireSound(t *testing.T, v *View) {
	requirePlain(t, v.Name, MaxMatchName)
	requirePlain(t, v.Trouble, maxNotice)
	requirePlain(t, v.Sortie.World+v.Sortie.Mission+v.Sortie.Title(), maxNotice)
	require.LessOrEqual(t, len(v.Members), MaxMembers)
	for _, m := range v.Members {
		requirePlain(t, m.Name, MaxName)
		require.LessOrEqual(t, m.Team, sim.Red)
	}
	for _, l := range v.Lines {
		requirePlain(t, l.String(), maxNotice+2)
	}
	if v.Err != nil {
		requirePlain(t, v.Err.Error(), 2*maxNotice)
	}
}

func FuzzHost(f *testing.F) {
	f.Add(script(greeting(), encode([]byte{kindSay}, say{"hi", true}), encode([]byte{kindLoaded}, loaded{Ticket: 2})))
	f.Add(script(greeting(), encode([]byte{kindWish}, wish{new(sim.Red), new("gnat"), new(true), new(true)}), netplay.Packet{Bytes: []byte{1, 1}}))
	f.Add([]byte(magic))
	f.Fuzz(func(t *testing.T, sent []byte) {
		host := NewHost(HostOptions{Sortie: duel(), Secret: secret})
		leader := host.Lead(GuestOptions{})
		near, far := netplay.NewPipe()
		host.Admit(far, netip.IPv6Loopback())
		for message := range bytes.SplitSeq(sent, between) {
			near.Send(netplay.Packet{Bytes: message})
			host.Tick()
			leader.Tick()
		}
		require.Equal(t, Lobby, leader.View().Phase, leader.View().Err)
		requireSound(t, host.View())
	})
}

func FuzzGuest(f *testing.F) {
	offer, err := duel().Offer()
	require.NoError(f, err)
	f.Add(script(
		encode([]byte{kindRoster}, roster{Name: "Match", Sortie: duel().Words(), Seats: 4, Members: []Member{{ID: 1, Name: "Ada", Vehicle: "gnat"}}}),
		encode([]byte{kindPings}, pings{1: 30}), encode([]byte{kindLine}, Line{Kind: TeamChat, From: "Ada", Text: "hi"}),
	))
	f.Add(script(encode([]byte{kindLoad}, load{1, &offer}), encode([]byte{kindSeat}, seat{1, 0}), netplay.Packet{Bytes: []byte{1, 1, 0}}))
	f.Fuzz(func(t *testing.T, sent []byte) {
		g, host := impostor(GuestOptions{Aside: atOnce})
		for message := range bytes.SplitSeq(sent, between) {
			host.Send(netplay.Packet{Bytes: message})
			g.Tick()
			g.Tick()
			requireSound(t, g.View())
		}
	})
}
