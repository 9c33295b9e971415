package menu

import (
	"unicode/utf8"

	"voxelstrike/game/canvas"
)

const (
	maskDot      = "•"
	fieldPadding = 8
)

var written = canvas.Style{Size: 17, Colour: canvas.Ink, Flat: true}

// Draw shows as much of the text as fits a box. A field that has the keys has a caret, and scrolls to keep it in sight.
func (f *Field) Draw(c *canvas.Canvas, box canvas.Rect, hasKeys bool) {
	left, width, y := box.Left+fieldPadding, box.Width()-2*fieldPadding, box.Centre()[1]
	if f.scroll(width); !hasKeys {
		f.first = 0
	}
	end := f.reach(f.first, width)
	if f.text == "" {
		c.Fit(left+3, y, width-3, f.Placeholder, written.In(canvas.Faded(canvas.Dim, 0.6)))
	}
	if f.selected && hasKeys {
		c.Panel(canvas.Box(left, y-11, f.width(f.text[f.first:end]), 22), 0, canvas.Faded(canvas.Friendly, 0.4))
	}
	if f.Masked {
		for range f.text[f.first:end] {
			c.Add(maskDot)
		}
	} else {
		c.Add(f.text[f.first:end])
	}
	c.Print(left, y, written)
	if f.first > 0 {
		c.Text(box.Left+1, y, "‹", written.In(canvas.Amber))
	}
	if end < len(f.text) {
		c.Text(box.Right-1, y, "›", written.In(canvas.Amber).Aligned(canvas.Right))
	}
	if hasKeys {
		c.Panel(canvas.Box(left+f.width(f.text[f.first:f.caret])-0.5, y-10, 1.5, 20), 0, canvas.Amber)
	}
}

// scroll moves what is shown by as little as shows the caret, and leaves no room unused.
func (f *Field) scroll(width float32) {
	f.first = min(max(f.first, f.reachBack(f.caret, width)), f.caret, f.reachBack(len(f.text), width))
}

// reach is the end of the most text that fits a width from a place.
func (f *Field) reach(from int, width float32) int {
	for from < len(f.text) {
		_, size := utf8.DecodeRuneInString(f.text[from:])
		if width -= f.width(f.text[from : from+size]); width < 0 {
			break
		}
		from += size
	}
	return from
}

// reachBack is the start of the most text that fits a width up to a place, with a little to spare.
func (f *Field) reachBack(to int, width float32) int {
	for to > 0 {
		_, size := utf8.DecodeLastRuneInString(f.text[:to])
		if width -= f.width(f.text[to-size : to]); width < 1 {
			break
		}
		to -= size
	}
	return to
}

func (f *Field) width(text string) float32 {
	if f.Masked {
		return float32(utf8.RuneCountInString(text)) * written.Width(maskDot)
	}
	return written.Width(text)
}

// pointAt puts the caret by the character that is so far into the field's box.
func (f *Field) pointAt(x float32) { f.moveTo(f.reach(f.first, x-fieldPadding+written.Size/4)) }
