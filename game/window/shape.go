package window

import (
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Shape is where the window is wanted.
type Shape struct {
	// Width and Height are in window units, and count while it does not fill the screen.
	Width, Height int
	// FullScreen covers a monitor with no border, and leaves the monitor's mode alone.
	FullScreen bool
	// Monitor is a name. While no monitor has it, the window keeps to the one that it is on.
	Monitor string
}

// SetShape asks for a shape. Asking again for the same does nothing, so a window that the player has dragged to another
// size or place keeps it.
func (w *Window) SetShape(shape Shape) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	was := w.wanted
	if w.wanted = shape; w.pumping && shape != was {
		glfw.PostEmptyEvent()
	}
}

func (w *Window) setPumping(pumping bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pumping = pumping
}

func (w *Window) place() image.Rectangle {
	corner := image.Pt(w.native.GetPos())
	return image.Rectangle{corner, corner.Add(image.Pt(w.native.GetSize()))}
}

// reshape gives the window the shape that was last asked for, and finds it a monitor when they come and go. A minimised
// window has no place, so it waits.
func (w *Window) reshape() {
	w.mutex.Lock()
	wanted := w.wanted
	w.mutex.Unlock()
	if wanted != w.shape {
		w.surveyed = time.Time{}
	}
	w.misplaced = w.survey() || w.misplaced
	if width, _ := w.PixelSize(); wanted == w.shape && !w.misplaced || len(w.monitors) == 0 || width == 0 {
		return
	}
	if !w.shape.FullScreen {
		w.windowed = w.place()
	}
	if wanted.Width != w.shape.Width || wanted.Height != w.shape.Height {
		w.windowed.Max = w.windowed.Min.Add(image.Pt(wanted.Width, wanted.Height))
	}
	name := wanted.Monitor
	if !wanted.FullScreen && name == w.shape.Monitor {
		name = "" // The player may have dragged it to another.
	}
	on := choose(name, w.windowed, w.monitors)
	if wanted.Monitor != w.shape.Monitor || !wanted.FullScreen {
		w.windowed = onto(w.windowed, on.Area)
	}
	if wanted.FullScreen {
		w.fill(on)
	} else if wanted != w.shape || w.windowed != w.place() {
		w.frame(on)
	}
	w.shape, w.misplaced, w.mouse.jumping = wanted, false, true
}

// fill covers a monitor. On Windows GLFW keeps its own full screen above every other window, even after Alt+Tab, so there
// the window only sheds its border.
func (w *Window) fill(m Monitor) {
	if runtime.GOOS != "windows" {
		if filled := w.native.GetMonitor(); filled == nil || *filled != m.native { // A window manager may refuse to move a window that fills a screen.
			w.moveTo(onto(w.windowed, m.Area))
		}
		w.native.SetMonitor(&m.native, 0, 0, m.Area.Dx(), m.Area.Dy(), glfw.DontCare)
		return
	}
	w.native.Restore()
	w.native.SetAttrib(glfw.Decorated, glfw.False)
	w.moveTo(m.Area)
}

// frame makes it an ordinary window, all of it on a monitor.
func (w *Window) frame(m Monitor) {
	w.native.SetAttrib(glfw.Decorated, glfw.True)
	x, y, width, height := m.native.GetWorkarea()
	w.moveTo(within(w.windowed, image.Rect(x, y, x+width, y+height)))
}

func (w *Window) moveTo(place image.Rectangle) {
	w.native.SetMonitor(nil, place.Min.X, place.Min.Y, place.Dx(), place.Dy(), glfw.DontCare)
}

// onto centres a window on a monitor, unless its middle is there already.
func onto(window, monitor image.Rectangle) image.Rectangle {
	middle := func(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
	if middle(window).In(monitor) {
		return window
	}
	return window.Add(middle(monitor).Sub(middle(window)))
}

// within moves a window, and shrinks it if it must, until all of it is in an area.
func within(window, area image.Rectangle) image.Rectangle {
	if area.Empty() {
		return window
	}
	size := image.Pt(min(window.Dx(), area.Dx()), min(window.Dy(), area.Dy()))
	corner := image.Pt(min(max(window.Min.X, area.Min.X), area.Max.X-size.X), min(max(window.Min.Y, area.Min.Y), area.Max.Y-size.Y))
	return image.Rectangle{corner, corner.Add(size)}
}
