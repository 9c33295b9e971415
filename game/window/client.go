package window

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Client is what draws in the window. The system fixes that when it makes one, so a change puts a new window in the old
// one's place.
type Client int

// The clients.
const (
	Vulkan   = Client(glfw.NoAPI)
	Pictures = Client(glfw.OpenGLAPI)
)

// ErrClosed says that the player closed the window before it could do as it was asked.
var ErrClosed = errors.New("the window was closed")

var errNoVulkan = errors.New("no Vulkan driver can draw to a window here; install the current driver for your graphics card")

// BeginVulkan readies the window for CreateSurface. It needs Pump to be running.
func (w *Window) BeginVulkan() error {
	if len(w.extensions) == 0 {
		return errNoVulkan
	}
	return w.serve(Vulkan)
}

// vulkanExtensions is empty on a machine with no Vulkan loader, or none that can reach a window.
func vulkanExtensions() []string {
	return new(glfw.Window).GetRequiredInstanceExtensions() // which asks nothing of its window
}

// InstanceExtensions lists what a Vulkan instance must enable for CreateSurface.
func (w *Window) InstanceExtensions() []string { return slices.Clone(w.extensions) }

// serve has the main thread make the window fit for a client, and waits for it.
func (w *Window) serve(client Client) error {
	if client == w.client {
		return nil
	}
	done := make(chan error, 1)
	select {
	case w.errands <- func() { done <- w.remake(client) }:
		glfw.PostEmptyEvent()
	case <-w.ended:
	}
	select {
	case err := <-done:
		return err
	case <-w.ended:
		return ErrClosed
	}
}

func (w *Window) runErrand() {
	select {
	case errand := <-w.errands:
		errand()
	default:
	}
}

// remake keeps the old window if it cannot make the new.
func (w *Window) remake(client Client) error {
	place := w.windowed
	if !w.shape.FullScreen {
		place = w.place()
	}
	native, err := createNative(w.title, max(place.Dx(), 1), max(place.Dy(), 1), client)
	if err != nil {
		return err
	}
	w.native.Destroy()
	native.SetPos(place.Min.X, place.Min.Y)
	w.shape.FullScreen, w.mouse.held, w.mouse.jumping = false, false, true // until await sees to them
	w.openingUntil = time.Now().Add(openingTime)
	w.focus(false) // The new window will never hear of the release of a key that is held now.
	w.focus(true)
	w.adopt(native, client)
	return nil
}

// adopt listens to a new window, and shows it.
func (w *Window) adopt(native *glfw.Window, client Client) {
	w.native, w.client = native, client
	w.mouse.units, w.mouse.pixels = image.Pt(native.GetSize()), image.Pt(native.GetFramebufferSize())
	w.publishSize()
	w.listen()
	native.Show()
}

// createNative makes the window hidden, so that nothing flashes up before it has its place.
func createNative(title string, width, height int, client Client) (*glfw.Window, error) {
	glfw.WindowHint(glfw.ClientAPI, int(client))
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.AlphaBits, 0)
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.AutoIconify, glfw.False)
	native, err := glfw.CreateWindow(width, height, title, nil, nil)
	if err == nil && native.Handle() == nil {
		err = lastError()
	}
	switch {
	case err != nil && client == Pictures:
		return nil, fmt.Errorf("cannot make a window with OpenGL (%w); install the graphics driver (on Debian and Ubuntu: libgl1)", err)
	case err != nil:
		return nil, fmt.Errorf("cannot make a window of %d x %d (%w); try another size", width, height, err)
	}
	return native, nil
}
