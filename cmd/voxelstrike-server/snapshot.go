package main

import (
	"fmt"
	"io"
	"os"

	"voxelstrike/netplay"
	"voxelstrike/netplay/snapshot"
	"voxelstrike/sim"
)

// resume takes a battle up from the snapshot in a file.
func resume(game *sim.Game, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	bytes, err := io.ReadAll(io.LimitReader(file, netplay.MaxMessage))
	if err != nil {
		return err
	}
	saved, err := snapshot.Read(bytes, game.Catalogue)
	if err != nil {
		return fmt.Errorf("%s: %w; make it again with --save", path, err)
	}
	if saved.State.Seed != game.State.Seed {
		return fmt.Errorf("%s is on other land; give --seed %d", path, saved.State.Seed)
	}
	saved.Restore(game)
	return nil
}

func save(game *sim.Game, path string) error {
	return os.WriteFile(path, snapshot.Append(nil, &game.State, game.Land), 0o666)
}
