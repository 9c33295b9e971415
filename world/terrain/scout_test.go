package terrain

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

func TestAScoutChangesNoAnswer(t *testing.T) {
	const withinM = 400
	plain, scouted := endless(2), endless(2)
	want, scout := plain.NewSurveyor(), scouted.NewScout()
	var pylon structure.Structure // which has a road beside it
	for _, s := range want.Structures(nil, nearStart(plain, 6000)) {
		if s.Kind == structure.Pylon {
			pylon = s
		}
	}
	require.Equal(t, structure.Pylon, pylon.Kind)
	x, z := pylon.At.X, pylon.At.Z
	area := around(x, z, withinM)
	compare := func() {
		got := scouted.NewSurveyor()
		require.Equal(t, want.Structures(nil, area), got.Structures(nil, area))
		for column, row := range area.Squares(world.BlockM).Points {
			east, south := column*world.BlockM, row*world.BlockM
			require.Equal(t, want.Peak(fixed.Int(east), fixed.Int(south)), got.Peak(fixed.Int(east), fixed.Int(south)))
			for _, cellM := range [...]int{1, 8} {
				r := world.Square(east/cellM/4, south/cellM/4, 4)
				require.Equal(t, survey(want, r, cellM), survey(got, r, cellM))
			}
		}
	}

	// First the slots that these squares will take are filled with others.
	scout(x+fixed.Int(scoutedPlots<<plotGrid), z, withinM)
	var scouting sync.WaitGroup
	scouting.Go(func() { scout(x, z, withinM) })
	compare()
	scouting.Wait()
	compare()

	column, row := x.Floor()>>plotGrid, z.Floor()>>plotGrid
	assert.True(t, scouted.shelves.plots.Fetch(column, row, new(plot)))
	assert.False(t, scouted.shelves.plots.Fetch(column+scoutedPlots, row, new(plot)))
	assert.False(t, plain.shelves.plots.Fetch(column, row, new(plot)))
}
