package stage

import (
	"slices"

	"voxelstrike/fixed"
)

const memoSets, memoWays = 512, 8

// memo remembers what is dear to work out from the state, in a set-associative cache that never grows.
type memo[V seat | death] struct {
	sets [memoSets]struct {
		keys   [memoWays]uint64
		used   [memoWays]float64
		values [memoWays]V
	}
}

// recall returns the value of a key other than zero. A new key has the zero value, in the place of the one in its
// set that has been unused for longest.
func (m *memo[V]) recall(key uint64, now float64) *V {
	set := &m.sets[fixed.Mix(key)%memoSets]
	way := slices.Index(set.keys[:], key)
	if way < 0 {
		var zero V
		way = slices.Index(set.used[:], slices.Min(set.used[:]))
		set.keys[way], set.values[way] = key, zero
	}
	set.used[way] = now + 1
	return &set.values[way]
}
