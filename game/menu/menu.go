package menu

import (
	"slices"

	"voxelstrike/game/canvas"
)

// Menu is a stack of screens, of which the top one is shown. The zero value is closed.
type Menu struct {
	// Copy is given the text that the player copies from a field.
	Copy func(text string)

	stack []opened
	page  Page
	cap   int // of the focused item's

	places  places
	pointer canvas.Point
	// settled says that the pointer has been seen since the menu opened. Its first report is no motion of the hand.
	settled bool
	editing bool // a field was clicked or written in, and a passing pointer leaves it the focus
	sliding bool // a bar was clicked, and follows the pointer
	pressed bool // an item was, by the event that is being worked

	ageSec float32 // of the page
	cursor float32 // the row that the highlight has slid to
}

type opened struct {
	screen       Screen
	focus, first int // first is the top row of a page that scrolls
}

// IsOpen reports whether there is a page.
func (m *Menu) IsOpen() bool { return len(m.stack) > 0 }

// Depth counts the pages.
func (m *Menu) Depth() int { return len(m.stack) }

// Page is the one that is shown.
func (m *Menu) Page() *Page { return &m.page }

// Focus is the index of the item that a press would work.
func (m *Menu) Focus() int { return m.top().focus }

// Writing reports whether a field has the focus, and so wants [input.Controls.Write].
func (m *Menu) Writing() bool { return m.focused().Field != nil }

// Value is that of the item that has the focus.
func (m *Menu) Value() string { return m.focused().Value }

// Cap is the index of the focused item's chosen cap.
func (m *Menu) Cap() int { return m.cap }

func (m *Menu) top() *opened { return &m.stack[len(m.stack)-1] }

func (m *Menu) focused() *Item {
	if !m.IsOpen() || len(m.page.Items) == 0 {
		return &Item{}
	}
	return &m.page.Items[m.top().focus]
}

// Open shows a screen in place of all others.
func (m *Menu) Open(screen Screen) {
	m.Close()
	m.Push(screen)
}

// Close shows nothing.
func (m *Menu) Close() {
	m.stack, m.page, m.settled = slices.Delete(m.stack, 0, len(m.stack)), Page{}, false
}

// Push shows a screen over the present one.
func (m *Menu) Push(screen Screen) {
	m.stack = append(m.stack, opened{screen: screen, focus: screen().First})
	m.turnPage()
}

// Pop goes back a page.
func (m *Menu) Pop() {
	if len(m.stack) <= 1 {
		m.Close()
		return
	}
	m.stack = m.stack[:len(m.stack)-1]
	m.turnPage()
}

func (m *Menu) turnPage() {
	m.Refresh()
	m.ageSec, m.cursor, m.cap, m.sliding, m.editing = 0, float32(m.Focus()), 0, false, false
	m.places = places{} // nothing can be pointed at until it has been seen
	call(m.page.Opened)
	call(m.focused().Shown)
}

// Refresh asks the screen for its page again.
func (m *Menu) Refresh() {
	if m.IsOpen() {
		top := m.top()
		m.page = top.screen()
		top.focus = max(min(top.focus, len(m.page.Items)-1), 0)
	}
}

func (m *Menu) setFocus(index int) {
	if top := m.top(); index != top.focus && index >= 0 && index < len(m.page.Items) {
		top.focus, m.editing = index, false
		call(m.focused().Shown)
	}
}

func (m *Menu) canGoBack() bool { return m.page.Back != nil || len(m.stack) > 1 }

func call(f func()) {
	if f != nil {
		f()
	}
}
