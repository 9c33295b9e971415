package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
	"voxelstrike/world/town"
)

// road joins two towns in legs of equal length. With no legs, the land would not allow it.
type road struct {
	ends    [2]site
	legs    int
	points  [maxLegs + 1]place
	bounds  world.Rect // the metres that it changes
	powered bool       // a power line runs beside it

	// What grade works out.
	graded  bool
	heights [maxLegs + 1]int64
	ground  [maxLegs + 1]int64
	bridged [maxLegs]bool
}

const (
	maxLegs    = 200
	longestLeg = 52 * metre
	// longestRoad is the farthest apart that two joined towns may be.
	longestRoad = 7000 * metre
	// roadReach is how far to each side a road changes the land.
	roadReach = 48 * metre
)

// partner is the town at the other end of one of a town's two roads: the next parish east or south, or
// one of the two nearest that the recipe lists before it.
func (t *Terrain) partner(k key, nth int) (other key, exists bool) {
	if k.row != listedRow {
		return key{k.column + 1 - nth, k.row + nth}, true
	}
	nearest, distances := [2]int{}, [2]int64{longestRoad, longestRoad * 3 / 4}
	for i := range k.column {
		if distance := t.listed[i].middle.Sub(t.listed[k.column].middle).Length(); distance < distances[0] {
			nearest, distances = [2]int{i + 1, nearest[0]}, [2]int64{distance, min(distances[0], distances[1])}
		} else if distance < distances[1] {
			nearest[1], distances[1] = i+1, distance
		}
	}
	if nearest[nth] == 0 {
		return key{}, false
	}
	// The second road must not run beside the first.
	own := t.listed[k.column].middle
	first, asked := newLine(own, t.listed[nearest[0]-1].middle), newLine(own, t.listed[nearest[nth]-1].middle)
	return key{nearest[nth] - 1, listedRow}, nth == 0 || first.heading.Dot(asked.heading) < 4<<(2*headingBits)/5
}

// roadsNear yields the roads that change a rectangle of metres. Each is good until the next.
func (s *surveyor) roadsNear(metres world.Rect) func(func(*road) bool) {
	return func(yield func(*road) bool) {
		for k := range s.roadKeysNear(metres) {
			for nth := range 2 {
				if r := s.road(k, nth); r.legs > 0 && r.bounds.Overlaps(metres) && !yield(r) {
					return
				}
			}
		}
	}
}

// roadKeysNear yields the towns whose own roads may reach a rectangle of metres.
func (t *Terrain) roadKeysNear(metres world.Rect) func(func(key) bool) {
	return t.keysNear(world.Rect{X0: metres.X0 - parishM, Z0: metres.Z0 - parishM, X1: metres.X1, Z1: metres.Z1}, parishM/4)
}

func (s *surveyor) road(k key, nth int) *road {
	r, known := s.roads.At(2*k.column+nth, k.row)
	if !known && !s.shelves.roadsOf(k, nth).Fetch(k.column, k.row, r) {
		r.legs, r.graded, r.ends[0] = 0, false, *s.site(k)
		if other, exists := s.partner(k, nth); exists && r.ends[0].founded && s.site(other).founded {
			r.ends[1] = *s.site(other)
			r.powered = (r.ends[0].Seed+r.ends[1].Seed)%3 == 0 || r.ends[0].Kind == town.City && r.ends[1].Kind != town.Airfield
			s.route(r)
		}
	}
	return r
}

// legsNear yields the index of each leg that changes a rectangle of metres.
func (r *road) legsNear(metres world.Rect) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := range r.legs {
			if r.reaches(i, metreGrid).Overlaps(metres) && !yield(i) {
				return
			}
		}
	}
}

func (s *site) oneGate() bool { return s.Kind == town.Airfield || s.Kind == town.Harbour }

// approach gives the straight way out of a town toward a place, from the inside outward.
func (s *site) approach(toward place) [3]place {
	const straight = 130 * metre
	if s.oneGate() {
		return [...]place{s.outward(place{Z: s.half.Z - 4*metre}), s.outward(place{Z: s.half.Z + straight/3}), s.outward(place{Z: s.half.Z + straight})}
	}
	toward = s.inward(toward)
	gate, onward := place{X: s.half.X}, place{X: s.half.X + straight}
	side := toward.X
	if q16.Abs(toward.Z) > q16.Abs(toward.X) {
		gate, onward, side = place{Z: s.half.Z}, place{Z: s.half.Z + straight}, toward.Z
	}
	if side < 0 {
		gate, onward = gate.Scale(-one), onward.Scale(-one)
	}
	return [...]place{s.middle, s.outward(gate), s.outward(onward)}
}

// A route passes one of some lanes at each of some stations along the straight line between two towns.
const (
	lanes       = 9
	maxStations = 32
	impassable  = 1 << 50
)

type waypoint struct {
	at           place
	height, toll int64
	cost         int64 // of the best way to here
	lane         int   // which that came by
}

// route finds the cheapest way by dynamic programming, and smooths it.
func (s *surveyor) route(r *road) {
	out, in := r.ends[0].approach(r.ends[1].middle), r.ends[1].approach(r.ends[0].middle)
	direct := newLine(out[2], in[2])
	stations := int(min(max(direct.length/(230*metre), 2), maxStations))
	aside := place{X: -direct.heading.Z * 140 * metre >> headingBits, Z: direct.heading.X * 140 * metre >> headingBits}

	var ways [maxStations + 1][lanes]waypoint
	for station := range stations + 1 {
		for lane := range lanes {
			w := &ways[station][lane]
			w.cost = impassable
			if off := int64(lane - lanes/2); q16.Abs(off) <= int64(2*min(station, stations-station)) {
				*w = s.waypoint(r, direct.at(direct.length*int64(station)/int64(stations)).Add(aside.Scale(off*one)))
				if station > 0 {
					w.arrive(&ways[station-1], lane)
				}
			}
		}
	}
	if ways[stations][lanes/2].cost > 4*direct.length {
		return
	}
	var room [maxStations + 5]place
	path := room[:stations+5]
	for station, lane := stations, lanes/2; station >= 0; station-- {
		path[station+2], lane = ways[station][lane].at, ways[station][lane].lane
	}
	path[0], path[1], path[stations+3], path[stations+4] = out[0], out[1], in[1], in[0]
	r.follow(path)
}

func (s *surveyor) waypoint(r *road, at place) waypoint {
	here := s.outline(at)
	// Woods are dear to clear, which also bends a road on a plain.
	w := waypoint{at: at, height: max(here.stepped(), 0), toll: q16.Mul(q16.Unit(q16.Half+int64(here.woods)), 260*metre)}
	switch {
	case min(r.ends[0].outside(at), r.ends[1].outside(at)) < 100*metre:
		w.toll = impassable
	case here.height < 2*one || here.shore < -40*metre:
		w.toll = 1600 * metre
	case here.shore < 90*metre:
		w.toll = 300 * metre
	}
	return w
}

// arrive picks the best of the lanes before. A climb costs by the square of its grade.
func (w *waypoint) arrive(before *[lanes]waypoint, lane int) {
	const steepest = 19 * percent
	w.cost = impassable
	for from := max(lane-2, 0); from <= min(lane+2, lanes-1); from++ {
		if before[from].cost >= impassable {
			continue
		}
		length := w.at.Sub(before[from].at).Length() + 1
		grade, swerve := q16.Abs(w.height-before[from].height)*metre/length, int64(lane-2*from+before[from].lane)
		cost := before[from].cost + w.toll + length + q16.Mul(length, 70*q16.Mul(grade, grade)) + swerve*swerve*8*metre
		if grade <= steepest && cost < w.cost {
			w.cost, w.lane = cost, from
		}
	}
}

// follow lays the legs along the quadratic B-spline of a path.
func (r *road) follow(path []place) {
	const pieces = 6 // to each point of the path
	var room [pieces*(maxStations+3) + 3]place
	curve, total := append(room[:0], path[0]), int64(0)
	mix := func(a, b place, share int64) place { return a.Add(b.Sub(a).Scale(share)) }
	for i := 1; i < len(path)-1; i++ {
		from, to := mix(path[i-1], path[i], q16.Half), mix(path[i], path[i+1], q16.Half)
		for piece := range int64(pieces) {
			share := piece * one / pieces
			curve = append(curve, mix(mix(from, path[i], share), mix(path[i], to, share), share))
		}
	}
	curve = append(curve, mix(path[len(path)-2], path[len(path)-1], q16.Half), path[len(path)-1])
	for i := range curve[1:] {
		total += curve[i+1].Sub(curve[i]).Length()
	}
	if total >= maxLegs*longestLeg {
		return
	}
	r.legs, r.bounds = int(total/longestLeg)+1, world.Rect{}
	piece, passed := newLine(curve[0], curve[1]), int64(0)
	for i := range r.legs + 1 {
		along := total * int64(i) / int64(r.legs)
		for along > passed+piece.length {
			curve, passed = curve[1:], passed+piece.length
			piece = newLine(curve[0], curve[1])
		}
		r.points[i] = piece.at(along - passed)
		r.bounds = r.bounds.Union(metreGrid.around(r.points[i], r.points[i], roadReach))
	}
}
