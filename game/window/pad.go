package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelstrike/game/input"
)

// padPollSec is the longest that a pad goes unread. A pad sends no events.
const padPollSec = 0.004

var padButtons = map[glfw.GamepadButton]input.Key{
	glfw.ButtonA: input.PadA, glfw.ButtonB: input.PadB, glfw.ButtonX: input.PadX, glfw.ButtonY: input.PadY,
	glfw.ButtonLeftBumper: input.PadLeftBumper, glfw.ButtonRightBumper: input.PadRightBumper,
	glfw.ButtonLeftThumb: input.PadLeftStick, glfw.ButtonRightThumb: input.PadRightStick, glfw.ButtonBack: input.PadBack,
}

// firstPad reads the first device that GLFW knows as a pad. Many mice and keyboards pass for joysticks.
func firstPad() *glfw.GamepadState {
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if joystick.IsGamepad() {
			return joystick.GetGamepadState()
		}
	}
	return nil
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

// await sleeps until there are events or it is time to read the pad, and passes both on. Start pauses and resumes.
func (w *Window) await() {
	state := firstPad()
	start := state != nil && state.Buttons[glfw.ButtonStart] == glfw.Press
	switch pressed := start && !w.startHeld; {
	case pressed && w.Captured():
		w.release()
	case pressed && w.native.GetAttrib(glfw.Focused) == glfw.True:
		w.capture()
	case w.Captured():
		w.controls.SetPad(padOf(state))
	}
	if w.startHeld = start; state == nil {
		glfw.WaitEvents()
	} else {
		glfw.WaitEventsTimeout(padPollSec)
	}
}
