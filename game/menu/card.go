package menu

import (
	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

const cardPadding = 22

// drawCard draws a card down from the top of an area, in type small enough for all of it to fit.
func drawCard(c *canvas.Canvas, area canvas.Rect, card *Card) {
	const smallest, step = 0.6, 0.05
	inside, opacity := area.Inset(cardPadding), c.Opacity
	c.Opacity = 0 // measuring is drawing nothing
	scale := float32(1)
	height := card.print(c, inside, scale)
	for height > inside.Height() && scale > smallest {
		scale -= step
		height = card.print(c, inside, scale)
	}
	c.Opacity, area.Bottom = opacity, min(area.Top+height+2*cardPadding, area.Bottom)
	c.Panel(area, corner, panel)
	c.Panel(canvas.Box(area.Left, area.Top, area.Width(), 3), 0, canvas.Amber)
	card.print(c, inside, scale)
}

// print gives the height that the card needs, and leaves out what passes the foot of the area.
func (card *Card) print(c *canvas.Canvas, area canvas.Rect, scale float32) float32 {
	top := area.Top
	paragraph := func(text string, style canvas.Style) {
		if text != "" {
			c.Paragraph(area, text, style)
			area.Top += style.Height(text, area.Width()) + 8*scale
		}
	}
	paragraph(card.Title, canvas.Style{Size: 23 * scale, Colour: canvas.Ink, Bold: true, Flat: true})
	paragraph(card.Text, canvas.Style{Size: 17 * scale, Colour: canvas.Dim, Flat: true})
	for i := range card.Rows {
		area.Top += card.Rows[i].print(c, area, scale)
	}
	return area.Top - top
}

func (r *Row) print(c *canvas.Canvas, area canvas.Rect, scale float32) (height float32) {
	label := canvas.Style{Size: 16 * scale, Colour: canvas.Dim, Flat: true}
	value := canvas.Style{Size: 16 * scale, Colour: canvas.Ink, Bold: true, Flat: true, Align: canvas.Right}
	above, below := 2*scale, 2*scale
	switch r.Kind {
	case Heading:
		label, above = kicker.Sized(13*scale), 12*scale
	case Gauge:
		below = 13 * scale
	case Total:
		label, value, above = label.In(canvas.Ink).Sized(22*scale), value.In(canvas.Amber).Sized(22*scale), 16*scale
	case Spelt:
		label.Size, label.Colour, label.Bold, label.Tracking = 26*scale, canvas.Amber, true, 0.1
	case Open, Achieved, Failed:
		label, area.Left = label.In(canvas.Ink), area.Left+22*scale
	case Plain:
	}
	words := canvas.Rect{Left: area.Left, Top: area.Top + above, Right: area.Right - min(value.Width(r.Value), area.Width()*0.6) - 10, Bottom: area.Bottom}
	tall, y := label.Height(r.Label, words.Width()), words.Top+canvas.LineHeight*label.Size/2
	if height = above + tall + below; area.Top+height > area.Bottom+1 {
		return height
	}
	c.Paragraph(words, r.Label, label)
	c.Fit(area.Right, y, area.Width()*0.6, r.Value, value)
	switch mark := (canvas.Point{area.Left - 15*scale, y}); r.Kind {
	case Gauge:
		c.Bar(canvas.Box(area.Left, words.Top+tall+2*scale, area.Width(), 5*scale), float32(r.Level), canvas.Amber)
	case Total:
		c.Panel(canvas.Box(area.Left, area.Top+above/2, area.Width(), 1), 0, canvas.Faint)
	case Open:
		c.Diamond(mark, 6*scale, 1.5, canvas.Amber)
	case Achieved:
		drawTick(c, mark, 6*scale, canvas.Good)
	case Failed:
		c.Line(mark.Sub(canvas.Point{5 * scale, 5 * scale}), mark.Add(canvas.Point{5 * scale, 5 * scale}), 2, canvas.Hostile)
		c.Line(mark.Sub(canvas.Point{5 * scale, -5 * scale}), mark.Add(canvas.Point{5 * scale, -5 * scale}), 2, canvas.Hostile)
	case Plain, Heading, Spelt:
	}
	return height
}

func drawTick(c *canvas.Canvas, at canvas.Point, radius float32, colour scene.Colour) {
	foot := at.Add(canvas.Point{-radius / 3, radius * 2 / 3})
	c.Line(at.Sub(canvas.Point{radius, 0}), foot, 2.2, colour)
	c.Line(foot, at.Add(canvas.Point{radius, -radius * 2 / 3}), 2.2, colour)
}
