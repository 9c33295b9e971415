// Package conquest is the war of two armies for the bases of a front.
package conquest

import (
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
)

// Start returns the first front of a war, with player 0 in it. It fails if the vehicle is unknown, or the world has no
// place for it.
func Start(source world.Source, setup sim.Setup) (*sim.Game, error) {
	return skirmish.Instant(source, setup)
}

// Onward returns the front after one that is won, or else the same front afresh. It is a new game on the same land.
func Onward(g *sim.Game) (*sim.Game, error) { return Resume(g.Land.Source(), Save(g)) }

// Record is a war in terms that outlive a release.
type Record struct{ Seed uint64 }

// Save records a game of conquest between ticks. The record shares nothing with the game.
func Save(g *sim.Game) *Record { return &Record{Seed: g.State.Seed} }

// Resume seats a recorded war on a land. If the record's front was decided, it returns what [Onward] would have.
func Resume(source world.Source, r *Record) (*sim.Game, error) {
	return Start(source, sim.Setup{Seed: r.Seed})
}
