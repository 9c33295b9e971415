package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/recipe"
)

// shelves hold what takes a surveyor longest to work out.
type shelves struct {
	plots    *world.Shelf[plot]
	sketches *world.Shelf[sketch]
	sites    *world.Shelf[site]
	// Each town has two roads.
	roads, listedRoads [2]*world.Shelf[road]
}

// The sides of the shelves hold 2.4 km all round, 5 km, and the towns whose roads reach there.
const scoutedPlots, scoutedSketches, scoutedParishes = 39, 21, 8

func newShelves() shelves {
	s := shelves{
		plots: world.NewShelf[plot](scoutedPlots, scoutedPlots), sketches: world.NewShelf[sketch](scoutedSketches, scoutedSketches),
		sites: world.NewShelf[site](scoutedParishes, scoutedParishes),
	}
	for nth := range s.roads {
		s.roads[nth], s.listedRoads[nth] = world.NewShelf[road](scoutedParishes, scoutedParishes), world.NewShelf[road](recipe.MaxTowns, 1)
	}
	return s
}

func (s *shelves) roadsOf(k key, nth int) *world.Shelf[road] {
	if k.row == listedRow {
		return s.listedRoads[nth]
	}
	return s.roads[nth]
}

// NewScout implements [world.Scoutable].
func (t *Terrain) NewScout() world.Scout {
	s := newSurveyor(t)
	return func(x, z fixed.Num, withinM int) {
		for k := range s.roadKeysNear(world.Square(x.Floor(), z.Floor(), 1).Grow(withinM)) {
			s.scoutTown(k)
		}
		t.shelves.sketches.StockAround(x, z, withinM, sketchCells<<sketchGrid, s.drawSketch)
		t.shelves.plots.StockAround(x, z, withinM, 1<<plotGrid, s.drawPlot)
	}
}

func (s *surveyor) scoutTown(k key) {
	if k.row != listedRow {
		s.shelves.sites.Stock(k.column, k.row, func(into *site, _, _ int) { *into = *s.site(k) })
	}
	for nth := range 2 {
		s.shelves.roadsOf(k, nth).Stock(k.column, k.row, func(into *road, _, _ int) {
			r := s.road(k, nth)
			if r.legs > 0 {
				s.grade(r)
			}
			*into = *r
		})
	}
}
