package voxelspace

import (
	"voxelstrike/world"
)

// A bundle is as wide as leaves each worker a few. Wide ones write longer pieces of each row.
const leastBundlePx, mostBundlePx, bundlesPerWorker = 16, 64, 6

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
	columns  []column
	profile  profile
	nearness []float32 // column after column
	spans    []span    // for each rank, the files that are this bundle's
}

type span struct{ from, to int }

func newMarch(v *view, l *land, workers int) *march {
	m := &march{view: v, land: l, fans: make([]fan, 0, 4), bundles: make([]bundle, workers)}
	for i := range m.bundles {
		m.bundles[i].columns = make([]column, mostBundlePx+1)
	}
	m.steps = steps{make([]float32, 0, 4096), make([]stretch, 0, 1024)}
	m.job = m.followBundle
	return m
}

// pitchFor sets columns an odd number of cache lines apart, so that they do not contend for the same sets. It leaves
// room for a classic span to overrun.
func pitchFor(ranks int) int {
	const line = 16
	return (partsOf(ranks+spanPx, line) | 1) * line
}

func (m *march) run(w *workers, by stride) {
	gaps := min(max(m.view.width/(bundlesPerWorker*w.count), leastBundlePx), mostBundlePx) / int(by.apartPx)
	m.stride, m.fans = by, appendFans(m.fans[:0], m.view, by.apartPx, gaps)
	m.steps.plan(m.land, m.view.eyeM, by)
	ranks, parts := max(m.view.width, m.view.height), 0
	for i := range m.bundles {
		b := &m.bundles[i]
		b.columns = b.columns[:gaps+1]
		b.nearness, b.spans = world.Resized(b.nearness, (gaps+2)*pitchFor(ranks)), world.Resized(b.spans, ranks)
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
	f, b, first := &fans[0], &m.bundles[worker], part*fans[0].gaps
	foot, spans := b.claim(f, first)
	if len(spans) == 0 {
		return
	}
	pitch, head := pitchFor(len(spans)), foot+(len(spans)-1)*f.pace
	for i := range b.columns {
		b.columns[i].aim(f.ray(m.view, first+i, foot), f.ray(m.view, first+i, head), b.nearness[i*pitch:][:len(spans)])
	}
	cross, words, sky := (*column).cross, asColours(m.view.nearness), pixel(0)
	if m.stride.classic() {
		cross, words, sky = (*column).crossCells, m.view.colour, m.sky
	}
	m.follow(b, cross)
	landRanks := b.topUp(len(spans), sky)
	perRank, perFile, firstPlace := m.view.width, 1, f.slant(first)/f.slantPerColumn
	if f.beside {
		perRank, perFile = 1, m.view.width
	}
	for i, s := range spans {
		if s.from == s.to {
			continue
		}
		rank := foot + i*f.pace
		from, to := rank*perRank+s.from*perFile, rank*perRank+(s.to-1)*perFile+1
		perPx := 1 / (f.fromApex(rank) * f.slantPerColumn)
		at, pace := int(((float64(s.from)+0.5-f.apexFile)*perPx-firstPlace)*placeOne), int(perPx*placeOne)
		switch {
		case i >= landRanks:
			fillEvery(words[from:to], perFile, sky)
		case m.stride.classic():
			dealColours(words[from:to], perFile, asColours(b.nearness[i:]), pitch, at, pace)
		default:
			deal(m.view.nearness[from:to], perFile, b.nearness[i:], pitch, at, pace)
		}
	}
}

// topUp fills the columns with sky as far up as any of them has land, and counts those ranks.
func (b *bundle) topUp(ranks int, sky pixel) int {
	open := ranks
	for i := range b.columns {
		open = min(open, len(b.columns[i].unfilled))
	}
	for i := range b.columns {
		unfilled := b.columns[i].unfilled
		fillEvery(asColours(unfilled[:len(unfilled)-open]), 1, sky)
	}
	return ranks - open
}

func fillEvery(words []pixel, apart int, with pixel) {
	for ; apart == 1 && len(words) >= spanPx; words = words[spanPx:] {
		*(*[spanPx]pixel)(words) = [spanPx]pixel{with, with, with, with}
	}
	for i := 0; i < len(words); i += apart {
		words[i] = with
	}
}

// follow takes all of a bundle's columns over each stretch in turn, while its land is in the cache.
func (m *march) follow(b *bundle, cross func(c *column, s *stretch, flatM []float32, p *profile, eyeM float32)) {
	eyeM, groundM := m.view.eyeM, m.land.heightAt(0, 0)
	for i := range b.columns {
		b.columns[i].begin(m.land, eyeM, groundM)
	}
	for i, going := 0, true; going && i < len(m.steps.stretches); i++ {
		s := &m.steps.stretches[i]
		going = false
		for j := range b.columns {
			if c := &b.columns[j]; !c.ended(m.land.topM-eyeM, s) {
				going = true
				if flatM := c.reach(s, m.steps.flatM[s.from:s.to], &b.profile, eyeM); flatM != nil {
					cross(c, s, flatM, &b.profile, eyeM)
				}
			}
		}
	}
}

// claim finds the pixels between a bundle's first and last columns, from the lowest rank that has any to the highest.
func (b *bundle) claim(f *fan, firstColumn int) (foot int, spans []span) {
	left, right := min(max(f.slant(firstColumn), -1), 1), min(max(f.slant(firstColumn+f.gaps), -1), 1)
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
	const likeness = 1 << 20 // from 6% to 12%
	at = max(at, 0)
	for file := 0; uint(file) < uint(len(pixels)); file, at = file+perFile, at+perPx {
		column, share := at>>placeBits*pitch, at&(placeOne-1)
		left, right := columns[column], columns[column+pitch]
		if !alike(left, right, likeness) {
			share = share >> (placeBits - 1) << placeBits
		}
		pixels[file] = left + (right-left)*(float32(share)*(1.0/placeOne))
	}
}
