package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelstrike/game/input"
)

// openingTime is how long a window manager may take to focus a new window. Focus that comes later is
// the player's doing, and they capture the mouse by a click.
const openingTime = 2 * time.Second

// GLFW's keys are positions too, whatever the layout.
var keys = map[glfw.Key]input.Key{
	glfw.KeyW:           input.KeyW,
	glfw.KeyA:           input.KeyA,
	glfw.KeyS:           input.KeyS,
	glfw.KeyD:           input.KeyD,
	glfw.KeyC:           input.KeyC,
	glfw.KeyF:           input.KeyF,
	glfw.KeyE:           input.KeyE,
	glfw.KeyX:           input.KeyX,
	glfw.KeyR:           input.KeyR,
	glfw.KeyM:           input.KeyM,
	glfw.KeyV:           input.KeyV,
	glfw.KeyZ:           input.KeyZ,
	glfw.KeyUp:          input.KeyUp,
	glfw.KeyDown:        input.KeyDown,
	glfw.KeyLeft:        input.KeyLeft,
	glfw.KeyRight:       input.KeyRight,
	glfw.KeySpace:       input.KeySpace,
	glfw.KeyLeftShift:   input.KeyLeftShift,
	glfw.KeyLeftControl: input.KeyLeftControl,
}

var buttons = map[glfw.MouseButton]input.Key{
	glfw.MouseButtonLeft:   input.MouseLeft,
	glfw.MouseButtonRight:  input.MouseRight,
	glfw.MouseButtonMiddle: input.MouseMiddle,
}

func (w *Window) listen() {
	if glfw.RawMouseMotionSupported() {
		w.native.SetInputMode(glfw.RawMouseMotion, glfw.True) // It applies only while captured.
	}
	w.native.SetKeyCallback(w.onKey)
	w.native.SetMouseButtonCallback(w.onButton)
	w.native.SetCursorPosCallback(w.onCursor)
	w.native.SetCursorEnterCallback(w.onCursorEnter)
	w.native.SetFocusCallback(w.onFocus)
	w.native.SetIconifyCallback(w.onMinimise)
	w.native.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.measure() })
}

func (w *Window) onKey(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	switch {
	case key == glfw.KeyEscape && action == glfw.Press:
		w.release()
	case key == glfw.KeyQ && action == glfw.Press && !w.Captured():
		w.native.SetShouldClose(true)
	case w.Captured():
		if ours, known := keys[key]; known {
			w.forward(ours, action)
		}
	}
}

func (w *Window) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	switch {
	case w.Captured():
		if ours, known := buttons[button]; known {
			w.forward(ours, action)
		}
	case action == glfw.Press:
		w.capture() // This click does not fire.
	}
}

// forward passes on presses and releases, and drops the keyboard's repeats.
func (w *Window) forward(key input.Key, action glfw.Action) {
	switch action {
	case glfw.Press:
		w.controls.Press(key)
	case glfw.Release:
		w.controls.Release(key)
	}
}

func (w *Window) onCursor(_ *glfw.Window, x, y float64) {
	if w.Captured() && !w.cursorEntering {
		w.controls.Look(x-w.cursorX, y-w.cursorY)
	}
	w.cursorX, w.cursorY, w.cursorEntering = x, y, false
}

// onCursorEnter discounts the position that comes with an entry. Capturing a cursor from outside the
// window moves it in, and that is not the player's hand.
func (w *Window) onCursorEnter(_ *glfw.Window, entered bool) { w.cursorEntering = entered }

func (w *Window) onFocus(_ *glfw.Window, focused bool) {
	if !focused {
		w.release()
	} else if time.Now().Before(w.openingUntil) {
		w.capture()
	}
}

func (w *Window) onMinimise(_ *glfw.Window, minimised bool) {
	if minimised {
		w.release()
	}
	w.measure()
}

// captureOnOpening captures the mouse if the new window has focus or is about to get it.
func (w *Window) captureOnOpening() {
	glfw.PollEvents() // What happened while the game was loading is past.
	w.openingUntil = time.Now().Add(openingTime)
	w.onFocus(w.native, w.native.GetAttrib(glfw.Focused) == glfw.True)
}

func (w *Window) capture() {
	w.openingUntil = time.Time{}
	w.native.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	w.cursorX, w.cursorY = w.native.GetCursorPos() // Motion counts from here, so the aim does not jump.
	w.captured.Store(true)
}

// release frees the mouse and lets go of every key, since their releases may go to another window.
func (w *Window) release() {
	w.captured.Store(false)
	w.controls.ReleaseAll()
	w.native.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
}
