package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/heightmap"
)

// mapFlags describe land that comes from files. The zero value asks for none.
type mapFlags struct {
	Heightmap string     `group:"World" placeholder:"FILE" xor:"land" help:"A grey PNG of 8 or 16 bits to use as the land."`
	Cell      *fixed.Num `group:"World" placeholder:"METRES" help:"The distance between the height map's samples (default: 1)."`
	Relief    *fixed.Num `group:"World" placeholder:"METRES" help:"The height of a white sample (default: 255)."`
}

func (f mapFlags) readHeightmap() (world.Source, error) {
	if f.Heightmap == "" {
		return nil, errors.New("--cell and --relief describe a height map; add --heightmap FILE")
	}
	file, err := os.Open(f.Heightmap)
	if err != nil {
		return nil, fmt.Errorf("cannot read the height map: %w", err)
	}
	defer func() { _ = file.Close() }() // it was only read
	land, err := heightmap.ReadPNG(file, *cmp.Or(f.Cell, new(fixed.One)), *cmp.Or(f.Relief, new(fixed.Int(255))))
	if err != nil {
		return nil, fmt.Errorf("height map %s: %w", f.Heightmap, err)
	}
	return land, nil
}
