package testsuite

import (
	"debug/elf"
	"image"
	"image/color"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

// find waits for a window other than the last one found.
func (p *played) find(title string, w, h int) {
	p.t.Helper()
	old := p.window
	waitFor(p.t, "a new window", func() bool {
		var err error
		p.window, err = p.try("search --onlyvisible --name " + title)
		return err == nil && p.window != old
	})
	p.xdotool("windowactivate --sync " + p.window)
	p.inside = p.area(p.window, w, h)
}

func TestAWindowShowsPicturesExactlyAndStretchesSmallerOnes(t *testing.T) {
	p := played{desktop: newDesktop(t)}
	t.Setenv("DISPLAY", p.display)
	t.Setenv("MESA_GL_VERSION_OVERRIDE", "1.1")
	w := bareWindow(t, new(input.Controls))
	p.find("Bare", 400, 300)
	before := p.inside
	require.NoError(t, w.BeginPictures())
	defer w.EndPictures()
	p.find("Bare", 400, 300)
	assert.Equal(t, before, p.inside, "the new window is where the old one was")
	p.xdotool("mousemove 0 0")

	noise := image.NewRGBA(image.Rect(0, 0, 400, 300))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for alpha := 3; alpha < len(noise.Pix); alpha += 4 {
		noise.Pix[alpha] = 255
	}
	shows := func(picture *image.RGBA, right func(seen *image.RGBA) bool) func() bool {
		return func() bool {
			require.NoError(t, w.Show(picture))
			w.AwaitShown()
			return right(p.look())
		}
	}
	waitFor(t, "every pixel", shows(noise, func(seen *image.RGBA) bool { return assert.ObjectsAreEqual(noise.Pix, seen.Pix) }))

	ramps := image.NewRGBA(image.Rect(0, 0, 5, 3))
	for at := range where(ramps.Rect, func(image.Point) bool { return true }) {
		ramps.SetRGBA(at.X, at.Y, color.RGBA{uint8(50 * at.X), uint8(100 * at.Y), 0, 255})
	}
	waitFor(t, "smooth ramps, with no noise at the edges", shows(ramps, func(seen *image.RGBA) bool {
		return len(where(seen.Rect, func(at image.Point) bool {
			c := seen.RGBAAt(at.X, at.Y)
			red, green := int(c.R)-200*at.X/399, int(c.G)-200*at.Y/299
			return max(red, -red, green, -green, int(c.B)) > 2
		})) == 0
	}))
}

func TestAWindowOutlivesItsDeviceAndThenVulkanItself(t *testing.T) {
	p := played{desktop: newDesktop(t)}
	t.Setenv("DISPLAY", p.display)
	t.Setenv("VK_LAYER_ENABLES", "")
	var lose, gone atomic.Bool
	var opened atomic.Int32
	options := shell.Options{
		Sortie: sortie.Usual(), Straight: true, Layout: world.Layout{Levels: 4, Cell: 16 * fixed.One, Width: 64, Depth: 64, View: 2000 * fixed.One, Bare: true},
		Override: func(s *settings.Settings) { s.Window, s.Preset = settings.Size{Width: 640, Height: 360}, "low" },
		GPU:      game.Output{Validate: func(complaint string) { t.Error(complaint) }},
	}
	options.Sortie.Mode, options.Sortie.World, options.Sortie.Weather = sortie.Roam, "hills", "clear"
	options.GPU.Fake.Result = func(call vulkan.Call) vulkan.Result {
		if call == vulkan.CallSubmit && lose.Swap(false) || call == vulkan.CallOpen && gone.Load() {
			return vulkan.DeviceLost
		}
		return vulkan.Success
	}
	over := make(chan error)
	go func() {
		runtime.LockOSThread()
		over <- shell.Play(options, func(*gpu.Renderer) error { opened.Add(1); return nil })
	}()
	p.find("VoxelStrike", 640, 360)
	plays := func(what string) {
		waitFor(t, what, p.seesSky(0.1, 0.9))
		p.xdotool("key Escape")
		waitFor(t, "the pause menu over "+what, p.paused)
		p.resume()
	}
	plays("the first picture")
	p.resizeWildly()
	plays("a picture after a storm of resizes")

	lose.Store(true)
	waitFor(t, "a second device", func() bool { return opened.Load() == 2 })
	waitFor(t, "its curtain", p.seesSky(0, 0))
	plays("its picture")

	gone.Store(true)
	lose.Store(true)
	p.find("VoxelStrike", 640, 360)
	plays("the CPU's picture")
	p.resizeWildly()
	plays("the CPU's, after another")
	p.xdotool("key alt+F4")
	require.NoError(t, <-over)
}

func TestTheGamePlaysWithNoVulkanLoader(t *testing.T) {
	binary, err := elf.Open(program())
	require.NoError(t, err)
	needs, err := binary.ImportedLibraries()
	require.NoError(t, err)
	require.NoError(t, binary.Close())
	assert.NotContains(t, needs, "libvulkan.so.1")
	if said, err := exec.Command("unshare", "-rm", "true").CombinedOutput(); err != nil {
		t.Skipf("a library cannot be hidden here: %s", said)
	}

	p, folder := played{desktop: newDesktop(t)}, t.TempDir()
	const hidden = `for f in $(/sbin/ldconfig -p | sed -n 's/.*libvulkan.so.1 .*=> //p'); do mount --bind /dev/null $f || exit; done
		XDG_CONFIG_HOME=$PWD exec "$@"`
	const line = "--size 640x360 --preset low --scale 0.5 --world hills --weather clear --flashes 0 --shake 0"
	var output syncBuffer
	running := exec.Command("unshare", append([]string{"-rm", "sh", "-c", hidden, "sh", program()}, strings.Fields(line)...)...)
	running.Dir, running.Stdout, running.Stderr = folder, &output, &output
	p.start(running)
	defer func() { t.Log(output.String()) }()
	p.find("VoxelStrike", 640, 360)
	waitFor(t, "the title", p.atMenu(0.32, 0.38))
	p.press("Down Down Down Down Return Return") // free roam
	waitFor(t, "the hull's bar, which only a fight has", func() bool {
		columns := map[int]bool{}
		for at := range coloured(p.look(), image.Rect(20, 336, 120, 344), isWhite) {
			columns[at.X] = true
		}
		return len(columns) == 100 && p.seesSky(0.25, 0.6)()
	})
	waitFor(t, "the view tip down", func() bool { p.xdotool("mousemove_relative 0 60 sleep 0.3"); return p.seesSky(0, 0.2)() })
	p.xdotool("keydown f")
	waitFor(t, "rockets burst", func() bool { return len(coloured(p.look(), around(image.Pt(320, 180), 40), isFire)) > 50 })
	p.xdotool("keyup f key F12 key Escape")
	waitFor(t, "the pause", p.paused)
	p.xdotool("key alt+F4")
	require.NoError(t, running.Wait())

	assert.Contains(t, output.String(), "the processor draws the picture")
	pictures, _ := filepath.Glob(filepath.Join(folder, "voxelstrike", "screenshots", "*.png"))
	require.Len(t, pictures, 1)
	assert.Equal(t, image.Pt(640, 360), readPNG(t, pictures[0]).Rect.Size())
}
