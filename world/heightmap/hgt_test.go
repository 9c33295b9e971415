package heightmap

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

func TestTheRealTileHasItsKnownValues(t *testing.T) {
	m := openRealTile(t)
	heights := heightsOf(m, world.Square(0, 0, 1201))
	assert.Equal(t, []world.Height{115 * metre, 1908 * metre}, []world.Height{slices.Min(heights), slices.Max(heights)})
	assert.Equal(t, 875*1201+836, slices.Index(heights, 1908*metre))
	assert.InDeltaSlice(t, []float64{66, 93}, []float64{metresOf(m.cellX), metresOf(m.cellZ)}, 0.5)
	assert.Equal(t, world.Rect{X1: 79_310, Z1: 111_195}, m.Bounds())
	assert.InDelta(t, 1908, metresOf(near(m, 836, 875).Ground.Metres()), 0.1, "in play")
	assert.Equal(t, 115*metre, at(m, -20_000, 0).Ground, "the plain")
}

func TestMountWashingtonIsForestedUpToItsTreeLine(t *testing.T) {
	summit := world.Square(55_250/8, 81_080/8, 1)
	all := survey(openRealTile(t), summit.Grow(500), world.TreeCell)
	between := func(low, high world.Height) []world.Sample {
		return slices.DeleteFunc(slices.Clone(all), func(s world.Sample) bool { return s.Ground < low*metre || s.Ground > high*metre })
	}
	assert.Greater(t, shareOf(between(600, 1200), hasTree), 0.7)
	assert.InDelta(t, 0.35, shareOf(between(1300, 1400), hasTree), 0.25)
	assert.Less(t, shareOf(between(1500, 2000), hasTree), 0.001)
	assert.Zero(t, shareOf(between(0, 1500), isOf(world.Snow)))
}

func TestATileIsSpacedByTheLatitudeInItsName(t *testing.T) {
	coarse, fine := make([]byte, 2*1201*1201), words(binary.BigEndian, 3601, 3601, func(_, _ int) int { return 1 })
	for _, c := range []struct {
		name string
		file []byte
		want []float64
	}{
		{"N00E010.hgt", coarse, []float64{92.659, 92.663}},
		{"s60w070.HGT", coarse, []float64{47.030, 92.663}},
		{"N89E000 (1).hgt", coarse, []float64{0.809, 92.663}},
		{"N60E005.SRTMGL1.hgt", fine, []float64{15.210, 30.888}},
	} {
		m := open(t, Files{Heights: save(t, c.name, c.file)})
		assert.InDeltaSlice(t, c.want, []float64{metresOf(m.cellX), metresOf(m.cellZ)}, 0.001, c.name)
	}
}

func TestLandBelowTheSeaIsDryAndHasAPlain(t *testing.T) {
	m := openTile(t, "N31E035.hgt", func(column, _ int) int { return column - 400 })
	assert.Equal(t, []world.Height{-metre, 0, metre}, heightsOf(m, world.Rect{X0: 399, X1: 402, Z1: 1}))
	for _, column := range []int{-50, 10, 400} {
		s := near(m, column, 600)
		assert.InDelta(t, max(column, 0)-400, metresOf(s.Ground.Metres()), 0.1)
		assert.Equal(t, world.Dry, s.Water)
	}
	assert.Equal(t, []world.Height{-400 * metre, -400 * metre}, []world.Height{m.Floor(), m.Grid().Floor()})
}

func TestLevelGroundAtZeroIsSea(t *testing.T) {
	m := openTile(t, "N20W157.hgt", func(column, row int) int { return max(500-5*max(column-200, 200-column, row-600, 600-row), 0) })
	for _, column := range []int{-500, 50, 600} {
		s := near(m, column, 600)
		assert.Equal(t, []world.Height{0, -seaDepth}, []world.Height{s.Water, s.Ground}, column)
	}
	assert.Equal(t, world.Dry, near(m, 200, 600).Water)
	assert.Equal(t, []world.Height{5 * metre, 0, 0}, heightsOf(m, world.Rect{X0: 299, Z0: 600, X1: 302, Z1: 601}))
	x, z := m.Start()
	assert.InDelta(t, 5, metresOf(at(m, x.Round(), z.Round()).Ground.Metres()), 0.1, "a flight starts ashore")

	coast := survey(m, world.Square(299*87/8, 600*93/8, 1).Grow(60), world.TreeCell)
	assert.Positive(t, shareOf(coast, hasTree))
	assert.Zero(t, shareOf(coast, func(s *world.Sample) bool { return hasTree(s) && s.Water > s.Ground }))
}

func TestVoidsAreFilledToTheSlopeAroundThem(t *testing.T) {
	slope := func(column, row int) int { return 2*column - row - 300 }
	m := openTile(t, "N44W072.hgt", func(column, row int) int {
		if column > 300 && column < 500 && row > 100 && row < 250 || (7*column+13*row)%97 == 0 {
			return void
		}
		return slope(column, row)
	})
	inner := world.Rect{X0: 1, Z0: 1, X1: 600, Z1: 400}
	heights, worst := heightsOf(m, inner), 0
	for column, row := range inner.Points {
		miss := int(heights[inner.Index(column, row)]/metre) - slope(column, row)
		worst = max(worst, miss, -miss)
	}
	assert.LessOrEqual(t, worst, 8, "metres, in a void with 550 m of relief")
}

func TestFillingKeepsEverySampleAndStaysWithinThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPlane[uint16](rapid.IntRange(1, 40).Draw(t, "columns"), rapid.IntRange(1, 40).Draw(t, "rows"), fixed.One, fixed.One)
		known := rapid.MapOfN(rapid.IntRange(0, len(p.values)-1), rapid.Uint16Min(1), 1, 30).Draw(t, "known")
		low, high := uint16(largestValue), uint16(0)
		for i, value := range known {
			p.values[i], low, high = value, min(low, value), max(high, value)
		}
		require.True(t, fillVoids(&p))
		for i, value := range known {
			require.Equal(t, value, p.values[i])
		}
		require.Equal(t, []uint16{low, high}, []uint16{slices.Min(p.values), slices.Max(p.values)})
	})
}
