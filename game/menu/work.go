package menu

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
)

// Work does what the player did. A pointer's pixel is found on the canvas that the page was last drawn on. It reports
// whether an item was pressed.
func (m *Menu) Work(c *canvas.Canvas, e input.Event) (pressed bool) {
	if m.pressed = false; !m.IsOpen() {
		return false
	}
	switch e.Kind {
	case input.Pointed, input.Dragged, input.Clicked:
		m.point(c.FromPixel(canvas.Point{e.X, e.Y}), e.Kind)
	case input.ScrolledUp:
		m.scroll(-1)
	case input.ScrolledDown:
		m.scroll(1)
	default:
		m.press(e)
	}
	if e.Kind != input.Pointed {
		m.Refresh()
	}
	return m.pressed
}

func (m *Menu) press(e input.Event) {
	switch item, count := m.focused(), max(len(m.page.Items), 1); {
	case e.Kind == input.MenuUp:
		m.setFocus((m.Focus() + count - 1) % count)
	case e.Kind == input.MenuDown:
		m.setFocus((m.Focus() + 1) % count)
	case e.Kind == input.MenuAccept:
		m.accept()
	case e.Kind == input.MenuBack:
		m.goBack()
	case item.Field != nil:
		m.edit(item, e)
	case e.Kind == input.MenuLeft:
		m.turn(-1)
	case e.Kind == input.MenuRight:
		m.turn(1)
	case e.Kind == input.Typed && item.Type != nil:
		item.Type(e.Digit)
	case e.Kind == input.Erased:
		call(item.Erase)
	}
}

func (m *Menu) edit(item *Item, e input.Event) {
	before := item.Field.Text()
	if copied := item.Field.Edit(e); copied != "" && m.Copy != nil {
		m.Copy(copied)
	}
	if m.editing = true; item.Field.Text() != before && item.Changed != nil {
		item.Changed(item.Field.Text())
	}
}

func (m *Menu) turn(by int) {
	if item := m.focused(); item.Turn != nil {
		item.Turn(by)
	} else if len(item.Caps) > 0 {
		m.cap = min(max(m.cap+by, 0), len(item.Caps)-1)
	} else if m.page.Turn != nil {
		m.page.Turn(by)
	}
}

func (m *Menu) accept() {
	if item := m.focused(); item.Press != nil {
		item.Press()
		m.pressed = true
	} else if item.Field != nil {
		m.setFocus(m.Focus() + 1)
	} else if item.Slide == nil && item.Turn != nil {
		item.Turn(1)
	}
}

func (m *Menu) goBack() {
	if m.page.Back != nil {
		m.page.Back()
	} else if m.canGoBack() {
		m.Pop()
	}
}

// scroll moves the rows, and keeps the focus among those that show.
func (m *Menu) scroll(rows int) {
	top, shown := m.top(), m.places.shown
	if shown == 0 || shown == len(m.page.Items) {
		m.setFocus(top.focus + rows)
		return
	}
	top.first = min(max(top.first+rows, 0), len(m.page.Items)-shown)
	m.setFocus(min(max(top.focus, top.first), top.first+shown-1))
}

func (m *Menu) point(at canvas.Point, kind input.EventKind) {
	p, settled := &m.places, m.settled
	m.pointer, m.settled, m.sliding = at, true, m.sliding && kind == input.Dragged
	switch clicked := kind == input.Clicked; {
	case m.sliding:
		m.slide(at)
	case clicked && p.back.Holds(at):
		m.goBack()
	case clicked && p.earlier.Holds(at):
		m.scroll(1 - p.shown)
	case clicked && p.later.Holds(at):
		m.scroll(p.shown - 1)
	case p.rows.Holds(at) && (clicked || settled && !m.editing):
		m.setFocus(m.top().first + int((at[1]-p.rows.Top)/rowHeight))
		if caps := len(m.focused().Caps); caps > 0 {
			m.cap = min(max(int((at[0]-p.rows.Right+padding)/capWidth+float32(caps)), 0), caps-1)
		}
		if clicked {
			m.click(at)
		}
	}
}

func (m *Menu) click(at canvas.Point) {
	item, value := m.focused(), valueOf(m.places.rows)
	switch {
	case item.Field != nil:
		m.editing = true
		item.Field.pointAt(at[0] - fieldOf(m.places.rows, item).Left)
	case item.Turn == nil || at[0] < value.Left:
		m.accept()
	case at[0] < value.Left+arrowWidth:
		item.Turn(-1)
	case at[0] >= value.Right-arrowWidth:
		item.Turn(1)
	case item.Slide != nil:
		m.sliding = true
		m.slide(at)
	default:
		m.accept()
	}
}

func (m *Menu) slide(at canvas.Point) {
	if bar, item := barOf(m.places.rows), m.focused(); item.Slide != nil {
		item.Slide(float64(min(max((at[0]-bar.Left)/bar.Width(), 0), 1)))
	}
}
