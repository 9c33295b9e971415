package panel

import "slices"

const (
	thinnestM = 0.008 // anything thinner is a sliver
	gapM      = 0.012 // faces nearer than this were meant to meet
	proudM    = 0.004 // by which one face stands clear of another, so that the two do not flicker
	exactM    = 0.001 // points nearer than this are one
)

// Join tidies the panels of a recipe, and may reuse their memory. It thickens slivers, merges
// neighbours of one paint whose sides run straight on, drops what is hidden inside another panel,
// closes hairline gaps, and lifts the smaller of two faces that lie in one plane.
func Join(panels []Panel) []Panel {
	panels = slices.DeleteFunc(panels, func(p Panel) bool { return p.broadside() < thinnestM*thinnestM })
	for i := range panels {
		panels[i].thicken()
	}
	w := weldingOf(panels)
	w.weld(exactM, (*Panel).paintedLike)
	panels = without(panels, w.gone)
	all := solidsOf(panels)
	hidden := make([]bool, len(panels))
	for i := range panels {
		hidden[i] = slices.ContainsFunc(all[i].touches, func(j int32) bool {
			slackM := float32(-exactM) // a face of another paint shows if it is flush
			if panels[i].paintedLike(&panels[j]) {
				slackM = exactM
			}
			return !hidden[j] && all[j].holdsAll(panels[i].Corners[:], slackM)
		})
	}
	volumes := make([]float32, len(panels))
	for i := range panels {
		volumes[i] = panels[i].Volume()
	}
	for i := range panels {
		for _, j := range all[i].touches {
			if !hidden[i] && !hidden[j] && (volumes[i] < volumes[j] || volumes[i] == volumes[j] && i < int(j)) {
				panels[i].seat(&all[i], &panels[j], &all[j])
			}
		}
	}
	return without(panels, hidden)
}

func without(panels []Panel, gone []bool) []Panel {
	kept := panels[:0]
	for i := range panels {
		if !gone[i] {
			kept = append(kept, panels[i])
		}
	}
	return kept
}

// thicken grows a sliver to the least thickness.
func (p *Panel) thicken() {
	if p.Volume() > thinnestM*p.broadside() {
		return
	}
	for axis := range 3 {
		edge, across := p.edge(axis), p.edge((axis+1)%3).Cross(p.edge((axis+2)%3))
		if across.LenSqr() == 0 {
			continue
		}
		across = across.Normalize()
		if short := thinnestM - edge.Dot(across); short > exactM/10 {
			p.push(2*axis, across.Mul(-short/2))
			p.push(2*axis+1, across.Mul(short/2))
		}
	}
}

func (p *Panel) push(face int, by vec) {
	for _, corner := range faceCorners[face] {
		p.Corners[corner] = p.Corners[corner].Add(by)
	}
}

// seat moves those of a panel's faces that all but meet a face of a larger one.
func (p *Panel) seat(own *solid, larger *Panel, other *solid) {
	const parallel = 0.9999
	for face := range faces {
		f := &own.planes[face]
		for i := range other.planes {
			g := &other.planes[i]
			facing := f.x*g.x + f.y*g.y + f.z*g.z
			if facing > -parallel && facing < parallel {
				continue
			}
			middle := p.middleOf(face)
			height := g.above(&middle)
			foot := middle.Sub(g.normal().Mul(height))
			switch {
			case facing < 0 && height > exactM && height < gapM && other.holds(&foot, exactM):
				p.push(face, f.normal().Mul(height))
			case facing > 0 && height > -exactM && height < proudM/2 && (p.Skin != Bare || !p.paintedLike(larger)) && p.overlaps(face, other):
				p.push(face, f.normal().Mul(proudM-height))
			}
		}
	}
}

// overlaps reports whether a face that lies in the plane of one of a solid's shares some area with it.
func (p *Panel) overlaps(face int, other *solid) bool {
	middle, in := p.middleOf(face), p.outward(face).Normalize().Mul(-proudM)
	for _, corner := range faceCorners[face] {
		for _, share := range []float32{0.2, 0.9} {
			if point := middle.Add(p.Corners[corner].Sub(middle).Mul(share)).Add(in); other.holds(&point, -exactM) {
				return true
			}
		}
	}
	return false
}
