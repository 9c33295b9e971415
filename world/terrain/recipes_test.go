package terrain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
)

func eachFixedMap(t *testing.T, check func(t *testing.T, r *recipe.Recipe, source *Terrain)) {
	maps := 0
	for _, key := range recipe.Keys() {
		if r := must(recipe.Load(key)); r.Seed != nil {
			maps++
			t.Run(key, func(t *testing.T) {
				source, err := New(r, 1)
				require.NoError(t, err)
				check(t, r, source)
			})
		}
	}
	assert.GreaterOrEqual(t, maps, 9)
}

func fromText(text string) (*Terrain, error) {
	return New(must(recipe.Read(strings.NewReader(text))), 1)
}

func TestFixedMapsIgnoreTheSeedAndDifferFromEachOther(t *testing.T) {
	area, seen := world.Rect{}.Grow(24), [][]world.Sample(nil)
	eachFixedMap(t, func(t *testing.T, r *recipe.Recipe, source *Terrain) {
		other, land := must(New(r, 77)), survey(source.NewSurveyor(), area, 256)
		assert.True(t, slices.Equal(land, survey(other.NewSurveyor(), area, 256)), "the seed changed the land")
		assert.Equal(t, source.listed, other.listed)
		for _, earlier := range seen {
			alike := 0
			for i := range land {
				if q16.Abs(int64(land[i].Ground-earlier[i].Ground)) < int64(5*world.Metre) {
					alike++
				}
			}
			assert.Less(t, alike, len(land)/3)
		}
		seen = append(seen, land)
	})
}

func TestFixedMapsHoldTheirTownsAndJoinThemByRoad(t *testing.T) {
	eachFixedMap(t, func(t *testing.T, r *recipe.Recipe, source *Terrain) {
		require.Len(t, source.listed, len(r.Towns))
		s, land := newSurveyor(source), world.NewLand(source)
		for i, listed := range source.listed {
			assert.Equal(t, *r.Towns[i].Kind, listed.Kind)
			assert.Less(t, listed.middle.Sub(placeOf(r.Towns[i].At)).Length(), int64(leewayM+400)*metre)
			assert.Greater(t, len(s.Structures(nil, listed.bounds)), 5, "town %d is not built", i+1)
			assert.NotEqual(t, world.Water, land.Surface(listed.At.X, listed.At.Z), "town %d", i+1)
			assert.True(t, i == 0 || s.road(listed.key, 0).legs+s.road(listed.key, 1).legs > 0, "town %d has no road to an earlier one", i+1)
		}
	})
}

// parade counts the places from a start to 400 m north of it where a tank could not stand in the open.
func parade(land *world.Land, x, z fixed.Num) (bad int) {
	s := land.Source().NewSurveyor()
	for column, row := range (world.Rect{X0: -2, Z0: -8, X1: 3, Z1: 1}).Points {
		east, south := x+fixed.Int(50*column), z+fixed.Int(50*row)
		at, here := fixed.Vec3{X: east, Y: land.Height(east, south), Z: south}, survey(s, world.Square(east.Floor(), south.Floor(), 1), 1)[0]
		rise := fixed.Hypot(land.Height(east+fixed.Int(20), south)-at.Y, land.Height(east, south+fixed.Int(20))-at.Y)
		if here.Water > here.Ground || here.Canopy > 128 || rise > fixed.Int(6) || len(land.Standing(nil, at, fixed.Int(10))) > 0 {
			bad++
		}
	}
	return bad
}

func TestFixedMapsOpenOnGroundThatTanksCanHold(t *testing.T) {
	eachFixedMap(t, func(t *testing.T, _ *recipe.Recipe, source *Terrain) {
		x, z := source.Start()
		assert.LessOrEqual(t, parade(world.NewLand(source), x, z), 2)
		assert.True(t, source.Bounds().Holds(x.Floor(), z.Floor()))
	})
}

const (
	sea    = "[regions]\nelevation_m = -100\nrelief_m = 0\n"
	island = sea + "[[area]]\nat_m = [90000, -50000]\nradius_m = 3000\nelevation_m = 30\nrelief_m = 20\n"
)

func TestATownOrAStartWithNoGroundIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"start_m = [0, 0]\n" + sea:                         "start_m is in water",
		sea + "[[town]]\nkind = 'airfield'\nat_m = [0, 0]": "town 1: the airfield needs dry",
		"[[town]]\nkind = 'harbour'\nat_m = [0, 0]":        "town 1: the harbour needs a coast",
		"town = [{kind = 'city', at_m = [0, 0]}]\n[regions]\nrelief_m = 1500\n[erosion]\nvalleys_m = 800":                      "town 1: the city needs dry, fairly level",
		"start_m = [0, 0]\ntown = [{kind = 'city', at_m = [0, 0]}]\n[regions]\nrelief_m = 0\n[erosion]\nrivers = 0\nlakes = 0": "start_m is inside town 1",
	} {
		_, err := fromText(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestALoneIslandIsAsLargeAsAskedAndHoldsTheStart(t *testing.T) {
	source, dry := must(fromText(island)), 0
	for _, s := range survey(source.NewSurveyor(), source.Bounds().Squares(128), 128) {
		if s.Ground > 0 {
			dry++
		}
	}
	assert.InEpsilon(t, 3.14*2500*2500, dry*128*128, 0.3, "the coast is where the fade from 30 m to -100 m passes 0")
	x, z := source.Start()
	assert.NotEqual(t, world.Water, world.NewLand(source).Surface(x, z))
}

func TestNoRiverCrossesARecipesRunway(t *testing.T) {
	founded := 0
	for seed := range 12 {
		source, err := fromText(fmt.Sprintf("seed = %d\ntown = [{kind = 'airfield', at_m = [0, 0]}]\n[regions]\nrelief_m = 30\n[erosion]\nvalleys_m = 1200", seed))
		if err != nil {
			continue
		}
		founded++
		field, land := source.listed[0], world.NewLand(source)
		for along := -field.half.X; along < field.half.X; along += 10 * metre {
			at := position(field.outward(place{X: along}), 0)
			require.NotEqual(t, world.Water, land.Surface(at.X, at.Z), "seed %d", seed)
		}
	}
	assert.Greater(t, founded, 8)
}

// extremeRecipe writes one whose every number is likely to be at a limit.
func extremeRecipe(t *rapid.T, middle [2]int) string {
	var text strings.Builder
	number := func(low, high int) int {
		return rapid.OneOf(rapid.Just(low), rapid.Just(high), rapid.IntRange(low, high)).Draw(t, "number")
	}
	set := func(key string, low, high int) { fmt.Fprintf(&text, "%s = %d\n", key, number(low, high)) }
	point := func(key string, reach int) {
		near := func(m int) int { return min(max(m+number(-reach, reach), -1_000_000), 1_000_000) }
		fmt.Fprintf(&text, "%s = [%d, %d]\n", key, near(middle[0]), near(middle[1]))
	}
	type limit struct {
		key       string
		low, high int
	}
	dials := []limit{{"elevation_m", recipe.LowestM, 3000}, {"relief_m", 0, 1500}, {"wet", 0, 1}, {"cold_m", -3000, 3000}, {"mesa", 0, 1}, {"forest", 0, 1}, {"farms", 0, 1}}
	table := func(name string, limits ...limit) {
		fmt.Fprintln(&text, name)
		for _, l := range limits {
			set(l.key, l.low, l.high)
		}
	}
	set("seed", 0, 1<<40)
	table("[regions]", limit{"size_m", 1000, 100_000})
	for _, l := range dials {
		low := number(l.low, l.high)
		fmt.Fprintf(&text, "%s = [%d, %d]\n", l.key, low, number(low, l.high))
	}
	table("[erosion]", limit{"valleys_m", 800, 4000}, limit{"gullies", 0, 2}, limit{"rivers", 0, 3}, limit{"lakes", 0, 1})
	table("[cover]", limit{"beach_m", 0, 100}, limit{"tree_line_m", 0, 10_000}, limit{"snow_line_m", 0, 10_000}, limit{"rock_slope", 0, 10})
	table("[settle]", limit{"density", 0, 1})
	for range number(0, 3) {
		table("[[area]]", dials[:number(1, len(dials))]...)
		set("radius_m", 100, rapid.SampledFrom([]int{1500, 100_000}).Draw(t, "widest"))
		set("soft", 0, 1)
		point("at_m", 1000)
		point("to_m", rapid.SampledFrom([]int{0, 2_000_000}).Draw(t, "longest"))
	}
	if rapid.Bool().Draw(t, "town") {
		table("[[town]]\nkind = '"+rapid.SampledFrom([]string{"village", "city", "airfield", "harbour", "base"}).Draw(t, "kind")+"'", limit{"yaw_deg", -360, 360})
		point("at_m", 500)
	}
	return text.String()
}

func TestAnyRecipeThatTheLintAllowsStaysBetweenFloorAndPeak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		middle := rapid.SampledFrom([][2]int{{}, {1_000_000, -1_000_000}, {-1_000_000, 1_000_000}}).Draw(t, "middle")
		text := extremeRecipe(t, middle)
		t.Log(text)
		source, err := fromText(text)
		if err != nil {
			require.ErrorContains(t, err, "town 1")
			return
		}
		s, whole := source.NewSurveyor(), around(fixed.Int(middle[0]), fixed.Int(middle[1]), 2000)
		s.Structures(nil, whole)
		for _, sample := range survey(s, whole.Squares(32), 32) {
			if sample.Ground < source.Floor() || sample.Top() > 10_000*world.Metre {
				t.Fatalf("the ground is at %v m", sample.Ground.Metres())
			}
		}
		dice := fixed.NewStream(source.seed)
		for range 60 {
			block := world.Square(whole.X0/world.BlockM+int(dice.Uint64()%125), whole.Z0/world.BlockM+int(dice.Uint64()%125), world.BlockM)
			peak := s.Peak(fixed.Int(block.X0), fixed.Int(block.Z0))
			for _, sample := range survey(s, block, 1) {
				if sample.Ground < source.Floor() || sample.Top() > peak {
					t.Fatalf("ground at %v m or water at %v m is not between the floor and %v m in %v", sample.Ground.Metres(), sample.Water.Metres(), peak.Metres(), block)
				}
			}
		}
	})
}
