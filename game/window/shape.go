package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// shape is the window's size in window units, and whether it fills the screen instead.
type shape struct {
	width, height int
	fullScreen    bool
}

// SetShape asks for a size in window units, or for the whole of the screen that the window is on, in the screen's
// own mode. Asking again for the same does nothing, so a window that the player has dragged to another size keeps it.
func (w *Window) SetShape(width, height int, fullScreen bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	was := w.wanted
	if w.wanted = (shape{width, height, fullScreen}); w.pumping && w.wanted != was {
		glfw.PostEmptyEvent()
	}
}

func (w *Window) setPumping(pumping bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.pumping = pumping
}

// reshape gives the window the shape that was last asked for.
func (w *Window) reshape() {
	w.mutex.Lock()
	wanted := w.wanted
	w.mutex.Unlock()
	if wanted == w.shape {
		return
	}
	if w.native.GetMonitor() == nil {
		corner := image.Pt(w.native.GetPos())
		w.windowed = image.Rectangle{corner, corner.Add(image.Pt(w.native.GetSize()))}
	}
	if wanted.width != w.shape.width || wanted.height != w.shape.height {
		w.windowed.Max = w.windowed.Min.Add(image.Pt(wanted.width, wanted.height))
	}
	w.shape, w.mouse.jumping = wanted, true
	monitors, screens := screens()
	if len(screens) == 0 {
		return
	}
	on := mostlyOn(w.windowed, screens)
	if screen := screens[on]; wanted.fullScreen {
		w.native.SetMonitor(monitors[on], 0, 0, screen.Dx(), screen.Dy(), monitors[on].GetVideoMode().RefreshRate)
	} else {
		x, y, width, height := monitors[on].GetWorkarea()
		place := within(w.windowed, image.Rect(x, y, x+width, y+height))
		w.native.SetMonitor(nil, place.Min.X, place.Min.Y, place.Dx(), place.Dy(), glfw.DontCare)
	}
}

// screens lists the monitors that are on, and where each lies on the desktop.
func screens() (monitors []*glfw.Monitor, places []image.Rectangle) {
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			x, y := monitor.GetPos()
			monitors, places = append(monitors, monitor), append(places, image.Rect(x, y, x+mode.Width, y+mode.Height))
		}
	}
	return monitors, places
}

// mostlyOn is the screen that holds the most of a window, or the first.
func mostlyOn(window image.Rectangle, screens []image.Rectangle) (best int) {
	most := 0
	for i, screen := range screens {
		if shared := window.Intersect(screen); shared.Dx()*shared.Dy() > most {
			best, most = i, shared.Dx()*shared.Dy()
		}
	}
	return best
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
