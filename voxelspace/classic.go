package voxelspace

import (
	"unsafe"

	"voxelstrike/scene"
)

// classicStride is that of the renderers of 1992.
var classicStride = stride{apartPx: 1, leastCells: 1, mostCells: peakCells, lengthening: 0.002}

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

// asColours lets a classic column hold colours in the memory of its nearness. Zero is still the sky.
func asColours(nearness []float32) []pixel {
	return unsafe.Slice((*pixel)(unsafe.Pointer(unsafe.SliceData(nearness))), len(nearness))
}

// fillCells is sample and fill for a classic column.
func (c *column) fillCells(w *window, flatM []float32, eyeM float32) {
	run, rise, runPerPx, risePerPx := c.run, c.rise, c.runPerPx, c.risePerPx
	east, south, colours, filled := c.east*w.perMX, c.south*w.perMZ, asColours(c.unfilled), 0
	for _, atM := range flatM {
		at := w.index((w.eyeX+int(east*atM))>>placeBits, (w.eyeZ+int(south*atM))>>placeBits)
		y := float64(float32(w.heights[at])*metresPerHeight - eyeM)
		if y*run <= float64(atM)*rise {
			continue
		}
		cover := w.covers[at]
		for colour := pixelOf(cover.R, cover.G, cover.B); uint(filled) < uint(len(colours)); {
			colours[filled] = colour
			filled++
			if run, rise = run+runPerPx, rise+risePerPx; y*run <= float64(atM)*rise {
				break
			}
		}
	}
	c.run, c.rise, c.unfilled = run, rise, c.unfilled[filled:]
}

// dealColours is deal for classic columns: each pixel takes the closest.
func dealColours(pixels []pixel, perFile int, columns []pixel, pitch, at, perPx int, sky pixel) {
	at += placeOne / 2
	for file := 0; uint(file) < uint(len(pixels)); file, at = file+perFile, at+perPx {
		colour := columns[at>>placeBits*pitch]
		if colour == 0 {
			colour = sky
		}
		pixels[file] = colour
	}
}
