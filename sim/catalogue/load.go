package catalogue

import (
	"fmt"
	"hash/crc64"
	"io/fs"
	"path"

	"voxelstrike/fixed/exact"
)

// Load reads every TOML file of a folder, in order of name, as one catalogue. Numbers are read from their digits,
// never through a float. The error gives the file, line and field of each fault.
func Load(files fs.FS, folder string) (*Catalogue, error) {
	names, err := fs.Glob(files, path.Join(folder, "*.toml"))
	if err != nil {
		return nil, err
	}
	c := new(Catalogue)
	l := lint{catalogue: c}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		vehicles, weapons := c.Vehicles, c.Weapons
		c.Vehicles, c.Weapons = nil, nil
		if err := exact.Decode(string(text), c); err != nil {
			return nil, fmt.Errorf("%s: %w", path.Base(name), err)
		}
		c.Vehicles, c.Weapons = append(vehicles, c.Vehicles...), append(weapons, c.Weapons...)
		c.Digest = crc64.Update(c.Digest, crc64.MakeTable(crc64.ECMA), text)
		l.Add(path.Base(name), string(text))
	}
	if err := l.run(); err != nil {
		return nil, err
	}
	c.matchAll()
	return c, nil
}
