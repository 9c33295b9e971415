// Package window is the game's window: it pumps the system's events into the player's controls and
// gives Vulkan a surface to draw on, or shows the CPU's pictures. It is the only package that imports GLFW.
//
// Open, Pump and Close belong to the main goroutine. Everything else may be called from any
// goroutine between Open and Close.
package window

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelstrike/game/input"
)

// Window systems deliver events to the thread that started the process. Locking during
// initialisation keeps the main goroutine on it.
func init() { runtime.LockOSThread() }

// Window is one open window. A process has at most one at a time.
type Window struct {
	native     *glfw.Window
	controls   *input.Controls
	extensions []string
	title      string
	client     Client
	projector  projector

	pixelSize atomic.Uint64 // width above height, so that the two are read together
	stirred   chan struct{}
	tearing   atomic.Bool
	errands   chan func()   // for the main thread
	ended     chan struct{} // closed when Pump returns

	mutex   sync.Mutex
	wanted  Shape
	status  Status
	pumping bool

	// Only the main thread touches these.
	shape     Shape
	monitors  []Monitor
	surveyed  time.Time
	misplaced bool            // the monitors have changed since it was placed
	windowed  image.Rectangle // where it was before it filled the screen
	mouse     mouse
	pads      pads
	// openingUntil is when to stop waiting for the first focus, or zero.
	openingUntil time.Time
}

// HasDisplay reports whether there is a display to try opening a window on.
func HasDisplay() bool {
	return runtime.GOOS != "linux" || os.Getenv("DISPLAY") != ""
}

// Open shows a resizable window whose keys and mouse drive controls. The size is in the system's
// window units, which need not be pixels. Where there is no Vulkan, the client is Pictures.
func Open(title string, width, height int, client Client, controls *input.Controls) (*Window, error) {
	if err := startGLFW(); err != nil {
		return nil, fmt.Errorf("cannot open the display (%w); start the game from a desktop, and on Linux check DISPLAY", err)
	}
	w := &Window{
		title: title, controls: controls, extensions: vulkanExtensions(), shape: Shape{Width: width, Height: height},
		stirred: make(chan struct{}, 1), errands: make(chan func(), 1), ended: make(chan struct{}),
	}
	if len(w.extensions) == 0 {
		client = Pictures
	}
	native, err := createNative(title, width, height, client)
	if err != nil {
		glfw.Terminate()
		return nil, err
	}
	w.wanted, w.status.Focused, w.mouse.controls, w.pads.joysticks = w.shape, true, controls, systemJoysticks()
	systemLayout.label(controls)
	w.adopt(native, client)
	w.survey()
	return w, nil
}

// Pump handles events until the player closes the window or done is closed. It sleeps while there
// are none. It is called once.
func (w *Window) Pump(done <-chan struct{}) {
	returning := make(chan struct{})
	var waker sync.WaitGroup
	waker.Go(func() {
		select {
		case <-done:
			glfw.PostEmptyEvent()
		case <-returning:
		}
	})
	defer waker.Wait() // It must not call GLFW after Close.
	defer close(returning)
	defer close(w.ended)

	w.openingUntil = time.Now().Add(openingTime)
	w.setPumping(true)
	defer w.setPumping(false)
	w.controls.Watch(glfw.PostEmptyEvent)
	defer w.controls.Watch(nil)
	for !w.native.ShouldClose() && !isClosed(done) {
		w.await()
	}
	w.hold(false)
}

// await does what other goroutines have asked, and sleeps until there are events or it is time to read the pad.
func (w *Window) await() {
	w.runErrand()
	w.checkOpening()
	w.reshape()
	w.controls.Serve(w.native)
	w.hold(w.controls.Captured())
	pad, found := w.pads.read()
	if w.controls.SetPad(pad); found {
		glfw.WaitEventsTimeout(padPollSec)
	} else {
		glfw.WaitEventsTimeout(padSeekSec)
	}
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// Close destroys the window. Destroy its surface first.
func (w *Window) Close() {
	w.native.Destroy()
	glfw.Terminate()
}

// PixelSize returns the size to draw at, which is 0 x 0 while the window is minimised.
func (w *Window) PixelSize() (width, height int) {
	size := w.pixelSize.Load()
	return int(size >> 32), int(uint32(size))
}

// publishSize tells other goroutines.
func (w *Window) publishSize() {
	size := w.mouse.pixels
	if w.native.GetAttrib(glfw.Iconified) == glfw.True {
		size = image.Point{}
	}
	w.pixelSize.Store(uint64(size.X)<<32 | uint64(size.Y))
	w.stir()
}
