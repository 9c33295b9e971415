package foley

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestAShortlistKeepsTheLoudestThatCanBeHeard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list, want := make(shortlist, 0, rapid.IntRange(1, 8).Draw(t, "places")), shortlist{}
		for i, loudness := range rapid.SliceOf(rapid.Float32Range(0, 1)).Draw(t, "loudness") {
			if list.offer(candidate{loudness, i}); loudness > faintest {
				want = append(want, candidate{loudness, i})
			}
		}
		slices.SortStableFunc(want, func(a, b candidate) int { return cmp.Compare(b.loudness, a.loudness) })
		require.Equal(t, want[:min(len(want), cap(list))], list)
	})
}
