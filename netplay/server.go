package netplay

import (
	"slices"

	"voxelstrike/netplay/snapshot"
	"voxelstrike/sim"
)

const (
	// patience is how many ticks the locked tick may fall behind the real-time one, for a control that is on its way.
	patience = 3
	// checkTicks is the time between hashes, and between the packets of anyone who has nothing new to say.
	checkTicks = 10
	// checksKept is how many of the hashed states can still be sent.
	checksKept = 16
	// Locked ticks go out every sendTicks, and each goes out at least repeats times.
	sendTicks, repeats = 2, 3
)

// Spectator is the player of a client that steers nothing.
const Spectator sim.PlayerID = 255

// Server decides which controls count in each tick, and keeps the game that they lead to. It belongs to one goroutine,
// with its peers.
type Server struct {
	game  *sim.Game // nil in single player, where the client's is the only one
	round uint8
	peers []*Peer
	// orders are the server's own commands for each player.
	orders [sim.MaxPlayers]queue[sim.Command]

	// now is the real-time tick. Every tick up to locked has its controls for good, the last of them being latest.
	now, locked sim.Tick
	latest      controls
	history     history
	// stirred is the last tick in which anybody did anything new.
	stirred sim.Tick
	// sent is what locked was at each of the last times for sending, the oldest first.
	sent   [repeats]sim.Tick
	checks [checksKept]check
	packet []byte
}

// check is a hashed tick, as a client needs it to go on from there.
type check struct {
	state    sim.State
	controls controls
	encoded  []byte // empty until somebody needs it
}

// NewServer returns a server that plays a game on from where it stands. Nothing else may step it. Packets of any other
// round are ignored.
func NewServer(game *sim.Game, round uint8) *Server {
	s := newServer(game.State.Tick)
	s.game, s.round = game, round
	s.keepCheck()
	return s
}

func newServer(tick sim.Tick) *Server {
	return &Server{now: tick, locked: tick, packet: make([]byte, 0, MaxDatagram)}
}

// Game is for reading between ticks.
func (s *Server) Game() *sim.Game { return s.game }

// Attach sends a client the game, and from then on every tick. The peer steers that player and no other.
func (s *Server) Attach(to Sender, player sim.PlayerID) *Peer {
	p := s.seat(to, player)
	p.sendSnapshot(s.locked)
	return p
}

func (s *Server) seat(to Sender, player sim.PlayerID) *Peer {
	p := &Peer{server: s, to: to, player: player, heardAt: s.now, has: s.locked, hands: newHands()}
	s.peers = append(s.peers, p)
	return p
}

// Order locks a command into the next tick in which the player has no earlier order, ahead of any of their own.
func (s *Server) Order(player sim.PlayerID, command sim.Command) { s.orders[player].push(command) }

// Tick passes one tick of real time. It locks each tick that is due and has all of its controls, and each that has been
// waited for long enough.
func (s *Server) Tick() {
	s.now++
	for s.locked < s.now && (s.now-s.locked > patience || !slices.ContainsFunc(s.peers, (*Peer).awaited)) {
		s.lock()
	}
	if s.game != nil && s.now%sendTicks != 0 {
		return
	}
	for _, p := range s.peers {
		if s.game == nil || p.has < s.stirred || s.now%checkTicks == 0 {
			p.sendLocked(s.sent[0])
		}
	}
	s.sent = [repeats]sim.Tick(append(append(s.sent[:0], s.sent[1:]...), s.locked))
}

func (s *Server) lock() {
	s.locked++
	before := s.latest
	s.latest = controls{}
	for _, p := range s.peers {
		if p.player != Spectator {
			s.latest[p.player] = p.control(s.locked, len(s.orders[p.player]) == 0)
		}
	}
	for i := range s.orders {
		if order, given := s.orders[i].pop(); given {
			s.latest[i].Command = order
		}
	}
	if s.latest != before.held() {
		s.stirred = s.locked
	}
	rec := record{controls: s.latest}
	if s.game != nil {
		if s.game.Step(s.latest[:]); s.locked%checkTicks == 0 {
			rec.hash, rec.hashed = uint32(s.game.State.Hash()), true
			s.keepCheck()
		}
	}
	s.packet = rec.append(s.packet[:0], &before)
	s.history.keep(s.locked, s.packet)
}

func (s *Server) checkOf(tick sim.Tick) *check { return &s.checks[tick/checkTicks%checksKept] }

func (s *Server) keepCheck() {
	c := s.checkOf(s.locked)
	c.state.CopyFrom(&s.game.State)
	c.controls, c.encoded = s.latest.held(), nil
}

// snapshot is the message that holds a tick's state if that is still kept, and else the latest that is.
func (s *Server) snapshot(tick sim.Tick) (message []byte, of sim.Tick) {
	c := s.checkOf(tick)
	if c.state.Tick != tick || tick == 0 && s.locked >= checkTicks {
		c = s.checkOf(s.locked)
	}
	if c.encoded == nil {
		c.encoded = []byte{kindSnapshot, s.round}
		for _, control := range c.controls {
			c.encoded = appendControl(c.encoded, sim.Control{}.Input, control)
		}
		c.encoded = snapshot.Append(c.encoded, &c.state, s.game.Land)
	}
	return c.encoded, c.state.Tick
}
