package recipe

import (
	"embed"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"voxelstrike/fixed/exact"
)

// Default is the key of the world that a game starts in.
const Default = "frontier"

// MaxBytes is the size of the longest recipe.
const MaxBytes = exact.MaxBytes

//go:embed builtin/*.toml
var builtin embed.FS

// installed holds the text of a player's own recipes, by key.
var installed map[string]string

// Install has a player's recipes join the built-in ones, or take their places. It belongs before any game is begun.
func Install(texts map[string]string) { installed = texts }

// Keys names the built-in recipes, the default first, and then those that are installed.
func Keys() []string {
	keys := []string{Default}
	files, _ := builtin.ReadDir("builtin") // it is compiled in
	for _, file := range files {
		if key := strings.TrimSuffix(file.Name(), ".toml"); key != Default {
			keys = append(keys, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(installed)) {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// Load reads a recipe by one of the Keys, or else a file by its path.
func Load(name string) (*Recipe, error) {
	if text, own := installed[name]; own {
		return Read(strings.NewReader(text))
	}
	var file fs.File
	var err error
	if slices.Contains(Keys(), name) {
		file, err = builtin.Open("builtin/" + name + ".toml")
	} else {
		file, err = Open(name)
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(file)
}

// Open takes only an ordinary file. A pipe might never answer, and a save, a trace and a match each read a recipe again.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder; give the path of a TOML file")
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is a pipe or a device; give the path of a TOML file")
	}
	return os.Open(path)
}

// ReadText returns a recipe's file as UTF-8. It fails for one that is not text, is too long or is empty.
func ReadText(file io.Reader) (string, error) {
	text, err := exact.ReadText(file)
	if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("it is empty; a recipe needs at least one line, such as seed = 7")
	}
	return text, err
}

// Read parses and checks a recipe. What it leaves out takes a default.
func Read(file io.Reader) (*Recipe, error) {
	text, err := ReadText(file)
	if err != nil {
		return nil, err
	}
	r := defaults()
	if err := exact.Decode(text, r); err != nil {
		return nil, err
	}
	if err := r.lint(); err != nil {
		return nil, err
	}
	return r, nil
}
