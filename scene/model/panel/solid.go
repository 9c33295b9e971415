package panel

import (
	"cmp"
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
	planes    [faces]plane
	low, high vec
	touches   []int32 // the other solids of its part whose bounds come within gapM of its own
}

func solidOf(p *Panel) (s solid) {
	s.low, s.high = Bounds(*p)
	for face := range faces {
		// The thin end of a wedge bounds nothing.
		s.planes[face].offset = 1
		if n := p.outward(face); n.LenSqr() > 1e-14 {
			n = n.Normalize()
			s.planes[face] = plane{n[0], n[1], n[2], n.Dot(p.middleOf(face))}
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

// solidsOf finds which panels touch by sweeping along Z, the length of most machines.
func solidsOf(panels []Panel) solids {
	all, order := make(solids, len(panels)), make([]int32, len(panels))
	for i := range panels {
		all[i], order[i] = solidOf(&panels[i]), int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(panels[a].Part-panels[b].Part, cmp.Compare(all[a].low[2], all[b].low[2]))
	})
	var pairs [][2]int32
	counts := make([]int, len(panels))
	for n, i := range order {
		a := &all[i]
		for _, j := range order[n+1:] {
			b := &all[j]
			if panels[i].Part != panels[j].Part || b.low[2] > a.high[2]+gapM {
				break
			}
			if b.low[0] <= a.high[0]+gapM && a.low[0] <= b.high[0]+gapM && b.low[1] <= a.high[1]+gapM && a.low[1] <= b.high[1]+gapM {
				pairs, counts[i], counts[j] = append(pairs, [2]int32{i, j}), counts[i]+1, counts[j]+1
			}
		}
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
