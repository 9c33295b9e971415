// Package input turns keys, the mouse and a pad into the camera's gaze, the simulation's input and the menus' events.
// It knows no window system and no clock, so tests press keys through the same door as the window.
package input

import "sync"

// Controls is the state of the player's hands. The window writes it, the drawing goroutine reads it on every frame and
// the simulation samples it on every tick, each from its own goroutine. No method allocates. The zero value is in play
// with the usual tuning, and aims north from the chase view, assisted, with nothing pressed.
type Controls struct {
	mu     sync.Mutex
	chosen Tuning
	tuned  bool
	labels [KeyCount]string

	down    [KeyCount]bool // under a finger, in play or not
	held    [KeyCount]bool // down, and doing what it is bound to
	holding actions        // what the held keys ask for
	latched actions        // pressed since the last sample, though perhaps released again
	untaken actions        // pressed and not yet taken
	wheel   float64        // the part of a notch that it has turned

	pad        Pad // as it last was, in play or not
	move, look Stick
	padInUse   bool

	inMenu, unfocused, lostFocus bool
	wake                         func()
	menu                         menu

	filming bool
	crew    crew

	writing bool
	// opener is the key that was down as writing began. Until it is released or another is pressed, characters are its own.
	opener, lastPressed Key
	errands             errands

	manual bool
	view   View
	head   head
	guide  Guide
	// keyedSec is how long the keys that aim have been held.
	keyedSec float64
}

// Press holds a key down. The next sample sees it even if it is released before then.
func (c *Controls) Press(key Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.press(key)
}

func (c *Controls) press(key Key) {
	c.down[key], c.padInUse = true, key.OnPad()
	asked := c.tuning().Bindings.asked(key)
	c.lastPressed, c.opener = key, NoKey
	switch {
	case c.filming:
		if !c.crew.press(key, asked) {
			c.untaken |= asked
		}
		return
	case c.writing:
		if !c.pressInText(key) {
			c.untaken |= asked & everywhere
		}
		return
	case c.inMenu:
		if !c.menu.press(key) {
			c.untaken |= asked
		}
		return
	}
	c.held[key], c.holding, c.latched, c.untaken = true, c.holding|asked, c.latched|asked, c.untaken|asked
	c.manual = c.manual != asked.has(FullControls)
	if asked.has(NextView) {
		c.view, c.head.orbit = (c.view+1)%views, c.head.aim
	}
}

// Release lets a key go.
func (c *Controls) Release(key Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.release(key)
}

func (c *Controls) release(key Key) {
	if c.menu.release(key); key == c.opener {
		c.opener = NoKey
	}
	c.crew.held[key] = false
	if c.down[key] = false; c.held[key] {
		c.held[key] = false
		c.recount()
	}
}

// Tap presses a key and lets it go.
func (c *Controls) Tap(key Key) {
	c.Press(key)
	c.Release(key)
}

func (c *Controls) recount() {
	c.holding = 0
	for key := range KeyCount {
		if c.held[key] {
			c.holding |= c.tuning().Bindings.asked(key)
		}
	}
}

// Scroll turns the wheel away from the player, by notches or by a trackpad's fractions of one.
func (c *Controls) Scroll(notches float64) {
	const most = 10
	c.mu.Lock()
	defer c.mu.Unlock()
	if notches*c.wheel < 0 {
		c.wheel = 0
	}
	key, notch := WheelUp, 1.0
	if c.wheel += min(max(finite(notches), -most), most); c.wheel < 0 {
		key, notch = WheelDown, -1
	}
	for ; c.wheel*notch >= 1; c.wheel -= notch {
		c.press(key)
		c.release(key)
	}
}

// ReleaseAll lets every key and stick go and forgets presses not yet sampled. A key that is still down does nothing
// until it is pressed again.
func (c *Controls) ReleaseAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.releaseAll()
}

func (c *Controls) releaseAll() {
	clear(c.down[:])
	clear(c.held[:])
	c.holding, c.latched, c.move, c.look, c.guide = 0, 0, Stick{}, Stick{}, Guide{}
	c.menu.repeating, c.menu.dragging, c.crew = NoKey, false, crew{}
}

// Take reports whether an action has been pressed since it was last taken. In a menu, a key that means something
// there, as Escape and the d-pad do, means nothing else.
func (c *Controls) Take(action Action) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	pressed := c.untaken.has(action)
	c.untaken &^= setOf(action)
	return pressed
}

// Holds reports whether an action's key is down in play.
func (c *Controls) Holds(action Action) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.holding.has(action)
}

// Choose sets what the keys for the view and for the full controls change.
func (c *Controls) Choose(view View, manual bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.view, c.manual, c.head.orbit = view, manual, c.head.aim
}

// Chosen is the view and the controls, as Choose and the player's keys have left them.
func (c *Controls) Chosen() (view View, manual bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.view, c.manual
}
