package catalogue

import (
	"fmt"

	"voxelstrike/fixed/exact"
)

// These are tested as each file is read, before `like` copies anything, and so bound the work of all that follows.
const (
	mostKeys     = 256  // of a kind, which is as many as an id has values
	mostWritten  = 1024 // entries of a kind, with each override
	mostHitBoxes = 32
	mostMuzzles  = 64
)

// countEntries names the first of a kind that is past a limit.
func countEntries[T keyed](index *exact.Index, kind string, entries []T) error {
	keys := map[string]bool{}
	for i := range entries {
		if keys[entries[i].key()] = true; len(keys) > mostKeys || i == mostWritten {
			return fmt.Errorf("%s: this %s is one too many: with the game's own there may be %d, written in %d tables; remove some",
				index.Find(fmt.Sprint(kind, ".", i)), kind, mostKeys, mostWritten)
		}
	}
	return nil
}

// countLists names the first list that is too long, of the vehicles from some position on.
func countLists(index *exact.Index, vehicles []Vehicle, from int) (err error) {
	for i := from; i < len(vehicles) && err == nil; i++ {
		v := &vehicles[i]
		count := func(list string, length, most int) {
			if length > most && err == nil {
				err = fmt.Errorf("%s: %s: give at most %d", index.Find(fmt.Sprint("vehicle.", i, ".", list)), v.field("vehicle", list), most)
			}
		}
		count("hit_boxes", len(v.HitBoxes), mostHitBoxes)
		count("mount", len(v.Mounts), MaxMounts)
		for slot := range v.Mounts {
			count(fmt.Sprint("mount.", slot, ".muzzles"), len(v.Mounts[slot].Muzzles), mostMuzzles)
		}
	}
	return err
}
