package netplay_test

import (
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

var (
	home      = simnet.Conditions{RoundTrip: 2 * time.Millisecond}
	far       = simnet.Conditions{RoundTrip: 250 * time.Millisecond}
	continent = simnet.Conditions{RoundTrip: 250 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05}
	dead      = simnet.Conditions{Loss: 1}
)

// newGame is some players' helicopters in a row, over a plain.
func newGame(players int) *sim.Game {
	game := sim.New(worldtest.Plot{Shape: worldtest.Wood(100, 300)}, 1)
	for i := range players {
		game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), X: fixed.Int(60 * i)})
	}
	return game
}

// table is a server and its clients on a virtual clock.
type table struct {
	t       require.TestingT
	players int
	network simnet.Network
	server  *netplay.Server
	due     time.Duration
	seats   []*seat
	// hashes has the server's for each tick at which it has stood.
	hashes map[sim.Tick]uint64
	// ticked, unless it is nil, is called after each of the server's ticks.
	ticked func()
}

type seat struct {
	*netplay.Client
	near, remote *simnet.Link
	peer         *netplay.Peer
	// hands gives the control of each call of Advance. pace is how long its clock's second really is.
	hands func(advances int) sim.Control
	pace  float64

	due      time.Duration
	advances int
	refusal  error
	reports  []string
	// standing is the events that were told and not revoked.
	standing             map[sim.EventKey]sim.Event
	corrections, revoked int
	late                 int
}

func newTable(t require.TestingT, players int) *table {
	return &table{t: t, players: players, server: netplay.NewServer(newGame(players), 1), hashes: map[sim.Tick]uint64{}}
}

func (b *table) join(player sim.PlayerID, c simnet.Conditions, hands func(int) sim.Control) *seat {
	s := &seat{hands: hands, pace: 1, due: b.network.Now(), standing: map[sim.EventKey]sim.Event{}}
	s.near, s.remote = b.network.Connect(c)
	s.Client = netplay.NewClient(newGame(b.players), s.near, netplay.Seat{
		Player: player, Round: 1, Desynced: func(report string) { s.reports = append(s.reports, report) },
	})
	s.peer = b.server.Attach(s.remote, player)
	b.seats = append(b.seats, s)
	return s
}

func (b *table) play(seconds float64) {
	end := b.network.Now() + time.Duration(seconds*float64(time.Second))
	for ; b.network.Now() < end; b.network.Pass(time.Millisecond) {
		if b.due <= b.network.Now() {
			b.serve()
		}
		for _, s := range b.seats {
			for s.due <= b.network.Now() {
				s.advance(b.t)
			}
		}
	}
}

func (b *table) serve() {
	for _, s := range b.seats {
		for packet, more := s.remote.Receive(); more && s.refusal == nil; packet, more = s.remote.Receive() {
			if s.refusal = s.peer.Hear(packet); s.refusal != nil {
				s.peer.Detach()
			}
		}
	}
	b.server.Tick()
	state := &b.server.Game().State
	b.hashes[state.Tick], b.due = state.Hash(), b.due+netplay.TickTime
	if b.ticked != nil {
		b.ticked()
	}
}

func (s *seat) advance(t require.TestingT) {
	for packet, more := s.near.Receive(); more; packet, more = s.near.Receive() {
		require.NoError(t, s.Hear(packet))
	}
	shown := s.Game().State.Tick
	news, err := s.Advance(s.hands(s.advances))
	require.NoError(t, err)
	s.advances, s.due = s.advances+1, s.due+time.Duration(float64(s.Period())*s.pace)
	for _, key := range news.Revoked {
		require.Contains(t, s.standing, key, "only what was told is revoked")
		delete(s.standing, key)
		s.revoked++
	}
	for _, e := range news.Events {
		_, twice := s.standing[e.EventKey]
		require.False(t, twice, "nothing is told twice")
		if s.standing[e.EventKey] = e; e.Tick < s.Game().State.Tick-2 {
			s.late++
		}
	}
	if news.Corrected != nil {
		require.Equal(t, shown, news.Corrected.Tick)
		s.corrections++
	}
}

// requireInStep plays on until a client confirms a tick at which the server stood, and compares the two.
func (b *table) requireInStep(s *seat) {
	for range sim.TicksPerSecond {
		if want, stood := b.hashes[s.Confirmed().Tick]; stood {
			require.Equal(b.t, want, s.Confirmed().Hash())
			require.Less(b.t, b.server.Game().State.Tick-s.Confirmed().Tick, sim.Tick(45), "it keeps up")
			return
		}
		b.play(0.02)
	}
	require.Fail(b.t, "the client confirms nothing")
}

func resting(int) sim.Control { return sim.Control{} }

// strafing weaves, and fires bursts at the ground. Its input is new in every tick.
func strafing(advances int) sim.Control {
	in := pilot.Input{Yaw: int16(advances * 37), Pitch: -6000, Right: pilot.Axis(advances/40%3-1) * 60}
	if advances/25%2 == 0 {
		in.Buttons = pilot.FirePrimary | pilot.FireSecondary
	}
	return sim.Control{Input: in}
}
