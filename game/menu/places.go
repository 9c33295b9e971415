package menu

import "voxelstrike/game/canvas"

// Measurements, in the canvas's units.
const (
	rowHeight  = 36
	padding    = 16
	arrowWidth = 30
	capWidth   = 104
	moreHeight = 20 // of the arrows over and under a column that scrolls

	headHeight   = 84
	logoHeight   = 184
	hintHeight   = 48
	legendHeight = 30
	tallest      = 700
)

// places is where each part of a page is. No two overlap, and all are in the canvas's safe area.
type places struct {
	head, lead, rows, card, hint, legend canvas.Rect
	aside                                canvas.Rect // in place of the card
	back                                 canvas.Rect // the start of the legend
	earlier, later                       canvas.Rect
	shown                                int // rows
}

func (m *Menu) layOut(safe canvas.Rect) {
	const sideMargin, gutter, widestCard, widestAside, backWidth = 28, 36, 520, 620, 170
	page, top := &m.page, m.top()
	area := canvas.Around(safe.Centre(), safe.Width()-2*sideMargin, min(safe.Height(), tallest))
	width := float32(page.Width)
	if width == 0 {
		width = float32(Usual)
	}
	p := places{head: canvas.Box(area.Left, area.Top+8, area.Width(), headHeight)}
	if page.Title == "" {
		p.head.Bottom = p.head.Top + min(logoHeight, area.Height()/3.6)
	}
	p.legend = canvas.Box(area.Left, area.Bottom-legendHeight, area.Width(), legendHeight)
	p.hint = canvas.Box(area.Left+padding, p.legend.Top-hintHeight, float32(Wide)-padding, hintHeight)
	if page.Aside != nil {
		p.aside = canvas.Rect{Left: max(area.Left+width+gutter/2, area.Right-widestAside), Top: p.head.Top, Right: area.Right, Bottom: p.legend.Top - padding/2}
		p.head.Right, p.hint.Right, p.hint.Top = p.aside.Left-gutter/2, p.aside.Left-gutter/2, p.hint.Top-hintHeight/2
	}
	if m.canGoBack() {
		p.back = canvas.Box(p.legend.Left, p.legend.Top, backWidth, legendHeight)
	}

	p.lead = canvas.Box(area.Left+padding, p.head.Bottom, width-padding, 0)
	if page.Lead != "" {
		p.lead = canvas.Box(p.lead.Left, p.lead.Top+12, p.lead.Width(), min(lead.Height(page.Lead, p.lead.Width()), area.Height()*0.36))
	}
	column := canvas.Rect{Left: area.Left, Top: p.lead.Bottom + moreHeight, Right: area.Left + width, Bottom: p.hint.Top - moreHeight}
	p.shown = min(int(column.Height()/rowHeight), len(page.Items))
	p.rows = canvas.Box(column.Left, column.Top, width, float32(p.shown)*rowHeight)
	top.first = min(max(top.first, top.focus-p.shown+1, 0), top.focus, len(page.Items)-p.shown)
	if top.first > 0 {
		p.earlier = canvas.Box(column.Left, p.rows.Top-moreHeight, width, moreHeight)
	}
	if top.first+p.shown < len(page.Items) {
		p.later = canvas.Box(column.Left, p.rows.Bottom, width, moreHeight)
	}

	cardWidth := min(area.Width()-width-gutter, widestCard)
	if page.Width == Narrow { // the picture between them is the subject
		cardWidth = float32(Narrow) + 2*padding
	}
	p.card = canvas.Rect{Left: area.Right - cardWidth, Top: p.head.Bottom + moreHeight, Right: area.Right, Bottom: p.hint.Top - padding/2}
	m.places = p
}

// Row is where an item was last drawn. It is empty if that is scrolled out of sight.
func (m *Menu) Row(index int) canvas.Rect {
	rows, row := m.places.rows, index-m.top().first
	if row < 0 || row >= m.places.shown {
		return canvas.Rect{}
	}
	return canvas.Box(rows.Left, rows.Top+float32(row)*rowHeight, rows.Width(), rowHeight)
}

// Buttons is where the way back was last drawn, and the arrows that scroll. Each is empty if there is none.
func (m *Menu) Buttons() (back, earlier, later canvas.Rect) {
	return m.places.back, m.places.earlier, m.places.later
}

// valueOf is the part of a row that holds a value between its arrows.
func valueOf(row canvas.Rect) canvas.Rect {
	row.Left = row.Right - min(0.56*row.Width(), 270)
	return row
}

// fieldOf is the part of a row that holds an item's field: all of it, if there is no label.
func fieldOf(row canvas.Rect, item *Item) canvas.Rect {
	box := row.Inset(4)
	if item.Label != "" {
		box.Left = row.Left + min(max(0.36*row.Width(), itemLabel.Width(item.Label)+2*padding), 0.56*row.Width())
	}
	return box
}

// barOf is the part of that which slides.
func barOf(row canvas.Rect) canvas.Rect {
	const figuresWidth = 62
	value := valueOf(row)
	value.Left, value.Right = value.Left+arrowWidth, value.Right-arrowWidth-figuresWidth
	return value
}
