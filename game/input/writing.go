package input

// textMeanings is what keys mean while text is written. No key that prints is among them.
var textMeanings = [KeyCount]EventKind{KeyDelete: ErasedAhead, KeyHome: ToStart, KeyEnd: ToEnd}

// Write gives the keys to a line of text, in a menu or in play, or with false takes them back. While it has them, all
// that is pressed comes through [Controls.Next], no key that prints means anything but its character, and the mouse
// still aims. A change lets go of all that was held. Asking for what already holds does nothing.
func (c *Controls) Write(writing bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.writing == writing {
		return
	}
	if c.writing = writing; !c.inMenu {
		c.handOver()
	} else if prints(c.menu.repeating) {
		c.menu.repeating = NoKey
	}
	if c.opener = NoKey; prints(c.lastPressed) && c.down[c.lastPressed] {
		c.opener = c.lastPressed
	}
}

// Type sends characters, as the player's layout and dead keys have made them. They count only while text is written.
func (c *Controls) Type(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.writing || c.opener != NoKey {
		return
	}
	for _, char := range text {
		c.menu.post(Event{Kind: Wrote, Char: char})
	}
}

// pressInText reports whether the key means anything in a line of text.
func (c *Controls) pressInText(key Key) bool {
	// Windows reports AltGr, which makes characters, as Ctrl and Alt together.
	command := (c.down[KeyLeftControl] || c.down[KeyRightControl] || c.down[KeyLeftSuper] || c.down[KeyRightSuper]) && !c.down[KeyRightAlt]
	shift := c.down[KeyLeftShift] || c.down[KeyRightShift]
	switch letter := c.keyLabel(key); {
	case key == PadY: // A pad cannot erase a long code in comfort, so it pastes over it.
		c.menu.post(Event{Kind: SelectedAll, Key: key})
		c.askPaste()
	case command && key.Prints() && letter == "V", shift && key == KeyInsert:
		c.askPaste()
	case command && key.Prints() && letter == "C":
		c.menu.post(Event{Kind: Copied, Key: key})
	case command && key.Prints() && letter == "A":
		c.menu.post(Event{Kind: SelectedAll, Key: key})
	case textMeanings[key] != 0:
		c.menu.mean(textMeanings[key], key)
	case prints(key):
		c.menu.repeating = NoKey
	default:
		return c.menu.press(key)
	}
	return true
}

// prints reports whether a key makes a character on any layout.
func prints(key Key) bool {
	return key.Prints() || key == KeySpace || key >= KeyNumber0 && key <= KeyNumber9 || key >= KeyNumberDecimal && key < KeyNumberEnter
}
