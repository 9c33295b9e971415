package sortie

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	longestName = 255
	// mostFileBytes is more than the largest map needs.
	mostFileBytes = 1 << 30
	// mostHashedBytes is how much is read in looking for a file under other names.
	mostHashedBytes = 4 << 30
)

// File stands for a file that is never sent. The zero File is none.
type File struct {
	// Name is without its folder.
	Name   string `json:"name"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}

// describe reads an ordinary file.
func describe(path, name string) (File, error) {
	size, ordinary := sizeOf(path)
	if !ordinary || size > mostFileBytes {
		return File{}, fmt.Errorf("%s is not an ordinary file of 1 GiB or less; check its name and folder", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	digest := sha256.New()
	if _, err := io.CopyN(digest, file, size); err != nil {
		return File{}, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	return File{Name: name, Size: size, SHA256: hex.EncodeToString(digest.Sum(nil))}, nil
}

func sizeOf(path string) (size int64, ordinary bool) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, false
	}
	return info.Size(), info.Mode().IsRegular()
}

func (f File) check() error {
	unfit := func(r rune) bool { return !unicode.IsPrint(r) || r == '/' || r == '\\' }
	switch {
	case f == File{}:
	case f.Name == "" || len(f.Name) > longestName || !utf8.ValidString(f.Name) || strings.ContainsFunc(f.Name, unfit):
		return errors.New("its map's name is not a plain file name")
	case f.Size <= 0 || f.Size > mostFileBytes || len(f.SHA256) != 2*sha256.Size:
		return fmt.Errorf("its map, %s, is empty, too large or badly described", f.Name)
	}
	return nil
}

// find returns the path of a file with the same bytes in one of some folders, or "" for the zero File. Every path that
// it opens comes from listing a folder: the name is only ever compared.
func (f File) find(folders []string) (string, error) {
	if f == (File{}) {
		return "", nil
	}
	named, others := f.candidates(folders)
	for _, path := range slices.Concat(named, others) {
		if size, _ := sizeOf(path); size != f.Size {
			continue
		}
		if found, err := describe(path, f.Name); err == nil && found == f {
			return path, nil
		}
	}
	if len(named) > 0 {
		return "", fmt.Errorf("your %s differs from the host's; put a copy of theirs in %s", f.Name, filepath.Dir(named[0]))
	}
	if len(folders) == 0 {
		return "", fmt.Errorf("you lack %s, and have no folder for maps", f.Name)
	}
	return "", fmt.Errorf("you lack %s; put it in %s", f.Name, cmp.Or(absolute(folders[0]), "."))
}

// candidates lists the files that have its name, and some of the others that have its size.
func (f File) candidates(folders []string) (named, others []string) {
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // a folder that is not there holds nothing
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			switch size, ordinary := sizeOf(path); {
			case ordinary && strings.EqualFold(entry.Name(), f.Name):
				named = append(named, path)
			case ordinary && size == f.Size && int64(len(others)) < mostHashedBytes/size:
				others = append(others, path)
			}
		}
	}
	return named, others
}
