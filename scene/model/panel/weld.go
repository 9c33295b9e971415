package panel

import (
	"math"
	"math/bits"
)

// welding is panels that are being merged where they share a whole face.
type welding struct {
	panels  []Panel
	volumes []float32 // of all that each stands for
	strayed []float32 // the farthest that a corner of those lies from its edges, in metres
	gone    []bool
}

// weldingOf takes over the panels' memory.
func weldingOf(panels []Panel) welding {
	w := welding{panels: panels, volumes: make([]float32, len(panels)), strayed: make([]float32, len(panels)), gone: make([]bool, len(panels))}
	for i := range panels {
		w.volumes[i] = panels[i].Volume()
	}
	return w
}

// seam is a hash of a face's part and of its middle, to the nearest few millimetres.
func (p *Panel) seam(face int) uint32 {
	// The odd offset keeps round figures away from the edges of the grid's cells.
	cell := func(v float32) uint32 { return uint32(int32(float64(v)*256 + (1<<20 + 0.371))) }
	m := p.middleOf(face)
	h := (cell(m[0])*0x9e3779b1 ^ cell(m[1])*0x85ebca6b ^ cell(m[2])*0xc2b2ae35) + uint32(p.Part)*0x27d4eb2f
	return h ^ h>>15
}

// seams is a hash table, with linear probing, of the last panel that had each seam. It counts them from 1.
type seams []struct{ seam, panel uint32 }

func (s seams) swap(seam uint32, panel int) (last int, met bool) {
	at := int(seam) & (len(s) - 1)
	for s[at].panel != 0 && s[at].seam != seam {
		at = (at + 1) & (len(s) - 1)
	}
	last, s[at].seam, s[at].panel = int(s[at].panel)-1, seam, uint32(panel+1)
	return last, last >= 0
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
				if !met || w.gone[j] || j == i || p.Part != w.panels[j].Part || !may(p, &w.panels[j]) {
					continue
				}
				merged, strayM, ok := p.extended(face, &w.panels[j])
				if strayM += max(w.strayed[i], w.strayed[j]); !ok || strayM > toleranceM || twisted(merged, toleranceM/4) {
					continue
				}
				if w.volumes[j] > w.volumes[i] {
					*p = w.panels[j]
				}
				p.Corners, w.strayed[i], w.volumes[i], w.gone[j] = merged, strayM, w.volumes[i]+w.volumes[j], true
				open.swap(p.seam(face), i)
			}
		}
	}
}

// filled returns a copy of the merged panels, each as large in volume as those that it stands for.
func (w *welding) filled() []Panel {
	const most = 4
	panels := make([]Panel, 0, len(w.panels))
	for i := range w.panels {
		if w.gone[i] {
			continue
		}
		panels = append(panels, w.panels[i])
		if p := &panels[len(panels)-1]; w.strayed[i] > exactM {
			p.fatten(min(w.volumes[i]/p.Volume(), most))
		}
	}
	return panels
}

func twisted(corners [8]vec, byM float32) bool {
	p := Panel{Corners: corners}
	for face := range faces {
		if p.twist(face) > byM {
			return true
		}
	}
	return false
}

// extended carries a face through a neighbour to that one's far side. It gives the corners, and how far the
// face's own stray from the new edges. It fails unless the two share the whole face.
func (p *Panel) extended(face int, q *Panel) (corners [8]vec, strayM float32, ok bool) {
	var shared [4]int
	have, lack := 7, 7 // the bits that all the shared corners do
	for n, corner := range faceCorners[face] {
		nearest := float32(math.MaxFloat32)
		for i := range q.Corners {
			if d := apart(&q.Corners[i], &p.Corners[corner]); d < nearest {
				shared[n], nearest = i, d
			}
		}
		if nearest > exactM*exactM {
			return corners, 0, false
		}
		have, lack = have&shared[n], lack&^shared[n]
	}
	across := have | lack
	if across != 1 && across != 2 && across != 4 {
		return corners, 0, false
	}
	corners = p.Corners
	for n, corner := range faceCorners[face] {
		from, to := p.Corners[corner^1<<(face/2)], q.Corners[shared[n]^across]
		run, old := to.Sub(from), p.Corners[corner].Sub(from)
		corners[corner], strayM = to, max(strayM, old.Cross(run).Len()/max(run.Len(), exactM))
	}
	return corners, strayM, (&Panel{Corners: corners}).Volume() > 0
}

// axesBySize gives the panel's axes from the shortest to the longest, and their lengths.
func (p *Panel) axesBySize() (axes [3]int, size vec) {
	x, y, z := p.edges()
	axes, size = [3]int{0, 1, 2}, vec{x.vec().Len(), y.vec().Len(), z.vec().Len()}
	for _, i := range [...]int{0, 1, 0} {
		if size[axes[i]] > size[axes[i+1]] {
			axes[i], axes[i+1] = axes[i+1], axes[i]
		}
	}
	return axes, size
}

// widen scales a panel across its length.
func (p *Panel) widen(by float32) {
	axes, _ := p.axesBySize()
	scale := vec{by, by, by}
	scale[axes[2]] = 1
	p.stretch(scale)
}

// fatten multiplies a panel's volume. A flat one, such as a wing, keeps its plan.
func (p *Panel) fatten(by float32) {
	const flat = 0.25
	if axes, size := p.axesBySize(); size[axes[0]] < flat*size[axes[1]] {
		scale := vec{1, 1, 1}
		scale[axes[0]] = by
		p.stretch(scale)
	} else {
		p.widen(float32(math.Sqrt(float64(by))))
	}
}

// apart is the square of a distance.
func apart(a, b *vec) float32 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return x*x + y*y + z*z
}
