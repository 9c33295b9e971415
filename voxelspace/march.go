package voxelspace

import (
	"math"

	"voxelstrike/world"
)

// march finds each pixel's nearness to the land. A worker follows a bundle of columns into memory of its own,
// where each lies in one piece and all fit its cache, and then deals them out to the pixels between them.
type march struct {
	view *view
	land *land

	stride  stride
	sky     pixel // for a classic stride
	steps   steps
	fans    []fan
	bundles []bundle // one for each worker
	job     job
}

// bundle is a worker's own memory.
type bundle struct {
	column   column
	nearness []float32 // column after column
	spans    []span    // for each rank, the files that are this bundle's
}

type span struct{ from, to int }

func newMarch(v *view, l *land, workers int) *march {
	m := &march{view: v, land: l, fans: make([]fan, 0, 4), bundles: make([]bundle, workers)}
	m.steps = steps{make([]float32, 0, 4096), make([]stretch, 0, 1024)}
	m.job = m.followBundle
	return m
}

// pitchFor sets columns an odd number of cache lines apart, so that they do not contend for the same sets.
func pitchFor(ranks int) int {
	const line = 16
	return (partsOf(ranks, line) | 1) * line
}

func (m *march) run(w *workers, by stride) {
	m.stride, m.fans = by, appendFans(m.fans[:0], m.view, by.apartPx)
	m.steps.plan(m.land, m.view.eyeM, by)
	ranks, parts := max(m.view.width, m.view.height), 0
	for i := range m.bundles {
		b := &m.bundles[i]
		b.nearness, b.spans = world.Resized(b.nearness, (bundleColumns+1)*pitchFor(ranks)), world.Resized(b.spans, ranks)
	}
	for i := range m.fans {
		parts += m.fans[i].bundles
	}
	w.run(parts, m.job)
}

func (m *march) followBundle(worker, part int) {
	fans := m.fans
	for part >= fans[0].bundles {
		part, fans = part-fans[0].bundles, fans[1:]
	}
	f, b, first := &fans[0], &m.bundles[worker], part*bundleColumns
	foot, spans := b.claim(f, first)
	if len(spans) == 0 {
		return
	}
	pitch, head := pitchFor(len(spans)), foot+(len(spans)-1)*f.pace
	for i := range bundleColumns + 1 {
		b.column.aim(f.ray(m.view, first+i, foot), f.ray(m.view, first+i, head), b.nearness[i*pitch:][:len(spans)])
		b.column.march(m.land, &m.steps, m.view.eyeM, m.stride.classic())
		clear(b.column.unfilled)
	}
	perRank, perFile := m.view.width, 1
	if f.beside {
		perRank, perFile = 1, m.view.width
	}
	for i, s := range spans {
		rank := foot + i*f.pace
		perPx := 1 / (f.fromApex(rank) * f.slantPerColumn)
		at := (float64(s.from)+0.5-f.apexFile)*perPx - f.slant(first)/f.slantPerColumn
		if s.from == s.to {
			continue
		}
		from, to := rank*perRank+s.from*perFile, rank*perRank+(s.to-1)*perFile+1
		if m.stride.classic() {
			dealColours(m.view.colour[from:to], perFile, asColours(b.nearness[i:]), pitch, int(at*placeOne), int(perPx*placeOne), m.sky)
		} else {
			deal(m.view.nearness[from:to], perFile, b.nearness[i:], pitch, int(at*placeOne), int(perPx*placeOne))
		}
	}
}

// claim finds the pixels between a bundle's first and last columns, from the lowest rank that has any to the highest.
func (b *bundle) claim(f *fan, firstColumn int) (foot int, spans []span) {
	left, right := min(max(f.slant(firstColumn), -1), 1), min(max(f.slant(firstColumn+bundleColumns), -1), 1)
	lowest, highest := f.ranks, -1
	for i := range f.ranks {
		fromApex := f.fromApex(f.foot + i*f.pace)
		s := span{f.firstFile(left, fromApex), f.firstFile(right, fromApex)}
		if b.spans[i] = s; s.from < s.to {
			lowest, highest = min(lowest, i), i
		}
	}
	if highest < 0 {
		return 0, nil
	}
	return f.foot + lowest*f.pace, b.spans[lowest : highest+1]
}

// deal gives the pixels of a rank their nearness, from a place among the columns that moves on with each. Between
// two columns that see the same slope it is linear. Across an outline it is the closer column's.
func deal(pixels []float32, perFile int, columns []float32, pitch, at, perPx int) {
	const alike = 1 << 20 // in the bits of a float: from 6% to 12%
	for file := 0; file < len(pixels); file, at = file+perFile, at+perPx {
		place := min(max(at, 0), bundleColumns*placeOne-1)
		left, right := columns[place>>placeBits*pitch], columns[(place>>placeBits+1)*pitch]
		share := place & (placeOne - 1)
		if math.Float32bits(left)-math.Float32bits(right)+alike > 2*alike {
			share = share >> (placeBits - 1) << placeBits
		}
		pixels[file] = left + (right-left)*(float32(share)*(1.0/placeOne))
	}
}
