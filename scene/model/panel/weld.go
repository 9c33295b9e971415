package panel

import (
	"math"
	"math/bits"
	"slices"
)

// welding is panels that are being merged where they share a whole face.
type welding struct {
	panels []Panel
	merges []merge
	gone   []bool
}

// mostGrowth bounds the volume that a panel stands for, over its own. It lets a twelve-sided wheel become one box.
const mostGrowth = 3.1

// merge is what a panel stands for.
type merge struct {
	volume  float32
	strayM  float32 // the farthest that a corner of that lies from the panel's edges
	cutBack vec     // how much of that lies beyond the panel, along each of its axes
}

// weldingOf takes over the panels' memory.
func weldingOf(panels []Panel) welding {
	w := welding{panels: panels, merges: make([]merge, len(panels)), gone: make([]bool, len(panels))}
	for i := range panels {
		w.merges[i].volume = panels[i].Volume()
	}
	return w
}

// weld merges panels along each axis in turn, wherever no corner of the face between them is left further than a
// tolerance from the merged panel's edges. The larger gives its paint.
func (w *welding) weld(toleranceM float32, may func(a, b *Panel) bool) {
	open := make(seams, 4<<bits.Len(uint(len(w.panels))))
	for _, axis := range []int{1, 2, 0} {
		clear(open)
		for i := range w.panels {
			p := &w.panels[i]
			for face := 2 * axis; face < 2*axis+2 && !w.gone[i]; face++ {
				j, met := open.swap(p.seam(face), i)
				if met && !w.gone[j] && j != i && p.Part == w.panels[j].Part && may(p, &w.panels[j]) && w.swallow(i, face, j, toleranceM) {
					open.swap(p.seam(face), i)
				}
			}
		}
	}
}

// swallow merges the panel beyond a face into the one that has the face, if it can.
func (w *welding) swallow(i, face, j int, toleranceM float32) bool {
	own, other := &w.merges[i], &w.merges[j]
	merged, ok := w.panels[i].extended(face, &w.panels[j])
	if !ok || own.volume+other.volume > mostGrowth*merged.Volume() {
		return false
	}
	strayM, shares := merged.straying(face, &w.panels[i])
	if strayM += max(own.strayM, other.strayM); strayM > toleranceM || !merged.convex(max(toleranceM/8, exactM)) {
		return false
	}
	if other.volume > own.volume {
		w.panels[i] = w.panels[j]
	}
	w.panels[i].Corners, w.gone[j] = merged.Corners, true
	*own = merge{own.volume + other.volume, strayM, shares.Add(own.cutBack).Add(other.cutBack)}
	return true
}

// filled returns a copy of the merged panels. Each is stretched, the way that it was cut back, to the volume of
// those that it stands for: a cylinder grows square, and a wing thick.
func (w *welding) filled() []Panel {
	panels := make([]Panel, 0, len(w.panels))
	for i, m := range w.merges {
		if w.gone[i] {
			continue
		}
		panels = append(panels, w.panels[i])
		if p, sum := &panels[len(panels)-1], m.cutBack[0]+m.cutBack[1]+m.cutBack[2]; m.strayM > exactM && sum > 0 {
			growth := float64(m.volume / p.Volume())
			for axis, share := range m.cutBack {
				m.cutBack[axis] = float32(math.Pow(growth, float64(share/sum)))
			}
			p.stretch(m.cutBack)
		}
	}
	return panels
}

// straying measures how far the corners of a face are left from the edges of the panel that was carried through it.
func (p *Panel) straying(face int, old *Panel) (strayM float32, shares vec) {
	x, y, z := p.edges()
	across, volume := [...]run{y.cross(z), z.cross(x), x.cross(y)}, x.cross(y).dot(z)
	for _, corner := range faceCorners[face] {
		from := runOf(&p.Corners[corner^1<<(face/2)])
		edge, was := runOf(&p.Corners[corner]).minus(from), runOf(&old.Corners[corner]).minus(from)
		off := was.minus(edge.times(was.dot(edge) / max(edge.dot(edge), exactM*exactM)))
		strayM = max(strayM, off.vec().Len())
		for axis := range shares {
			if axis != face/2 {
				shares[axis] += abs(off.dot(across[axis])) / volume
			}
		}
	}
	return strayM, shares
}

// convex reports whether no corner stands out of a face's plane by more than some slack.
func (p *Panel) convex(slackM float32) bool {
	s := solidOf(p)
	return s.holdsAll(p.Corners[:], slackM)
}

// widen scales a panel across its length.
func (p *Panel) widen(by float32) {
	x, y, z := p.edges()
	lengths, scale := []float32{x.dot(x), y.dot(y), z.dot(z)}, vec{by, by, by}
	scale[slices.Index(lengths, slices.Max(lengths))] = 1
	p.stretch(scale)
}
