package input

// Clipboard is the system's, or a test's.
type Clipboard interface {
	GetClipboardString() string
	SetClipboardString(text string)
}

// errands is what waits for the thread that may touch the clipboard.
type errands struct {
	copy  string
	paste bool
}

// Copy puts a text on the clipboard, soon.
func (c *Controls) Copy(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.errands.copy = text
	c.rouse()
}

// Paste asks for the clipboard's text, which soon comes as Pasted.
func (c *Controls) Paste() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.askPaste()
}

func (c *Controls) askPaste() {
	c.errands.paste = true
	c.rouse()
}

// Serve does the copying and pasting that has been asked for. The clipboard is read only when the player pastes, and a
// slow one holds up no other goroutine.
func (c *Controls) Serve(clipboard Clipboard) {
	c.mu.Lock()
	asked := c.errands
	c.errands = errands{}
	c.mu.Unlock()
	if asked.copy != "" {
		clipboard.SetClipboardString(asked.copy)
	}
	if asked.paste {
		text := clipboard.GetClipboardString()
		c.mu.Lock()
		defer c.mu.Unlock()
		c.menu.post(Event{Kind: Pasted, Text: text})
	}
}
