package input

import "time"

// EventKind is what the player did in a menu.
type EventKind uint8

// The kinds of event.
const (
	// MenuUp to MenuRight come from the arrows, W, A, S and D, the d-pad and the left stick, and repeat while held.
	MenuUp EventKind = iota + 1
	MenuDown
	MenuLeft
	MenuRight
	// MenuAccept is Enter, Space or the pad's A. MenuBack is Escape, the right button or the pad's B.
	MenuAccept
	MenuBack
	// Pointed is the pointer moving, and Dragged its moving with the left button down.
	Pointed
	Dragged
	Clicked
	// ScrolledUp and ScrolledDown are one notch of the wheel.
	ScrolledUp
	ScrolledDown
	// Typed is a Digit. Erased is Backspace, Delete or the pad's X, and repeats.
	Typed
	Erased
	// Caught is the Key that [Controls.Catch] waited for.
	Caught
	// Wrote is a Char, and Pasted the clipboard's Text. They and the rest come after [Controls.Write].
	Wrote
	Pasted
	// ErasedAhead is Delete, and repeats. ToStart is Home, and ToEnd is End.
	ErasedAhead
	ToStart
	ToEnd
	// Copied is Ctrl+C, and SelectedAll Ctrl+A.
	Copied
	SelectedAll
)

// Event is one thing done in a menu.
type Event struct {
	Kind EventKind
	// Pixel is where the pointer was.
	Pixel
	Key   Key
	Digit int
	Char  rune
	Text  string
}

// Pixel is a place in the picture, in pixels from its top left corner.
type Pixel struct{ X, Y float32 }

const (
	repeatAfter = 350 * time.Millisecond
	repeatEvery = 80 * time.Millisecond
)

var meanings = [KeyCount]EventKind{
	KeyUp: MenuUp, KeyW: MenuUp, PadUp: MenuUp, KeyDown: MenuDown, KeyS: MenuDown, PadDown: MenuDown,
	KeyLeft: MenuLeft, KeyA: MenuLeft, PadLeft: MenuLeft, KeyRight: MenuRight, KeyD: MenuRight, PadRight: MenuRight,
	KeyEnter: MenuAccept, KeyNumberEnter: MenuAccept, KeySpace: MenuAccept, PadA: MenuAccept,
	KeyEscape: MenuBack, MouseRight: MenuBack, PadB: MenuBack,
	MouseLeft: Clicked, WheelUp: ScrolledUp, WheelDown: ScrolledDown,
	KeyBackspace: Erased, KeyDelete: Erased, PadX: Erased,
}

// menu queues events, in order, for the drawing goroutine. When it is full it drops the newest.
type menu struct {
	events [256]Event
	count  int

	pointer            Pixel
	dragging, catching bool
	lean               Key // the way of the d-pad that the stick stands for
	repeating          Key
	repeats            EventKind
	repeatDue          time.Time // zero until Next has seen the press
}

func (m *menu) post(e Event) {
	if last := m.count - 1; (e.Kind == Pointed || e.Kind == Dragged) && last >= 0 && m.events[last].Kind == e.Kind {
		m.count = last
	}
	if m.count < len(m.events) {
		e.Pixel = m.pointer
		m.events[m.count] = e
		m.count++
	}
}

// press reports whether the key means anything in a menu.
func (m *menu) press(key Key) bool {
	switch kind := meanings[key]; {
	case m.catching:
		if m.catching = false; key == KeyEscape {
			m.post(Event{Kind: MenuBack, Key: key})
		} else {
			m.post(Event{Kind: Caught, Key: key})
		}
	case key >= Key0 && key <= KeyNumber9:
		m.post(Event{Kind: Typed, Key: key, Digit: int(key-Key0) % 10})
	case kind == 0:
		return false
	default:
		m.mean(kind, key)
	}
	return true
}

// mean posts what a key means, and has it repeat if it moves or erases.
func (m *menu) mean(kind EventKind, key Key) {
	m.post(Event{Kind: kind, Key: key})
	m.dragging = m.dragging || kind == Clicked
	if m.repeating, m.repeatDue = NoKey, (time.Time{}); kind <= MenuRight || kind == Erased || kind == ErasedAhead {
		m.repeating, m.repeats = key, kind
	}
}

func (m *menu) release(key Key) {
	m.dragging = m.dragging && key != MouseLeft
	if key == m.repeating {
		m.repeating = NoKey
	}
}

// tilt has the stick stand for the d-pad.
func (m *menu) tilt(lean Key) {
	if lean == m.lean {
		return
	}
	m.release(m.lean)
	if m.lean = lean; lean != NoKey && !m.catching {
		m.press(lean)
	}
}

// Next takes the oldest event in a menu; call it on every frame until there is none. The time paces repeats.
func (c *Controls) Next(now time.Time) (Event, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	m := &c.menu
	switch {
	case m.repeating == NoKey:
	case m.repeatDue.IsZero():
		m.repeatDue = now.Add(repeatAfter)
	case !now.Before(m.repeatDue):
		m.repeatDue = now.Add(repeatEvery)
		m.post(Event{Kind: m.repeats, Key: m.repeating})
	}
	if m.count == 0 {
		return Event{}, false
	}
	event := m.events[0]
	m.count = copy(m.events[:], m.events[1:m.count])
	return event, true
}

// Point moves the pointer in a menu.
func (c *Controls) Point(at Pixel) {
	c.mu.Lock()
	defer c.mu.Unlock()
	moved := at != c.menu.pointer
	if c.menu.pointer = at; !moved || !c.inMenu {
		return
	}
	if c.padInUse = false; c.menu.dragging {
		c.menu.post(Event{Kind: Dragged})
	} else {
		c.menu.post(Event{Kind: Pointed})
	}
}

// Catch makes the next key, button or notch in a menu come as Caught and do nothing else. Escape gives up, and comes
// as MenuBack; so does Catch(false), with no event.
func (c *Controls) Catch(waiting bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.menu.catching, c.menu.repeating = waiting, NoKey
}
