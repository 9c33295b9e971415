package catalogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// FindVehicle returns the vehicle with a key, unless it is a folded robot. Its error offers the nearest keys.
func (c *Catalogue) FindVehicle(key string) (VehicleID, error) {
	index, err := findAmong(c.Vehicles, key, "vehicle", func(v *Vehicle) bool { return !v.Folded })
	return VehicleID(index), err
}

// Choose is FindVehicle for a player, who cannot have what is only the enemy's.
func (c *Catalogue) Choose(key string) (VehicleID, error) {
	index, err := findAmong(c.Vehicles, key, "vehicle", (*Vehicle).Startable)
	if id, unknown := c.FindVehicle(key); err != nil && unknown == nil {
		err = fmt.Errorf("only the enemy has the %s; `voxelstrike list vehicles` names those that you can have", c.Vehicles[id].Name)
	}
	return VehicleID(index), err
}

func find[T keyed, P entryOf[T]](entries []T, key, kind string) (int, error) {
	return findAmong(entries, key, kind, func(P) bool { return true })
}

func findAmong[T keyed, P entryOf[T]](entries []T, key, kind string, counts func(P) bool) (int, error) {
	for i := range entries {
		if e := P(&entries[i]); e.entry().Key == key && counts(e) {
			return i, nil
		}
	}
	const offered = 3
	var keys []string
	for i := range entries {
		if e := P(&entries[i]); counts(e) {
			keys = append(keys, e.entry().Key)
		}
	}
	typed := fmt.Sprintf("%.*s", longestKey, strings.ToLower(key))
	slices.SortStableFunc(keys, func(a, b string) int {
		return cmp.Compare(levenshtein.ComputeDistance(typed, a), levenshtein.ComputeDistance(typed, b))
	})
	return 0, fmt.Errorf("no %s %.40q; choose from %s and the others that `voxelstrike list %[1]ss` names", kind, key, strings.Join(keys[:min(offered, len(keys))], ", "))
}
