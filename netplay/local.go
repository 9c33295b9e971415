package netplay

import (
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// LocalPlayer is the player that a [LocalMatch] steers.
const LocalPlayer sim.PlayerID = 0

// LocalMatch is single player: a server and one client, joined by a pipe.
type LocalMatch struct {
	server *Server
	client *Client
}

// NewLocalMatch returns a match that plays game from where it stands.
func NewLocalMatch(game *sim.Game) *LocalMatch {
	clientEnd, serverEnd := NewPipe()
	return &LocalMatch{server: NewServer(game.State.Tick, serverEnd), client: NewClient(game, clientEnd)}
}

// Game returns the game, for reading its State and Land between ticks.
func (m *LocalMatch) Game() *sim.Game { return m.client.game }

// Command queues a command for the next Advance that has none.
func (m *LocalMatch) Command(command sim.Command) { m.client.Command(command) }

// Advance plays one tick, in which input already acts. The events are good until
// the next call.
func (m *LocalMatch) Advance(input pilot.Input) []sim.Event {
	m.client.Submit(input)
	m.server.Lock()
	return m.client.CatchUp()
}
