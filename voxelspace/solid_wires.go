package voxelspace

import "voxelstrike/scene"

// addWires lists each wire as pieces of a parabola, which a taut catenary is very close to.
func (s *sheet) addWires(wires []scene.Wire) {
	const leastPx, fewestPieces, mostPieces = 0.02, 2, 16
	steel := vec{0.035, 0.037, 0.042}
	for i := range wires {
		w := &wires[i]
		from, to := vecOf(w.From), vecOf(w.To)
		middle, reachM := from.towards(to, 0.5), to.minus(from).length()/2+abs(w.SagM)
		pxPerM := s.view.pxPerM(middle, reachM)
		if 2*w.RadiusM*pxPerM < leastPx || !s.view.shows(middle, reachM) {
			continue
		}
		// So many pieces stay within half a pixel of the curve.
		pieces := ceiling(sqrt(2*abs(w.SagM)*pxPerM), fewestPieces, mostPieces)
		colour, last := toned(s.light.air.to(middle).over(steel.scaled(1-0.8*s.light.night))), s.view.seen(from)
		for piece := 1; piece <= pieces; piece++ {
			share := float32(piece) / float32(pieces)
			next := s.view.seen(from.towards(to, share).minus(vec{y: 4 * w.SagM * share * (1 - share)}))
			s.addThread(last, next, w.RadiusM, colour)
			last = next
		}
	}
}

// addThread lists a straight piece between two seen points. One that is thinner than a pixel is drawn a pixel wide
// and fainter, so that it does not break up.
func (s *sheet) addThread(from, to vec, radiusM float32, colour pixel) {
	if from.z < to.z {
		from, to = to, from
	}
	if from.z < nearM {
		return
	} else if to.z < nearM {
		to = cut(from, to)
	}
	a, b := s.view.spotOf(from), s.view.spotOf(to)
	halfA, halfB := radiusM*s.view.focalPx/from.z, radiusM*s.view.focalPx/to.z
	share := sqrt(clamp(4*radiusM*s.view.focalPx/(from.z+to.z), 0, 1))
	halfA, halfB = greater(halfA, 0.5), greater(halfB, 0.5)
	nearness, aside := ramp{perX: (1/to.z - 1/from.z) / (b.x - a.x)}, spot{0, 1}
	if abs(b.y-a.y) > abs(b.x-a.x) {
		nearness, aside = ramp{perY: (1/to.z - 1/from.z) / (b.y - a.y)}, spot{1, 0}
	}
	nearness.first = 1/from.z - nearness.perX*a.x - nearness.perY*a.y
	edge := func(at spot, by float32) spot { return spot{at.x + aside.x*by, at.y + aside.y*by} }
	if f := s.add([]spot{edge(a, -halfA), edge(b, -halfB), edge(b, halfB), edge(a, halfA)}); f != nil {
		f.fill, f.nearness, f.colour, f.share = wireFill, nearness, colour, uint8((whole-1)*share)
	}
}

func (c *scanner) tintSpan(f *facet, y, left, right int) {
	nearness, colours, atRow := c.view.nearnessRow(y)[:right], c.view.row(y)[:right], f.nearness.atRow(y)
	for x := left; x < right; x++ {
		if stepped(atRow, f.nearness.perX, x) > nearness[x] {
			colours[x] = colours[x].towards(f.colour, uint32(f.share))
		}
	}
}
