package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

const (
	roadHalfWidth = 9 * metre / 2
	shoulder      = 6 * metre // from the middle of the road to its edge

	// A road is painted on grids up to the one, and cut into those up to the other.
	paintedRoadGrid grid = 5
	gradedRoadGrid  grid = 4
)

// verge is where a point of a grid lies beside a road.
type verge struct {
	squared int64 // its distance
	height  int32 // of the road there
	left    bool  // of the road
	aloft   int32 // how far along a bridge that is from the bank
}

// layRoads cuts each road in turn into the land, and paints it.
func (s *surveyor) layRoads(dst []world.Sample, r world.Rect, g grid) {
	metres := g.metres(r)
	for road := range s.roadsNear(metres) {
		var marked world.Rect
		for i := range road.legsNear(metres) {
			marked = marked.Union(road.reaches(i, g).Intersect(r))
		}
		if marked.Empty() {
			continue
		}
		if g <= gradedRoadGrid {
			s.grade(road)
		}
		s.verges = world.Resized(s.verges, marked.Area())
		for i := range s.verges {
			s.verges[i].squared = roadReach * roadReach
		}
		for i := range road.legsNear(metres) {
			road.markLeg(i, s.verges, marked, g)
		}
		for x, z := range marked.Points {
			if v := &s.verges[marked.Index(x, z)]; v.squared < roadReach*roadReach {
				v.apply(&dst[r.Index(x, z)], g, road.powered)
			}
		}
	}
}

// reaches gives the points of a grid that a leg may change.
func (r *road) reaches(leg int, g grid) world.Rect {
	return g.around(r.points[leg], r.points[leg+1], roadReach)
}

func (r *road) markLeg(i int, verges []verge, area world.Rect, g grid) {
	leg := newLine(r.points[i], r.points[i+1])
	for x, z := range r.reaches(i, g).Intersect(area).Points {
		squared, along := leg.nearest(g.place(x, z))
		if v := &verges[area.Index(x, z)]; squared < v.squared {
			*v = verge{squared: squared, left: leg.hasOnLeft(g.place(x, z))}
			if g <= gradedRoadGrid {
				v.height, v.aloft = int32(r.heights[i]+(r.heights[i+1]-r.heights[i])*along/leg.length), int32(r.aloft(i, along, leg.length-along))
			}
		}
	}
}

// aloft is how far from the bank a point is that lies some way from each end of a leg.
func (r *road) aloft(leg int, behind, ahead int64) int64 {
	if !r.bridged[leg] {
		return 0
	}
	if leg > 0 && r.bridged[leg-1] {
		behind += longestLeg
	}
	if leg+1 < r.legs && r.bridged[leg+1] {
		ahead += longestLeg
	}
	return min(behind, ahead)
}

// earthworks gives the ground's height beside a road. Cuttings and banks slope at two in three, and there
// is no bank under a bridge.
func (v *verge) earthworks(ground int64) int64 {
	play := func(away int64) int64 { return inQ16(max(away-shoulder, 0)) * 2 / 3 }
	fade := func(away int64) int64 { return q16.Ramp(roadReach, roadReach*2/3, away) }
	away, fromBank := q16.Root(v.squared), q16.Root(v.squared+int64(v.aloft)*int64(v.aloft))
	ground -= q16.Mul(max(ground-int64(v.height)-play(away), 0), fade(away))
	return ground + q16.Mul(max(int64(v.height)-play(fromBank)-ground, 0), fade(fromBank))
}

func (v *verge) apply(s *world.Sample, g grid, powered bool) {
	away := q16.Root(v.squared)
	if away < 14*metre || powered && away < 30*metre {
		s.Tree, s.Canopy = world.NoTree, 0
	}
	if g <= gradedRoadGrid {
		ground := v.earthworks(q16.Of(s.Ground.Metres()))
		if s.Ground = world.HeightOfQ16(ground); v.aloft > 0 && ground < int64(v.height)-one {
			return
		}
	}
	if g.sharp() {
		v.paint(s, away, g)
	} else {
		blurRoad(s, away, g)
	}
	if away <= roadHalfWidth {
		s.Surface = world.Road
	}
}

var asphalt, gravel = world.Colour{R: 68, G: 68, B: 72}, world.Colour{R: 128, G: 118, B: 98}

// paint leaves the shoulders and the lines to the renderer. Where roads meet, a point goes to the nearer, and
// a town's own streets stay as they are.
func (v *verge) paint(s *world.Sample, away int64, g grid) {
	aside := inQ16(away)
	if other, ok := s.Grain.Aside(); ok && q16.Abs(other) < aside || s.Grain.Material() == world.Paved {
		return
	}
	if v.left {
		aside = -aside
	}
	s.Paint = s.Lay(world.Paint{Colour: asphalt, Grain: world.Highway(aside)}, q16.Unit(q16.Half+(shoulder-away)<<7>>g))
}

// blurRoad gives a point the mean colour of its cell.
func blurRoad(s *world.Sample, away int64, g grid) {
	// covered is the share of a cell that a band about the road's middle takes.
	covered := func(half int64) int64 {
		return q16.Unit((min(away+g.cell()/2, half) - max(away-g.cell()/2, -half)) << 8 >> g)
	}
	if s.Surface != world.Road {
		s.Paint = s.Tint(gravel, covered(shoulder))
	}
	s.Paint = s.Tint(asphalt, covered(max(roadHalfWidth, g.cell()/3)))
	if away < shoulder+g.cell()/2 && s.Grain.Material() != world.Paved {
		s.Grain = world.Lamplit(0)
	}
}
