package panel

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
)

func block(low, high vec, grey uint8) (p Panel) {
	for corner := range p.Corners {
		p.Corners[corner] = cornerOf(low, high, corner)
	}
	p.Colour = scene.Colour{R: grey, G: grey, B: grey, A: 255}
	return p
}

func TestJoin(t *testing.T) {
	cube := block(vec{}, vec{1, 1, 1}, 100)
	moving := block(vec{0, 0, 1}, vec{1, 1, 2}, 100)
	moving.Part = 1
	for name, c := range map[string]struct{ beside, want []Panel }{
		"merges a row of one paint": {
			[]Panel{block(vec{0, 0, 2}, vec{1, 1, 3}, 100), block(vec{0, 0, 1}, vec{1, 1, 2}, 100)}, []Panel{block(vec{}, vec{1, 1, 3}, 100)},
		},
		"keeps another paint":  {[]Panel{block(vec{0, 0, 1}, vec{1, 1, 2}, 9)}, []Panel{cube, block(vec{0, 0, 1}, vec{1, 1, 2}, 9)}},
		"keeps another part":   {[]Panel{moving}, []Panel{cube, moving}},
		"drops what is hidden": {[]Panel{block(vec{0.2, 0.2, 0.2}, vec{0.8, 0.8, 0.8}, 9)}, []Panel{cube}},
		"drops one of twins":   {[]Panel{cube}, []Panel{cube}},
		"drops a thread":       {[]Panel{block(vec{2, 0, 0}, vec{2, 0, 5}, 9)}, []Panel{cube}},
		"thickens a sliver":    {[]Panel{block(vec{2, 0, 0}, vec{2, 1, 1}, 9)}, []Panel{cube, block(vec{1.996, 0, 0}, vec{2.004, 1, 1}, 9)}},
		"closes a gap": {
			[]Panel{block(vec{0.2, 1.01, 0.2}, vec{0.8, 1.2, 0.8}, 9)}, []Panel{cube, block(vec{0.2, 1, 0.2}, vec{0.8, 1.2, 0.8}, 9)},
		},
		"lifts a flush face": {
			[]Panel{block(vec{0.2, 0.5, 0.2}, vec{0.8, 1, 0.8}, 9)}, []Panel{cube, block(vec{0.2, 0.5, 0.2}, vec{0.8, 1.004, 0.8}, 9)},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := Join(append([]Panel{cube}, c.beside...))
			require.Len(t, got, len(c.want))
			for i := range got {
				for corner, want := range c.want[i].Corners {
					assert.InDeltaSlice(t, want[:], got[i].Corners[corner][:], 1e-4)
				}
			}
		})
	}
}

func TestPlatesKeepTheOutlineAndTheBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.Float32Range(0.02, 30)
		size, budget := vec{side.Draw(t, "x"), side.Draw(t, "y"), side.Draw(t, "z")}, rapid.IntRange(1, 400).Draw(t, "budget")
		hull := block(vec{}, size, 128)
		hull.Skin = rapid.SampledFrom([]Skin{Sheet, Armour}).Draw(t, "skin")
		plated := Plate([]Panel{hull}, 1, budget)
		require.LessOrEqual(t, len(plated), budget)
		low, high := Bounds(plated...)
		for axis := range size {
			const boltM = 0.017
			require.True(t, low[axis] < 1e-4 && low[axis] > -boltM && high[axis] > size[axis]-1e-4 && high[axis] < size[axis]+boltM, "%v to %v", low, high)
		}
		require.False(t, slices.ContainsFunc(plated, func(p Panel) bool { return !(p.Volume() > 0) }))
	})
}

func TestPlatesDifferInToneAndAreNotLaidOnHiddenFaces(t *testing.T) {
	hull, ground := block(vec{}, vec{3, 3, 3}, 128), block(vec{-1, -1, -1}, vec{4, 0, 4}, 9)
	hull.Skin = Armour
	const plates = 5 * 3 * 3
	plated := Plate([]Panel{hull, ground}, 1, 2+plates)
	require.Len(t, plated, 2+plates)
	tones := map[uint8]bool{}
	for _, p := range plated[2:] {
		tones[p.Colour.R] = true
		assert.Greater(t, p.Colour.R, plated[0].Colour.R, "a seam is darker")
	}
	assert.Greater(t, len(tones), 8)
}
