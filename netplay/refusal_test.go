package netplay_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// tape keeps what is sent to it.
type tape []netplay.Packet

func (t *tape) Send(p netplay.Packet) {
	*t = append(*t, netplay.Packet{Datagram: p.Datagram, Bytes: slices.Clone(p.Bytes)})
}

func TestABadClientIsRefusedAndHarmsNobody(t *testing.T) {
	datagram := func(bytes ...byte) netplay.Packet { return netplay.Packet{Datagram: true, Bytes: bytes} }
	b := newTable(t, 2)
	good := b.join(0, home, strafing)
	for _, c := range []struct {
		packet  netplay.Packet
		times   int
		refusal string
	}{
		{datagram(), 1, "malformed"},
		{datagram(9, 1, 0), 1, "malformed"},
		{datagram(0, 1, 5, 0, 2), 1, "malformed"},
		{datagram(0, 1, 5, 0, 2, 7), 1, "malformed"},
		{datagram(0, 1, 5, 0, 2, 0, 0), 1, "malformed"},
		{netplay.Packet{Bytes: []byte{1, 1, 0xff, 0x7f}}, 1, "malformed"},
		{datagram(make([]byte, netplay.MaxDatagram+1)...), 1, "oversized"},
		{datagram(0, 1, 0xff, 0x7f, 0, 0), 1, "far ahead"},
		{datagram(0, 1, 5, 0, 2, 0x80, byte(sim.Leave), 0, 0), 1, "only the host"},
		{datagram(0, 1, 5, 0, 0), 2000, "too many"},
		{netplay.Packet{Bytes: []byte{2, 1, 0}}, 5, "out of step"},
	} {
		bad := b.server.Attach(new(tape), 1)
		var err error
		for range c.times {
			err = bad.Hear(c.packet)
		}
		assert.ErrorContains(t, err, c.refusal, "% x", c.packet.Bytes)
		b.play(0.1)
		bad.Detach()
	}
	require.NoError(t, good.refusal)
	b.requireInStep(good)
}

func TestAskingAgainForTheSameTicksCostsTheServerNothing(t *testing.T) {
	b := newTable(t, 2)
	b.join(0, home, strafing)
	var sent tape
	greedy := b.server.Attach(&sent, 1)
	b.play(2)
	for range 2 {
		require.NoError(t, greedy.Hear(netplay.Packet{Bytes: []byte{1, 1, 0}}))
	}
	assert.Greater(t, len(sent[len(sent)-2].Bytes), 400)
	assert.Less(t, len(sent[len(sent)-1].Bytes), 8)
}

func TestPacketsOfAnotherRoundAreIgnored(t *testing.T) {
	var sent tape
	server := netplay.NewServer(newGame(1), 2)
	peer := server.Attach(&sent, 0)
	client := netplay.NewClient(newGame(1), new(tape), netplay.Seat{Round: 3})
	require.NoError(t, client.Hear(sent[0]))
	assert.False(t, client.Ready())
	assert.NoError(t, peer.Hear(netplay.Packet{Datagram: true, Bytes: []byte{0, 1, 0xff, 0x7f, 0, 0}}))
}

// conversation is what a server and a client say to each other in half a second.
func conversation(f *testing.F) (up, down tape) {
	server, client := netplay.NewServer(newGame(1), 1), netplay.NewClient(newGame(1), &up, netplay.Seat{Round: 1})
	peer := server.Attach(&down, 0)
	for tick, heard := 0, 0; tick < 30; tick++ {
		for ; heard < len(down); heard++ {
			require.NoError(f, client.Hear(down[heard]))
		}
		_, err := client.Advance(strafing(tick))
		require.NoError(f, err)
		require.NoError(f, peer.Hear(up[len(up)-1]))
		server.Tick()
	}
	return up, down
}

func FuzzServer(f *testing.F) {
	up, _ := conversation(f)
	for _, packet := range up[:8] {
		f.Add(packet.Datagram, packet.Bytes)
	}
	f.Add(false, []byte{1, 1, 0})
	game := newGame(2)
	var start sim.State
	start.CopyFrom(&game.State)
	f.Fuzz(func(t *testing.T, datagram bool, bytes []byte) {
		game.Restore(&start)
		server := netplay.NewServer(game, 1)
		peer := server.Attach(new(tape), 0)
		_ = peer.Hear(netplay.Packet{Datagram: datagram, Bytes: bytes})
		for range 12 {
			server.Tick()
		}
		require.GreaterOrEqual(t, game.State.Tick, sim.Tick(9), "the game goes on")
		require.Zero(t, game.State.PlayerUnit(1).Input, "the other player is not steered")
	})
}

func FuzzClient(f *testing.F) {
	_, down := conversation(f)
	for _, packet := range down[:8] {
		f.Add(packet.Bytes)
	}
	game := newGame(1)
	f.Fuzz(func(t *testing.T, bytes []byte) {
		var up tape
		client := netplay.NewClient(game, &up, netplay.Seat{Round: 1})
		require.NoError(t, client.Hear(down[0]))
		err := client.Hear(netplay.Packet{Bytes: bytes})
		for tick := 0; tick < 5 && err == nil; tick++ {
			_, err = client.Advance(strafing(tick))
		}
		for _, packet := range up {
			require.LessOrEqual(t, len(packet.Bytes), netplay.MaxDatagram)
		}
	})
}
