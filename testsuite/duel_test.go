package testsuite

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

const nextDoor, overseas = 2 * time.Millisecond, 250 * time.Millisecond

// hands gives a player's input for a tick, from their game as they see it.
type hands func(g *sim.Game, tick sim.Tick) pilot.Input

func idleHands(*sim.Game, sim.Tick) pilot.Input { return pilot.Input{} }

// duel is a server and two players on simulated lines. It is the Match of the first, who is some way off.
type duel struct {
	*netplay.Client
	t       testing.TB
	network simnet.Network
	server  *netplay.Server
	due     time.Duration
	seats   [2]duellist
	// heard, unless it is nil, is handed the first player's news, and may change it.
	heard func(*netplay.News)
}

type duellist struct {
	*netplay.Client
	near, far *simnet.Link
	peer      *netplay.Peer
	hands     hands
	due       time.Duration
}

// newDuel has the second player at the origin, and the first in a tank 150 m to the south.
func newDuel(t testing.TB, roundTrip time.Duration, second sim.Placement, players ...hands) *duel {
	newGame := func() *sim.Game {
		g := sim.New(worldtest.Plot{}, 1)
		g.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Z: fixed.Int(150)})
		g.AddPlayer(second)
		return g
	}
	d := &duel{t: t, server: netplay.NewServer(newGame(), 1)}
	for i, trip := range [...]time.Duration{roundTrip, nextDoor} {
		s, player := &d.seats[i], sim.PlayerID(i)
		s.near, s.far = d.network.Connect(simnet.Conditions{RoundTrip: trip})
		s.Client, s.peer, s.hands = netplay.NewClient(newGame(), s.near, netplay.Seat{Player: player, Round: 1}), d.server.Attach(s.far, player), players[i]
	}
	d.Client = d.seats[0].Client
	return d
}

// Advance runs everybody until the first player has had a turn.
func (d *duel) Advance(sim.Control) (netplay.News, error) {
	for ; ; d.network.Pass(time.Millisecond) {
		if d.due <= d.network.Now() {
			d.serve()
		}
		if d.seats[1].due <= d.network.Now() {
			d.seats[1].play(d.t)
		}
		if d.seats[0].due <= d.network.Now() {
			news := d.seats[0].play(d.t)
			if d.heard != nil {
				d.heard(&news)
			}
			return news, nil
		}
	}
}

func (d *duel) serve() {
	for i := range d.seats {
		s := &d.seats[i]
		for packet, more := s.far.Receive(); more; packet, more = s.far.Receive() {
			require.NoError(d.t, s.peer.Hear(packet))
		}
	}
	d.server.Tick()
	d.due += netplay.TickTime
}

func (s *duellist) play(t testing.TB) netplay.News {
	for packet, more := s.near.Receive(); more; packet, more = s.near.Receive() {
		require.NoError(t, s.Hear(packet))
	}
	news, err := s.Advance(sim.Control{Input: s.hands(s.Game(), s.Game().State.Tick+1+netplay.InputDelay)})
	require.NoError(t, err)
	s.due += s.Period()
	return news
}
