package netplay

import (
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// Server decides which controls count for each tick. It runs no game.
type Server struct {
	locked sim.Tick
	seats  []seat
}

// seat is the server's view of one player.
type seat struct {
	link ServerLink
	// input is the latest that is due. It stands until a newer one arrives.
	input pilot.Input
	// commands are due, and are locked one a tick.
	commands queue[sim.Command]
	// early is a submission for a tick still to come, if waiting is set.
	early   Submission
	waiting bool
}

// NewServer returns a server for a game that stands at a tick. links is indexed
// by PlayerID, and holds at most [sim.MaxPlayers].
func NewServer(tick sim.Tick, links ...ServerLink) *Server {
	s := &Server{locked: tick, seats: make([]seat, len(links))}
	for i, link := range links {
		s.seats[i].link = link
	}
	return s
}

// Lock closes the next tick and sends it to every client. It waits for nobody: a
// late player keeps their last input, and a late command takes effect now.
func (s *Server) Lock() {
	s.locked++
	locked := Locked{Tick: s.locked}
	for i := range s.seats {
		locked.Controls[i] = s.seats[i].control(s.locked)
	}
	for i := range s.seats {
		s.seats[i].link.Send(locked)
	}
}

// control takes in every submission up to a tick and returns what counts for it.
func (s *seat) control(tick sim.Tick) sim.Control {
	for {
		if !s.waiting {
			s.early, s.waiting = s.link.Receive()
		}
		if !s.waiting || s.early.Tick > tick {
			break
		}
		s.input, s.waiting = s.early.Control.Input, false
		if command := s.early.Control.Command; command.Kind != sim.NoCommand {
			s.commands.push(command)
		}
	}
	command, _ := s.commands.pop()
	return sim.Control{Input: s.input, Command: command}
}
