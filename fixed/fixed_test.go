package fixed_test

import (
	"math"
	"math/big"
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func exact(n fixed.Num) *big.Int { return big.NewInt(int64(n)) }

func within(t *rapid.T, limit int) fixed.Num {
	return fixed.Num(rapid.Int64Range(-int64(fixed.Int(limit)), int64(fixed.Int(limit))).Draw(t, "num"))
}

func vector(t *rapid.T, limit int) fixed.Vec3 {
	return fixed.Vec3{X: within(t, limit), Y: within(t, limit), Z: within(t, limit)}
}

func requireNear(t require.TestingT, want, got fixed.Vec3) {
	require.InDelta(t, 0, float(got.Sub(want).Length()), 1e-4, "want %v, got %v", want, got)
}

func TestMulAndDivAreExactOrPanic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := within(t, math.MaxInt32), within(t, math.MaxInt32)
		check := func(want *big.Int, operation func(fixed.Num) fixed.Num) {
			if want.IsInt64() {
				require.Equal(t, want.Int64(), int64(operation(b)))
			} else {
				require.PanicsWithValue(t, fixed.ErrOverflow, func() { operation(b) })
			}
		}
		product := new(big.Int).Mul(exact(a), exact(b))
		check(product.Rsh(product, fixed.FracBits), a.Mul)
		if b != 0 {
			scaled := new(big.Int).Lsh(exact(a), fixed.FracBits)
			check(scaled.Quo(scaled, exact(b)), a.Div)
		}
	})
}

func TestOverflowPanics(t *testing.T) {
	far := fixed.Vec3{X: fixed.Int(47_000)}
	for name, operation := range map[string]func(){
		"int":    func() { fixed.Int(1 << 31) },
		"square": func() { far.X.Mul(far.X) },
		"dot":    func() { far.Dot(far) },
		"cross":  func() { far.Cross(fixed.Vec3{Y: far.X}) },
		"length": func() { fixed.Vec3{X: fixed.Max, Y: fixed.Max}.Length() },
		"zero":   func() { fixed.One.Div(0) },
		"root":   func() { (-fixed.One).Sqrt() },
		"exp":    func() { fixed.Exp(fixed.Int(22)) },
	} {
		assert.PanicsWithValue(t, fixed.ErrOverflow, operation, name)
	}
}

func TestRootsAreExactAtAnyDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := vector(t, 1e9)
		sum := new(big.Int)
		for _, n := range []fixed.Num{v.X, v.Y, v.Z} {
			sum.Add(sum, new(big.Int).Mul(exact(n), exact(n)))
		}
		require.Equal(t, sum.Sqrt(sum).Int64(), int64(v.Length()))
		scaled := new(big.Int).Lsh(exact(v.X.Abs()), fixed.FracBits)
		require.Equal(t, scaled.Sqrt(scaled).Int64(), int64(v.X.Abs().Sqrt()))
	})
}

func TestFloorAndFracSplitANumber(t *testing.T) {
	n := fixed.Ratio(-5, 4)
	assert.Equal(t, -2, n.Floor())
	assert.Equal(t, -1, n.Round())
	assert.Equal(t, fixed.Ratio(3, 4), n.Frac())
}

func TestFunctionsMatchTheirFloatCounterparts(t *testing.T) {
	for angle := -fixed.Int(20); angle < fixed.Int(20); angle += fixed.One / 97 {
		sin, cos := fixed.SinCos(angle)
		require.InDelta(t, math.Sin(float(angle)), float(sin), 1e-8)
		require.InDelta(t, math.Cos(float(angle)), float(cos), 1e-8)
		require.InDelta(t, float(fixed.WrapAngle(angle)), float(fixed.Atan2(sin*900, cos*900)), 1e-8)
		power := math.Exp(float(angle))
		require.InDelta(t, power, float(fixed.Exp(angle)), 1e-8*max(power, 1))
	}
	assert.Zero(t, fixed.Atan2(0, 0))
	assert.Zero(t, fixed.Exp(-fixed.Int(1000)))
}

func TestAxesFollowTheCompass(t *testing.T) {
	east, up, north := fixed.Vec3{X: fixed.One}, fixed.Vec3{Y: fixed.One}, fixed.Vec3{Z: -fixed.One}
	requireNear(t, north, fixed.Direction(0, 0))
	requireNear(t, east, fixed.Direction(fixed.Radians(fixed.Int(90)), 0))
	requireNear(t, up, fixed.Direction(0, fixed.HalfPi))
	requireNear(t, up, east.Cross(north))
	requireNear(t, up.Scale(-fixed.One), fixed.Euler(0, 0, fixed.HalfPi).Rotate(east))
}

func TestRotationsAgreeWithDirections(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		yaw, pitch, v := within(t, 3), within(t, 1), vector(t, 100)
		rotation, direction := fixed.Euler(yaw, pitch, within(t, 3)), fixed.Direction(yaw, pitch)
		requireNear(t, direction, rotation.Rotate(fixed.Vec3{Z: -fixed.One}))
		requireNear(t, v, rotation.Inverse().Rotate(rotation.Rotate(v)))
		requireNear(t, direction, direction.Scale(fixed.Int(70_000)).Unit())
		requireNear(t, direction, direction.Scale(fixed.Int(5)).Limit(fixed.One))
		require.InDelta(t, float(yaw), float(direction.Yaw()), 1e-7)
		require.InDelta(t, float(pitch), float(direction.Pitch()), 1e-7)
	})
}

func TestParseRoundsToTheNearestStep(t *testing.T) {
	for text, want := range map[string]fixed.Num{
		"7": 7 * fixed.One, "-0.5": -fixed.Half, "+0.1": 429496730, "-0.1": -429496730, "010": 10 * fixed.One,
		"3.14159265358979323846": fixed.Pi,
	} {
		got, err := fixed.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{"", "1e3", "nan", "1/2", ".5", "2147483648"} {
		_, err := fixed.Parse(text)
		require.ErrorContains(t, err, text)
	}
	assert.Equal(t, "-1.2500", fixed.Ratio(-5, 4).String())
}

func TestMixFlipsHalfTheBits(t *testing.T) {
	const samples = 1000
	for bit := range 64 {
		flipped := 0
		for x := range uint64(samples) {
			flipped += bits.OnesCount64(fixed.Mix(x) ^ fixed.Mix(x^1<<bit))
		}
		require.InDelta(t, 32, float64(flipped)/samples, 1, "bit %d", bit)
	}
}

func TestStreamsRepeatDifferAndSpreadEvenly(t *testing.T) {
	stream, same, swapped := fixed.NewStream(1, 2, 3), fixed.NewStream(1, 2, 3), fixed.NewStream(1, 3, 2)
	first := stream.Uint64()
	assert.Equal(t, first, same.Uint64())
	assert.NotEqual(t, first, swapped.Uint64())

	var counts [4]int
	for range 4000 {
		counts[stream.Between(-2*fixed.One, 2*fixed.One).Floor()+2]++
	}
	for _, count := range counts {
		assert.InDelta(t, 1000, count, 100)
	}
}
