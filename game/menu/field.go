package menu

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelstrike/game/input"
)

// Field is one line of text that the player edits. It outlives the pages that show it, and never holds a control
// character or more than its limit.
type Field struct {
	// Limit is the most characters. Zero stands for usualLimit.
	Limit int
	// Masked shows a dot for each character, and lets none be copied.
	Masked bool
	// Placeholder is shown while it is empty.
	Placeholder string
	// Phrases are ready-made texts, which the pad's left and right go through.
	Phrases []string

	text     string
	caret    int  // in bytes, as is first
	first    int  // of what is shown
	selected bool // all of it, so that the next character replaces it
}

const usualLimit = 256

// Text is what has been written.
func (f *Field) Text() string { return f.text }

// Set replaces the text, and puts the caret at its end.
func (f *Field) Set(text string) {
	f.text, f.caret, f.first, f.selected = "", 0, 0, false
	f.insert(text)
}

// Edit does what the player did, and gives any text that they asked to copy.
func (f *Field) Edit(e input.Event) (copied string) {
	_, behind := utf8.DecodeLastRuneInString(f.text[:f.caret])
	_, ahead := utf8.DecodeRuneInString(f.text[f.caret:])
	phrases := e.Key.OnPad() && len(f.Phrases) > 0
	switch {
	case e.Kind == input.Wrote:
		f.insert(string(e.Char))
	case e.Kind == input.Pasted:
		f.insert(strings.TrimSpace(e.Text))
	case e.Kind == input.Erased:
		f.erase(f.caret-behind, f.caret)
	case e.Kind == input.ErasedAhead:
		f.erase(f.caret, f.caret+ahead)
	case e.Kind == input.MenuLeft && phrases:
		f.TurnPhrase(-1)
	case e.Kind == input.MenuRight && phrases:
		f.TurnPhrase(1)
	case e.Kind == input.MenuLeft:
		f.moveTo(f.caret - behind)
	case e.Kind == input.MenuRight:
		f.moveTo(f.caret + ahead)
	case e.Kind == input.ToStart:
		f.moveTo(0)
	case e.Kind == input.ToEnd:
		f.moveTo(len(f.text))
	case e.Kind == input.SelectedAll:
		f.selected = f.text != ""
	case e.Kind == input.Copied && !f.Masked:
		return f.text
	}
	return ""
}

// TurnPhrase replaces the text with the next phrase, or with -1 the one before.
func (f *Field) TurnPhrase(by int) {
	if count := len(f.Phrases); count > 0 {
		at := slices.Index(f.Phrases, f.text)
		if at < 0 && by < 0 {
			at = 0
		}
		f.Set(f.Phrases[(at+by+count)%count])
	}
}

func (f *Field) moveTo(caret int) { f.caret, f.selected = caret, false }

func (f *Field) erase(from, to int) {
	if f.selected {
		from, to = 0, len(f.text)
	}
	f.text, f.first = f.text[:from]+f.text[to:], min(f.first, from)
	f.moveTo(from)
}

// insert takes as much as there is room for. Any kind of space or line break becomes a plain space.
func (f *Field) insert(text string) {
	if text == "" {
		return
	}
	f.erase(f.caret, f.caret)
	var taken []rune
	room := f.limit() - utf8.RuneCountInString(f.text)
	for _, r := range text {
		if len(taken) >= room {
			break
		}
		if unicode.IsSpace(r) {
			taken = append(taken, ' ')
		} else if unicode.IsGraphic(r) && r != utf8.RuneError {
			taken = append(taken, r)
		}
	}
	before := f.text[:f.caret] + string(taken)
	f.text, f.caret, f.first = before+f.text[f.caret:], len(before), min(f.first, f.caret)
}

func (f *Field) limit() int {
	if f.Limit == 0 {
		return usualLimit
	}
	return f.Limit
}
