// Package netplay runs one round of a match, in which only controls cross the network. The [Server] locks one set of
// them for each tick. A [Client] plays ahead of that on a guess, and rolls back where the guess was wrong. Single player
// is such a round with one client, which never has to guess.
//
// Nothing here reads a clock or opens a socket: the caller says when a tick is due, and hands in what has arrived.
package netplay

import (
	"time"

	"voxelstrike/sim"
)

// TickTime is the length of a tick.
const TickTime = time.Second / sim.TicksPerSecond

// The most bytes in a datagram, in a message to a server, and in one from it.
const (
	MaxDatagram = 1100
	MaxRequest  = 4096
	MaxMessage  = 32 << 20
)

// Packet is a message, which arrives whole and in order, or a datagram, which may be late or lost. Its first byte is
// its kind.
type Packet struct {
	Datagram bool
	Bytes    []byte
}

// FirstForeignKind is the least kind of message that is left to other packages.
const FirstForeignKind = 16

// Sender sends packets to one place. Send never blocks, and keeps no hold of the bytes.
type Sender interface{ Send(Packet) }

// Link is one end of a connection. No method blocks.
type Link interface {
	Sender
	// Receive gives the oldest packet that has arrived, if any. Its bytes are good until the next call.
	Receive() (Packet, bool)
	RoundTrip() time.Duration
	// Close ends the connection. The other end's Err is then a [Closed] with the reason.
	Close(reason string)
	// Err is nil while the link is open, and until all that arrived has been received.
	Err() error
}

// Closed is the error of a link that one of its ends has closed.
type Closed struct{ Reason string }

func (c Closed) Error() string { return c.Reason }
