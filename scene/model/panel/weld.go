package panel

import "math"

// seam names a face by its part and its middle, to the nearest few millimetres.
type seam struct{ part, x, y, z int32 }

func (p *Panel) seam(face int) seam {
	// The odd offset keeps round figures away from the edges of the grid's cells.
	cell := func(v float32) int32 { return int32(math.Floor(float64(v)*256 + 0.371)) }
	m := p.middleOf(face)
	return seam{int32(p.Part), cell(m[0]), cell(m[1]), cell(m[2])}
}

// weld merges panels that share a whole face, along each axis in turn, wherever no corner of that face is
// left further than a tolerance from the merged panel's edges. It keeps their volume, and the larger's paint.
func weld(panels []Panel, toleranceM float32, may func(a, b *Panel) bool) []Panel {
	volumes, strayed, gone := make([]float32, len(panels)), make([]float32, len(panels)), make([]bool, len(panels))
	for i := range panels {
		volumes[i] = panels[i].Volume()
	}
	open := make(map[seam]int, len(panels))
	for _, axis := range []int{1, 2, 0} {
		clear(open)
		for i := range panels {
			for face := 2 * axis; face < 2*axis+2 && !gone[i]; face++ {
				key := panels[i].seam(face)
				j, met := open[key]
				if open[key] = i; !met || gone[j] || j == i || !may(&panels[i], &panels[j]) {
					continue
				}
				merged, strayM, ok := panels[i].extended(face, &panels[j])
				if strayM += max(strayed[i], strayed[j]); !ok || strayM > toleranceM {
					continue
				}
				if volumes[j] > volumes[i] {
					panels[i] = panels[j]
				}
				panels[i].Corners, strayed[i], gone[j] = merged, strayM, true
				volumes[i] += volumes[j]
				open[panels[i].seam(face)] = i
			}
		}
	}
	for i := range panels {
		if !gone[i] && strayed[i] > exactM {
			panels[i].fill(volumes[i])
		}
	}
	return without(panels, gone)
}

// extended carries a face through a neighbour to that one's far side. It gives the corners, and how far the
// face's own stray from the new edges. It fails unless the two share the whole face.
func (p *Panel) extended(face int, q *Panel) (corners [8]vec, strayM float32, ok bool) {
	var shared [4]int
	set, clear := 7, 7 // the bits that all the shared corners have, and lack
	for n, corner := range faceCorners[face] {
		nearest := float32(math.MaxFloat32)
		for i := range q.Corners {
			if d := q.Corners[i].Sub(p.Corners[corner]).LenSqr(); d < nearest {
				shared[n], nearest = i, d
			}
		}
		if nearest > exactM*exactM {
			return corners, 0, false
		}
		set, clear = set&shared[n], clear&^shared[n]
	}
	across := set | clear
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

// fill widens a panel across its length until it has a volume.
func (p *Panel) fill(volume float32) {
	const most = 2
	longest := 0
	for axis := range 3 {
		if p.edge(axis).LenSqr() > p.edge(longest).LenSqr() {
			longest = axis
		}
	}
	wider := min(float32(math.Sqrt(float64(volume/p.Volume()))), most)
	by := vec{wider, wider, wider}
	by[longest] = 1
	p.stretch(by)
}
