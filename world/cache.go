package world

// Cache remembers a value for some of the squares of an endless grid, in memory that it takes once.
// Each square has cacheWays slots to choose from, and takes the one that was used least lately.
type Cache[T any] struct {
	sets   []cacheSet
	values []T
	used   bool
}

// cacheWays is enough that squares which are used in turn hardly ever push each other out.
const cacheWays = 4

// cacheSet names the squares in its slots, the latest used first.
type cacheSet [cacheWays]cacheEntry

type cacheEntry struct {
	column, row int32
	slot        int32 // one more than an index into values; 0 if it names no square
}

// NewCache returns a cache with room for a number of values, which is a multiple of four.
func NewCache[T any](slots int) Cache[T] {
	return Cache[T]{sets: make([]cacheSet, slots/cacheWays), values: MakeLarge[T](slots)}
}

// Reserve makes room for at least a number of values. If that takes more memory, it forgets all that it holds.
func (c *Cache[T]) Reserve(slots int) {
	if slots > len(c.values) {
		*c = NewCache[T](slots)
	}
}

func (c *Cache[T]) set(column, row int) int {
	hash := (uint64(column)*0x9E3779B97F4A7C15 + uint64(row)*0xC2B2AE3D27D4EB4F) >> 32
	return int(hash * uint64(len(c.sets)) >> 32)
}

// way gives the entry that names a square or, failing that, the one to be replaced.
func (s *cacheSet) way(column, row int) (way int, known bool) {
	for way := range s {
		if e := &s[way]; e.slot == 0 || e.column == int32(column) && e.row == int32(row) {
			return way, e.slot != 0
		}
	}
	return cacheWays - 1, false
}

// At gives a square's value, which is good until At is next called. Unless it was known, it holds
// what another square left there, and the caller must fill it.
func (c *Cache[T]) At(column, row int) (value *T, known bool) {
	index := c.set(column, row)
	set := &c.sets[index]
	way, known := set.way(column, row)
	slot := set[way].slot
	if known && way == 0 {
		return &c.values[slot-1], true
	}
	if slot == 0 {
		slot = int32(index*cacheWays + way + 1)
		c.claim()
	}
	for ; way > 0; way-- {
		set[way] = set[way-1]
	}
	set[0] = cacheEntry{int32(column), int32(row), slot}
	return &c.values[slot-1], known
}

// claim has the system hand over all of the memory when it is first needed. Otherwise that would
// happen page by page, in the middle of ticks, for as long as new land came.
func (c *Cache[T]) claim() {
	if !c.used {
		c.used = true
		clear(c.values)
	}
}

// Find gives a square's value if it is known, and otherwise nil.
func (c *Cache[T]) Find(column, row int) *T {
	if !c.used {
		return nil
	}
	set := &c.sets[c.set(column, row)]
	if way, known := set.way(column, row); known {
		return &c.values[set[way].slot-1]
	}
	return nil
}
