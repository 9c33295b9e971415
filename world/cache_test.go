package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestACacheNeverGivesAnotherSquaresValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cache, place := NewCache[[2]int](8), rapid.IntRange(-3, 3)
		for range 100 {
			square := [2]int{place.Draw(t, "column"), place.Draw(t, "row")}
			found := cache.Find(square[0], square[1])
			value, known := cache.At(square[0], square[1])
			require.Equal(t, known, found != nil)
			if known {
				require.Same(t, found, value)
				require.Equal(t, square, *value)
			}
			*value = square
			require.Same(t, value, cache.Find(square[0], square[1]))
		}
	})
}

func TestACacheDropsWhatWasUsedLeastLately(t *testing.T) {
	cache := NewCache[int](cacheWays)
	var known []bool
	for _, column := range []int{0, 1, 2, 3, 0, 4, 0, 2, 3, 1} {
		_, was := cache.At(column, 0)
		known = append(known, was)
	}
	assert.Equal(t, []bool{false, false, false, false, true, false, true, true, true, false}, known)
}
