// Package mods adds the vehicles, weapons, missions and worlds of a player's folder to the game's own.
package mods

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/world/recipe"
	"voxelstrike/world/terrain"
)

// Install makes a folder's mods the rules of this process. It belongs before any game is begun. A folder that does not
// exist holds none. Its error names the file, line and field of each fault, and then no mod is installed.
func Install(folder fs.FS) error {
	found, err := gather(folder)
	if err == nil {
		err = found.install()
	}
	if err != nil {
		Remove()
	}
	return err
}

var installed bool

// Installed reports whether the rules have any mod in them.
func Installed() bool { return installed }

// Remove goes back to the built-in rules.
func Remove() {
	installed = false
	catalogue.Install(nil)
	recipe.Install(nil)
	mission.Install(nil)
}

// install leaves missions to the last, since they name the rest.
func (f *files) install() error {
	if arsenal := slices.Concat(f.weapons, f.vehicles); len(arsenal) > 0 {
		c, err := catalogue.With(arsenal)
		if err != nil {
			return err
		}
		catalogue.Install(c)
	}
	worlds := map[string]string{}
	for _, file := range f.worlds {
		key, err := worldKey(file)
		if _, taken := worlds[key]; taken {
			err = errors.New("an earlier file has the same name; rename one")
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file.Name, err)
		}
		worlds[key] = file.Text
	}
	recipe.Install(worlds)
	missions, err := mission.ParseAll(f.missions, catalogue.Current())
	mission.Install(missions)
	installed = len(f.weapons)+len(f.vehicles)+len(f.worlds)+len(f.missions) > 0
	return err
}

// worldKey is the name of a sound recipe's file.
func worldKey(file exact.File) (string, error) {
	const longestKey = 32
	key := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.TrimSuffix(strings.ToLower(path.Base(file.Name)), extension))
	if !exact.IsKey(key, longestKey) {
		return "", fmt.Errorf("its name is the world's key; name it with up to %d letters from a to z, digits and hyphens", longestKey)
	}
	if slices.Contains(terrain.Keys(), key) && !slices.Contains(recipe.Keys(), key) {
		return "", fmt.Errorf("the world %s has no recipe to override; rename the file", key)
	}
	r, err := recipe.Read(strings.NewReader(file.Text))
	if err == nil {
		_, err = terrain.New(r, 1)
	}
	return key, err
}
