// Package store keeps the player's files: each says its version, and is replaced whole or not at all.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Folder is where a player's files are. It is made when the first is saved. The empty Folder is nowhere: it holds
// nothing, and nothing can be saved in it.
type Folder string

var errNowhere = errors.New("there is no folder to save in")

// Home is the game's folder among the user's configuration. With an error comes the empty Folder.
func Home() (Folder, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("nothing will be saved, since there is no configuration folder: %w", err)
	}
	return Folder(filepath.Join(dir, "voxelstrike")), nil
}

// Format is a kind of file.
type Format struct {
	Name string
	// Version is the newest that this build reads, and the one that it writes.
	Version int
	// MostBytes is the size above which a file is refused unread.
	MostBytes int64
}

// File is the folder's file of a format.
func (f Folder) File(format Format) File {
	if f == "" {
		return File{Format: format}
	}
	return File{filepath.Join(string(f), format.Name), format}
}

// Mods is the path of the player's own vehicles, weapons, missions and worlds, or is empty if the folder is nowhere.
func (f Folder) Mods() string { return f.File(Format{Name: "mods"}).Path }
