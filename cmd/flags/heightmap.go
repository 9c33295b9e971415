package flags

import (
	"voxelstrike/fixed"
	"voxelstrike/world/heightmap"
)

// mapFlags describe land that comes from files. The zero value asks for none.
type mapFlags struct {
	Heightmap string     `group:"World" placeholder:"FILE" xor:"land" help:"Heights to use as the land: a PNG, little-endian 16-bit .r16 or .raw, or an SRTM .hgt tile."`
	Colormap  string     `group:"World" placeholder:"FILE" help:"A PNG or JPEG of any size to stretch over the height map."`
	Cell      *fixed.Num `group:"World" placeholder:"METRES" help:"The distance between the height map's samples (default: 1; not for .hgt)."`
	Relief    *fixed.Num `group:"World" placeholder:"METRES" help:"The height of a white sample (default: 255; not for .hgt)."`
	Columns   *int       `group:"World" placeholder:"N" help:"The samples in each row of an .r16 or .raw file that is not square."`
}

func (f mapFlags) files() heightmap.Files {
	return heightmap.Files{Heights: f.Heightmap, Colours: f.Colormap, Cell: f.Cell, Relief: f.Relief, Columns: f.Columns}
}
