package input

// A Key is a position on the keyboard, named as on a US layout, or a button of the mouse or of a pad. KeyW is the same
// key under the player's finger on AZERTY, where it is labelled Z.
type Key uint8

// The keys and buttons that do something.
const (
	KeyW Key = iota
	KeyA
	KeyS
	KeyD
	KeyC
	KeyF
	KeyE
	KeyX
	KeyR
	KeyM
	KeyV
	KeyZ
	KeyUp
	KeyDown
	KeyLeft
	KeyRight
	KeySpace
	KeyLeftShift
	KeyLeftControl
	MouseLeft
	MouseRight
	MouseMiddle
	PadA
	PadB
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadLeftTrigger
	PadRightTrigger
	PadLeftStick
	PadRightStick
	PadBack
	keyCount
)

// actions is a set of things that the player asks the vehicle to do.
type actions uint16

const (
	forward actions = 1 << iota
	back
	strafeLeft
	strafeRight
	climb
	descend
	boost
	firePrimary
	fireSecondary
	fireSpecial
	defend
	act
	toggleManual
	nextView
	peer // through the gunsight, for as long as it is held
)

var bindings = [keyCount]actions{
	KeyW:           forward,
	KeyUp:          forward,
	KeyS:           back,
	KeyDown:        back,
	KeyA:           strafeLeft,
	KeyLeft:        strafeLeft,
	KeyD:           strafeRight,
	KeyRight:       strafeRight,
	KeySpace:       climb,
	KeyC:           descend,
	KeyLeftControl: descend,
	KeyLeftShift:   boost,
	MouseLeft:      firePrimary,
	KeyF:           fireSecondary,
	MouseRight:     fireSecondary,
	KeyE:           fireSpecial,
	MouseMiddle:    fireSpecial,
	KeyX:           defend,
	KeyR:           act,
	KeyM:           toggleManual,
	KeyV:           nextView,
	KeyZ:           peer,

	PadRightTrigger: firePrimary,
	PadLeftTrigger:  fireSecondary,
	PadA:            fireSpecial,
	PadB:            defend,
	PadX:            act,
	PadY:            nextView,
	PadRightBumper:  climb,
	PadLeftBumper:   descend,
	PadLeftStick:    boost,
	PadRightStick:   peer,
	PadBack:         toggleManual,
}

func (a actions) has(action actions) bool { return a&action != 0 }
