package panel

import "math"

// fit is how the plates of a skin lie. Its lengths are shares of a plate's side.
type fit struct {
	depth, seam, bevel float32
	seamTone           float32 // of the panel that shows between plates
	toneSpread         float32 // between the lightest plate and the darkest
}

var fits = [...]fit{
	Sheet:  {depth: 0.008, seam: 0.009, bevel: 0.008, seamTone: 0.62, toneSpread: 0.13},
	Armour: {depth: 0.02, seam: 0.011, bevel: 0.02, seamTone: 0.52, toneSpread: 0.18},
}

// Plate covers the open faces of each broad panel that has a skin with plates of about a size, and
// shrinks the panel so that its outline stays as it was. It uses larger plates, and then plates fewer
// panels, to keep within a budget of boxes; what is left of the budget goes on bolts and covers.
func Plate(panels []Panel, sideM float32, budget int) []Panel {
	all := solidsOf(panels)
	var jobs []job
	for i := range panels {
		if panels[i].Skin != Bare {
			jobs = append(jobs, jobFor(&panels[i], i, all))
		}
	}
	const coarser, tries = 1.12, 40
	pitchM, room := sideM, budget-len(panels)
	for range tries {
		if countPlates(jobs, pitchM) <= room {
			break
		}
		pitchM *= coarser
	}
	p := plater{all: all, sideM: sideM, pitchM: pitchM, out: append(make([]Panel, 0, max(budget, len(panels))), panels...)}
	for i := range jobs {
		if jobs[i].worthPlating(pitchM) {
			p.cover(&jobs[i])
		}
	}
	return p.fasten(budget)
}

// job is a panel that may be plated.
type job struct {
	*Panel
	index int
	size  vec // along its own axes
	open  [faces]bool
}

func jobFor(p *Panel, index int, all solids) job {
	j := job{Panel: p, index: index, size: vec{p.edge(0).Len(), p.edge(1).Len(), p.edge(2).Len()}}
	for face := range faces {
		j.open[face] = !all.hides(index, p, face)
	}
	return j
}

// hides reports whether a face of a panel, or of a plate on it, lies against or inside another panel.
func (all solids) hides(owner int, p *Panel, face int) bool {
	var points [4]vec
	middle, out := p.middleOf(face), all[owner].planes[face].normal().Mul(2*exactM)
	for n, corner := range faceCorners[face] {
		points[n] = middle.Add(p.Corners[corner].Sub(middle).Mul(0.97)).Add(out)
	}
	return all.buried(owner, points[:], 0)
}

func (j *job) worthPlating(pitchM float32) bool {
	s := j.size
	return max(s[0]*s[1], s[1]*s[2], s[2]*s[0]) > 0.2*pitchM*pitchM
}

// grid is the number of plates along each of a face's two axes, or none for a face that is hidden or narrow.
func (j *job) grid(face int, pitchM float32) (columns, rows int) {
	const narrowest = 0.06
	u, v := j.size[(face/2+1)%3], j.size[(face/2+2)%3]
	if !j.open[face] || min(u, v) < narrowest*pitchM {
		return 0, 0
	}
	// The same cuts run round all four faces, so that seams meet at the edges.
	return max(int(u/pitchM+0.5), 1), max(int(v/pitchM+0.5), 1)
}

func countPlates(jobs []job, pitchM float32) (count int) {
	for i := range jobs {
		for face := 0; face < faces && jobs[i].worthPlating(pitchM); face++ {
			columns, rows := jobs[i].grid(face, pitchM)
			count += columns * rows
		}
	}
	return count
}

// plater lays plates over a model's panels.
type plater struct {
	all           solids
	sideM, pitchM float32 // of a plate: as asked for, and as the budget allows
	out           []Panel
	laid          []plate
}

// plate is one of out, and the face of it that shows.
type plate struct{ index, face int }

func (p *plater) cover(j *job) {
	const deepest = 0.2 // of a thin panel
	f := fits[j.Skin]
	low, high := vec{}, vec{1, 1, 1}
	for face := range faces {
		if columns, _ := j.grid(face, p.pitchM); columns > 0 {
			// Plates follow a twisted face's curve, so its two triangles must sink further.
			thickM := max(abs(j.edge(face/2).Dot(p.all[j.index].planes[face].normal())), exactM)
			depth := min((f.depth*p.sideM+j.twist(face))/thickM, deepest)
			if face&1 == 0 {
				low[face/2] = depth
			} else {
				high[face/2] = 1 - depth
			}
		}
	}
	core := j.cut(low, high)
	core.shade(f.seamTone)
	p.out[j.index] = core
	for face := range faces {
		columns, rows := j.grid(face, p.pitchM)
		for n := range columns * rows {
			u, v := (face/2+1)%3, (face/2+2)%3
			from, to := low, high
			from[u], to[u] = stripOf(low[u], high[u], n%columns, columns)
			from[v], to[v] = stripOf(low[v], high[v], n/columns, rows)
			p.lay(j, face, from, to)
		}
	}
}

// stripOf is one of several strips between two shares. They are of two widths by turns, and the same from either end.
func stripOf(low, high float32, n, count int) (from, to float32) {
	cut := func(i int) float32 {
		at := float32(i)
		if nearer := min(i, count-i); nearer%2 == 1 && 2*i != count {
			at += 0.2 * float32(math.Copysign(1, float64(2*i-count)))
		}
		return low + (high-low)*at/float32(count)
	}
	return cut(n), cut(n + 1)
}

// lay puts a plate on the face of the piece of a panel's core that lies between two shares.
func (p *plater) lay(j *job, face int, low, high vec) {
	f, axis := fits[j.Skin], face/2
	if face&1 == 0 {
		low[axis], high[axis] = 0, low[axis]
	} else {
		low[axis], high[axis] = high[axis], 1
	}
	laid := *j.Panel
	for corner := range laid.Corners {
		inM := f.seam * p.sideM
		if corner>>axis&1 == face&1 {
			inM += f.bevel * p.sideM
		}
		share := cornerOf(low, high, corner)
		for _, along := range []int{(axis + 1) % 3, (axis + 2) % 3} {
			in := min(inM/j.size[along], (high[along]-low[along])/4)
			if corner>>along&1 != 0 {
				in = -in
			}
			share[along] += in
		}
		laid.Corners[corner] = j.at(share)
	}
	if laid.Volume() > 0 && !p.all.hides(j.index, &laid, face) {
		laid.shade(1.03 + f.toneSpread*(chance(laid.middleOf(face), 0)-0.5))
		p.laid = append(p.laid, plate{len(p.out), face})
		p.out = append(p.out, laid)
	}
}

// chance is a number from 0 to 1 that depends only on a point, to the nearest centimetre, and on a salt.
func chance(at vec, salt uint32) float32 {
	h := salt
	for _, v := range at {
		h = (h ^ uint32(int32(v*100+0.371))) * 0x9e3779b1
		h ^= h >> 15
	}
	return float32(h*0x85ebca6b>>8) / (1 << 24)
}
