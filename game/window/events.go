package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelstrike/game/input"
)

// openingTime is how long a window manager may take to focus a new window.
const openingTime = 2 * time.Second

func (w *Window) listen() {
	if glfw.RawMouseMotionSupported() {
		w.native.SetInputMode(glfw.RawMouseMotion, glfw.True) // It applies only while captured.
	}
	w.native.SetKeyCallback(w.onKey)
	w.native.SetCharCallback(func(_ *glfw.Window, char rune) { w.controls.Type(string(char)) })
	w.native.SetMouseButtonCallback(w.onButton)
	w.native.SetScrollCallback(func(_ *glfw.Window, _, notches float64) { w.controls.Scroll(notches) })
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { w.mouse.move(x, y) })
	w.native.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) { w.mouse.jumping = entered })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.surveyed, w.misplaced = time.Time{}, true })
	w.native.SetFocusCallback(w.onFocus)
	w.native.SetIconifyCallback(w.onMinimise)
	// A window manager may announce a size before the window has it, so asking the window here would get the old one.
	w.native.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) {
		w.mouse.pixels = image.Pt(width, height)
		w.publishSize()
	})
	w.native.SetSizeCallback(func(_ *glfw.Window, width, height int) { w.mouse.units = image.Pt(width, height) })
}

func (w *Window) onKey(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, _ glfw.ModifierKey) {
	if ours, known := keys[key]; known {
		w.forward(ours, action)
	}
}

func (w *Window) onButton(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
	if w.mouse.point(); button <= glfw.MouseButtonLast {
		w.forward(input.MouseLeft+input.Key(button), action)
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

func (w *Window) onFocus(_ *glfw.Window, focused bool) {
	if w.focus(focused); focused {
		w.openingUntil = time.Time{}
		systemLayout.label(w.controls) // The player may have changed it meanwhile.
	}
}

func (w *Window) focus(focused bool) {
	w.controls.Focus(focused)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.status.Focused = focused
	w.stir()
}

// checkOpening counts a focus that never came as lost: the window opened behind another.
func (w *Window) checkOpening() {
	if !w.openingUntil.IsZero() && time.Now().After(w.openingUntil) {
		w.openingUntil = time.Time{}
		w.focus(w.native.GetAttrib(glfw.Focused) == glfw.True)
	}
}

func (w *Window) onMinimise(_ *glfw.Window, minimised bool) {
	w.focus(!minimised && w.native.GetAttrib(glfw.Focused) == glfw.True)
	w.publishSize()
}

// hold hides the pointer and keeps it in the window, or lets it go. A window without the focus never takes it.
func (w *Window) hold(held bool) {
	if held == w.mouse.held || held && w.native.GetAttrib(glfw.Focused) != glfw.True {
		return
	}
	if held {
		w.native.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	} else {
		w.native.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
		systemLayout.label(w.controls)
	}
	w.mouse.held = held
	w.mouse.x, w.mouse.y = w.native.GetCursorPos() // Motion counts from here, so the aim does not jump.
}
