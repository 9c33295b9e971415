package panel

import (
	"cmp"
	"math"
	"slices"
)

// plane holds the points whose dot product with its unit normal is its offset.
type plane struct{ x, y, z, offset float32 }

func (p *plane) normal() vec { return vec{p.x, p.y, p.z} }

func (p *plane) above(point *vec) float32 {
	return p.x*point[0] + p.y*point[1] + p.z*point[2] - p.offset
}

// solid is the space inside a panel.
type solid struct {
	planes  [faces]plane
	touches []int32 // the other solids of its part whose bounds come within gapM of its own
}

func solidOf(p *Panel) (s solid) {
	for face := range faces {
		// The thin end of a wedge bounds nothing.
		s.planes[face].offset = 1
		if n := runOf(new(p.outward(face))); n.dot(n) > 1e-14 {
			n = n.times(float32(1 / math.Sqrt(float64(n.dot(n)))))
			s.planes[face] = plane{n.x, n.y, n.z, n.dot(runOf(new(p.middleOf(face))))}
		}
	}
	return s
}

// holds reports whether a point is inside, or no more than some slack outside.
func (s *solid) holds(point *vec, slackM float32) bool {
	for i := range s.planes {
		if s.planes[i].above(point) > slackM {
			return false
		}
	}
	return true
}

// solids are those of a list of panels, in its order.
type solids []solid

func solidsOf(panels []Panel) solids {
	all, pairs, counts := make(solids, len(panels)), touching(panels), make([]int, len(panels))
	for i := range panels {
		all[i] = solidOf(&panels[i])
	}
	for _, pair := range pairs {
		counts[pair[0]]++
		counts[pair[1]]++
	}
	room := make([]int32, 2*len(pairs))
	for i, count := range counts {
		all[i].touches, room = room[:0:count], room[count:]
	}
	for _, pair := range pairs {
		a, b := &all[pair[0]], &all[pair[1]]
		a.touches, b.touches = append(a.touches, pair[1]), append(b.touches, pair[0])
	}
	return all
}

// touching lists the pairs of panels of one part whose bounds come within gapM, by sweeping along Z, which is the
// length of most machines.
func touching(panels []Panel) [][2]int32 {
	type bounds struct {
		low, high   vec
		part, index int32
	}
	sorted, pairs := make([]bounds, len(panels)), make([][2]int32, 0, 12*len(panels))
	for i := range panels {
		low, high := Bounds(panels[i : i+1]...)
		sorted[i] = bounds{low, high.Add(vec{gapM, gapM, gapM}), int32(panels[i].Part), int32(i)}
	}
	slices.SortFunc(sorted, func(a, b bounds) int { return cmp.Or(int(a.part-b.part), cmp.Compare(a.low[2], b.low[2])) })
	for i := range sorted {
		a := &sorted[i]
		for j := i + 1; j < len(sorted) && sorted[j].part == a.part && sorted[j].low[2] <= a.high[2]; j++ {
			if b := &sorted[j]; b.low[0] <= a.high[0] && a.low[0] <= b.high[0] && b.low[1] <= a.high[1] && a.low[1] <= b.high[1] {
				pairs = append(pairs, [2]int32{a.index, b.index})
			}
		}
	}
	return pairs
}

// buried reports whether some points of one solid all lie within a single other. Solids are convex,
// so all that is between the points does too.
func (all solids) buried(owner int, points []vec, slackM float32) bool {
	return slices.ContainsFunc(all[owner].touches, func(other int32) bool { return all[other].holdsAll(points, slackM) })
}

func (s *solid) holdsAll(points []vec, slackM float32) bool {
	for i := range points {
		if !s.holds(&points[i], slackM) {
			return false
		}
	}
	return true
}
