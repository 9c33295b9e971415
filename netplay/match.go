package netplay

import (
	"time"

	"voxelstrike/sim"
)

// Match is a game as one player has it, alone or with others.
type Match interface {
	// Game is for reading between calls of Advance.
	Game() *sim.Game
	Player() sim.PlayerID
	// Advance takes what the player does in one tick of their own time. The game usually moves on by a tick, but may stand
	// still or leap.
	Advance(sim.Control) (News, error)
	// Period is the time until the next Advance is due.
	Period() time.Duration
	// Behind is how many of the game's ticks are guesses.
	Behind() sim.Tick
}

// News is what an Advance has for the picture and the sound. It is good until the next.
type News struct {
	// Events have not been told before. One that is learnt of late has its true Tick, up to a second ago.
	Events []sim.Event
	// Revoked were told, but never happened.
	Revoked []sim.EventKey
	// Corrected, after a rollback, is the tick at which the game stood before, as it now has it. Otherwise it is nil.
	Corrected *sim.State
	// Leapt says that a recording has been wound to another moment, which does not follow from the last.
	Leapt bool
}
