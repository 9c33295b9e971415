package world

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

func metres(low, high int) *rapid.Generator[fixed.Num] {
	return rapid.Map(rapid.IntRange(low*64, high*64), func(n int) fixed.Num { return fixed.Ratio(n, 64) })
}

// craters land within a square round the origin, so that they overlap and cross tiles.
func craters(halfM int) *rapid.Generator[Crater] {
	return rapid.Custom(func(t *rapid.T) Crater {
		return Crater{
			X: metres(-halfM, halfM).Draw(t, "x"), Z: metres(-halfM, halfM).Draw(t, "z"),
			Radius: metres(1, 24).Draw(t, "radius"), Depth: metres(0, 6).Draw(t, "depth"),
		}
	})
}

func landWith(source Source, dug ...Crater) *Land {
	land := NewLand(source)
	for _, c := range dug {
		land.Dig(c)
	}
	return land
}

func TestAHeightDependsOnTheLogAloneWhateverWasAskedOrTakenBack(t *testing.T) {
	source := NewHills(1)
	rapid.Check(t, func(t *rapid.T) {
		land, follower := NewLand(source), NewLand(source)
		var log []Crater
		marks := []Mark{land.Mark()}
		points := rapid.SliceOfN(metres(-40, 40), 40, 40).Draw(t, "points")
		heights := func(l *Land) (all []fixed.Num) {
			for i := 0; i < len(points); i += 2 {
				all = append(all, l.Height(points[i], points[i+1]))
			}
			return all
		}
		for range 8 {
			if keep := rapid.IntRange(0, 3*len(log)).Draw(t, "keep"); keep < len(log) {
				land.Rewind(marks[keep])
				log, marks = log[:keep], marks[:keep+1]
			}
			log = append(log, craters(30).Draw(t, "crater"))
			land.Dig(log[len(log)-1])
			marks = append(marks, land.Mark())
			follower.Follow(land)
			require.Equal(t, heights(land), heights(follower))
		}
		fresh := landWith(source, log...)
		require.Equal(t, heights(fresh), heights(land))
		require.Equal(t, fresh.Mark(), follower.Mark())
	})
}

func TestTheMarkTellsLogsApart(t *testing.T) {
	source, one := NewHills(1), fixed.One
	seen := map[Mark]bool{}
	for _, log := range [][]Crater{
		{}, {{0, 0, one, one}}, {{1, 0, one, one}}, {{0, 1, one, one}}, {{0, 0, one + 1, one}}, {{0, 0, one, one + 1}},
		{{0, 0, one, one}, {1, 0, one, one}}, {{1, 0, one, one}, {1, 0, one, one}},
	} {
		mark := landWith(source, log...).Mark()
		assert.False(t, seen[mark], log)
		seen[mark] = true
	}
}

func TestACraterIsABowlWithARimAndHasALimit(t *testing.T) {
	source, x := NewHills(2), fixed.Int(-1_000_000)
	crater := Crater{X: x, Radius: fixed.Int(10), Depth: fixed.Int(3)}
	whole, dug := NewLand(source), landWith(source, crater)
	liftMM := func(eastM int) int {
		return ((dug.Height(x+fixed.Int(eastM), 0) - whole.Height(x+fixed.Int(eastM), 0)) * 1000).Round()
	}
	assert.Equal(t, []int{-3000, -2100, 600, 0}, []int{liftMM(0), liftMM(-5), liftMM(10), liftMM(15)})
	for range 20 {
		dug.Dig(crater)
	}
	assert.Equal(t, []int{-10_000, 1000}, []int{liftMM(0), liftMM(10)})
}

func TestTraceFindsTheFirstGround(t *testing.T) {
	land, hits := NewLand(NewHills(3)), 0
	rapid.Check(t, func(t *rapid.T) {
		above := func(x, z fixed.Num, label string, low int) fixed.Vec3 {
			return fixed.Vec3{X: x, Y: land.Height(x, z) + metres(low, 40).Draw(t, label), Z: z}
		}
		from := above(metres(-20000, 20000).Draw(t, "x"), metres(-20000, 20000).Draw(t, "z"), "from", 1)
		to := above(from.X+metres(-300, 300).Draw(t, "east"), from.Z+metres(-300, 300).Draw(t, "south"), "to", -40)
		share, hit := land.Trace(from, to)
		if hit {
			hits++
			require.Less(t, land.clearance(from.Lerp(to, share)).Abs(), fixed.One/2)
		} else {
			share = fixed.One
		}
		for i := range fixed.Num(1000) {
			require.Greater(t, land.clearance(from.Lerp(to, share*i/1000)), -fixed.One/2)
		}
	})
	assert.Greater(t, hits, 10)
}

func TestTheHillsHaveAbout180MetresOfRelief(t *testing.T) {
	var sum Height
	for seed := range uint64(10) {
		source, low, high := NewHills(seed), 1000*Metre, -1000*Metre
		for i := range 128 * 128 {
			h := source.Sample(fixed.Int(i%128*32), fixed.Int(i/128*32), fixed.One).Ground
			low, high = min(low, h), max(high, h)
		}
		sum += high - low
	}
	assert.InDelta(t, 180, int(sum/10/Metre), 12)
}
