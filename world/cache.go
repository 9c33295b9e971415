package world

// Cache remembers a value for some of the squares of an endless grid, in memory that it takes once.
// Each square has two slots to choose from, and takes the one that was used less lately.
type Cache[T any] struct {
	sets   []cacheSet
	values []T
}

type cacheSet struct {
	keys  [2]cacheKey
	later uint8
}

// cacheKey names a square. Its zero value names none.
type cacheKey struct {
	column, row int32
	used        bool
}

// NewCache returns a cache with room for a number of values, which is a power of two.
func NewCache[T any](slots int) Cache[T] {
	return Cache[T]{make([]cacheSet, slots/2), make([]T, slots)}
}

func (c *Cache[T]) set(column, row int) (index int, key cacheKey) {
	hash := (uint64(column)*0x9E3779B97F4A7C15 + uint64(row)*0xC2B2AE3D27D4EB4F) >> 32
	return int(hash * uint64(len(c.sets)) >> 32), cacheKey{int32(column), int32(row), true}
}

// At gives a square's value, which is good until At is next called. Unless it was known, it holds
// what another square left there, and the caller must fill it.
func (c *Cache[T]) At(column, row int) (value *T, known bool) {
	index, key := c.set(column, row)
	set := &c.sets[index]
	if known = set.keys[set.later&1] == key; !known {
		set.later ^= 1
		known, set.keys[set.later&1] = set.keys[set.later&1] == key, key
	}
	return &c.values[2*index+int(set.later&1)], known
}

// Find gives a square's value if it is known, and otherwise nil.
func (c *Cache[T]) Find(column, row int) *T {
	index, key := c.set(column, row)
	for slot, held := range c.sets[index].keys {
		if held == key {
			return &c.values[2*index+slot]
		}
	}
	return nil
}
