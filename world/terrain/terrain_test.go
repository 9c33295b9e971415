package terrain

import (
	"hash/maphash"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/recipe"
	"voxelstrike/world/structure"
)

func endless(seed uint64) *Terrain { return must(New(must(recipe.Load(recipe.Default)), seed)) }

func survey(s world.Surveyor, r world.Rect, cellM int) []world.Sample {
	samples := make([]world.Sample, r.Area())
	s.Survey(samples, r, fixed.Int(cellM))
	return samples
}

func around(x, z fixed.Num, reachM int) world.Rect {
	return world.Rect{X0: x.Floor(), Z0: z.Floor(), X1: x.Floor(), Z1: z.Floor()}.Grow(reachM)
}

func nearStart(source world.Source, reachM int) world.Rect {
	x, z := source.Start()
	return around(x, z, reachM)
}

func TestAPointIsTheSameHoweverItIsAskedFor(t *testing.T) {
	source := endless(1)
	used := source.NewSurveyor()
	// Towns, roads and bridges are where most can go wrong.
	landmarks := used.Structures(nil, nearStart(source, 12_000))
	landmarks = slices.CompactFunc(landmarks, func(a, b structure.Structure) bool { return (a.At.X - b.At.X).Abs() < fixed.Int(300) })
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.SampledFrom(landmarks).Draw(t, "landmark").At
		if rapid.Bool().Draw(t, "far") {
			at.X += fixed.Int(rapid.IntRange(-99_000_000, 99_000_000).Draw(t, "east"))
		}
		cellM := 1 << rapid.IntRange(0, 8).Draw(t, "level")
		whole := around(at.X/fixed.Num(cellM), at.Z/fixed.Num(cellM), 70)
		want := survey(source.NewSurveyor(), whole, cellM)
		for range 6 {
			x, z := rapid.IntRange(whole.X0, whole.X1-1).Draw(t, "x"), rapid.IntRange(whole.Z0, whole.Z1-1).Draw(t, "z")
			part := world.Rect{X0: x, Z0: z, X1: x + rapid.IntRange(1, 90).Draw(t, "width"), Z1: z + rapid.IntRange(1, 9).Draw(t, "depth")}.Intersect(whole)
			if rapid.Bool().Draw(t, "cell") { // as the simulation asks
				part = part.Intersect(world.Rect{X0: x, Z0: z, X1: x + 2, Z1: z + 2})
			}
			got := survey(used, part, cellM)
			for x, z := range part.Points {
				if got[part.Index(x, z)] != want[whole.Index(x, z)] {
					require.Equal(t, want[whole.Index(x, z)], got[part.Index(x, z)], "at %d, %d", x, z)
				}
			}
		}
	})
}

func TestWindowsGetTheSameBytesFromAnyNumberOfBuildersByAnyWay(t *testing.T) {
	source, seed := endless(2), maphash.MakeSeed()
	layout := world.Layout{Levels: 7, Cell: fixed.One, Width: 256, Depth: 256}
	x, z := source.Start()
	fill := func(builders int, way ...int) (sum uint64) {
		type texel struct {
			world.Height
			world.Cover
			world.Finish
		}
		held, land, w := make([]texel, 7*256*256), world.NewLand(source), world.NewWindows(source, layout, builders)
		defer w.Close()
		for _, offM := range append(way, 0) {
			settle(w, land, fixed.Vec3{X: x + fixed.Int(offM), Z: z - fixed.Int(1400+offM/2)}, func(p *world.Patch) {
				for x, z := range p.Rect.Points {
					i := p.Rect.Index(x, z)
					held[p.Level<<16|z&255<<8|x&255] = texel{p.Heights[i], p.Covers[i], p.Finishes[i]}
				}
			})
		}
		for _, t := range held {
			sum = fixed.Mix(sum ^ maphash.Comparable(seed, t))
		}
		return sum
	}
	want := fill(1)
	assert.Equal(t, []uint64{want, want, want}, []uint64{fill(2, -5000, -90), fill(3, 40_000, 700, 33), fill(8, 17)})
}

func TestTheLandLiesBetweenFloorAndPeak(t *testing.T) {
	for i, entry := range Worlds() {
		source, dice := must(Open(entry.Key, uint64(i))), fixed.NewStream(uint64(i))
		surveyor, area := source.NewSurveyor(), nearStart(source, 10_000).Squares(8*world.BlockM)
		if entry.Key == recipe.Default {
			area = area.Grow(200)
		}
		tightest, slack, blocks := math.Inf(1), 0.0, 0.0
		for range 8 + area.Width()/4 {
			column, row := area.X0+int(dice.Uint64()%uint64(area.Width())), area.Z0+int(dice.Uint64()%uint64(area.Depth()))
			square := world.Square(column, row, 8*world.BlockM)
			samples := survey(surveyor, square, 1)
			for column, row := range square.Squares(world.BlockM).Points {
				block, highest := world.Square(column, row, world.BlockM), source.Floor()
				for x, z := range block.Points {
					s := &samples[square.Index(x, z)]
					if highest = max(highest, s.Top()); s.Ground < source.Floor() {
						require.Failf(t, "under the floor", "%s at %d, %d", entry.Key, x, z)
					}
				}
				spare := float((surveyor.Peak(fixed.Int(block.X0), fixed.Int(block.Z0)) - highest).Metres())
				require.GreaterOrEqual(t, spare, 0.0, "%s at %d, %d", entry.Key, block.X0, block.Z0)
				tightest, slack, blocks = min(tightest, spare), slack+spare, blocks+1
			}
		}
		t.Logf("%s: %.1f m to spare at the least, and %.1f m on average", entry.Key, tightest, slack/blocks)
	}
}

// regionsOf names the region of each square of 2 km, in a square of 130 km.
func regionsOf(source world.Source) map[string]int {
	const side, squares = 16, 64
	area, found := world.Square(0, 0, side*squares), map[string]int{}
	samples := survey(source.NewSurveyor(), area, 128)
	for column, row := range area.Squares(side).Points {
		var surfaces [world.Water + 1]int
		low, high, canopy := 10_000*world.Metre, world.Height(0), 0
		for x, z := range world.Square(column, row, side).Points {
			s := samples[area.Index(x, z)]
			if s.Water > s.Ground {
				s.Surface = world.Water
			}
			surfaces[s.Surface]++
			low, high, canopy = min(low, s.Top()), max(high, s.Top()), canopy+int(s.Canopy)
		}
		share := func(s world.Surface) int { return surfaces[s] * 100 / (side * side) }
		reliefM := int((high - low) / world.Metre)
		for name, is := range map[string]bool{
			"open sea": share(world.Water) == 100, "coast": low == 0 && share(world.Water) > 25 && share(world.Water) < 75,
			"plain": share(world.Grass) > 90 && reliefM < 80 && canopy < 50*side*side, "forest": canopy > 190*side*side,
			"ridges": reliefM > 750, "snow": share(world.Snow) > 60, "desert": share(world.Sand) > 85,
			"canyons": share(world.Sand) > 40 && share(world.Rock) > 15,
		} {
			if is {
				found[name]++
			}
		}
	}
	return found
}

func TestEverySeedHasEveryRegionAndKindOfStructure(t *testing.T) {
	for seed := range uint64(5) {
		source := endless(seed + 10)
		regions := regionsOf(source)
		t.Log(regions)
		for _, name := range []string{"open sea", "coast", "plain", "forest", "ridges", "snow", "desert", "canyons"} {
			assert.Greater(t, regions[name], 20, "seed %d has hardly any %s", seed, name)
		}
		var kinds [structure.Kinds]bool
		for _, s := range source.NewSurveyor().Structures(nil, nearStart(source, 30_000)) {
			kinds[s.Kind] = true
		}
		assert.Equal(t, -1, slices.Index(kinds[:], false), "seed %d lacks that kind of structure", seed)
	}
}

func TestTheLandNeverRepeats(t *testing.T) {
	surveyor, seen := endless(1).NewSurveyor(), map[[4]world.Height]bool{}
	for _, periodM := range []int{1 << 12, 1 << 16, 1 << 20, 1 << 24, 2300 * 256, parishM * 256} {
		for nth := 1; nth <= 3; nth += 2 {
			for _, at := range []world.Rect{world.Square(nth*periodM/16, 0, 2), world.Square(0, -nth*periodM/16, 2)} {
				s := survey(surveyor, at, 8)
				heights := [...]world.Height{s[0].Ground, s[1].Ground, s[2].Ground, s[3].Ground}
				require.False(t, seen[heights], at)
				seen[heights] = true
			}
		}
	}
}

func TestEveryWorldStartsOnDryOpenGround(t *testing.T) {
	starts := map[fixed.Num]bool{}
	check := func(key string, seed uint64) {
		land := world.NewLand(must(Open(key, seed)))
		x, z := land.Source().Start()
		at := fixed.Vec3{X: x, Y: land.Height(x, z), Z: z}
		assert.NotEqual(t, world.Water, land.Surface(x, z), "%s %d", key, seed)
		assert.Empty(t, land.Standing(nil, at, fixed.Int(30)), "%s %d", key, seed)
		assert.Less(t, (land.Height(x, z-fixed.Int(50)) - at.Y).Abs(), fixed.Int(15), "%s %d", key, seed)
		starts[at.Y] = true
	}
	for seed := range uint64(20) {
		check(recipe.Default, seed)
	}
	assert.Len(t, starts, 20, "seeds differ")
	for _, entry := range Worlds() {
		check(entry.Key, 1)
	}
}
