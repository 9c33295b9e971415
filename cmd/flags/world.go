package flags

import (
	"cmp"
	"errors"

	"voxelstrike/sim/sortie"
)

// WorldFlags say where to play.
type WorldFlags struct {
	World string `group:"World" placeholder:"NAME" xor:"land" help:"A world that 'list worlds' names, or the path of a TOML recipe (default: frontier)."`
	Seed  uint64 `group:"World" placeholder:"N" default:"1" help:"Picks the enemy, and the land of an endless world (default: ${default})."`
	mapFlags
}

// Sortie is the usual one, in the flags' world.
func (f WorldFlags) Sortie() (sortie.Sortie, error) {
	chosen := sortie.Usual()
	chosen.World, chosen.Seed = cmp.Or(f.World, chosen.World), f.Seed
	if f.mapFlags == (mapFlags{}) {
		return chosen, nil
	}
	if f.Heightmap == "" {
		return chosen, errors.New("--colormap, --cell, --relief and --columns describe a height map; add --heightmap FILE")
	}
	chosen.World, chosen.Map = "", f.files()
	return chosen, nil
}
