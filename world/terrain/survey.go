package terrain

import (
	"math/bits"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
)

// surveyor is a world.Surveyor.
type surveyor struct {
	shaper
	plots    world.Cache[plot]
	sketches world.Cache[sketch]
	sites    world.Cache[site]
	roads    world.Cache[road]
	towns    world.Cache[buildings]

	// Scratch.
	spots, finished, row []spot
	nearSites            []site
	verges               []verge
}

func newSurveyor(t *Terrain) *surveyor {
	return &surveyor{
		shaper: shaper{drainage: newDrainage(t)},
		plots:  world.NewCache[plot](1 << 9), sketches: world.NewCache[sketch](1 << 9),
		sites: world.NewCache[site](1 << 11), roads: world.NewCache[road](1 << 8), towns: world.NewCache[buildings](1 << 3),
		nearSites: make([]site, 0, recipe.MaxTowns), verges: make([]verge, 0, world.BatchPoints),
	}
}

// Survey takes cells that are a whole power of two metres.
func (s *surveyor) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	g := grid(bits.TrailingZeros(uint(cell.Floor())))
	if g >= reliefGrid {
		spots := s.finish(r, g, s.sitesNear(g.metres(r.Grow(1))))
		for x, z := range r.Points {
			i := r.Index(x, z)
			s.cover(&dst[i], &spots[i], g.place(x, z), g)
		}
	} else {
		s.interpolate(dst, r, g)
	}
	if g < outlineGrid {
		sites := s.sitesNear(g.metres(r))
		for i := range sites {
			sites[i].pave(dst, r, g)
		}
	}
	if g <= paintedRoadGrid {
		s.layRoads(dst, r, g)
	}
}

// plot is the relief under a square of 128 m, for the simulation's many small questions.
type plot [plotSide * plotSide]spot

const (
	plotGrid grid = 7
	plotSide      = 1<<(plotGrid-reliefGrid) + 3
)

// reliefUnder gives the relief that a rectangle of a finer grid is smoothed from.
func (s *surveyor) reliefUnder(r world.Rect, g grid) ([]spot, world.Rect) {
	metres := g.metres(r)
	column, row := metres.X0>>plotGrid, metres.Z0>>plotGrid
	if whole := world.Square(column, row, 1<<plotGrid); metres.X1 > whole.X1+1 || metres.Z1 > whole.Z1+1 {
		under := metres.Squares(1 << reliefGrid).Grow(1)
		under.X1, under.Z1 = under.X1+1, under.Z1+1
		return s.finish(under, reliefGrid, s.sitesNear(reliefGrid.metres(under.Grow(1)))), under
	}
	under := world.Square(column, row, plotSide-3).Grow(1)
	under.X1, under.Z1 = under.X1+1, under.Z1+1
	p, known := s.plots.At(column, row)
	if !known {
		copy(p[:], s.finish(under, reliefGrid, s.sitesNear(reliefGrid.metres(under.Grow(1)))))
	}
	return p[:], under
}

// spline holds a quadratic B-spline's weights, out of 128, for the relief's nearest point and the one
// on either side, at each metre from four before that point. It cannot overshoot a cliff.
var spline = [8][3]int64{{64, 64, 0}, {49, 78, 1}, {36, 88, 4}, {25, 94, 9}, {16, 96, 16}, {9, 94, 25}, {4, 88, 36}, {1, 78, 49}}

// interpolate fills a grid finer than the relief, a row at a time.
func (s *surveyor) interpolate(dst []world.Sample, r world.Rect, g grid) {
	spots, under := s.reliefUnder(r, g)
	pitch, first, last := under.Width(), r.X0<<g>>3-1, ((r.X1-1)<<g+4)>>3+1
	s.row = world.Resized(s.row, last-first+1)
	for z := r.Z0; z < r.Z1; z++ {
		north, weights := spots[under.Index(first, z<<g>>3):], &spline[(z<<g+4)&7]
		three := spots[under.Index(first, (z<<g+4)>>3-1):]
		for i := range s.row {
			s.row[i].toward(&north[i], &north[i+pitch], int32(z<<g&7))
			s.row[i].ground = splined(weights, three[i].ground, three[i+pitch].ground, three[i+2*pitch].ground)
		}
		for x := r.X0; x < r.X1; x++ {
			var here spot
			west, near := s.row[x<<g>>3-first:], s.row[(x<<g+4)>>3-first-1:][:3]
			here.toward(&west[0], &west[1], int32(x<<g&7))
			here.ground = splined(&spline[(x<<g+4)&7], near[0].ground, near[1].ground, near[2].ground)
			s.roughen(&here, g.place(x, z), g)
			s.cover(&dst[r.Index(x, z)], &here, g.place(x, z), g)
		}
	}
}

func splined(weights *[3]int64, a, b, c int32) int32 {
	return int32((weights[0]*int64(a) + weights[1]*int64(b) + weights[2]*int64(c)) >> 7)
}

// roughen adds hummocks, and crags where the land is steep.
func (t *Terrain) roughen(p *spot, at place, g grid) {
	value, steep := t.roughening[0].At(at), q16.Ramp(50*percent, 120*percent, int64(p.slope))
	if g < 2 && steep > 0 {
		value += q16.Mul(t.roughening[1].At(at), steep) / 2
	}
	p.ground += int32(q16.Mul(value, q16.Mul(int64(p.rough), 22*percent+2*steep)))
	p.mottle += int32(value / 4)
}

func (t *Terrain) cover(s *world.Sample, p *spot, at place, g grid) {
	ground := int64(p.ground)
	c := world.Conditions{
		// Rivers and lakes have narrower beaches than the sea.
		Altitude: ground + int64(p.chill), Ashore: min(ground, 4*(ground-int64(p.water))), Slope: int64(p.slope),
		Wet: int64(p.wet), Woods: int64(p.woods), Hollow: int64(p.hollow), Mottle: int64(p.mottle), Dice: noise.Dice(t.seed, at.X, at.Z),
	}
	s.Ground, s.Water = world.HeightOfQ16(ground), world.HeightOfQ16(int64(p.water))
	t.painter.Cover(s, &c)
	if p.water > 0 && c.Ashore < 4*one { // fresh water lies on mud
		s.Paint = s.Mix(world.Paint{Colour: world.Colour{R: 84, G: 82, B: 60}, Grain: world.Fine}, q16.Ramp(4*one, -2*one, c.Ashore))
	}
	if s.Surface == world.Grass && s.Canopy < 128 && p.farms > 0 {
		t.plough(s, &c, int64(p.farms), at, g)
	}
}
