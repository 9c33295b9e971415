package window

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// surveyTime is the longest that a change of a monitor's mode or place goes unnoticed. GLFW announces only plugging.
const surveyTime = time.Second

// Monitor is one that is switched on.
type Monitor struct {
	// Name is the system's, with a number after it if an earlier monitor from the left has the same.
	Name      string
	RefreshHz int             // 0 if unknown
	Area      image.Rectangle // on the desktop

	native glfw.Monitor // by value, so that it compares: the binding makes a new pointer at every call
}

// Status is how the window stands on the desktop.
type Status struct {
	Focused bool
	// Monitors has the primary one first. The caller must not change it.
	Monitors []Monitor
	// On holds the most of the window. It is zero if there is no monitor.
	On Monitor
}

// Status is the latest.
func (w *Window) Status() Status {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.status
}

// Stirred receives after the window's focus or size has changed, so that an idle game wakes at once.
func (w *Window) Stirred() <-chan struct{} { return w.stirred }

func (w *Window) stir() {
	select {
	case w.stirred <- struct{}{}:
	default:
	}
}

// survey looks at the monitors if it is time to, and reports whether they have changed.
func (w *Window) survey() (changed bool) {
	if time.Since(w.surveyed) < surveyTime {
		return false
	}
	monitors := systemMonitors()
	changed = !slices.Equal(monitors, w.monitors)
	w.surveyed, w.monitors = time.Now(), monitors
	var on Monitor
	if len(monitors) > 0 {
		on = mostlyOn(w.place(), monitors)
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.status.Monitors, w.status.On = monitors, on
	return changed
}

func systemMonitors() (monitors []Monitor) {
	for _, native := range glfw.GetMonitors() {
		if mode := native.GetVideoMode(); mode != nil && mode.Width > 0 {
			x, y := native.GetPos()
			monitors = append(monitors, Monitor{native.GetName(), mode.RefreshRate, image.Rect(x, y, x+mode.Width, y+mode.Height), *native})
		}
	}
	tellApart(monitors)
	return monitors
}

// tellApart numbers monitors of one name by their places, which outlast a change of the primary one.
func tellApart(monitors []Monitor) {
	var fromLeft []*Monitor
	for i := range monitors {
		fromLeft = append(fromLeft, &monitors[i])
	}
	slices.SortStableFunc(fromLeft, func(a, b *Monitor) int {
		return cmp.Or(cmp.Compare(a.Area.Min.X, b.Area.Min.X), cmp.Compare(a.Area.Min.Y, b.Area.Min.Y))
	})
	seen := map[string]int{}
	for _, m := range fromLeft {
		m.Name = cmp.Or(strings.TrimSpace(m.Name), "Monitor")
		if seen[m.Name]++; seen[m.Name] > 1 {
			m.Name = fmt.Sprintf("%s (%d)", m.Name, seen[m.Name])
		}
	}
}

// choose is the monitor of a name or, if there is none, the one that a window is on. There must be some.
func choose(name string, window image.Rectangle, monitors []Monitor) Monitor {
	if i := slices.IndexFunc(monitors, func(m Monitor) bool { return m.Name == name }); i >= 0 {
		return monitors[i]
	}
	return mostlyOn(window, monitors)
}

// mostlyOn is the monitor that holds the most of a window, or the first.
func mostlyOn(window image.Rectangle, monitors []Monitor) Monitor {
	best, most := monitors[0], 0
	for _, m := range monitors {
		if shared := window.Intersect(m.Area); shared.Dx()*shared.Dy() > most {
			best, most = m, shared.Dx()*shared.Dy()
		}
	}
	return best
}
