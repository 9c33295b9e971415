package panel

import "math"

// Clumps appends a block with the centre of mass and the second moments of some panels, and then, to a depth, those
// of the panels on each side of that centre along the block's length. A clump can stand for a mass, such as a
// round cabin, whose panels do not merge. It reorders the panels.
func Clumps(dst, panels []Panel, depth int) []Panel {
	if len(panels) < 2 {
		return dst
	}
	var volume float32
	var mean, square vec
	for i := range panels {
		x, y, z := panels[i].edges()
		weight, middle := x.cross(y).dot(z), panels[i].Middle()
		volume += weight
		for axis, at := range middle {
			// An even spread over a length has a variance of a twelfth of its square.
			edges := vec{x.vec()[axis], y.vec()[axis], z.vec()[axis]}
			mean[axis], square[axis] = mean[axis]+weight*at, square[axis]+weight*(at*at+edges.LenSqr()/12)
		}
	}
	mean, square = mean.Mul(1/volume), square.Mul(1/volume)
	var half vec
	longest := 0
	for axis := range half {
		if half[axis] = float32(math.Sqrt(3 * float64(max(square[axis]-mean[axis]*mean[axis], thinnestM*thinnestM)))); half[axis] > half[longest] {
			longest = axis
		}
	}
	clump := panels[0]
	clump.Glow = 0
	for corner := range clump.Corners {
		clump.Corners[corner] = cornerOf(mean.Sub(half), mean.Add(half), corner)
	}
	if dst = append(dst, clump); depth == 0 {
		return dst
	}
	before := 0
	for i := range panels {
		if panels[i].Middle()[longest] < mean[longest] {
			panels[before], panels[i], before = panels[i], panels[before], before+1
		}
	}
	return Clumps(Clumps(dst, panels[:before], depth-1), panels[before:], depth-1)
}
