package shell

import (
	"os"

	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

// land is a source, and what it was made from. Most games are on the land of the one before, which is then neither made
// nor built again.
type land struct {
	source world.Source
	origin origin
}

// origin is all that decides a source.
type origin struct {
	place sortie.Sortie
	// modified tells when a player has saved the recipe or the maps anew.
	modified [3]int64
}

// orThatOf gives a sortie's land, which may be this one.
func (l land) orThatOf(s sortie.Sortie) (land, error) {
	wanted := origin{place: sortie.Sortie{World: s.World, Recipe: s.Recipe, Map: s.Map, Seed: s.Seed}}
	for i, path := range [...]string{s.World, s.Map.Heights, s.Map.Colours} {
		if info, err := os.Stat(path); err == nil {
			wanted.modified[i] = info.ModTime().UnixNano()
		}
	}
	if l.source != nil && l.origin == wanted {
		return l, nil
	}
	source, err := s.Land()
	return land{source, wanted}, err
}
