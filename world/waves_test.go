package world

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

const deepM = 400 * fixed.One

func highestSea() Sea { return SeaUnder(fixed.Vec3{X: fixed.Int(60), Z: fixed.Int(-25)}) }

func anywhen(t *rapid.T) (x, z fixed.Num, tick int64) {
	place := rapid.Int64Range(-1e8<<fixed.FracBits, 1e8<<fixed.FracBits)
	return fixed.Num(place.Draw(t, "x")), fixed.Num(place.Draw(t, "z")), rapid.Int64Range(0, 1<<31).Draw(t, "tick")
}

func TestAWavesPhaseIsExactAnywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, z, tick := anywhen(t)
		product := func(a, b int64) *big.Int { return new(big.Int).Mul(big.NewInt(a), big.NewInt(b)) }
		for _, w := range highestSea().Waves() {
			exact := product(w.EastPerM, int64(x))
			exact.Add(exact, product(w.SouthPerM, int64(z))).Rsh(exact, fixed.FracBits).Sub(exact, product(w.PerTick, tick))
			require.EqualValues(t, exact.Mod(exact, big.NewInt(int64(fixed.One))).Int64(), w.Turns(x, z, tick))
		}
	})
}

func TestTheSlopeOfWavesIsThatOfTheirHeight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const perM = 256
		x, z, tick := anywhen(t)
		height := func(east, south fixed.Num) fixed.Num { return highestSea().At(x+east, z+south, tick, 0, deepM).Height }
		step, slope := fixed.One/perM/2, highestSea().At(x, z, tick, 0, deepM).Slope
		require.Less(t, (perM*(height(step, 0)-height(-step, 0)) - slope.X).Abs(), fixed.One/5000)
		require.Less(t, (perM*(height(0, step)-height(0, -step)) - slope.Z).Abs(), fixed.One/5000)
	})
}

func TestWavesDieInTheShallowsAndAreSmallInland(t *testing.T) {
	highest := func(sea Sea, level, depth fixed.Num) (most fixed.Num) {
		for tick := range int64(2000) {
			most = max(most, sea.At(fixed.Int(int(tick)), 0, 7*tick, level, depth).Height.Abs())
		}
		return most
	}
	storm := highest(highestSea(), 0, deepM)
	assert.Greater(t, storm, 2*fixed.One)
	assert.Less(t, highest(GentleSea(), 0, deepM), 6*fixed.One/10)
	assert.Less(t, highest(highestSea(), fixed.Int(300), deepM), storm/9, "a lake")
	assert.Zero(t, highest(Sea{}, 0, deepM))
	for _, depth := range []fixed.Num{0, fixed.One / 10, fixed.One, 3 * fixed.One} {
		assert.LessOrEqual(t, highest(highestSea(), 0, depth), depth, "a trough reaches the bed")
	}
}

func TestWavesRunDownwind(t *testing.T) {
	longest := SeaUnder(fixed.Vec3{Z: fixed.Int(9)}).Waves()[0]
	metresPerTick := fixed.Num(longest.PerTick).Div(fixed.Num(longest.SouthPerM))
	assert.Equal(t, 8, (60 * metresPerTick).Round(), "metres south in a second")
	assert.InDelta(t, int64(longest.Turns(0, fixed.One, 0)), int64(longest.Turns(0, fixed.One+60*metresPerTick, 60)), 1000)
}
