package voxelspace

import (
	"math/bits"
	"unsafe"

	"voxelstrike/scene"
	"voxelstrike/world"
)

// classicStride is that of the renderers of 1992.
var classicStride = stride{apartPx: 1, coarsening: 1, leastCells: 1, mostCells: peakCells, lengthening: 0.002}

func (s stride) classic() bool { return s.lengthening > 0 }

// DrawClassic draws a single pinned window as 1992 did: repeated without end, each cell flat and of one colour, with
// no light, air or nearness. It is the march with the least work at each step, to measure it by.
func (r *Renderer) DrawClassic(f *scene.Frame) {
	r.begin()
	r.view.aim(f.Camera, &r.picture, 1)
	r.view.colour = r.picture.colour
	r.land.aim(f)
	r.land.dropEdges()
	r.terrain.march.sky = toned(vecOf(f.Sky.Under.Low))
	r.terrain.march.run(r.workers, classicStride)
	r.lap("march")
}

// asColours reads covers as colours, and lets a classic column hold those in the memory of its nearness.
func asColours[T float32 | world.Cover](words []T) []pixel {
	return unsafe.Slice((*pixel)(unsafe.Pointer(unsafe.SliceData(words))), len(words))
}

// spanPx is how many pixels a step colours whether or not its cell shows, so that only a longer span takes a branch.
// Whatever does not show is overwritten by the steps after it.
const spanPx = 4

// classicSpan is a cell's colour, and the unfilled pixels that lie under its top.
type classicSpan struct {
	top    int
	colour pixel
}

// crossCells is cross for a classic column.
func (c *column) crossCells(s *stretch, flatM []float32, p *profile, eyeM float32) {
	const behind = 1e-9
	spans := p.spans[:len(flatM)]
	w, covers := s.window, asColours(s.window.covers)
	run, rise, runPerPx, risePerPx := float32(c.run), float32(c.rise), float32(c.runPerPx), float32(c.risePerPx)
	east, south := c.east*w.perMX, c.south*w.perMZ
	for i, atM := range flatM {
		at := w.index((w.eyeX+int(east*atM))>>placeBits, (w.eyeZ+int(south*atM))>>placeBits)
		y := float32(w.heights[at])*metresPerHeight - eyeM
		ahead := atM*risePerPx - y*runPerPx
		if ahead < behind {
			ahead = behind
		}
		spans[i] = classicSpan{int((y*run-atM*rise)/ahead + 1), covers[at]}
	}
	pixels, filled := asColours(c.unfilled[:len(c.unfilled)+spanPx]), 0
	for _, span := range spans {
		top, colour := span.top, span.colour|opaque
		*(*[spanPx]pixel)(pixels[filled : filled+spanPx]) = [spanPx]pixel{colour, colour, colour, colour}
		if top > filled+spanPx || top > len(c.unfilled) {
			for top = min(top, len(c.unfilled)); filled < top; filled += spanPx {
				*(*[spanPx]pixel)(pixels[filled : filled+spanPx]) = [spanPx]pixel{colour, colour, colour, colour}
			}
			filled = top
		}
		filled = higher(filled, top)
	}
	c.run, c.rise, c.unfilled = c.run+float64(filled)*c.runPerPx, c.rise+float64(filled)*c.risePerPx, c.unfilled[filled:]
}

// higher is max with no branch, which the compiler would keep for a number that goes into an index.
func higher(a, b int) int { return a - (a-b)&((a-b)>>(bits.UintSize-1)) }

// dealColours is deal for classic columns: each pixel takes the closest.
func dealColours(pixels []pixel, perFile int, columns []pixel, pitch, at, perPx int) {
	at += placeOne / 2
	if perFile == 1 && perPx >= placeOne-1 && perPx <= placeOne { // a level camera's
		at = at >> placeBits * pitch
		for file := range pixels {
			pixels[file], at = columns[at], at+pitch
		}
		return
	}
	for file := 0; uint(file) < uint(len(pixels)); file, at = file+perFile, at+perPx {
		pixels[file] = columns[at>>placeBits*pitch]
	}
}
