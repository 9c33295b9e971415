// Package overlay draws the HUD and the menus on the processor, from the quads that the GPU draws them from.
//
// Quads are drawn into a layer that is kept from frame to frame, in tiles. Only a tile whose quads have changed is drawn
// again, so a page that stands still costs one blend of each pixel that it covers.
package overlay

import (
	"image"

	"voxelstrike/scene"
)

const (
	maxQuads              = 1 << 13 // any more are left out
	tileWidth, tileHeight = 32, 16
)

// Spread calls a job once with each number below a count, on any cores, and returns when all are done.
type Spread func(count int, job func(int))

// tile is a part of the layer. A signature is a hash of the quads that reach into it, and 0 for none.
type tile struct{ wanted, drawn uint64 }

// Overlay draws quads over pictures. Its methods belong to one goroutine.
type Overlay struct {
	glyphs *image.Gray
	spread Spread
	marks  []mark
	charts [2]chart // the radar's and the map's
	frames uint64

	size    image.Point
	picture []uint32
	layer   []uint32 // premultiplied
	tiles   []tile
	across  int // tiles in a band

	bandJob func(int)
}

// New returns an overlay that writes with an atlas, and charts some land.
func New(glyphs *image.Gray, land Land, spread Spread) *Overlay {
	o := &Overlay{glyphs: glyphs, spread: spread, marks: make([]mark, 0, maxQuads)}
	o.bandJob = o.drawBand
	for i := range o.charts {
		o.charts[i].init(land)
	}
	return o
}

// Draw lays a frame's HUD over a picture, whose pixels are in rows, with red in the lowest byte.
func (o *Overlay) Draw(picture []uint32, size image.Point, f *scene.Frame) {
	o.fit(size)
	o.picture, o.marks = picture, o.marks[:0]
	o.frames++
	charts := o.charts[:]
	for i := range f.HUD[:min(len(f.HUD), maxQuads)] {
		m, shows := place(&f.HUD[i], size)
		if !shows || (m.Shape == scene.Glyph && o.glyphs == nil) {
			continue
		}
		if m.Shape == scene.Land && len(charts) > 0 {
			m.chart, charts = &charts[0], charts[1:]
			m.chart.survey(&m, f, o.frames, o.spread)
		}
		o.sign(&m)
		o.marks = append(o.marks, m)
	}
	o.spread(len(o.tiles)/max(o.across, 1), o.bandJob)
}

func (o *Overlay) fit(size image.Point) {
	if size != o.size {
		o.size, o.across = size, (size.X+tileWidth-1)/tileWidth
		o.layer, o.tiles = make([]uint32, size.X*size.Y), make([]tile, o.across*((size.Y+tileHeight-1)/tileHeight))
	}
}

func (o *Overlay) sign(m *mark) {
	bounds, own := m.bounds, m.signature()
	for band := bounds.Min.Y / tileHeight; band*tileHeight < bounds.Max.Y; band++ {
		signature := own
		if m.chart != nil {
			signature = stir(own, m.chart.signature(band))
		}
		for i := bounds.Min.X / tileWidth; i*tileWidth < bounds.Max.X; i++ {
			t := &o.tiles[band*o.across+i]
			t.wanted = stir(t.wanted, signature) | 1
		}
	}
}

func stir(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

// drawBand brings a row of tiles up to date, and lays them over the picture.
func (o *Overlay) drawBand(band int) {
	tiles := o.tiles[band*o.across:][:o.across]
	o.eachRun(band, tiles, func(t tile) bool { return t.wanted != 0 && t.wanted != t.drawn }, (*Overlay).redraw)
	o.eachRun(band, tiles, func(t tile) bool { return t.wanted != 0 }, (*Overlay).lay)
	for i := range tiles {
		tiles[i] = tile{drawn: tiles[i].wanted}
	}
}

// eachRun does something to the pixels of every unbroken run of chosen tiles.
func (o *Overlay) eachRun(band int, tiles []tile, chosen func(tile) bool, do func(*Overlay, image.Rectangle)) {
	for end := 0; end < len(tiles); end++ {
		first := end
		for end < len(tiles) && chosen(tiles[end]) {
			end++
		}
		if end > first {
			do(o, image.Rect(first*tileWidth, band*tileHeight, min(end*tileWidth, o.size.X), min((band+1)*tileHeight, o.size.Y)))
		}
	}
}

func (o *Overlay) redraw(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(o.layer[y*o.size.X:][area.Min.X:area.Max.X])
	}
	for i := range o.marks {
		m := &o.marks[i]
		if m.bounds.Min.Y >= area.Max.Y || m.bounds.Max.Y <= area.Min.Y {
			continue
		}
		part := m.bounds.Intersect(area)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			m.drawRow(o.layer[y*o.size.X:][:part.Max.X], part.Min.X, y, o.glyphs)
		}
	}
}

func (o *Overlay) lay(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		layer := o.layer[y*o.size.X:][area.Min.X:area.Max.X]
		picture := o.picture[y*o.size.X+area.Min.X:][:len(layer)]
		for x, ink := range layer {
			if ink >= opaque {
				picture[x] = ink
			} else if ink != 0 {
				picture[x] = over(ink, picture[x])
			}
		}
	}
}
