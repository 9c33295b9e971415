package window

import (
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// projector is the thread that holds the OpenGL context.
type projector struct {
	pictures chan *image.RGBA
	taken    chan error    // once for its start, and once for each picture
	idle     chan struct{} // takes a token whenever it has nothing to do
	over     chan struct{}
}

// BeginPictures readies the window for Show, until EndPictures. It needs Pump to be running.
func (w *Window) BeginPictures() error {
	if err := w.serve(Pictures); err != nil {
		return err
	}
	w.projector = projector{make(chan *image.RGBA), make(chan error), make(chan struct{}), make(chan struct{})}
	go w.project(w.projector)
	err := <-w.projector.taken
	if err != nil {
		w.EndPictures()
	}
	return err
}

// Show stretches a picture over the window. It returns once the driver has the pixels, and before the screen has.
func (w *Window) Show(picture *image.RGBA) error {
	w.projector.pictures <- picture
	return <-w.projector.taken
}

// AwaitShown returns when the window can take another picture, which under vsync is no sooner than the monitor can.
func (w *Window) AwaitShown() { w.projector.idle <- struct{}{} }

// EndPictures returns once OpenGL has let go of the window.
func (w *Window) EndPictures() {
	close(w.projector.pictures)
	<-w.projector.over
}

// SetVSync says whether each picture waits for the monitor.
func (w *Window) SetVSync(on bool) { w.tearing.Store(!on) }

func (w *Window) project(p projector) {
	defer close(p.over)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	w.native.MakeContextCurrent()
	defer glfw.DetachCurrentContext()

	var b blitter
	p.taken <- b.open()
	for interval := -1; ; {
		select {
		case <-p.idle:
		case picture, more := <-p.pictures:
			if !more {
				return
			}
			if wanted := swapInterval(w.tearing.Load()); wanted != interval {
				interval = wanted
				glfw.SwapInterval(interval)
			}
			p.taken <- b.draw(picture, image.Pt(w.PixelSize()))
			w.native.SwapBuffers()
		}
	}
}

func swapInterval(tearing bool) int {
	if tearing {
		return 0
	}
	return 1
}
