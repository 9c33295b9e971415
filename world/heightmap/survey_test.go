package heightmap

import (
	"math/big"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// anyMap draws a small map of any spacing: a picture's, or a real place's with sea and land below it.
func anyMap(t *rapid.T) *Map {
	cell := rapid.SampledFrom([]fixed.Num{minCell, fixed.One / 3, fixed.One, 5 * fixed.Half, 9 * fixed.One, 30 * fixed.One, fixed.Ratio(661, 10), maxCell}).Draw(t, "cell")
	s := samples{plane: newPlane[uint16](rapid.IntRange(2, 9).Draw(t, "columns"), rapid.IntRange(2, 9).Draw(t, "rows"), cell, cell)}
	value := rapid.Uint16()
	s.scale = newScale(0, fixed.Int(rapid.IntRange(0, maxRelief.Floor()).Draw(t, "relief")))
	if rapid.Bool().Draw(t, "real") {
		s.plane = newPlane[uint16](s.columns, s.columns, cell, cell*7/5)
		s.scale, s.latitude = newScale(-seaValue*metre, fixed.Int(largestValue)), new(fixed.Int(44))
		value = rapid.OneOf(rapid.Just[uint16](seaValue), rapid.Just[uint16](seaValue), rapid.Uint16Range(seaValue-400, seaValue+400))
	}
	s.values = rapid.SliceOfN(value, len(s.values), len(s.values)).Draw(t, "values")
	if !rapid.Bool().Draw(t, "coloured") {
		return newMap(s, nil)
	}
	colours := newPlane[quad](rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height"), 0, 0)
	for i := range colours.values {
		dice := fixed.Mix(uint64(i))
		colours.values[i] = quad{uint8(dice), uint8(dice >> 8), uint8(dice >> 16)}
	}
	return newMap(s, &colours)
}

// anyPoint draws whole metres on or around a map, and sometimes at the end of the world.
func anyPoint(t *rapid.T, m *Map) (x, z int) {
	width, depth := m.extent()
	along := func(length fixed.Num) *rapid.Generator[int] {
		return rapid.OneOf(rapid.IntRange(0, length.Floor()), rapid.IntRange(-300, length.Floor()+300), rapid.IntRange(-1e8, 1e8))
	}
	return along(width).Draw(t, "x"), along(depth).Draw(t, "z")
}

func TestEveryPointIsBetweenTheFloorAndItsPeak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMap(t)
		x, z := anyPoint(t, m)
		x, z = x&^(world.BlockM-1), z&^(world.BlockM-1)
		for _, source := range []world.Source{m, m.Grid()} {
			peak := source.NewSurveyor().Peak(fixed.Int(x), fixed.Int(z))
			block := survey(source, world.Rect{X0: x, Z0: z, X1: x + world.BlockM + 1, Z1: z + world.BlockM + 1}, fixed.One)
			require.Zero(t, shareOf(block, func(s *world.Sample) bool { return s.Top() > peak }))
			require.Zero(t, shareOf(block, func(s *world.Sample) bool { return s.Ground < source.Floor() }))
		}
	})
}

func TestASampleIsTheSameInAnySurvey(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMap(t)
		x, z := anyPoint(t, m)
		level := rapid.IntRange(0, 6).Draw(t, "level")
		r, reused := world.Square(x>>level, z>>level, 1).Grow(3), m.NewSurveyor()
		together := survey(m, r, fixed.One<<level)
		for column, row := range r.Points {
			var alone [1]world.Sample
			reused.Survey(alone[:], world.Square(column, row, 1), fixed.One<<level)
			require.Equal(t, together[r.Index(column, row)], alone[0])
		}
	})
}

func TestTheLandPassesThroughEverySample(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cell, relief := rapid.IntRange(1, 200).Draw(t, "cell"), rapid.IntRange(0, maxRelief.Floor()).Draw(t, "relief")
		p := plane[uint16]{5, 4, fixed.Int(cell), fixed.Int(cell), rapid.SliceOfN(rapid.Uint16(), 20, 20).Draw(t, "values")}
		m := newMap(samples{plane: p, scale: newScale(0, fixed.Int(relief))}, nil)
		bare := heightsOf(m, world.Rect{X1: 5, Z1: 4})
		for i, value := range p.values {
			want, _ := big.NewRat(int64(relief)*int64(value), largestValue).Float64()
			ground := at(m, i%5*cell, i/5*cell).Ground
			require.InDelta(t, want, metresOf(ground.Metres()), 1.0/4096)
			require.Equal(t, ground, bare[i])
		}
	})
}

func TestTheCurveRoundsCreasesAndDoesNotRingAtCliffs(t *testing.T) {
	hill := shaped(9, 2, 6*fixed.One, nil, func(column, _ int) int { return 1000 - 36*(column-4)*(column-4) })
	for x := 12; x <= 36; x++ {
		assert.InDelta(t, 1000-(x-24)*(x-24), metresOf(at(hill, x, 0).Ground.Metres()), 0.01, "a parabola")
	}
	cliff := shaped(9, 9, 6*fixed.One, nil, func(column, row int) int { return 10 + 100*(column/5)*(row/5) })
	assert.Equal(t, []world.Height{10 * metre, 110 * metre}, []world.Height{at(cliff, 21, 40).Ground, at(cliff, 33, 33).Ground})
}

func TestDetailRoughensCoarseSlopesAlone(t *testing.T) {
	m := shaped(20, 20, 60*fixed.One, nil, func(column, _ int) int { return 100 + 30*max(column-10, 0) })
	relief := func(x int) world.Height {
		line := survey(m, world.Rect{X0: x, Z0: 100, X1: x + 1, Z1: 1000}, fixed.One)
		byGround := func(a, b world.Sample) int { return int(a.Ground - b.Ground) }
		return slices.MaxFunc(line, byGround).Ground - slices.MinFunc(line, byGround).Ground
	}
	assert.Zero(t, relief(210))
	assert.InDelta(t, 3, metresOf(relief(930).Metres()), 2)
}

func TestACoarseGridDoesNotAliasAFineMap(t *testing.T) {
	stripes := func(column, row int) int { return 100 * (column%2 + row%2) }
	colours := newPlane[quad](1025, 257, 0, 0)
	for i := range colours.values {
		colours.values[i] = quad{uint8(stripes(i%1025, i/1025))}
	}
	m := shaped(513, 513, fixed.One, &colours, stripes)
	for level := 2; level <= 6; level++ {
		for _, s := range survey(m, world.Square(256>>level, 256>>level, 1).Grow(2), fixed.One<<level) {
			require.Equal(t, 100*metre, s.Ground, level)
			require.EqualValues(t, 100, s.R, level)
		}
	}
}

func TestTheBareSurfaceIsBilinearAndEndsAtTheEdges(t *testing.T) {
	grid := shaped(3, 2, 4*fixed.One, nil, func(column, row int) int { return 20 * (3*row + column) }).Grid()
	height, inside := grid.Height(fixed.One, 2*fixed.One)
	assert.True(t, inside)
	assert.Equal(t, fixed.Int(35), height)
	height, _ = grid.Height(8*fixed.One, 4*fixed.One)
	assert.Equal(t, fixed.Int(100), height)
	_, inside = grid.Height(fixed.One, 5*fixed.One)
	assert.False(t, inside)
}

func TestSurveyingTakesNoMemory(t *testing.T) {
	colours := newPlane[quad](64, 64, 0, 0)
	surveyor := shaped(64, 64, 30*fixed.One, &colours, func(column, _ int) int { return column }).NewSurveyor()
	strip := make([]world.Sample, 1024*2)
	assert.Zero(t, testing.AllocsPerRun(3, func() { surveyor.Survey(strip, world.Rect{X1: 1024, Z1: 2}, world.TreeCell) }))
}
