package catalogue

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"

	"voxelstrike/fixed/exact"
)

// Load reads every TOML file of a folder, in order of name, as one catalogue, and then a player's files, which may add
// and override vehicles and weapons. Numbers are read from their digits, never through a float. The error gives the
// file, line and field of each fault.
func Load(files fs.FS, folder string, mods ...exact.File) (*Catalogue, error) {
	names, err := fs.Glob(files, path.Join(folder, "*.toml"))
	if err != nil {
		return nil, err
	}
	c := new(Catalogue)
	l, whose := lint{catalogue: c}, ""
	if len(mods) > 0 {
		whose = "a mod clashes with the game's own "
	}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		if err := read(&l, exact.File{Name: whose + path.Base(name), Text: string(text)}, c, 0); err != nil {
			return nil, err
		}
	}
	for i, mod := range mods {
		if err := read(&l, mod, &c.Arsenal, i+1); err != nil {
			return nil, err
		}
	}
	l.written = c.Vehicles
	if c.Vehicles, err = settle(&l.Index, "vehicle", c.Vehicles); err != nil {
		return nil, err
	}
	if c.Weapons, err = settle(&l.Index, "weapon", c.Weapons); err != nil {
		return nil, err
	}
	if err := l.run(); err != nil {
		return nil, err
	}
	c.matchAll()
	return c, nil
}

// read decodes a file into the catalogue or a part of it. Its vehicles and weapons follow those that are there.
func read[T Catalogue | Arsenal](l *lint, file exact.File, into *T, layer int) error {
	c := l.catalogue
	before := c.Arsenal
	c.Arsenal = Arsenal{}
	if err := exact.Decode(file.Text, into); err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	for i := range c.Vehicles {
		c.Vehicles[i].layer = layer
	}
	for i := range c.Weapons {
		c.Weapons[i].layer = layer
	}
	c.Vehicles, c.Weapons = append(before.Vehicles, c.Vehicles...), append(before.Weapons, c.Weapons...)
	l.Add(file.Name, file.Text)
	return cmp.Or(
		countEntries(&l.Index, "vehicle", c.Vehicles), countEntries(&l.Index, "weapon", c.Weapons),
		countLists(&l.Index, c.Vehicles, len(before.Vehicles)),
	)
}
