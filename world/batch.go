package world

import (
	"slices"

	"voxelstrike/fixed"
)

// Cover is the colour of a grid point and what grows on it.
type Cover struct {
	Colour
	// Forest is the sample's Canopy, with its Tree in place of the lowest TreeBits.
	Forest uint8
}

// Finish is the rest of what a renderer needs of a grid point.
type Finish struct {
	// Depth is the water's, d, as 128 + 127 d / (|d| + ShallowsM). It is negative ashore, so the
	// shoreline falls between grid points.
	Depth uint8
	Grain Grain
}

// Wet is false for a point that is far above any water.
func (f Finish) Wet() bool { return f.Depth > driest }

// driest is the Depth of land that has no water.
var driest = packDepth(Dry)

// ShallowsM is the depth of water below which a Finish is finest.
const ShallowsM = 4

// Patch is a finished rectangle of one level, row by row.
type Patch struct {
	Level    int
	Rect     Rect
	Heights  []Height // of the ground, or of the water over it
	Covers   []Cover
	Finishes []Finish
}

// BatchPoints is the most that one level hands over in one Collect.
const BatchPoints = 1 << 17

const batchPatches = 64

// batch is one level's work for a builder. It holds copies of the edits that it needs, so the
// builder shares nothing but the Source.
type batch struct {
	cell    fixed.Num
	patches []Patch
	edits   []edit
	ends    []int  // for each patch, where its edits end
	store   Patch  // the memory that the patches share
	points  int    // taken of it
	top     Height // the highest point built
}

func newBatch(cell fixed.Num) batch {
	return batch{
		cell: cell, patches: make([]Patch, 0, batchPatches), edits: make([]edit, 0, 4096), ends: make([]int, 0, batchPatches),
		store: Patch{Heights: make([]Height, BatchPoints), Covers: make([]Cover, BatchPoints), Finishes: make([]Finish, BatchPoints)},
	}
}

func (b *batch) clear() {
	b.patches, b.edits, b.ends, b.points = b.patches[:0], b.edits[:0], b.ends[:0], 0
}

// add asks for a rectangle, and reports whether there was room for it.
func (b *batch) add(level int, r Rect, log *editLog) bool {
	start, end := b.points, b.points+r.Area()
	if end > BatchPoints || len(b.patches) == batchPatches {
		return false
	}
	b.patches = append(b.patches, Patch{level, r, b.store.Heights[start:end], b.store.Covers[start:end], b.store.Finishes[start:end]})
	b.edits = log.touching(b.edits, r, b.cell)
	b.ends, b.points = append(b.ends, len(b.edits)), end
	return true
}

// builder makes patches.
type builder struct {
	surveyor Surveyor
	drained  bool
	samples  []Sample
	scars    []scar
}

func newBuilder(source Source, drained bool) builder {
	return builder{source.NewSurveyor(), drained, make([]Sample, BatchPoints), make([]scar, BatchPoints)}
}

func (w *builder) build(b *batch) {
	start := 0
	for i := range b.patches {
		p := &b.patches[i]
		w.surveyor.Survey(w.samples[:p.Rect.Area()], p.Rect, b.cell)
		w.scar(p.Rect, b.edits[start:b.ends[i]], b.cell)
		w.finish(p)
		start = b.ends[i]
	}
	b.top = slices.Max(b.store.Heights[:b.points])
}

func (w *builder) scar(r Rect, edits []edit, cell fixed.Num) {
	if len(edits) == 0 {
		return
	}
	scars := w.scars[:r.Area()]
	clear(scars)
	for i := range edits {
		for x, z := range edits[i].footprint(cell).Intersect(r).Points {
			edits[i].mark(&scars[r.Index(x, z)], x, z, cell)
		}
	}
	for i := range scars {
		scars[i].apply(&w.samples[i])
	}
}

func (w *builder) finish(p *Patch) {
	for i := range p.Heights {
		s := &w.samples[i]
		if w.drained {
			s.Water = Dry
		}
		p.Heights[i] = s.Top()
		p.Covers[i] = Cover{s.Colour, s.Canopy&^(1<<TreeBits-1) | uint8(s.Tree)}
		p.Finishes[i] = Finish{packDepth(s.Water - s.Ground), s.Grain}
	}
}

func packDepth(depth Height) uint8 {
	const farthest = 1000 * Metre
	depth = min(max(depth, -farthest), farthest)
	whole := ShallowsM*Metre + max(depth, -depth)
	return uint8(uint32(257*int64(whole)+254*int64(depth)) / uint32(2*whole))
}

// Resized gives a list of a length, in the memory of an old one if that is enough.
func Resized[T any](old []T, length int) []T { return slices.Grow(old[:0], length)[:length] }
