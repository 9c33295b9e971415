package q16

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestRootIsWithinAFewPartsInAMillion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(0, math.MaxInt64>>rapid.IntRange(1, 62).Draw(t, "shift")).Draw(t, "n")
		want := math.Sqrt(float64(n))
		require.InDelta(t, want, Root(n), 1+5e-6*want)
	})
}

func TestARampRunsEitherWay(t *testing.T) {
	at := func(from, to int64) []int64 {
		return []int64{Ramp(from, to, -One), Ramp(from, to, Half), Ramp(from, to, 3*One)}
	}
	assert.Equal(t, []int64{0, One * 5 / 32, One}, at(0, 2*One))
	assert.Equal(t, []int64{One, One * 27 / 32, 0}, at(2*One, 0))
}
