package terrain

import (
	"fmt"
	"iter"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
	"voxelstrike/world/town"
)

const (
	// leewayM is how far a recipe's town may be moved, in steps of leewayStepM, to ground that suits it.
	leewayM, leewayStepM = 1200, 150
	// earthworksM is the most that the land may have to rise or fall to such a town.
	earthworksM = 60
)

// placeTowns founds each of the recipe's own towns on the nearest ground that suits it.
func (s *surveyor) placeTowns(towns []recipe.Town) error {
	for i, t := range towns {
		placed, found := s.placeTown(key{i, listedRow}, t)
		if !found {
			needs := "dry, fairly level ground"
			if *t.Kind == town.Harbour {
				needs = "a coast"
			}
			return fmt.Errorf("town %d: the %v needs %s, clear of other towns, within %d m of at_m; draw the map without it to find a place",
				i+1, *t.Kind, needs, leewayM)
		}
		s.listed = append(s.listed, placed)
	}
	return nil
}

func (s *surveyor) placeTown(k key, t recipe.Town) (placed site, found bool) {
	seed := fixed.Mix(s.seed + uint64(k.column))
	for at := range outwardFrom(placeOf(t.At)) {
		if *t.Kind == town.Harbour {
			placed, found = s.harbourNear(k, seed, at, 2*leewayStepM*metre)
		} else {
			placed, found = s.stand(k, *t.Kind, seed, at, fixed.Radians(t.Yaw)), true
		}
		if found && s.clearOfListed(&placed) && s.bears(&placed) {
			return placed, true
		}
	}
	return site{}, false
}

// outwardFrom yields a place, and then rings of places round it as far as leewayM.
func outwardFrom(middle place) iter.Seq[place] {
	return func(yield func(place) bool) {
		for ring := range int64(leewayM/leewayStepM + 1) {
			for i, count := int64(0), max(6*ring, 1); i < count; i++ {
				sin, cos := fixed.SinCos(fixed.Turn * fixed.Num(i) / fixed.Num(count))
				if !yield(middle.Add(place{X: q16.Of(sin), Z: q16.Of(cos)}.Scale(ring * leewayStepM * metre))) {
					return
				}
			}
		}
	}
}

func (s *surveyor) clearOfListed(t *site) bool {
	for i := range s.listed {
		if s.listed[i].bounds.Overlaps(t.bounds) {
			return false
		}
	}
	return true
}

// bears reports whether the land under all of a town is dry and near its level. A harbour's quay may
// stand in the sea, and a river may cross a city that stands above it, but not at its middle.
func (s *surveyor) bears(t *site) bool {
	const step = 50 * metre
	across, along := t.half.X/step+1, t.half.Z/step+1
	for column, row := range (world.Rect{X0: -int(across), Z0: -int(along), X1: int(across) + 1, Z1: int(along) + 1}).Points {
		inside := place{X: t.half.X * int64(column) / across, Z: t.half.Z * int64(row) / along}
		here := s.outline(t.outward(inside))
		river := here.shore < bankReach
		if t.Kind == town.City && inside.Length() > 2*step {
			river = here.shore < -30*metre || river && int64(here.floor) > t.height-3*one
		}
		if river || here.height < 0 && t.Kind != town.Harbour || q16.Abs(here.stepped()-t.height) > earthworksM*one {
			return false
		}
	}
	return true
}

// Roads implements [world.Roadmap].
func (s *surveyor) Roads(legs [][2]fixed.Vec3, area world.Rect) [][2]fixed.Vec3 {
	for r := range s.roadsNear(area) {
		for i := range r.legsNear(area) {
			legs = append(legs, [2]fixed.Vec3{position(r.points[i], 0), position(r.points[i+1], 0)})
		}
	}
	return legs
}
