// Package save keeps a conquest in the player's folder. [Take] runs between ticks and only copies; writing is for any
// other goroutine. To continue, read the save, make the land from its Choices, and call [Conquest.Resume].
package save

import (
	"fmt"
	"maps"

	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/world"
)

// Choices is all that the caller needs to make the same land and sky again: the world or the height map's files, the
// seed, the hour and the weather. A save stores it and never reads it. The war keeps its own difficulty, gloom and sea.
type Choices map[string]string

// Conquest is a saved war.
type Conquest struct {
	Choices Choices          `json:"choices"`
	War     *conquest.Record `json:"war"`
}

// Take copies a game of conquest. It belongs on the goroutine that ticks the game.
func Take(g *sim.Game, choices Choices) *Conquest {
	return &Conquest{Choices: maps.Clone(choices), War: conquest.Save(g)}
}

// Resume seats the war on a land. After a victory that is the next front, and after a defeat the same one afresh.
func (c *Conquest) Resume(source world.Source) (*sim.Game, error) {
	return conquest.Resume(source, c.War)
}

// Exists reports whether a folder has a saved conquest, sound or not.
func Exists(folder store.Folder) bool { return folder.File(format).Exists() }

// Write replaces a folder's saved conquest, whole or not at all. One from a newer release is left as it is, and a damaged
// one is set aside.
func (c *Conquest) Write(folder store.Folder) error {
	body, err := c.encode()
	if err != nil {
		return fmt.Errorf("cannot save the conquest: %w", err)
	}
	return folder.File(format).Write(body, func(old []byte, _ int) bool {
		_, err := decode(old)
		return err == nil
	})
}

// Read gives a folder's saved conquest, which is then sure to resume. With none, the error is an fs.ErrNotExist.
func Read(folder store.Folder) (*Conquest, error) {
	file := folder.File(format)
	body, _, err := file.Read()
	if err != nil {
		return nil, err
	}
	c, err := decode(body)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; begin a new conquest, and this file will be set aside", file.Path, err)
	}
	return c, nil
}
