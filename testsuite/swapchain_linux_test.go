package testsuite

import (
	"image"
	"image/color"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/window"
	"voxelstrike/gpu/vulkan"
)

// troubledWindow is a real window and swapchain, whose driver says what a test tells it to.
type troubledWindow struct {
	*window.Window
	t       *testing.T
	device  *vulkan.Device
	picture *vulkan.Image
	colour  color.RGBA

	minimised        bool
	offer            func(*vulkan.Surface)
	answers          map[vulkan.Call][]vulkan.Result // to the next calls
	calls            []vulkan.Call
	surfaces, chains int
	semaphores       map[int]uint64
}

func (w *troubledWindow) PixelSize() (width, height int) {
	if w.minimised {
		return 0, 0
	}
	return w.Window.PixelSize()
}

func (w *troubledWindow) CreateSurface(instance uintptr) (uint64, error) {
	w.surfaces++
	return w.Window.CreateSurface(instance)
}

func (w *troubledWindow) answer(call vulkan.Call) (result vulkan.Result) {
	if w.calls = append(w.calls, call); call == vulkan.CallSwapchain {
		w.chains++
	}
	if next := w.answers[call]; len(next) > 0 {
		result, w.answers[call] = next[0], next[1:]
	}
	return result
}

func troubled(t *testing.T, native *window.Window) *troubledWindow {
	w := &troubledWindow{Window: native, t: t, offer: func(*vulkan.Surface) {}, answers: map[vulkan.Call][]vulkan.Result{}, semaphores: map[int]uint64{}}
	var err error
	w.device, err = vulkan.Open(vulkan.Options{Window: w, StagingBytes: 16, Validate: func(complaint string) { t.Error(complaint) }, Fake: vulkan.Fake{
		Result: w.answer, Surface: func(s *vulkan.Surface) { w.offer(s) }, Presented: func(image int, semaphore uint64) { w.semaphores[image] = semaphore },
	}})
	require.NoError(t, err)
	w.picture = &vulkan.Image{Format: vulkan.RGBA8, Roles: vulkan.Sampled, Width: 1, Height: 1}
	require.NoError(t, w.device.Create(w.picture))
	return w
}

// frame reports whether it drew.
func (w *troubledWindow) frame() (bool, error) {
	if width, _, err := w.device.Acquire(); width == 0 {
		return false, err
	}
	c, o := w.device.Begin(), w.colour
	copy(c.StageImage(w.picture, 0, image.Rect(0, 0, 1, 1)), []byte{o.R, o.G, o.B, o.A})
	c.Upload()
	return true, c.Present(w.picture)
}

// frames gives a letter for each: d if it was drawn, and s if it was skipped.
func (w *troubledWindow) frames(count int) (letters string) {
	for range count {
		drawn, err := w.frame()
		require.NoError(w.t, err)
		letters += map[bool]string{true: "d", false: "s"}[drawn]
	}
	return letters
}

func TestASwapchainOutlivesItsTroubles(t *testing.T) {
	d := newDesktop(t)
	t.Setenv("DISPLAY", d.display)
	t.Setenv("VK_LAYER_ENABLES", "") // as desktop.start does
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	native, err := window.Open("Swapchain", 300, 200, window.Vulkan, new(input.Controls))
	require.NoError(t, err)
	defer native.Close()

	for _, check := range []func(*troubledWindow){
		(*troubledWindow).rebuildsWhatIsStaleOrLost, (*troubledWindow).skipsWhileMinimised, (*troubledWindow).skipsWhileStalled,
		(*troubledWindow).hasASemaphoreForEachImage, (*troubledWindow).changesVsync, (*troubledWindow).timesOnlyItsOwnWork,
		(*troubledWindow).givesUpOnASurfaceThatStaysLost,
		func(w *troubledWindow) { w.losesTheDevice(vulkan.CallAcquire) },
		func(w *troubledWindow) { w.losesTheDevice(vulkan.CallPresent) },
		func(w *troubledWindow) { w.showsTrueColoursInSRGB(d) },
	} {
		w := troubled(t, native)
		check(w)
		w.device.Close()
	}
}

func (w *troubledWindow) rebuildsWhatIsStaleOrLost() {
	require.Equal(w.t, "dd", w.frames(2))
	for _, call := range []vulkan.Call{vulkan.CallAcquire, vulkan.CallPresent} {
		for result, surfaces := range map[vulkan.Result]int{vulkan.Suboptimal: 0, vulkan.OutOfDate: 0, vulkan.SurfaceLost: 1} {
			w.answers[call], w.surfaces, w.chains = []vulkan.Result{result}, 0, 0
			want := "ddd"
			if call == vulkan.CallAcquire && result < 0 {
				want = "sdd"
			}
			assert.Equal(w.t, want, w.frames(3), "call %d gave %d", call, result)
			assert.Equal(w.t, [2]int{surfaces, 1}, [2]int{w.surfaces, w.chains}, "call %d gave %d", call, result)
		}
	}
	w.answers[vulkan.CallAcquire], w.answers[vulkan.CallSwapchain] = []vulkan.Result{vulkan.OutOfDate}, []vulkan.Result{vulkan.OutOfDate}
	assert.Equal(w.t, "ssdd", w.frames(4))
}

func (w *troubledWindow) skipsWhileMinimised() {
	w.minimised = true
	assert.Equal(w.t, "ss", w.frames(2))
	w.minimised, w.offer = false, func(s *vulkan.Surface) { s.Size = image.Point{} } // the surface can know before the window
	assert.Equal(w.t, "ss", w.frames(2))
	assert.Zero(w.t, w.chains)
	w.offer = func(*vulkan.Surface) {}
	assert.Equal(w.t, "dd", w.frames(2))
}

func (w *troubledWindow) skipsWhileStalled() {
	w.answers[vulkan.CallAcquire] = []vulkan.Result{vulkan.Success, vulkan.TimedOut, vulkan.NotReady}
	assert.Equal(w.t, "dssd", w.frames(4))
	w.answers[vulkan.CallWait] = []vulkan.Result{vulkan.TimedOut, vulkan.TimedOut}
	assert.Equal(w.t, "ssd", w.frames(3))
	assert.Equal(w.t, 1, w.chains)
}

func (w *troubledWindow) hasASemaphoreForEachImage() {
	w.frames(1)
	owners := map[uint64]int{}
	for range 12 {
		w.frames(1)
		for image, semaphore := range w.semaphores {
			owners[semaphore] = image
		}
	}
	assert.Len(w.t, owners, len(w.semaphores))
}

func (w *troubledWindow) changesVsync() {
	for i, on := range []bool{true, false, true} {
		for range 2 {
			w.device.SetVsync(on)
			assert.Equal(w.t, "d", w.frames(1))
		}
		assert.Equal(w.t, on, w.device.Vsync())
		assert.Equal(w.t, i+1, w.chains)
	}
}

func (w *troubledWindow) timesOnlyItsOwnWork() {
	w.frames(3)
	w.calls = nil
	w.frames(1)
	assert.Equal(w.t, []vulkan.Call{vulkan.CallSubmit, vulkan.CallSubmit, vulkan.CallPresent}, w.calls[len(w.calls)-3:], "the work is sent apart from the copy that waits")
	require.Len(w.t, w.device.Timings(), 1)
	assert.Equal(w.t, vulkan.UploadTimer, w.device.Timings()[0].Name)
}

func (w *troubledWindow) givesUpOnASurfaceThatStaysLost() {
	lost := vulkan.SurfaceLost
	w.answers[vulkan.CallAcquire] = []vulkan.Result{lost, lost, lost, vulkan.Success, lost, lost, lost, lost}
	assert.Equal(w.t, "sssdsss", w.frames(7))
	_, err := w.frame()
	assert.ErrorIs(w.t, err, vulkan.ErrLost)
}

func (w *troubledWindow) losesTheDevice(call vulkan.Call) {
	w.answers[call] = []vulkan.Result{vulkan.DeviceLost}
	_, err := w.frame()
	assert.ErrorIs(w.t, err, vulkan.ErrLost)
}

func (w *troubledWindow) showsTrueColoursInSRGB(d desktop) {
	w.offer = (*vulkan.Surface).KeepOnlySRGB
	w.colour = color.RGBA{200, 100, 30, 255}
	waitFor(w.t, "the picture's own colour", func() bool {
		return w.frames(1) == "d" && d.grab(image.Rect(400, 270, 401, 271)).RGBAAt(0, 0) == w.colour // clear of the pointer
	})
}
