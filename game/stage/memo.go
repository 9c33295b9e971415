package stage

import "voxelstrike/fixed"

const memoSets, memoWays = 512, 4

// memo remembers what is dear to work out from the state, in a set-associative cache that never grows.
type memo[V seat | death] struct {
	sets [memoSets][memoWays]struct {
		key   uint64
		used  float64
		value V
	}
}

// recall returns the value of a key other than zero. If it is new, the caller must fill it in, and it takes the
// place of the one in its set that has been unused for longest.
func (m *memo[V]) recall(key uint64, now float64) (value *V, known bool) {
	set := &m.sets[fixed.Mix(key)%memoSets]
	entry := &set[0]
	for way := range set {
		if known = set[way].key == key; known {
			entry = &set[way]
			break
		}
		if set[way].used < entry.used {
			entry = &set[way]
		}
	}
	entry.key, entry.used = key, now+1
	return &entry.value, known
}
