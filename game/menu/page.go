// Package menu lays out, draws and works pages of items. It knows nothing of the game: a [Screen] says what a page holds
// and what each item does, and every page then works by pointer, keys and pad alike.
package menu

import (
	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

// Screen makes a page. It is asked again after anything is done on it, so a page is never out of date.
type Screen func() Page

// Page is a column of items under a title, with a card beside it.
type Page struct {
	// Kicker is a small line over the Title. A page with neither has the game's logo.
	Kicker, Title string
	Tone          scene.Colour // of the title, if not the usual
	// Lead is what must be read before the items.
	Lead  string
	Items []Item
	// First is the item that is focused when the page opens.
	First int
	Width Width
	// Card is shown while the focused item has none.
	Card Card
	// Aside takes the place of that Card, and draws in all the room beside the column. It is called on every frame.
	Aside func(c *canvas.Canvas, area canvas.Rect)
	// Turn is what left and right do on an item that has none of its own.
	Turn func(by int)
	// Back replaces going back a page. The first page has no way back without it.
	Back      func()
	BackLabel string
	// Opened is called whenever the page comes to the top.
	Opened func()
}

// Width is that of a page's column, in the canvas's units.
type Width float32

// The widths.
const (
	Narrow Width = 290
	Usual  Width = 400
	Wide   Width = 580
)

// Item is one row. With Turn it has arrows round its Value, and with Slide as well a bar that is filled to its Level.
type Item struct {
	Label, Value string
	// Caps are drawn as keys in place of a Value. Left and right choose one, and [Menu.Cap] says which.
	Caps []string
	Hint string
	Card Card
	Done bool // it has a mark
	// Field is edited in place of a Value while the item has the focus, and Changed is told each new text. Enter is then
	// Press or, with none, goes to the next item.
	Field   *Field
	Changed func(text string)

	Press func()
	Turn  func(by int)
	Slide func(level float64)
	Level float64
	Type  func(digit int)
	Erase func()
	// Shown is called whenever the item takes the focus.
	Shown func()
}

// Card is something to read.
type Card struct {
	Title, Text string
	Rows        []Row
}

func (c *Card) empty() bool { return c.Title == "" && c.Text == "" && len(c.Rows) == 0 }

// Row is one line of a card's table. A Label with no Value may take several lines.
type Row struct {
	Label, Value string
	Kind         RowKind
	Level        float64 // of a Gauge
}

// RowKind is how a row looks.
type RowKind uint8

// The kinds of row.
const (
	Plain RowKind = iota
	Heading
	Gauge
	Total
	// Spelt is large, to be read out a character at a time.
	Spelt
	// These have a mark before them.
	Open
	Achieved
	Failed
)
