// Package terrain generates land from a recipe, as a function of place alone.
//
// Slow dials set the regions (dials.go). A lattice of nodes, each draining to its lowest neighbour, is
// the river network (drainage.go), and the land rises with the distance from it (outline.go). That
// outline is sampled every 128 m and doubled in resolution down to 8 m, and each doubling cuts gullies
// down the slopes that the last one left (gullies.go). Towns and river beds are pressed into the result
// (relief.go), which is smoothed to the grid that was asked for and painted (survey.go).
//
// Heights and dials are Q16, and lengths on the map are in the units of a noise.Place.
package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
)

const (
	one     = q16.One
	percent = one / 100
	metre   = noise.Metre
)

type place = noise.Place

// inQ16 turns a length on the map into Q16 metres.
func inQ16(length int64) int64 { return length << (q16.Bits - noise.PlaceBits) }

// Terrain is a world.Source.
type Terrain struct {
	seed    uint64
	regions regions
	painter *world.Painter

	valleys                         int64 // from one node of the drainage to the next
	gullies, rivers, lakes          int64
	meander                         [4]noise.Octave
	peaks, woods, dunes, roughening [2]noise.Octave

	density int64
	listed  []site // that the recipe placed
	start   place
	bounds  world.Rect

	shelves shelves
}

// New makes a recipe's land. The seed picks it, unless the recipe has one of its own.
func New(r *recipe.Recipe, seed uint64) (*Terrain, error) {
	if r.Seed != nil {
		seed = r.Seed.Value
	}
	valleysM := int64(r.Erosion.Valleys.Floor())
	t := &Terrain{
		seed: fixed.Mix(seed), regions: newRegions(r, seed), painter: world.NewPainter(r.Cover),
		valleys: valleysM * metre, gullies: q16.Of(r.Erosion.Gullies), rivers: q16.Of(r.Erosion.Rivers), lakes: q16.Of(r.Erosion.Lakes),
		density: q16.Of(r.Settle.Density), shelves: newShelves(),
	}
	for i, spacingM := range [...]int64{valleysM * 7 / 10, valleysM * 7 / 10, 430, 430} {
		t.meander[i] = noise.NewOctave(seed, 100+uint64(i), spacingM)
	}
	noise.Fill(t.peaks[:], seed, 110, valleysM*3/2)
	noise.Fill(t.woods[:], seed, 120, 1500)
	t.dunes = [...]noise.Octave{noise.NewOctave(seed, 125, 260), noise.NewOctave(seed, 126, 500)}
	noise.Fill(t.roughening[:], seed, 130, 7)

	s := newSurveyor(t)
	if err := s.placeTowns(r.Towns); err != nil {
		return nil, err
	}
	t.bounds = s.extent()
	if r.Start == nil {
		t.start = s.findStart()
		return t, nil
	}
	t.start = placeOf(r.Start)
	if err := s.checkStart(); err != nil {
		return nil, err
	}
	return t, nil
}

func placeOf(p recipe.Point) place { return noise.PlaceOf(p[0], p[1]) }

// NewSurveyor takes a few megabytes.
func (t *Terrain) NewSurveyor() world.Surveyor { return newSurveyor(t) }

// Bounds holds the recipe's areas and towns, in metres.
func (t *Terrain) Bounds() world.Rect { return t.bounds }

func (t *Terrain) extent() (all world.Rect) {
	for _, a := range t.regions.areas {
		all = all.Union(metreGrid.around(a.from, a.at(a.length), (a.inner+a.outer)*2/3))
	}
	for _, s := range t.listed {
		all = all.Union(s.bounds.Grow(500))
	}
	return all
}

// deepestM is where the sea bed stops, however far smoothing overshoots at the foot of a cliff.
const deepestM = recipe.LowestM - 80

// Floor is under the deepest sea that a recipe may ask for.
func (t *Terrain) Floor() world.Height { return (deepestM - 20) * world.Metre }

// Start is on dry, open land if there is any near the origin, with the best view to the north.
func (t *Terrain) Start() (x, z fixed.Num) { return noise.Metres(t.start.X), noise.Metres(t.start.Z) }
