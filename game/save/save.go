// Package save keeps a conquest in the player's folder. [Take] runs between ticks and only copies; writing is for any
// other goroutine. To continue, read the save, make the land from its Choices, and call [Conquest.Resume].
package save

import (
	"maps"

	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/world"
)

// Choices is all that the caller needs to make the same land and sky again: the world or the height map's files, the
// seed, the hour and the weather. A save stores it and never reads it. The war keeps its own difficulty, gloom and sea.
type Choices map[string]string

// Conquest is a saved war.
type Conquest struct {
	Choices Choices
	War     *conquest.Record
}

// Take copies a game of conquest. It belongs on the goroutine that ticks the game.
func Take(g *sim.Game, choices Choices) *Conquest {
	return &Conquest{Choices: maps.Clone(choices), War: conquest.Save(g)}
}

// Resume seats the war on a land. After a victory that is the next front, and after a defeat the same one afresh.
func (c *Conquest) Resume(source world.Source) (*sim.Game, error) {
	return conquest.Resume(source, c.War)
}
