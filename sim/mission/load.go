package mission

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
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
	missions, err := Load(builtin, "builtin")
	if err != nil {
		panic(err)
	}
	return missions
})

// OfKind returns the built-in missions of one kind, in order.
func OfKind(kind Kind) []*Mission {
	return slices.DeleteFunc(slices.Clone(Builtin()), func(m *Mission) bool { return m.Kind != kind })
}

// Find returns the built-in mission with a key. Its error lists the keys.
func Find(key string) (*Mission, error) {
	var keys []string
	for _, m := range Builtin() {
		if m.Key == key {
			return m, nil
		}
		keys = append(keys, m.Key)
	}
	return nil, fmt.Errorf("no mission %q; choose from %s", key, strings.Join(keys, ", "))
}

// Load reads each TOML file of a folder as a mission, in order of name.
func Load(files fs.FS, folder string) (missions []*Mission, err error) {
	names, err := fs.Glob(files, path.Join(folder, "*.toml"))
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		m, err := Parse(path.Base(name), string(text))
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(missions, func(other *Mission) bool { return other.Key == m.Key }) {
			return nil, fmt.Errorf("%s: key: an earlier file has %q too", path.Base(name), m.Key)
		}
		missions = append(missions, m)
	}
	return missions, nil
}

// Parse reads one mission. Its error gives the file, line and field of each fault.
func Parse(file, text string) (*Mission, error) {
	m := new(Mission)
	if err := exact.Decode(text, m); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	l := lint{mission: m, catalogue: catalogue.Builtin()}
	l.Add(file, text)
	if exact.Walk(&l.Lint, m); l.Err() == nil {
		l.check()
	}
	if err := l.Err(); err != nil {
		return nil, err
	}
	return m, nil
}
