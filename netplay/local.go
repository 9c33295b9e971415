package netplay

import (
	"time"

	"voxelstrike/sim"
)

// LocalPlayer is the player that a [LocalMatch] steers.
const LocalPlayer sim.PlayerID = 0

// LocalMatch is single player: a server and one client with no delay between them, so that each control is locked before
// its tick is played.
type LocalMatch struct {
	server   *Server
	client   *Client
	up, down wire
}

// wire hands each packet straight to whoever hears it, and keeps the first error.
type wire struct {
	hear func(Packet) error
	err  error
}

func (w *wire) Send(packet Packet) {
	if w.err == nil {
		w.err = w.hear(packet)
	}
}

// NewLocalMatch returns a match that plays a game from where it stands.
func NewLocalMatch(game *sim.Game) *LocalMatch {
	m := &LocalMatch{server: newServer(game.State.Tick)}
	m.client = NewClient(game, &m.up, Seat{Player: LocalPlayer, Cautious: true})
	m.client.delay, m.client.present = 0, game.State.Tick
	m.up.hear, m.down.hear = m.server.seat(&m.down, LocalPlayer).Hear, m.client.Hear
	return m
}

// Game implements [Match].
func (m *LocalMatch) Game() *sim.Game { return m.client.game }

// Player implements [Match].
func (m *LocalMatch) Player() sim.PlayerID { return LocalPlayer }

// Period implements [Match].
func (m *LocalMatch) Period() time.Duration { return TickTime }

// Behind implements [Match].
func (m *LocalMatch) Behind() sim.Tick { return 0 }

// Advance implements [Match]. It plays exactly one tick, in which the control already acts. It fails only for a command
// that no player may give.
func (m *LocalMatch) Advance(control sim.Control) (News, error) {
	if m.client.submit(control); m.up.err != nil {
		return News{}, m.up.err
	}
	m.server.Tick()
	return m.client.play()
}
