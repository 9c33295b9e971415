package mods

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"voxelstrike/fixed/exact"
)

// MaxFiles is the most that a folder may hold.
const MaxFiles = 256

const (
	extension = ".toml"
	belongs   = "a mod belongs straight in one of the folders vehicles, weapons, missions and worlds; move it there"
)

// files is the text of a folder's mods, each kind in order of name.
type files struct {
	vehicles, weapons, missions, worlds []exact.File
	count                               int
}

// gather passes over what is hidden or is not TOML, and refuses a mod that would otherwise be silently left out.
func gather(folder fs.FS) (*files, error) {
	f := new(files)
	return f, f.scan(folder, ".")
}

func (f *files) scan(folder fs.FS, dir string) error {
	const deepest = 2
	entries, err := fs.ReadDir(folder, dir)
	if err != nil && (dir != "." || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	for _, entry := range entries {
		name, lower := path.Join(dir, entry.Name()), strings.ToLower(entry.Name())
		info, err := fs.Stat(folder, name) // a link is followed
		switch {
		case strings.HasPrefix(lower, ".") || lower == "__macosx":
			continue
		case strings.HasSuffix(lower, extension+".txt"):
			err = errors.New("its name ends in .txt; rename it to end in .toml")
		case err == nil && info.IsDir() && strings.Count(name, "/") < deepest:
			if err := f.scan(folder, name); err != nil {
				return err
			}
		case !strings.HasSuffix(lower, extension):
			continue
		case err == nil && !info.Mode().IsRegular():
			err = errors.New("it is not a plain file; remove it")
		case err == nil:
			err = f.add(folder, name)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", exact.Printable(name), err)
		}
	}
	return nil
}

func (f *files) add(folder fs.FS, name string) error {
	list := map[string]*[]exact.File{"vehicles": &f.vehicles, "weapons": &f.weapons, "missions": &f.missions, "worlds": &f.worlds}[strings.ToLower(path.Dir(name))]
	if list == nil {
		return errors.New(belongs)
	}
	if f.count++; f.count > MaxFiles {
		return fmt.Errorf("there are over %d mods; remove some", MaxFiles)
	}
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := exact.ReadText(file)
	*list = append(*list, exact.File{Name: exact.Printable(name), Text: text})
	return err
}
