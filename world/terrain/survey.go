package terrain

import (
	"math/bits"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
	"voxelstrike/world/town"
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

// Others ask for these by type assertion, and would go without.
var _ interface {
	world.Lidder
	world.Roadmap
	world.Roomy
	town.Gazetteer
} = (*surveyor)(nil)

func newSurveyor(t *Terrain) *surveyor {
	const strip = 24 << 10 // points: room for one of a window's, with its apron
	points, spots := func() []point { return make([]point, 0, strip) }, func() []spot { return make([]spot, 0, strip) }
	return &surveyor{
		shaper: shaper{newDrainage(t), points(), points(), points()},
		plots:  world.NewCache[plot](1 << 11), sketches: world.NewCache[sketch](1 << 9),
		sites: world.NewCache[site](1 << 11), roads: world.NewCache[road](1 << 8), towns: world.NewCache[buildings](1 << 3),
		spots: spots(), finished: spots(), row: make([]spot, 0, strip/16),
		nearSites: make([]site, 0, recipe.MaxTowns), verges: make([]verge, 0, world.BatchPoints),
	}
}

// Reserve keeps a plot for each unit.
func (s *surveyor) Reserve(units int) { s.plots.Reserve(units) }

// Survey takes cells that are a whole power of two metres.
func (s *surveyor) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	g := grid(bits.TrailingZeros(uint(cell.Floor())))
	metres := g.metres(r)
	var spots []spot
	under, p := r, s.plotUnder(r, g)
	switch {
	case p != nil:
		spots, under = p.spots[:], p.under
	case g < reliefGrid:
		under = reliefUnder(metres)
		fallthrough
	default:
		spots = s.finish(under, max(g, reliefGrid))
	}
	if g < reliefGrid {
		s.interpolate(dst, r, g, spots, under)
	} else {
		for x, z := range r.Points {
			s.cover(&dst[r.Index(x, z)], &spots[under.Index(x, z)], g.place(x, z), g)
		}
	}
	if p != nil && p.wild && g < reliefGrid {
		return
	}
	if g < outlineGrid {
		sites := s.sitesNear(metres)
		for i := range sites {
			sites[i].pave(dst, r, g)
		}
	}
	if g <= paintedRoadGrid {
		s.layRoads(dst, r, g)
	}
}

// reliefUnder gives the points of the relief that a rectangle of metres is smoothed from.
func reliefUnder(metres world.Rect) world.Rect {
	const toNearest = 1 << reliefGrid / 2
	metres.X1, metres.Z1 = metres.X1+toNearest, metres.Z1+toNearest
	return metres.Squares(1 << reliefGrid).Grow(1)
}

// plot is the relief under a square of 128 m, for the simulation's many small questions.
type plot struct {
	under world.Rect
	spots [plotSide * plotSide]spot
	wild  bool // no town or road touches it
}

const (
	plotGrid grid = 7
	plotSide      = 1<<(plotGrid-reliefGrid) + 3
	// plotQuestion is the most points in a small question.
	plotQuestion = 81
)

// plotUnder gives the plot that holds a small rectangle of the grid of heights or of trees. It is nil for any other.
func (s *surveyor) plotUnder(r world.Rect, g grid) *plot {
	metres := g.metres(r)
	column, row := metres.X0>>plotGrid, metres.Z0>>plotGrid
	if g != metreGrid && g != reliefGrid || r.Area() > plotQuestion || (metres.X1-2)>>plotGrid > column || (metres.Z1-2)>>plotGrid > row {
		return nil
	}
	return s.plotAt(column, row)
}

func (s *surveyor) plotAt(column, row int) *plot {
	p, known := s.plots.At(column, row)
	if !known && !s.shelves.plots.Fetch(column, row, p) {
		s.drawPlot(p, column, row)
	}
	return p
}

func (s *surveyor) drawPlot(p *plot, column, row int) {
	whole := world.Square(column, row, 1<<plotGrid)
	whole.X1, whole.Z1 = whole.X1+1, whole.Z1+1
	p.under, p.wild = reliefUnder(whole), len(s.sitesNear(whole)) == 0
	copy(p.spots[:], s.finish(p.under, reliefGrid))
	for r := range s.roadsNear(whole) {
		for range r.legsNear(whole) {
			p.wild = false
		}
	}
}

// spline holds a quadratic B-spline's weights, out of 128, for the relief's nearest point and the one
// on either side, at each metre from four before that point. It cannot overshoot a cliff.
var spline = [8][3]int64{{64, 64, 0}, {49, 78, 1}, {36, 88, 4}, {25, 94, 9}, {16, 96, 16}, {9, 94, 25}, {4, 88, 36}, {1, 78, 49}}

// interpolate fills a grid finer than the relief, a row at a time.
func (s *surveyor) interpolate(dst []world.Sample, r world.Rect, g grid, spots []spot, under world.Rect) {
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
	value, steep := t.roughening[0].At(at), steepness(p.slope)
	if g < 2 && steep > 0 {
		value += q16.Mul(t.roughening[1].At(at), steep) / 2
	}
	p.ground += int32(q16.Mul(value, roughness(p.rough, steep)))
	p.mottle += int32(value / 4)
}

func steepness(slope int32) int64 { return q16.Ramp(50*percent, 120*percent, int64(slope)) }

// roughness is the height of hummocks and crags for each unit of their noise.
func roughness(rough int32, steep int64) int64 { return q16.Mul(int64(rough), 22*percent+2*steep) }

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
		s.Paint = s.Tint(world.Colour{R: 84, G: 82, B: 60}, q16.Ramp(4*one, -2*one, c.Ashore))
	}
	if s.Surface == world.Grass && s.Canopy < 128 && p.farms > 0 {
		t.plough(s, &c, int64(p.farms), at, g)
	}
}
