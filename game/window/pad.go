package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelstrike/game/input"
)

// A pad sends no events. These are the longest that one goes unread, and that one just plugged in goes unnoticed.
const padPollSec, padSeekSec = 0.004, 0.5

var padButtons = map[glfw.GamepadButton]input.Key{
	glfw.ButtonA: input.PadA, glfw.ButtonB: input.PadB, glfw.ButtonX: input.PadX, glfw.ButtonY: input.PadY,
	glfw.ButtonLeftBumper: input.PadLeftBumper, glfw.ButtonRightBumper: input.PadRightBumper,
	glfw.ButtonLeftThumb: input.PadLeftStick, glfw.ButtonRightThumb: input.PadRightStick, glfw.ButtonBack: input.PadBack,
	glfw.ButtonStart: input.PadStart, glfw.ButtonDpadUp: input.PadUp, glfw.ButtonDpadDown: input.PadDown,
	glfw.ButtonDpadLeft: input.PadLeft, glfw.ButtonDpadRight: input.PadRight,
}

// joystick is one of the system's places for a device.
type joystick interface {
	IsGamepad() bool
	GetGamepadState() *glfw.GamepadState
}

func systemJoysticks() (all []joystick) {
	for j := glfw.Joystick1; j <= glfw.JoystickLast; j++ {
		all = append(all, j)
	}
	return all
}

// pads follows the pad whose button was last pressed, so that one lying idle does not shut out the one in hand.
type pads struct {
	joysticks []joystick
	inHand    joystick
}

// read polls only what GLFW knows as a pad: many mice and keyboards pass for joysticks.
func (p *pads) read() (pad input.Pad, found bool) {
	var untouched input.Pad
	for _, j := range p.joysticks {
		if !j.IsGamepad() {
			continue
		}
		this := padOf(j.GetGamepadState())
		if this.Held != untouched.Held && pad.Held == untouched.Held {
			p.inHand = j
		}
		if !found || j == p.inHand && pad.Held == untouched.Held {
			pad, found = this, true
		}
	}
	return pad, found
}

// padOf translates a pad's state. With none, it is at rest.
func padOf(state *glfw.GamepadState) (pad input.Pad) {
	const pulled = -0.4 // a trigger goes from -1 to 1
	if state == nil {
		return pad
	}
	pad.Move = input.Stick{Right: float64(state.Axes[glfw.AxisLeftX]), Away: -float64(state.Axes[glfw.AxisLeftY])}
	pad.Look = input.Stick{Right: float64(state.Axes[glfw.AxisRightX]), Away: -float64(state.Axes[glfw.AxisRightY])}
	for button, key := range padButtons {
		pad.Held[key-input.PadA] = state.Buttons[button] == glfw.Press
	}
	pad.Held[input.PadLeftTrigger-input.PadA] = state.Axes[glfw.AxisLeftTrigger] > pulled
	pad.Held[input.PadRightTrigger-input.PadA] = state.Axes[glfw.AxisRightTrigger] > pulled
	return pad
}
