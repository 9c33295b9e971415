package terrain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// drive goes along the middle of a road, and gives the first thing that would stop a tank.
func drive(land *world.Land, r *road) (obstacle string, at fixed.Vec3) {
	at = position(r.points[0], r.heights[0])
	for i := range r.legs {
		leg := newLine(r.points[i], r.points[i+1])
		for along := int64(0); along < leg.length; along += 2 * metre {
			next, eye := position(leg.at(along), 0), fixed.Vec3{Y: 2 * fixed.One}
			next.Y = land.Footing(fixed.Vec3{X: next.X, Y: at.Y + fixed.One, Z: next.Z})
			_, blocked := land.Trace(at.Add(eye), next.Add(eye))
			switch {
			case (next.Y - at.Y).Abs() > fixed.One*3/2:
				return "a step", next
			case blocked:
				return "a wall", next
			case next.Y == land.Height(next.X, next.Z) && land.Surface(next.X, next.Z) != world.Road:
				return land.Surface(next.X, next.Z).String(), next
			}
			at = next
		}
	}
	return "", at
}

func TestEveryRoadCanBeDrivenFromTownToTown(t *testing.T) {
	roads, spans := 0, 0
	check := func(name string, source *Terrain) {
		s, land := newSurveyor(source), world.NewLand(source)
		for r := range s.roadsNear(nearStart(source, 7000)) {
			s.grade(r)
			obstacle, at := drive(land, r)
			assert.Empty(t, obstacle, "%s at %v", name, at)
			roads++
			for i := range r.legs {
				if middle := r.span(i).At; r.bridged[i] && land.Surface(middle.X, middle.Z) == world.Water {
					spans++
					assert.Greater(t, middle.Y-land.Height(middle.X, middle.Z), fixed.Int(10), "%s has no room under %v", name, middle)
				}
			}
		}
	}
	for seed := range uint64(4) {
		check(fixed.Int(int(seed)).String(), endless(seed))
	}
	for _, entry := range Worlds()[1:] {
		if source, hasRecipe := must(Open(entry.Key, 1)).(*Terrain); hasRecipe {
			check(entry.Key, source)
		}
	}
	assert.Greater(t, roads, 60)
	assert.Greater(t, spans, 10)
}

func TestStructuresStandOnTheGroundClearOfTreesAndEachOther(t *testing.T) {
	for seed := range uint64(3) {
		source := endless(seed + 20)
		land, whole, parts := world.NewLand(source), nearStart(source, 8192).Squares(2048), source.NewSurveyor()
		var all []structure.Structure
		for column, row := range whole.Points {
			all = parts.Structures(all, world.Square(column, row, 2048))
		}
		atOnce := source.NewSurveyor().Structures(nil, world.Square(whole.X0, whole.Z0, 2048).Union(world.Square(whole.X1-1, whole.Z1-1, 2048)))
		seen := map[fixed.Vec3]structure.Structure{}
		for _, s := range atOnce {
			seen[s.At.Flat()] = s
		}
		require.Len(t, seen, len(atOnce), "two share a place")
		require.Len(t, all, len(atOnce))
		for _, s := range all {
			require.Equal(t, seen[s.At.Flat()], s)
			if land.Surface(s.At.X, s.At.Z) == world.Water || s.Kind == structure.Span {
				continue
			}
			// Foundations go 4 m down. A pylon on rough ground may lose some of its legs in it.
			buriedM := float(land.Height(s.At.X, s.At.Z) - s.At.Y)
			assert.True(t, buriedM > -4 && (buriedM < 2 || s.Kind == structure.Pylon && buriedM < 8), "%v at %v is %.1f m deep", s.Kind, s.At, buriedM)
			column, row := (s.At.X / 8).Round(), (s.At.Z / 8).Round()
			assert.False(t, land.Tree(column, row).Standing(), "a tree grows through the %v at %v", s.Kind, s.At)
		}
	}
}
