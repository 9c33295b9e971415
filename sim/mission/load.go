package mission

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim/catalogue"
)

//go:embed builtin/*.toml
var builtin embed.FS

// Builtin returns the game's missions and lessons in the order of their files' names. Callers must not change them.
var Builtin = sync.OnceValue(func() []*Mission {
	var files []exact.File
	entries, _ := builtin.ReadDir("builtin") // they are compiled in
	for _, entry := range entries {
		text, _ := builtin.ReadFile("builtin/" + entry.Name())
		files = append(files, exact.File{Name: entry.Name(), Text: string(text)})
	}
	missions, err := ParseAll(files, catalogue.Builtin())
	if err != nil {
		panic(err)
	}
	return missions
})

var installed []*Mission

// Install has a player's missions follow the built-in ones, or take their places. It belongs before any game is begun.
func Install(own []*Mission) {
	if installed = nil; len(own) > 0 {
		installed = slices.Clone(Builtin())
	}
	for _, m := range own {
		if i := slices.IndexFunc(installed, func(old *Mission) bool { return old.Key == m.Key }); i >= 0 {
			installed[i] = m
		} else {
			installed = append(installed, m)
		}
	}
}

// All returns the built-in missions, with any that are installed. Callers must not change them.
func All() []*Mission {
	if installed != nil {
		return installed
	}
	return Builtin()
}

// OfKind returns the missions of one kind, in order.
func OfKind(kind Kind) []*Mission {
	return slices.DeleteFunc(slices.Clone(All()), func(m *Mission) bool { return m.Kind != kind })
}

// Find returns the mission with a key. Its error lists the keys.
func Find(key string) (*Mission, error) {
	var keys []string
	for _, m := range All() {
		if m.Key == key {
			return m, nil
		}
		keys = append(keys, m.Key)
	}
	return nil, fmt.Errorf("no mission %q; choose from %s", key, strings.Join(keys, ", "))
}

// ParseAll reads missions that each have a key of their own.
func ParseAll(files []exact.File, c *catalogue.Catalogue) (missions []*Mission, err error) {
	for _, file := range files {
		m, err := parse(file.Name, file.Text, c)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(missions, func(other *Mission) bool { return other.Key == m.Key }) {
			return nil, fmt.Errorf("%s: key: an earlier file has %q too", file.Name, m.Key)
		}
		missions = append(missions, m)
	}
	return missions, nil
}

// Parse reads one mission. Its error gives the file, line and field of each fault.
func Parse(file, text string) (*Mission, error) { return parse(file, text, catalogue.Current()) }

func parse(file, text string, c *catalogue.Catalogue) (*Mission, error) {
	m := new(Mission)
	if err := exact.Decode(text, m); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	l := lint{mission: m, catalogue: c}
	l.Add(file, text)
	if exact.Walk(&l.Lint, m); l.Err() == nil {
		l.check()
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return m, nil
}
