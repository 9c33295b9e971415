package terrain

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"voxelstrike/world"
	"voxelstrike/world/recipe"
)

// hillsKey names the one world that has no recipe.
const hillsKey = "hills"

// Entry describes a built-in world.
type Entry struct{ Key, Summary string }

// Keys names the built-in and installed worlds, the default first.
func Keys() []string { return append(recipe.Keys(), hillsKey) }

// Worlds lists the built-in and installed worlds, the default first.
func Worlds() []Entry {
	var entries []Entry
	for _, key := range recipe.Keys() {
		entries = append(entries, Entry{key, must(recipe.Load(key)).Summary})
	}
	return append(entries, Entry{hillsKey, "Endless: plain rolling hills with about 180 m of relief"})
}

// Open makes the land of a built-in world, or of the recipe in a file.
func Open(name string, seed uint64) (world.Source, error) {
	if name == hillsKey {
		return world.NewHills(seed), nil
	}
	r, err := recipe.Load(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no world called %q, and no such file; choose from %s, or give the path of a recipe",
			name, strings.Join(Keys(), ", "))
	}
	var t *Terrain
	if err == nil {
		t, err = New(r, seed)
	}
	if err != nil {
		return nil, fmt.Errorf("recipe %s: %w", name, err)
	}
	return t, nil
}

// NewEndless returns the default world of a seed.
func NewEndless(seed uint64) world.Source { return must(Open(recipe.Default, seed)) }

// must is for the built-in recipes, which a test reads, and installed ones, which were read as they came.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
