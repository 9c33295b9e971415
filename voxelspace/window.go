package voxelspace

import (
	"voxelstrike/world"
)

// A place is counted in cells of a window, with placeBits of fraction. It wraps, as the window does.
const (
	placeBits = 16
	placeOne  = 1 << placeBits
)

// A peak bounds the land over peakTiles x peakTiles tiles, and so under any stretch of peakCells.
const (
	tileBits  = 3
	peakTiles = 4
	peakCells = (peakTiles - 1) << tileBits
)

// window is one level of the land. Its rows are padded, so that a walk north or south does not keep to one set of
// the cache. The heights and texels of its first column and row are repeated after the last, so that a cell's four
// corners are always at index, the next, and those two a pitch on.
type window struct {
	heights []world.Height
	texels  []texel
	covers  []world.Cover

	pitch        int
	maskX, maskZ int
	tops, peaks  []world.Height // for each tile: its own highest point, and the peak that starts at it
	shadowsM     []float32      // and the height of the mountains' shadow over its north-west corner
	stale        []bool         // and whether its land has changed since that was found
	taken        int            // points, since then
	bare         bool

	cellM, rowM                   float64
	eyeX, eyeZ                    int     // the camera's place
	perMX, perMZ                  float32 // places in a metre
	reachM, blendFromM, blendPerM float32
}

func newWindow(layout world.Layout, cellM, rowM float64) window {
	const padding = 16
	points, tiles := (layout.Width+padding)*(layout.Depth+1), layout.Width*layout.Depth>>(2*tileBits)
	return window{
		heights: world.MakeLarge[world.Height](points), texels: world.MakeLarge[texel](points), covers: world.MakeLarge[world.Cover](points),
		tops: make([]world.Height, tiles), peaks: make([]world.Height, tiles),
		shadowsM: make([]float32, tiles), stale: make([]bool, tiles), bare: layout.Bare,
		pitch: layout.Width + padding, maskX: layout.Width - 1, maskZ: layout.Depth - 1,
		cellM: cellM, rowM: rowM, perMX: float32(placeOne / cellM), perMZ: float32(placeOne / rowM),
	}
}

func (w *window) index(x, z int) int { return z&w.maskZ*w.pitch + x&w.maskX }

// tile is the index of a tile by its column and row.
func (w *window) tile(column, row int) int {
	return row&(w.maskZ>>tileBits)*(w.maskX>>tileBits+1) + column&(w.maskX>>tileBits)
}

// place finds a point that is so far east and south of the camera.
func (w *window) place(eastM, southM float32) (x, z int) {
	return w.eyeX + int(eastM*w.perMX), w.eyeZ + int(southM*w.perMZ)
}

// corners gives the heights round a place: north-west, north-east, south-west and south-east.
func (w *window) corners(x, z int) (nw, ne, sw, se int) {
	at, h := w.index(x>>placeBits, z>>placeBits), w.heights
	return int(h[at]), int(h[at+1]), int(h[at+w.pitch]), int(h[at+w.pitch+1])
}

func bilinear(nw, ne, sw, se, x, z int) int {
	x, z = x&(placeOne-1), z&(placeOne-1)
	north, south := nw+(ne-nw)*x>>placeBits, sw+(se-sw)*x>>placeBits
	return north + (south-north)*z>>placeBits
}

// heightAt is the height over the sea, in metres, so far east and south of the camera.
func (w *window) heightAt(eastM, southM float32) float32 {
	x, z := w.place(eastM, southM)
	nw, ne, sw, se := w.corners(x, z)
	return float32(bilinear(nw, ne, sw, se, x, z)) * metresPerHeight
}

// take copies a patch in, and brings up to date all that follows from it.
func (w *window) take(p *world.Patch) {
	i := 0
	for z := p.Rect.Z0; z < p.Rect.Z1; z++ {
		for x := p.Rect.X0; x < p.Rect.X1; x++ {
			at := w.index(x, z)
			w.heights[at], w.covers[at], w.texels[at] = p.Heights[i], p.Covers[i], w.painted(p.Covers[i], p.Finishes[i], p.Heights[i])
			i++
		}
	}
	w.taken += i
	w.findNormals(p.Rect)
	w.findPeaks(p.Rect)
	w.repeatEdges(p.Rect.Grow(1))
}

func (w *window) repeatEdges(changed world.Rect) {
	for z := changed.Z0; z < changed.Z1; z++ {
		first := w.index(0, z)
		w.heights[first+w.maskX+1], w.texels[first+w.maskX+1] = w.heights[first], w.texels[first]
	}
	last := (w.maskZ + 1) * w.pitch
	copy(w.heights[last:], w.heights)
	copy(w.texels[last:], w.texels)
}

// findPeaks counts a point as a corner of the cells to its north and west too.
func (w *window) findPeaks(changed world.Rect) {
	const side = 1 << tileBits
	changed.X0, changed.Z0 = changed.X0-1, changed.Z0-1
	tiles := changed.Squares(side)
	for column, row := range tiles.Points {
		top := world.Dry
		for z := row * side; z <= (row+1)*side; z++ {
			for _, h := range w.heights[w.index(column*side, z):][:side] {
				top = max(top, h)
			}
			top = max(top, w.heights[w.index((column+1)*side, z)])
		}
		w.tops[w.tile(column, row)], w.stale[w.tile(column, row)] = top, true
	}
	tiles.X0, tiles.Z0 = tiles.X0-peakTiles+1, tiles.Z0-peakTiles+1
	for column, row := range tiles.Points {
		peak := world.Dry
		for i := range peakTiles * peakTiles {
			peak = max(peak, w.tops[w.tile(column+i%peakTiles, row+i/peakTiles)])
		}
		w.peaks[w.tile(column, row)] = peak
	}
}

// peakOver bounds the land along a stretch of at most peakCells, by the place of its middle.
func (w *window) peakOver(x, z int) world.Height {
	const back, shift = peakCells / 2 * placeOne, placeBits + tileBits
	return w.peaks[w.tile((x-back)>>shift, (z-back)>>shift)]
}
