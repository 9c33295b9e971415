package menu

import (
	"math"

	"voxelstrike/game/canvas"
)

var itemLabel = canvas.Style{Size: 20, Bold: true, Flat: true}

func (m *Menu) drawItem(c *canvas.Canvas, row canvas.Rect, index int) {
	item, y := &m.page.Items[index], row.Centre()[1]
	lit := max(1-2*float32(math.Abs(float64(m.cursor)-float64(index))), 0) // by the highlight
	label := itemLabel.In(canvas.Blend(canvas.Ink, canvas.Night, lit))
	value := canvas.Style{Size: 17, Colour: canvas.Blend(canvas.Dim, canvas.Night, lit), Bold: lit > 0.5, Flat: true, Align: canvas.Right}
	left, right := row.Left+padding, row.Right-padding
	if item.Done {
		drawTick(c, canvas.Point{right - 7, y}, 7, canvas.Blend(canvas.Good, canvas.Night, lit))
		right -= 26
	}
	switch {
	case item.Field != nil:
		box := fieldOf(row, item)
		c.Panel(box, corner, canvas.Blend(canvas.Faded(canvas.Faint, 0.5), canvas.Night, lit))
		item.Field.Draw(c, box, index == m.Focus())
		right = box.Left
	case len(item.Caps) > 0:
		right = m.drawCaps(c, row, index)
	case item.Turn != nil:
		drawDial(c, row, item, value)
		right = valueOf(row).Left
	case item.Value != "":
		right -= c.Fit(right, y, row.Width()/2, item.Value, value)
	}
	if item.Label != "" {
		c.Fit(left, y, right-left-8, item.Label, label)
	}
}

// drawCaps gives the left edge of the first.
func (m *Menu) drawCaps(c *canvas.Canvas, row canvas.Rect, index int) float32 {
	caps := m.page.Items[index].Caps
	left := row.Right - padding - capWidth*float32(len(caps))
	for i, name := range caps {
		cell := canvas.Box(left+capWidth*float32(i), row.Top, capWidth, rowHeight).Inset(5)
		face, letters := canvas.Faded(canvas.Faint, 0.5), canvas.Ink
		if index == m.Focus() && i == m.cap {
			face = canvas.Night
		} else if index == m.Focus() {
			face, letters = canvas.Faded(canvas.Night, 0.14), canvas.Night
		}
		c.Panel(cell, corner, face)
		c.Fit(cell.Centre()[0], cell.Centre()[1], cell.Width()-8, name, canvas.Style{Size: 15, Colour: letters, Bold: true, Flat: true, Align: canvas.Centred})
	}
	return left
}

func drawDial(c *canvas.Canvas, row canvas.Rect, item *Item, style canvas.Style) {
	area, y := valueOf(row), row.Centre()[1]
	c.Text(area.Left+arrowWidth/2, y-2, "‹", style.Sized(26).Aligned(canvas.Centred))
	c.Text(area.Right-arrowWidth/2, y-2, "›", style.Sized(26).Aligned(canvas.Centred))
	if item.Slide == nil {
		c.Fit(area.Centre()[0], y, area.Width()-2*arrowWidth, item.Value, style.Aligned(canvas.Centred))
		return
	}
	bar := barOf(row)
	filled := bar.Width() * float32(min(max(item.Level, 0), 1))
	c.Panel(canvas.Box(bar.Left, y-2, bar.Width(), 4), 2, canvas.Faded(style.Colour, 0.25))
	c.Panel(canvas.Box(bar.Left, y-2, filled, 4), 2, style.Colour)
	c.Panel(canvas.Around(canvas.Point{bar.Left + filled, y}, 6, 16), 2, style.Colour)
	c.Fit(area.Right-arrowWidth, y, area.Right-arrowWidth-bar.Right-8, item.Value, style)
}
