package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

const (
	roadHalfWidth = 9 * metre / 2
	shoulder      = 6 * metre // from the middle of the road to its edge
	// headroomM is from the water to a bridge's deck: enough to fly under.
	headroomM = 13
	// viaductM is the highest embankment.
	viaductM = 10

	// A road is painted on grids up to the one, and cut into those up to the other.
	paintedRoadGrid grid = 5
	gradedRoadGrid  grid = 4
)

// grade gives a road its heights: the land's, smoothed, with ramps up to a bridge over any water.
func (s *surveyor) grade(r *road) {
	if r.graded {
		return
	}
	r.graded = true
	var least, holds, levels [maxLegs + 1]int64
	for i, p := range r.points[:r.legs+1] {
		r.ground[i] = s.sketched(p)
		for end := range r.ends {
			if hold := r.ends[end].hold(p); hold > 0 {
				holds[i], levels[i], r.ground[i] = hold, r.ends[end].height, q16.Mix(r.ground[i], r.ends[end].height, hold)
			}
		}
		r.heights[i], least[i] = r.ground[i], 2*one
	}
	for i := range r.legs {
		water, crosses := s.waterUnder(r, i)
		if r.bridged[i] = crosses; crosses {
			least[i], least[i+1] = max(least[i], water+headroomM*one), water+headroomM*one
			r.ground[i], r.ground[i+1] = min(r.ground[i], water), min(r.ground[i+1], water)
		}
	}
	const ramp = 4 * one // over a leg
	for i := range r.legs {
		least[i+1] = max(least[i+1], least[i]-ramp)
	}
	for i := r.legs; i > 0; i-- {
		least[i-1] = max(least[i-1], least[i]-ramp)
	}
	for range 3 {
		before := r.heights[0]
		for i := 1; i < r.legs; i++ {
			smoothed := q16.Mix((before+2*r.heights[i]+r.heights[i+1])/4, levels[i], q16.Ramp(90*percent, one, holds[i]))
			before, r.heights[i] = r.heights[i], max(smoothed, least[i])
		}
	}
	for i := range r.legs {
		r.bridged[i] = r.bridged[i] || min(r.heights[i]-r.ground[i], r.heights[i+1]-r.ground[i+1]) > viaductM*one
	}
}

// waterUnder gives the level of any water that a leg crosses, or that its bank would spill into.
func (s *surveyor) waterUnder(r *road, leg int) (level int64, crosses bool) {
	const samples, clearance = 3, 22 * metre
	from, step := r.points[leg], r.points[leg+1].Sub(r.points[leg])
	for i := range int64(samples) {
		v := s.valleyAt(from.Add(step.Scale(i * one / (samples - 1))))
		if v.shore < clearance {
			return max(v.floor, 0), true
		}
		if v.shore > 3*longestLeg {
			break
		}
	}
	return 0, r.ground[leg]+r.ground[leg+1] < 0
}

// verge is the nearest road to a point of a grid.
type verge struct {
	squared int64 // the distance
	height  int32
	powered bool
	bridged bool
}

// layRoads cuts the roads into the land and paints them.
func (s *surveyor) layRoads(dst []world.Sample, r world.Rect, g grid) {
	metres := g.metres(r)
	s.verges = s.verges[:0]
	for road := range s.roadsNear(metres) {
		if g <= gradedRoadGrid {
			s.grade(road)
		}
		for i := range road.legsNear(metres) {
			if len(s.verges) == 0 {
				s.verges = world.Resized(s.verges, r.Area())
				for i := range s.verges {
					s.verges[i].squared = roadReach * roadReach
				}
			}
			road.markLeg(i, s.verges, r, g)
		}
	}
	for i := range s.verges {
		if v := &s.verges[i]; v.squared < roadReach*roadReach {
			v.apply(&dst[i], g)
		}
	}
}

func (r *road) markLeg(i int, verges []verge, area world.Rect, g grid) {
	leg, graded := newLine(r.points[i], r.points[i+1]), g <= gradedRoadGrid
	bridged := graded && r.bridged[i]
	for x, z := range g.around(r.points[i], r.points[i+1], roadReach).Intersect(area).Points {
		squared, along := leg.nearest(g.place(x, z))
		if bridged { // the bank before it wins, as far as that can slope
			squared = max(squared, roadReach*roadReach/4) + roadReach*roadReach/2
		}
		if v := &verges[area.Index(x, z)]; squared < v.squared {
			*v = verge{squared, int32(r.heights[i] + (r.heights[i+1]-r.heights[i])*along/leg.length), r.powered, bridged}
		}
	}
}

func (v *verge) apply(s *world.Sample, g grid) {
	away, treeless := q16.Root(v.squared), int64(13*metre)
	if v.powered {
		treeless = 30 * metre
	}
	if away < treeless || v.bridged {
		s.Tree, s.Canopy = world.NoTree, 0
	}
	if v.bridged {
		return
	}
	if g <= gradedRoadGrid {
		// Cuttings and banks slope at two in three.
		ground, height, play := q16.Of(s.Ground.Metres()), int64(v.height), inQ16(max(away-shoulder, 0))*2/3
		s.Ground = world.HeightOfQ16(q16.Mix(ground, min(max(ground, height-play), height+play), q16.Ramp(roadReach, roadReach*2/3, away)))
	}
	// covered is the share of a cell that a band about the road's middle takes.
	covered := func(half int64) int64 {
		return q16.Unit((min(away+g.cell()/2, half) - max(away-g.cell()/2, -half)) << 8 >> g)
	}
	if s.Surface != world.Road {
		s.Paint = s.Mix(world.Paint{Colour: world.Colour{R: 128, G: 118, B: 98}, Grain: world.Fine}, covered(shoulder))
	}
	s.Paint = s.Mix(world.Paint{Colour: world.Colour{R: 68, G: 68, B: 72}, Grain: world.Smooth}, covered(max(roadHalfWidth, g.cell()/3)))
	if away <= roadHalfWidth {
		s.Surface = world.Road
	}
}
