package shell

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelstrike/game/canvas"
	"voxelstrike/game/menu"
)

// notices are shown one after another, each for long enough to be read, and stop nothing.
type notices struct {
	queue    []notice
	shownSec float32 // of the first
}

type notice struct {
	text  string
	fault bool
	kept  bool // whatever news comes after it
}

// add shows some news at once, in place of any older news. A fault always has its turn.
func (n *notices) add(text string) {
	n.queue = slices.DeleteFunc(n.queue, func(old notice) bool { return !old.kept })
	n.queue, n.shownSec = slices.Insert(n.queue, 0, notice{text: text}), 0
}

// addFault takes nil for none.
func (n *notices) addFault(err error) {
	if err == nil {
		return
	}
	if fault := (notice{text: sentence(err), fault: true, kept: true}); !slices.Contains(n.queue, fault) {
		n.queue = append(n.queue, fault)
	}
}

// addOnce takes the outcome of a save, and tells only of the first failure in a row.
func (n *notices) addOnce(failing *bool, err error) {
	if !*failing {
		n.addFault(err)
	}
	*failing = err != nil
}

// addAdvice takes nothing for none. Advice always has its turn.
func (n *notices) addAdvice(text string) {
	if advice := (notice{text: text, kept: true}); text != "" && !slices.Contains(n.queue, advice) {
		n.queue = append(n.queue, advice)
	}
}

func (n *notices) addFaults(faults []error) {
	const most = 4
	if len(faults) > most {
		faults = append(faults[:most-1], fmt.Errorf("there are %d more faults in your files", len(faults)-most+1))
	}
	for _, err := range faults {
		n.addFault(err)
	}
}

func (n *notices) draw(c *canvas.Canvas, stepSec float32, inPlay bool) {
	const leastSec, lettersPerSec, fadeSec = 2.5, 22, 0.15
	if len(n.queue) == 0 {
		return
	}
	first, colour := n.queue[0], canvas.Amber
	if first.fault {
		colour = canvas.Hostile
	}
	n.shownSec += stepSec
	leftSec := leastSec + float32(len(first.text))/lettersPerSec - n.shownSec
	c.Opacity = min(n.shownSec/fadeSec, leftSec/fadeSec, 1)
	menu.DrawNotice(c, first.text, colour, inPlay)
	if c.Opacity = 1; leftSec <= 0 {
		n.queue, n.shownSec = slices.Delete(n.queue, 0, 1), 0
	}
}

// sentence is an error as the player reads it. One that begins with a path keeps its case.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, `./\`) {
		return text
	}
	return capitalised(text)
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// trouble stops at a page that says what went wrong. Besides any other choices, it has the way back.
func (s *Shell) trouble(title string, err error, choices ...menu.Item) {
	s.Menu.Push(func() menu.Page {
		return menu.Page{
			Kicker: "SORRY", Title: title, Tone: canvas.Hostile, Lead: sentence(err), Width: menu.Wide,
			Items: append([]menu.Item{{Label: "Go back", Press: s.Menu.Pop}}, choices...),
		}
	})
}

// confirm asks before something is done that cannot be undone.
func (s *Shell) confirm(question, loss, deed string, do func()) {
	s.Menu.Push(func() menu.Page {
		return menu.Page{
			Kicker: "ARE YOU SURE", Title: question, Lead: loss,
			Items: []menu.Item{{Label: "Go back", Press: s.Menu.Pop}, {Label: deed, Press: func() { s.Menu.Pop(); do() }}},
		}
	})
}
