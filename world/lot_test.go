package world_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var at, build = worldtest.At, worldtest.Build

func number(t *rapid.T, label string, low, high int) fixed.Num {
	return fixed.Ratio(rapid.IntRange(low*64, high*64).Draw(t, label), 64)
}

func point(t *rapid.T, halfM, lowM, highM int) fixed.Vec3 {
	return at(0, 0, 0).Add(fixed.Vec3{X: number(t, "x", -halfM, halfM), Y: number(t, "y", lowM, highM), Z: number(t, "z", -halfM, halfM)})
}

// jumble is structures of every kind and size, which overlap each other and a river.
func jumble(t *rapid.T) worldtest.Plot {
	plot := worldtest.Plot{Shape: worldtest.Channel(-30, 30, world.Metre, 5*world.Metre)}
	for i := range 12 {
		size := rapid.IntRange(8, 84)
		s := build(structure.Kind(rapid.IntRange(0, int(structure.Kinds)-1).Draw(t, "kind")), point(t, 130, 0, 8),
			size.Draw(t, "width"), size.Draw(t, "height"), size.Draw(t, "length"))
		s.Width, s.Length = min(s.Width, s.Length), max(s.Width, s.Length)
		s.Yaw, s.Style = number(t, "yaw", 0, 6), uint32(i)
		s.At.X += fixed.Num(i) // no two share a middle
		plot.Built = append(plot.Built, s)
	}
	return plot
}

func sorted(structures []structure.Structure) []structure.Structure {
	slices.SortFunc(structures, func(a, b structure.Structure) int {
		return cmp.Or(cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Z, b.At.Z))
	})
	return structures
}

func everything(land *world.Land) []structure.Structure {
	return sorted(land.Within(nil, world.Rect{}.Grow(200), 0))
}

// wreck harms a structure, or digs near it.
func wreck(t *rapid.T, land *world.Land, s structure.Structure, tick int) {
	if rapid.Bool().Draw(t, "digs") {
		land.Dig(world.Crater{X: s.At.X + number(t, "east", -9, 9), Z: s.At.Z, Radius: number(t, "radius", 1, 24), Depth: fixed.Int(2)})
	} else {
		land.Harm(s, s.Strength()*int32(rapid.IntRange(2, 4).Draw(t, "quarters"))/4, uint32(tick))
	}
}

func TestStructuresDependOnTheLogAloneWhateverWasAskedOrTakenBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plot := jumble(t)
		land, follower := world.NewLand(plot), world.NewLand(plot)
		marks := []world.Mark{land.Mark()}
		for tick := range 12 {
			if keep := rapid.IntRange(0, 4*len(marks)).Draw(t, "keep"); keep < len(marks) {
				land.Rewind(marks[keep])
				marks = marks[:keep+1]
			}
			wreck(t, land, plot.Built[rapid.IntRange(0, 3).Draw(t, "which")], tick)
			marks = append(marks, land.Mark())
			follower.Follow(land)
			require.Equal(t, everything(land), everything(follower))
		}
		fresh := world.NewLand(plot)
		fresh.Follow(land)
		require.Len(t, everything(fresh), len(plot.Built))
		require.Equal(t, everything(fresh), everything(land))
	})
}

func TestLotsAnswerAsEveryStructureTogetherWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plot := jumble(t)
		land := world.NewLand(plot)
		for _, s := range plot.Built[:4] {
			wreck(t, land, s, 1)
		}
		all := everything(land)
		for range 30 {
			p, distance := point(t, 150, -5, 60), number(t, "distance", 0, 70)
			near, footing := []structure.Structure{}, land.Height(p.X, p.Z)
			for _, s := range all {
				if !s.Fallen && s.Distance(p) <= distance {
					near = append(near, s)
				}
				if top, found := s.Footing(p); found {
					footing = max(footing, top)
				}
			}
			require.Equal(t, near, sorted(land.Standing([]structure.Structure{{}}, p, distance)[1:]))
			require.Equal(t, footing, land.Footing(p))
			require.GreaterOrEqual(t, land.Ceiling(p.X, p.Z), footing)
		}
	})
}

func TestTraceFindsTheFirstStructureWaterOrGround(t *testing.T) {
	walls, waters := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		plot := jumble(t)
		land := world.NewLand(plot)
		wreck(t, land, plot.Built[0], 1)
		all := everything(land)
		for range 20 {
			from, to := point(t, 200, 2, 90), point(t, 200, -20, 90)
			want := fixed.Max
			for _, s := range all {
				if share, hit := s.Enter(from, to); hit {
					want = min(want, share)
				}
			}
			share, hit := land.TraceStructures(from, to)
			require.Equal(t, want != fixed.Max, hit)
			require.True(t, !hit || share == want)

			if share, hit = land.Trace(from, to); !hit {
				share = fixed.One
			}
			require.LessOrEqual(t, share, want)
			clearance := func(p fixed.Vec3) fixed.Num { return p.Y - land.Height(p.X, p.Z) }
			for i := range fixed.Num(200) {
				require.Greater(t, clearance(from.Lerp(to, share*i/200)), -fixed.Half)
			}
			if end := from.Lerp(to, share); share == want {
				walls++
			} else if hit {
				require.Less(t, clearance(end).Abs(), fixed.Half)
				waters += min(land.Depth(end.X, end.Z).Floor(), 1)
			}
		}
	})
	assert.Greater(t, min(walls, waters), 10)
}

func TestHarmAddsUpAndNothingFallsTwice(t *testing.T) {
	house, next := build(structure.House, at(0, 0, 0), 10, 8, 10), build(structure.House, at(1, 0, 0), 10, 8, 10)
	land := world.NewLand(worldtest.Plot{Built: []structure.Structure{house, next}})
	assert.False(t, land.Harm(house, 0, 1))
	assert.Zero(t, land.Mark())
	assert.Equal(t, []bool{false, false, true}, []bool{land.Harm(house, 119, 2), land.Harm(next, 119, 3), land.Harm(house, 1, 4)})
	mark := land.Mark()
	assert.False(t, land.Harm(house, 500, 5))
	assert.Equal(t, mark, land.Mark())
	assert.Equal(t, land.Height(0, 0), at(0, 0, 0).Y, "harm digs nothing")

	house.Fallen, house.FellAt = true, 4
	assert.Equal(t, []structure.Structure{house, next}, everything(land))
}

func TestWhatStandsOnTheGroundSettlesIntoACraterAndNeverRidesItsRim(t *testing.T) {
	for kind, sinkM := range map[structure.Kind]int{structure.Pylon: 3, structure.Hangar: 3, structure.Span: 0, structure.Pier: 0, structure.Ship: 0} {
		land := world.NewLand(worldtest.Plot{Built: []structure.Structure{build(kind, at(0, 0, 0), 20, 10, 40), build(kind, at(10, 0, 0), 20, 10, 40)}})
		everything(land)
		land.Dig(world.Crater{Radius: fixed.Int(10), Depth: fixed.Int(3)})
		now := everything(land)
		assert.Equal(t, []fixed.Vec3{at(0, -sinkM, 0), at(10, 0, 0)}, []fixed.Vec3{now[0].At, now[1].At}, kind)
	}
}

func TestFootingSurfaceAndDepthAtARiver(t *testing.T) {
	land := world.NewLand(worldtest.Plot{
		Shape: worldtest.Channel(0, 100, 6*world.Metre, 2*world.Metre),
		Built: []structure.Structure{build(structure.Span, at(0, 0, 50), 12, 8, 40)},
	})
	bank, river := at(0, 0, -5), at(0, -6, 50)
	assert.Equal(t, []world.Surface{world.Grass, world.Water}, []world.Surface{land.Surface(bank.X, bank.Z), land.Surface(river.X, river.Z)})
	assert.Equal(t, []fixed.Num{0, fixed.Int(2)}, []fixed.Num{land.Depth(bank.X, bank.Z), land.Depth(river.X, river.Z)})
	assert.Equal(t, river.Y, land.Footing(at(0, -3, 50)), "under the deck")
	assert.Equal(t, bank.Y, land.Footing(at(0, 30, 50)), "over it")
}

func TestACraterFellsJustTheTreesThatFellingNames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		land := world.NewLand(worldtest.Plot{Shape: worldtest.Wood(-20, 100)})
		var named []fixed.Vec3
		for range 3 {
			p := point(t, 30, 0, 0)
			c := world.Crater{X: p.X, Z: p.Z, Radius: number(t, "radius", 1, 30)}
			for _, trunk := range land.Felling(nil, c) {
				named = append(named, trunk.At)
			}
			land.Dig(c)
			require.Equal(t, p.Y, land.Height(p.X, p.Z), "it has no depth")
			if c.Radius > fixed.Int(2) {
				require.Zero(t, land.Canopy(p.X, p.Z))
			}
		}
		var felled []fixed.Vec3
		for column, row := range (world.Rect{}).Grow(10).Points {
			tree := land.Tree(column, row)
			require.Equal(t, land.Survey(world.Square(column, row, 1), world.TreeCell)[0].Tree, tree)
			if tree == world.Felled {
				felled = append(felled, at(8*column, 0, -8*row))
			}
		}
		require.ElementsMatch(t, felled, named)
		require.Equal(t, fixed.One, land.Canopy(fixed.Int(80), 0))
	})
}
