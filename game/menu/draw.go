package menu

import (
	"cmp"
	"math"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

const corner = 3

var (
	panel  = canvas.Faded(canvas.Night, 0.84)
	kicker = canvas.Style{Size: 15, Colour: canvas.Amber, Bold: true, Tracking: 0.16, Flat: true}
	title  = canvas.Style{Size: 48, Colour: canvas.Ink, Bold: true, Flat: true}
	lead   = canvas.Style{Size: 20, Colour: canvas.Ink, Flat: true}
	small  = canvas.Style{Size: 15, Colour: canvas.Dim, Flat: true}
)

// Draw shows the page, some time after it was last drawn. With pad, it names the pad's buttons.
func (m *Menu) Draw(c *canvas.Canvas, stepSec float32, pad bool) {
	const arrivalSec, cursorSec, secPerRow, slide = 0.16, 0.03, 0.012, 24
	if !m.IsOpen() {
		return
	}
	m.layOut(c.Safe)
	p, first := &m.places, m.top().first
	m.ageSec += stepSec
	m.cursor += (float32(m.Focus()) - m.cursor) * (1 - float32(math.Exp(float64(-stepSec/cursorSec))))
	m.cursor = min(max(m.cursor, float32(first)), float32(max(first+p.shown-1, 0)))
	m.drawScrim(c)
	m.drawLegend(c, pad)

	c.Opacity = settle(m.ageSec / arrivalSec)
	m.drawHead(c)
	c.Paragraph(p.lead, m.page.Lead, lead)
	if card := &m.focused().Card; !card.empty() {
		drawCard(c, p.card, card)
	} else if m.page.Aside != nil {
		m.page.Aside(c, p.aside)
	} else if !m.page.Card.empty() {
		drawCard(c, p.card, &m.page.Card)
	}
	c.Paragraph(p.hint, m.focused().Hint, small.Sized(16))
	if p.shown > 0 {
		bar := canvas.Box(p.rows.Left, p.rows.Top+(m.cursor-float32(first))*rowHeight+1, p.rows.Width(), rowHeight-2)
		c.GradientAcross(bar, corner, canvas.Amber, scene.Colour{R: 255, G: 150, B: 44, A: 255})
	}
	drawMore(c, p.earlier, 0)
	drawMore(c, p.later, math.Pi)
	for i := first; i < first+p.shown; i++ {
		c.Opacity = settle((m.ageSec - secPerRow*float32(i-first)) / arrivalSec)
		row := m.Row(i)
		row.Left += slide * (1 - c.Opacity)
		m.drawItem(c, row, i)
	}
	c.Opacity = 1
}

// drawScrim darkens the picture behind the column and the legend, and leaves the rest to be seen.
func (m *Menu) drawScrim(c *canvas.Canvas) {
	const footFade = 130
	night := func(opacity float32) scene.Colour { return canvas.Faded(canvas.Night, opacity) }
	left, opacity := c.Whole.Left, float32(0.88)
	for _, stop := range [...]struct{ past, opacity float32 }{{-60, 0.68}, {20, 0.56}, {100, 0.34}, {180, 0.15}, {260, 0.04}, {340, 0}} {
		// Two gradients meet on a pixel's edge, so that no seam shows.
		right := c.FromPixel(canvas.Point{float32(int(c.ToPixel(canvas.Point{m.places.rows.Right + stop.past, 0})[0])), 0})[0]
		c.GradientAcross(canvas.Rect{Left: left, Top: c.Whole.Top, Right: right, Bottom: c.Whole.Bottom}, 0, night(opacity), night(stop.opacity))
		left, opacity = right, stop.opacity
	}
	c.Gradient(canvas.Rect{Left: c.Whole.Left, Top: m.places.legend.Top - footFade, Right: c.Whole.Right, Bottom: c.Whole.Bottom}, 0, night(0), night(0.7))
}

func (m *Menu) drawHead(c *canvas.Canvas) {
	const smallest = 0.6 // of a title's size
	head, page := m.places.head, &m.page
	if page.Title == "" {
		DrawLogo(c, head, m.ageSec)
		return
	}
	c.Fit(head.Left+padding, head.Top+12, head.Width()-padding, page.Kicker, kicker)
	style, width := title.In(cmp.Or(page.Tone, canvas.Ink)), head.Width()-padding
	style.Size *= min(max(width/style.Width(page.Title), smallest), 1)
	c.Fit(head.Left+padding, head.Top+53, width, page.Title, style)
	c.Panel(canvas.Box(head.Left, head.Top+5, 4, 67), 0, cmp.Or(page.Tone, canvas.Amber))
}

func drawMore(c *canvas.Canvas, at canvas.Rect, bearingRad float32) {
	if at.Width() > 0 {
		c.Triangle(at.Centre(), 20, 8, bearingRad, canvas.Filled, canvas.Dim)
	}
}

func (m *Menu) drawLegend(c *canvas.Canvas, pad bool) {
	const gap = 28
	p, back, choose, paste := &m.places, "Esc", "Enter", "Ctrl+V"
	if pad {
		back, choose, paste = "B", "A", "Y"
	}
	x, y := p.legend.Left+padding, p.legend.Centre()[1]
	if m.canGoBack() {
		if p.back.Holds(m.pointer) {
			c.Panel(p.back, corner, canvas.Faint)
		}
		x += c.Cap(x, y, back, small.Size, canvas.Left) + 10
		c.Fit(x, y, p.back.Right-x, cmp.Or(m.page.BackLabel, "Back"), small.In(canvas.Ink))
		x = p.back.Right + gap
	}
	explain := func(key, does string) {
		x += c.Cap(x, y, key, small.Size, canvas.Left) + 10
		x += c.Text(x, y, does, small) + gap
	}
	item := m.focused()
	if item.Press != nil {
		explain(choose, "Choose")
	}
	if item.Turn != nil {
		explain("← →", "Change")
	}
	if item.Field != nil {
		explain(paste, "Paste")
	}
	if item.Field != nil && pad && len(item.Field.Phrases) > 0 {
		explain("← →", "Phrases")
	}
}
