package catalogue

import (
	"cmp"
	"fmt"
	"iter"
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
	return 0, &unknownKey{kind, key, func(yield func(string) bool) {
		for i := range entries {
			if e := P(&entries[i]); counts(e) && !yield(e.entry().Key) {
				return
			}
		}
	}}
}

// unknownKey looks for the nearest keys only when it is told, since a file may have thousands that never are.
type unknownKey struct {
	kind, key string
	known     iter.Seq[string]
}

func (u *unknownKey) Error() string {
	const offered = 3
	short := func(key string) string { return fmt.Sprintf("%.*s", longestKey, strings.ToLower(key)) }
	var keys []string
	distances := map[string]int{}
	for key := range u.known {
		key = short(key)
		keys, distances[key] = append(keys, key), levenshtein.ComputeDistance(short(u.key), key)
	}
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return fmt.Sprintf("no %s %.40q; choose from %s and the others that `voxelstrike list %[1]ss` names", u.kind, u.key, strings.Join(keys[:min(offered, len(keys))], ", "))
}
