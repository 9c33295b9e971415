package input

import "slices"

// Binding is the keys of one action: two of the keyboard or the mouse, and at PadSlot one button of the pad.
type Binding [3]Key

// PadSlot is the pad's place in a Binding.
const PadSlot = 2

// Bindings is the keys of every action.
type Bindings [ActionCount]Binding

// UsualBindings gives every action a key that a laptop has.
func UsualBindings() (b Bindings) {
	for action := range b {
		b[action] = actionTable[action].usual
	}
	return b
}

// Bind puts a key in one of an action's slots, or empties it with NoKey. Whatever had that key gets the slot's old one
// in exchange. It reports false, and changes nothing, if the key is of the wrong device for the slot, or is Escape,
// which stays with Pause.
func (b *Bindings) Bind(action Action, slot int, key Key) bool {
	if key != NoKey && key.OnPad() != (slot == PadSlot) || key == KeyEscape && action != Pause {
		return false
	}
	old := b[action][slot]
	if old == KeyEscape {
		old = NoKey
	}
	for other := range b {
		if i := slices.Index(b[other][:], key); i >= 0 && key != NoKey {
			b[other][i] = old
		}
	}
	b[action][slot] = key
	return true
}

// asked is what a key does. Escape always pauses, so that no binding can trap the mouse.
func (b *Bindings) asked(key Key) (asked actions) {
	if key == KeyEscape {
		return setOf(Pause)
	}
	for action := range ActionCount {
		if key != NoKey && slices.Contains(b[action][:], key) {
			asked |= setOf(action)
		}
	}
	return asked
}

// Tuning is how the player likes their controls.
type Tuning struct {
	Bindings Bindings
	// MouseSensitivity multiplies RadiansPerCount; StickSensitivity the speed of the stick and the keys that aim.
	MouseSensitivity, StickSensitivity float64
	// InvertMouse and InvertStick make a push forward look down.
	InvertMouse, InvertStick bool
	// AimSlowdown slows the stick and the keys that aim while the reticle is on an enemy.
	AimSlowdown bool
}

// UsualTuning is that of the zero Controls.
func UsualTuning() Tuning {
	return Tuning{Bindings: UsualBindings(), MouseSensitivity: 1, StickSensitivity: 1, AimSlowdown: true}
}

var usualTuning = UsualTuning()

// Tune takes effect at once, even on keys that are held.
func (c *Controls) Tune(tuning Tuning) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.chosen, c.tuned = tuning, true
	c.recount()
}

func (c *Controls) tuning() *Tuning {
	if c.tuned {
		return &c.chosen
	}
	return &usualTuning
}
