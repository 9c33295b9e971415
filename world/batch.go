package world

import (
	"slices"

	"voxelstrike/fixed"
)

// Cover is what a renderer needs of a grid point besides its height.
type Cover struct {
	// The slope s east and south, as 128 + 127 s/(1+|s|): finest where the land is flattest.
	SlopeX, SlopeZ uint8
	Lush           uint8
	Scorch         uint8
}

// Patch is a finished rectangle of one level, row by row.
type Patch struct {
	Level   int
	Rect    Rect
	Heights []Height
	Covers  []Cover
}

// BatchPoints is the most that one level hands over in one Collect.
const BatchPoints = 1 << 17

const batchPatches = 64

// batch is one level's work for a builder. It holds copies of the craters that it needs, so the
// builder shares nothing but the Source.
type batch struct {
	cell    fixed.Num
	patches []Patch
	craters []Crater
	ends    []int // for each patch, where its craters end
	points  int   // taken of heights and covers
	heights []Height
	covers  []Cover
	top     Height // the highest point built
}

func newBatch(cell fixed.Num) batch {
	return batch{
		cell:    cell,
		patches: make([]Patch, 0, batchPatches),
		craters: make([]Crater, 0, 4096),
		ends:    make([]int, 0, batchPatches),
		heights: make([]Height, BatchPoints),
		covers:  make([]Cover, BatchPoints),
	}
}

func (b *batch) clear() {
	b.patches, b.craters, b.ends, b.points = b.patches[:0], b.craters[:0], b.ends[:0], 0
}

// add asks for a rectangle, and reports whether there was room for it.
func (b *batch) add(level int, r Rect, log *editLog) bool {
	end := b.points + r.area()
	if end > BatchPoints || len(b.patches) == batchPatches {
		return false
	}
	b.patches = append(b.patches, Patch{level, r, b.heights[b.points:end], b.covers[b.points:end]})
	b.craters = log.touching(b.craters, r.grow(1), b.cell)
	b.ends, b.points = append(b.ends, len(b.craters)), end
	return true
}

// builder makes patches. Slopes need their neighbours, so it works on an apron one point wider all
// round.
type builder struct {
	source  Source
	samples []Sample
	scars   []scar
}

func newBuilder(source Source) builder {
	const points = BatchPoints * 5 / 4 // a whole batch in one thin strip, with its apron
	return builder{source, make([]Sample, 0, points), make([]scar, 0, points)}
}

func (w *builder) build(b *batch) {
	start := 0
	for i := range b.patches {
		apron := b.patches[i].Rect.grow(1)
		w.scarApron(apron, b.craters[start:b.ends[i]], b.cell)
		w.sampleApron(apron, b.cell)
		w.finish(&b.patches[i], b.cell)
		start = b.ends[i]
	}
	b.top = slices.Max(b.heights[:b.points])
}

func (w *builder) scarApron(apron Rect, craters []Crater, cell fixed.Num) {
	w.scars = slices.Grow(w.scars[:0], apron.area())[:apron.area()]
	clear(w.scars)
	for _, c := range craters {
		marked := c.footprint(cell).Intersect(apron)
		for z := marked.Z0; z < marked.Z1; z++ {
			for x := marked.X0; x < marked.X1; x++ {
				c.mark(&w.scars[(z-apron.Z0)*apron.Width()+x-apron.X0], x, z, cell)
			}
		}
	}
}

func (w *builder) sampleApron(apron Rect, cell fixed.Num) {
	w.samples = slices.Grow(w.samples[:0], apron.area())
	for z := apron.Z0; z < apron.Z1; z++ {
		for x := apron.X0; x < apron.X1; x++ {
			s := w.source.Sample(fixed.Num(x)*cell, fixed.Num(z)*cell, cell)
			s.Height = w.scars[len(w.samples)].apply(s.Height)
			w.samples = append(w.samples, s)
		}
	}
}

func (w *builder) finish(p *Patch, cell fixed.Num) {
	width, run := p.Rect.Width(), HeightOf(2*cell)
	pitch := width + 2
	for row := range p.Rect.Depth() {
		for column := range width {
			i, at := row*width+column, (row+1)*pitch+column+1
			p.Heights[i] = w.samples[at].Height
			p.Covers[i] = Cover{
				SlopeX: packSlope(w.samples[at+1].Height-w.samples[at-1].Height, run),
				SlopeZ: packSlope(w.samples[at+pitch].Height-w.samples[at-pitch].Height, run),
				Lush:   w.samples[at].Lush,
				Scorch: uint8(min(w.scars[at].scorch, 255)),
			}
		}
	}
}

func packSlope(rise, run Height) uint8 {
	whole := int64(run) + int64(max(rise, -rise))
	return uint8((257*whole + 254*int64(rise)) / (2 * whole))
}
