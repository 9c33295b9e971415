package panel

import "math"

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

// extended carries a face through a neighbour to that one's far side. It fails unless the two share the whole face.
func (p *Panel) extended(face int, q *Panel) (merged Panel, ok bool) {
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
			return merged, false
		}
		have, lack = have&shared[n], lack&^shared[n]
	}
	across := have | lack
	if across != 1 && across != 2 && across != 4 {
		return merged, false
	}
	merged = *p
	for n, corner := range faceCorners[face] {
		merged.Corners[corner] = q.Corners[shared[n]^across]
	}
	return merged, merged.Volume() > 0
}

// apart is the square of a distance.
func apart(a, b *vec) float32 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return x*x + y*y + z*z
}
