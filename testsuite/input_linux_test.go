package testsuite

import (
	"image"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/window"
	"voxelstrike/sim/pilot"
)

// bareWindow is pumped until the test ends, with nothing drawn in it. X11 lets any one thread do that.
func bareWindow(t *testing.T, controls *input.Controls) (w *window.Window) {
	opened, done, closed := make(chan error), make(chan struct{}), make(chan struct{})
	go func() {
		runtime.LockOSThread()
		defer close(closed)
		var err error
		w, err = window.Open("Bare", 400, 300, window.Vulkan, controls)
		if opened <- err; err == nil {
			w.Pump(done)
			w.Close()
		}
	}()
	require.NoError(t, <-opened)
	t.Cleanup(func() { close(done); <-closed })
	return w
}

func TestAFrenchKeyboardAndAMouseInARealWindow(t *testing.T) {
	d, c := newDesktop(t), new(input.Controls)
	t.Setenv("DISPLAY", d.display)
	require.NoError(t, exec.Command("setxkbmap", "fr").Run())
	w := bareWindow(t, c)
	id := d.xdotool("search --sync --onlyvisible --name Bare")
	d.xdotool("windowactivate --sync " + id)
	assert.Equal(t, "Z", c.Label(input.Forward))
	const keyAboveS, keyOfFreeLook = "25", "24" // X11's codes for them
	d.xdotool("keydown " + keyAboveS)
	waitFor(t, "the key move forward", func() bool { return c.Sample().Forward == pilot.FullAxis })
	d.xdotool("keyup " + keyAboveS)

	sized := func(want image.Point) func() bool { return func() bool { return image.Pt(w.PixelSize()) == want } }
	w.SetShape(window.Shape{Width: 400, Height: 300, FullScreen: true})
	waitFor(t, "the window fill the screen", sized(image.Pt(900, 600)))
	w.SetShape(window.Shape{Width: 400, Height: 300})
	waitFor(t, "it come back", sized(image.Pt(400, 300)))
	w.SetShape(window.Shape{Width: 500, Height: 320})
	waitFor(t, "it grow", sized(image.Pt(500, 320)))
	assert.False(t, c.LostFocus(), "changing its shape does not pause")
	yaw, pitch := c.Aim()
	assert.Zero(t, [2]float64{yaw, pitch}, "nor move the aim")
	d.xdotool("keydown " + keyOfFreeLook)
	waitFor(t, "free look begin", func() bool { return c.Holds(input.FreeLook) })
	waitFor(t, "the mouse turn the head", func() bool { d.xdotool("mousemove_relative 20 0"); return c.Gaze(0).YawRad > 0 })
	d.xdotool("keyup " + keyOfFreeLook)
	yaw, _ = c.Aim()
	assert.Zero(t, yaw)

	c.Capture(false)
	waitFor(t, "a click where the pointer is", func() bool {
		d.xdotool("mousemove --window " + id + " 120 80 click 1")
		for event, more := c.Next(time.Now()); more; event, more = c.Next(time.Now()) {
			if event.Kind == input.Clicked && event.Pixel == (input.Pixel{X: 120, Y: 80}) {
				return true
			}
		}
		return false
	})
	d.xdotool("windowminimize --sync " + id)
	waitFor(t, "the focus go", c.LostFocus)
}

func TestDeadKeysAndTheClipboardInARealWindow(t *testing.T) {
	d, c := newDesktop(t), new(input.Controls)
	t.Setenv("DISPLAY", d.display)
	require.NoError(t, exec.Command("setxkbmap", "fr").Run())
	bareWindow(t, c)
	d.xdotool("windowactivate --sync " + d.xdotool("search --sync --onlyvisible --name Bare"))
	c.Write(true)
	var field menu.Field
	holds := func(want string) func() bool {
		return func() bool {
			for event, more := c.Next(time.Time{}); more; event, more = c.Next(time.Time{}) {
				if copied := field.Edit(event); copied != "" {
					c.Copy(copied)
				}
			}
			return field.Text() == want
		}
	}
	const keyAboveS, circumflex, keyOfE = "25", "34", "26" // X11's codes for them
	d.xdotool("key " + keyAboveS + " " + circumflex + " " + keyOfE)
	waitFor(t, "the letters come", holds("zê"))
	d.xdotool("key ctrl+c BackSpace")
	waitFor(t, "one go", holds("z"))
	d.xdotool("key ctrl+v")
	waitFor(t, "the copy be pasted", holds("zzê"))
}
