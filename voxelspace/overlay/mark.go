package overlay

import (
	"image"
	"math"

	"voxelstrike/scene"
)

// haloOpacity is that of a shape's dark surround, where it is darkest.
const haloOpacity = 0.72

// mark is a quad that has been placed in the picture.
type mark struct {
	*scene.Quad
	bounds   image.Rectangle
	sin, cos float32
	reach    [2]float32 // from its centre along its own axes, with its outline and halo
	clearPx  float32    // farther outside than this it leaves nothing
	chart    *chart
}

// place reports whether any of a quad is in the picture.
func place(q *scene.Quad, size image.Point) (m mark, shows bool) {
	m = mark{Quad: q, cos: 1, reach: q.Half, clearPx: max(q.HaloPx, 0.5)}
	if q.TurnRad != 0 {
		sin, cos := math.Sincos(float64(q.TurnRad))
		m.sin, m.cos = float32(sin), float32(cos)
	}
	if q.Shape != scene.Glyph { // a glyph's margin is in the atlas
		margin := 1 + q.HaloPx + q.StrokePx
		m.reach = [2]float32{q.Half[0] + margin, q.Half[1] + margin}
	}
	x, y := abs(m.cos)*m.reach[0]+abs(m.sin)*m.reach[1], abs(m.sin)*m.reach[0]+abs(m.cos)*m.reach[1]
	m.bounds = image.Rectangle{
		Min: image.Pt(whole(q.Centre[0]-x+0.5, size.X), whole(q.Centre[1]-y+0.5, size.Y)),
		Max: image.Pt(whole(q.Centre[0]+x+0.5, size.X), whole(q.Centre[1]+y+0.5, size.Y)),
	}
	return m, !m.bounds.Empty() && q.Colour.A|q.Foot.A != 0
}

// signature is a hash of all that decides how it looks, but for the land under it.
func (m *mark) signature() uint64 {
	hash := stir(uint64(m.Shape)+1, uint64(pack(m.Colour))<<32|uint64(pack(m.Foot)))
	atlas := m.Atlas
	if m.chart != nil {
		atlas[0], atlas[1] = 0, 0
	}
	for _, v := range [...]float32{
		m.Centre[0], m.Centre[1], m.Half[0], m.Half[1], atlas[0], atlas[1], atlas[2], atlas[3],
		m.TurnRad, m.StrokePx, m.CornerPx, m.SweepRad, m.HaloPx,
	} {
		hash = stir(hash, uint64(math.Float32bits(v)))
	}
	return hash
}

// line is a row of pixels in a mark's own axes: where the middle of pixel 0 is, and the step to the next.
type line struct{ x, y, dx, dy float32 }

func (l line) at(pixel int) (x, y float32) {
	return l.x + float32(pixel)*l.dx, l.y + float32(pixel)*l.dy
}

// drawRow draws from a pixel of a row to its end.
func (m *mark) drawRow(row []uint32, from, y int, glyphs *image.Gray) {
	right, down := 0.5-m.Centre[0], float32(y)+0.5-m.Centre[1]
	l := line{m.cos*right + m.sin*down, m.cos*down - m.sin*right, m.cos, -m.sin}
	if m.sin != 0 {
		row, from = within(row, from, l.x, l.dx, m.reach[0])
		row, from = within(row, from, l.y, l.dy, m.reach[1])
	}
	if m.Shape == scene.Glyph {
		m.drawGlyph(row, from, l, glyphs)
	} else {
		m.drawShape(row, from, l)
	}
}

// within cuts a row to the pixels at which a coordinate is within reach of 0.
func within(row []uint32, from int, start, step, reach float32) ([]uint32, int) {
	a, b := (-reach-start)/step, (reach-start)/step
	return row[:whole(max(a, b)+1, len(row))], max(from, whole(min(a, b)+1, len(row)))
}

// drawShape strides along a row: a distance from the outline is also how far there is no need to look again.
func (m *mark) drawShape(row []uint32, from int, l line) {
	s, level := m.shape(), m.sin == 0
	_, y := l.at(from)
	ink := m.inkAt(y)
	for i := from; i < len(row); {
		x, y := l.at(i)
		outside := s.outside(x, y)
		alikePx := max(outside-m.clearPx, -0.5-outside)
		if level && s.boxy {
			alikePx = max(alikePx, s.straightFor(x*m.cos, y))
		}
		run := row[i : i+1+whole(alikePx, len(row)-i-1)]
		switch {
		case outside >= m.clearPx:
		case m.chart != nil:
			m.drawLand(run, i, l, outside)
		case level || m.Colour == m.Foot:
			fill(run, m.edged(ink, outside))
		default: // as far as one of the 256 steps of its gradient
			run = run[:1+whole(m.Half[1]/128/abs(l.dy), len(run)-1)]
			fill(run, m.edged(m.inkAt(y), outside))
		}
		i += len(run)
	}
}

func (m *mark) drawLand(run []uint32, first int, l line, outside float32) {
	for i := range run {
		x, y := l.at(first + i)
		ink, tint := m.chart.at(x, y), m.inkAt(y)
		if tint|opaque != math.MaxUint32 {
			ink = tinted(ink, tint)
		}
		if ink = ink&^opaque | tint&opaque; ink >= opaque && outside <= -0.5 {
			run[i] = ink
		} else {
			run[i] = over(m.edged(ink, outside), run[i])
		}
	}
}

// drawGlyph filters the atlas, in 1/256 of a texel.
func (m *mark) drawGlyph(row []uint32, from int, l line, glyphs *image.Gray) {
	const steps = 256
	size := glyphs.Rect.Size()
	wide, high := float32(steps*size.X), float32(steps*size.Y)
	perX, perY := (m.Atlas[2]-m.Atlas[0])*wide/(2*m.Half[0]), (m.Atlas[3]-m.Atlas[1])*high/(2*m.Half[1])
	texels := line{
		(m.Atlas[0]+m.Atlas[2])/2*wide - steps/2 + l.x*perX, (m.Atlas[1]+m.Atlas[3])/2*high - steps/2 + l.y*perY, l.dx * perX, l.dy * perY,
	}
	lastU, lastV, perValue := steps*(size.X-1)-1, steps*(size.Y-1)-1, m.StrokePx/(255*steps*steps)
	if lastU < 0 || lastV < 0 {
		return
	}
	ink := pack(m.Colour)
	for i := from; i < len(row); i++ {
		x, y := texels.at(i)
		u, v := whole(x, lastU), whole(y, lastV)
		at, east, south := v>>8*glyphs.Stride+u>>8, u&(steps-1), v&(steps-1)
		top := int(glyphs.Pix[at])*(steps-east) + int(glyphs.Pix[at+1])*east
		bottom := int(glyphs.Pix[at+glyphs.Stride])*(steps-east) + int(glyphs.Pix[at+glyphs.Stride+1])*east
		outside := scene.GlyphEdge*m.StrokePx - float32(top*(steps-south)+bottom*south)*perValue
		if outside < m.clearPx {
			if m.Colour != m.Foot {
				ink = m.inkAt(l.y + float32(i)*l.dy)
			}
			row[i] = over(m.edged(ink, outside), row[i])
		}
	}
}

// inkAt is its colour so far below its centre, with straight alpha.
func (m *mark) inkAt(y float32) uint32 {
	if m.Colour == m.Foot {
		return pack(m.Colour)
	}
	return widen(pack(m.Colour)).towards(widen(pack(m.Foot)), uint32(whole(y/m.Half[1]*128+128.5, 256))).pixel()
}

// edged is the premultiplied colour of a pixel that is so far outside the outline.
func (m *mark) edged(ink uint32, outside float32) uint32 {
	alpha := float32(ink >> 24)
	filled := whole(alpha*(0.5-outside)+0.5, int(ink>>24))
	covered := filled
	if m.HaloPx > 0 && outside < m.HaloPx {
		t := outside / m.HaloPx
		if t < 0 {
			t = 0
		}
		covered += whole((alpha-float32(filled))*haloOpacity*(1-t*t*(3-2*t))+0.5, 255-filled)
	}
	return widen(ink&^opaque).scaled(uint32(filled)).pixel() | uint32(covered)<<24
}
