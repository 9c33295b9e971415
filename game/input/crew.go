package input

import "slices"

// Knob is a control of the replay or of photo mode. Like a menu's, their keys are fixed, and mean nothing else while they are in use.
type Knob uint8

// The knobs.
const (
	FlyForward Knob = iota
	FlyBack
	FlyLeft
	FlyRight
	FlyUp
	FlyDown
	Hurry
	TiltUp
	TiltDown
	PanLeft
	PanRight
	ZoomIn
	ZoomOut
	RollLeft
	RollRight
	// Go plays or pauses a replay, and takes a photo.
	Go
	// Earlier and Later scrub a replay, and turn a photo's time of day.
	Earlier
	Later
	TickBack
	TickOn
	FromTheTop
	Slower
	Faster
	NextCamera
	TrimStart
	TrimEnd
	// TrimNearer is for a pad, which has one button left for both.
	TrimNearer
	HideHints
	// Export and Compose are the pad's own ways to SaveClip and Photo.
	Export
	Compose
	Leave
	knobs
)

var knobKeys = [knobs]Binding{
	FlyForward: {KeyW}, FlyBack: {KeyS}, FlyLeft: {KeyA}, FlyRight: {KeyD},
	FlyUp: {KeyE, NoKey, PadRightBumper}, FlyDown: {KeyQ, NoKey, PadLeftBumper}, Hurry: {KeyLeftShift, NoKey, PadLeftStick},
	TiltUp: {KeyI}, TiltDown: {KeyK}, PanLeft: {KeyJ}, PanRight: {KeyL},
	ZoomIn: {KeyR, WheelUp, PadUp}, ZoomOut: {KeyF, WheelDown, PadDown},
	RollLeft: {KeyZ, NoKey, PadLeft}, RollRight: {KeyX, NoKey, PadRight},
	Go: {KeySpace, KeyEnter, PadA}, Earlier: {KeyLeft, NoKey, PadLeftTrigger}, Later: {KeyRight, NoKey, PadRightTrigger},
	TickBack: {KeyComma}, TickOn: {KeyPeriod}, FromTheTop: {KeyBackspace, KeyHome},
	Slower: {KeyDown, NoKey, PadLeft}, Faster: {KeyUp, NoKey, PadRight}, NextCamera: {KeyV, KeyC, PadY},
	TrimStart: {KeyLeftBracket}, TrimEnd: {KeyRightBracket}, TrimNearer: {PadSlot: PadStart},
	HideHints: {KeyH, NoKey, PadRightStick},
	Export:    {PadSlot: PadX}, Compose: {PadSlot: PadBack}, Leave: {KeyEscape, NoKey, PadB},
}

// Knobs is a set.
type Knobs uint32

// Has reports whether a knob is in the set.
func (k Knobs) Has(knob Knob) bool { return k>>knob&1 != 0 }

// Balance is 1, -1 or, with both or neither, 0.
func (k Knobs) Balance(positive, negative Knob) float64 {
	return float64(k>>positive&1) - float64(k>>negative&1)
}

func knobsOf(key Key) (found Knobs) {
	for knob := range knobs {
		if key != NoKey && slices.Contains(knobKeys[knob][:], key) {
			found |= 1 << knob
		}
	}
	return found
}

// Without is the set less some.
func (k Knobs) Without(knobs ...Knob) Knobs {
	for _, knob := range knobs {
		k &^= 1 << knob
	}
	return k
}

// Handling is what the player has done to the knobs in one frame.
type Handling struct {
	// Held includes those that were Pressed, however briefly.
	Pressed, Held Knobs
	// Move is the stick's, with the keys that fly.
	Move Stick
	// Turn is by the mouse, the stick and the keys together.
	Turn Bearing
}

// Flies reports whether the hands ask a camera to go anywhere.
func (h *Handling) Flies() bool { return h.Move != Stick{} || h.Held.Has(FlyUp) || h.Held.Has(FlyDown) }

// crew is the player's hands while they film.
type crew struct {
	held       [KeyCount]bool
	pressed    Knobs
	move, look Stick
	turn       Bearing
}

// press reports whether the key is a knob's. One that the player has bound to filming keeps that meaning, but on the pad, whose
// every button is needed.
func (c *crew) press(key Key, asked actions) bool {
	const filming actions = 1<<Replay | 1<<Photo | 1<<SaveClip
	if knobsOf(key) == 0 || asked&filming != 0 && !key.OnPad() {
		return false
	}
	c.held[key], c.pressed = true, c.pressed|knobsOf(key)
	return true
}

// Film gives the keys, the mouse and the pad to the knobs, or with false takes them back. Meanwhile the machine is left hands off,
// and its aim and its view stay as they are. A change forgets all that was pressed.
func (c *Controls) Film(filming bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.filming != filming {
		c.filming = filming
		c.handOver()
	}
}

// Handling takes what has been done since it was last taken, some seconds ago.
func (c *Controls) Handling(sec float64) Handling {
	const keysShare, stickShare = 0.3, 0.6 // of the speed at which a stick aims
	c.mu.Lock()
	defer c.mu.Unlock()
	crew, t := &c.crew, c.tuning()
	h := Handling{Pressed: crew.pressed, Held: crew.pressed}
	for key, held := range crew.held {
		if held {
			h.Held |= knobsOf(Key(key))
		}
	}
	h.Move = Stick{crew.move.Right + h.Held.Balance(FlyRight, FlyLeft), crew.move.Away + h.Held.Balance(FlyForward, FlyBack)}
	h.Turn = crew.turn.turned(Bearing{
		stickShare*crew.look.Right + keysShare*h.Held.Balance(PanRight, PanLeft),
		stickShare*crew.look.Away*sign(t.InvertStick) + keysShare*h.Held.Balance(TiltUp, TiltDown),
	}, t.StickSensitivity*fullTurnRadPerSec*sec)
	crew.pressed, crew.turn = 0, Bearing{}
	return h
}

// KnobLabel is what to press for a knob on the device in use. It is empty if that has nothing.
func (c *Controls) KnobLabel(knob Knob) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := knobKeys[knob][0]
	if c.padInUse {
		key = knobKeys[knob][PadSlot]
	}
	if key == NoKey {
		return ""
	}
	return c.keyLabel(key)
}
