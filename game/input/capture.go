package input

// Capture gives the keys and the mouse to play, or with false to the menus; the window hides or frees the pointer to
// match. A change forgets all that was pressed, so the press that closes a menu fires nothing, and the one that opens
// it chooses nothing; only keys that move, if they are down as play begins, count at once. Asking for what already
// holds does nothing.
func (c *Controls) Capture(play bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.inMenu != play {
		return
	}
	c.inMenu = !play
	c.handOver()
	c.rouse()
}

// everywhere is the actions that work in play, in menus and while text is written.
const everywhere actions = 1<<Screenshot | 1<<FullScreen | 1<<FrameTimes

// handOver forgets all that was pressed, as the keys pass between play and a menu or a line of text.
func (c *Controls) handOver() {
	down := c.down
	c.releaseAll()
	c.down = down
	c.menu = menu{pointer: c.menu.pointer, lean: c.pad.lean(NoKey)}
	c.untaken &= everywhere
	if !c.inMenu && !c.writing && !c.filming {
		c.moveOff()
	}
}

func (c *Controls) rouse() {
	if c.wake != nil {
		c.wake()
	}
}

// moveOff holds the keys that are down, if they only move the vehicle and cannot have closed a menu.
func (c *Controls) moveOff() {
	const moves actions = 1<<Primary - 1
	for key := range KeyCount {
		c.held[key] = c.down[key] && meanings[key] <= MenuRight && c.tuning().Bindings.asked(key)&^moves == 0
	}
	c.recount()
}

// Captured reports whether the mouse steers the aim: in play, while the window has the focus.
func (c *Controls) Captured() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !c.inMenu && !c.unfocused
}

// Watch has wake called whenever Capture changes anything or there is work for Serve, and never once Watch has replaced it. It must not use c.
func (c *Controls) Watch(wake func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.wake = wake
}

// Focus says whether the window has the focus. Losing it lets go of every key, since their releases go elsewhere.
func (c *Controls) Focus(focused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.unfocused = !focused; c.unfocused {
		c.lostFocus, c.opener = true, NoKey
		c.releaseAll()
	}
}

// LostFocus reports whether the window is without the focus, or has been since this was last asked.
func (c *Controls) LostFocus() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	lost := c.lostFocus || c.unfocused
	c.lostFocus = false
	return lost
}
