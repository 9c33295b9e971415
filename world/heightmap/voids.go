package heightmap

import "slices"

// fillVoids stretches a smooth skin over every void, from the samples around it, in time linear in the
// size of the plane. It changes no other sample, and reports whether there was any to go by.
func fillVoids(heights *plane[uint16]) bool {
	if !slices.Contains(heights.values, voidValue) {
		return true
	}
	if slices.Max(heights.values) == voidValue {
		return false
	}
	const fractionBits = 8
	fine := newPlane[int32](heights.columns, heights.rows, 0, 0)
	for i, value := range heights.values {
		fine.values[i] = int32(value) << fractionBits
	}
	fill(&fine)
	for i, value := range fine.values {
		heights.values[i] = uint16((value + 1<<(fractionBits-1)) >> fractionBits)
	}
	return true
}

// fill is cascadic multigrid on Laplace's equation: the voids start from a filled copy of half the size,
// and then relax toward the mean of their neighbours.
func fill(p *plane[int32]) {
	const sweeps = 8
	var voids []gap
	for row := range p.rows {
		voids = appendGaps(voids, p.row(row), row)
	}
	if len(voids) == 0 {
		return
	}
	coarse := knownMeans(p)
	fill(&coarse)
	for _, g := range voids {
		g.enlarge(p, &coarse)
	}
	for range sweeps {
		for _, g := range voids {
			g.relax(p)
		}
	}
}

// gap is a run of voids along a row, up to and not including its end.
type gap struct{ row, start, end int }

func appendGaps(dst []gap, values []int32, row int) []gap {
	for column := 0; column < len(values); column++ {
		start := column
		for column < len(values) && values[column] == voidValue {
			column++
		}
		if column > start {
			dst = append(dst, gap{row, start, column})
		}
	}
	return dst
}

// knownMeans has a value for each square of four, which is a void only if they all are.
func knownMeans(p *plane[int32]) plane[int32] {
	coarse := newPlane[int32]((p.columns+1)/2, (p.rows+1)/2, 0, 0)
	for row := range coarse.rows {
		north, south, dst := p.row(2*row), p.row(2*row+1), coarse.row(row)
		for i := range dst {
			west, east := 2*i, nearest(2*i+1, p.columns)
			a, b, c, d := north[west], north[east], south[west], south[east]
			dst[i] = (a + b + c + d) / max(min(a, 1)+min(b, 1)+min(c, 1)+min(d, 1), 1)
		}
	}
	return coarse
}

// enlarge reads the coarse plane bilinearly.
func (g gap) enlarge(p, coarse *plane[int32]) {
	dst, near, far := p.row(g.row), coarse.row(g.row/2), coarse.row(g.row/2+g.row%2*2-1)
	for i := g.start; i < g.end; i++ {
		own, other := i/2, nearest(i/2+i%2*2-1, coarse.columns)
		dst[i] = (9*near[own] + 3*near[other] + 3*far[own] + far[other] + 8) / 16
	}
}

func (g gap) relax(p *plane[int32]) {
	north, middle, south := p.row(g.row-1), p.row(g.row), p.row(g.row+1)
	for i := g.start; i < g.end; i++ {
		middle[i] = (north[i] + south[i] + middle[max(i-1, 0)] + middle[min(i+1, p.columns-1)] + 2) >> 2
	}
}
