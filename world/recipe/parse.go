package recipe

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"voxelstrike/fixed/exact"
)

// Default is the key of the world that a game starts in.
const Default = "frontier"

// MaxBytes is the size of the longest recipe.
const MaxBytes = 1 << 16

//go:embed builtin/*.toml
var builtin embed.FS

// Keys names the built-in recipes, the default first.
func Keys() []string {
	keys := []string{Default}
	files, _ := builtin.ReadDir("builtin") // it is compiled in
	for _, file := range files {
		if key := strings.TrimSuffix(file.Name(), ".toml"); key != Default {
			keys = append(keys, key)
		}
	}
	return keys
}

// Load reads a built-in recipe by its key, or else a file by its path.
func Load(name string) (*Recipe, error) {
	var file fs.File
	var err error
	if slices.Contains(Keys(), name) {
		file, err = builtin.Open("builtin/" + name + ".toml")
	} else {
		file, err = os.Open(name)
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("it is a folder; give the path of a TOML file")
	}
	return Read(file)
}

// ReadText returns a recipe's file as UTF-8. It fails for one that is not text, is too long or is empty.
func ReadText(file io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), MaxBytes+1))
	switch {
	case err != nil:
		return "", err
	case slices.Contains(text, 0):
		return "", errors.New("it is not text; a recipe is a TOML file, saved as UTF-8")
	case len(text) > MaxBytes:
		return "", fmt.Errorf("it is over %d bytes long; a recipe is a TOML file no longer than that", MaxBytes)
	case strings.TrimSpace(string(text)) == "":
		return "", errors.New("it is empty; a recipe needs at least one line, such as seed = 7")
	}
	return string(text), nil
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
