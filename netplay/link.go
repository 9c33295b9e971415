// Package netplay runs a match in lock-tick: clients submit their controls for a
// tick, the server locks one set of controls for it, and every client steps its
// game on exactly that set. Single player is such a match with one client.
//
// Nothing here reads a clock: the caller says when a tick is due.
package netplay

import "voxelstrike/sim"

// Submission is a client's control, stamped with the tick that it is meant for.
type Submission struct {
	Tick    sim.Tick
	Control sim.Control
}

// Locked is the final word on a tick: every player's control, by PlayerID.
type Locked struct {
	Tick     sim.Tick
	Controls [sim.MaxPlayers]sim.Control
}

// Message is what crosses a [Link].
type Message interface{ Submission | Locked }

// Link is one end of a connection that delivers every message, in order. Neither
// method blocks.
type Link[Out, In Message] interface {
	Send(Out)
	// Receive returns the oldest message that has arrived, if there is one.
	Receive() (In, bool)
}

type (
	// ClientLink is a client's end of its connection to the server.
	ClientLink = Link[Submission, Locked]
	// ServerLink is the server's end of its connection to one client.
	ServerLink = Link[Locked, Submission]
)
