package input

import "cmp"

// SetLabel says what is printed on a key. Empty means what a US keyboard has.
func (c *Controls) SetLabel(key Key, label string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.labels[key] = label
}

// KeyLabel is what is printed on a key of the player's keyboard, mouse or pad.
func (c *Controls) KeyLabel(key Key) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.keyLabel(key)
}

func (c *Controls) keyLabel(key Key) string { return cmp.Or(c.labels[key], keyTexts[key].label) }

// stickLabels are for the actions that a pad's sticks do, whatever is bound.
var stickLabels = [ActionCount]string{
	Forward: "Stick up", Back: "Stick down", Left: "Stick left", Right: "Stick right",
	AimUp: aimStick, AimDown: aimStick, AimLeft: aimStick, AimRight: aimStick,
}

const aimStick = "Right stick"

// Label is what to press for an action on the device in use, or on the other if this one cannot do it.
func (c *Controls) Label(action Action) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	binding := c.tuning().Bindings[action]
	switch key := cmp.Or(binding[:]...); {
	case c.padInUse && stickLabels[action] != "":
		return stickLabels[action]
	case c.padInUse && binding[PadSlot] != NoKey:
		return c.keyLabel(binding[PadSlot])
	case key == NoKey:
		return "(no key)"
	default:
		return c.keyLabel(key)
	}
}

// AimLabel is what aims.
func (c *Controls) AimLabel() string {
	if c.PadInUse() {
		return aimStick
	}
	return "Mouse"
}

// LabelNamed is the label for what stands between the braces of a prompt: an action's name, or "aim".
func (c *Controls) LabelNamed(name string) (label string, known bool) {
	if action, known := ActionNamed(name); known {
		return c.Label(action), true
	}
	if SameName(name, "aim") {
		return c.AimLabel(), true
	}
	return "", false
}
