package testsuite

import (
	"fmt"
	"image"
	"image/color"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func isSky(c color.RGBA) bool   { return c.B > 150 && c.B >= c.G }
func isAmber(c color.RGBA) bool { return c.R > 170 && c.G > 120 && c.G < c.R-30 && c.B < 90 }

// played is the real program in its window.
type played struct {
	desktop
	window string
	inside image.Rectangle
}

func (p *played) look() *image.RGBA { return p.grab(p.inside) }

// moveToCorner waits until the window manager has moved the window, and so has done all that it was asked before. A game that
// holds the pointer may snatch it back while the corner is being found, which takes another look.
func (p *played) moveToCorner(w, h int) {
	p.t.Helper()
	for _, place := range []int{60, 10} { // the first, in case it is there already
		p.xdotool(fmt.Sprint("windowmove ", p.window, " ", place, " 10"))
		waitFor(p.t, "the window move", func() bool {
			p.inside = p.area(p.window, w, h)
			return p.inside.Min.X >= place && p.inside.Min.X < place+10
		})
	}
}

// skyShare is how much of the picture's right edge is sky.
func (p *played) skyShare() float64 {
	w, h := p.inside.Dx(), p.inside.Dy()
	return float64(len(coloured(p.look(), image.Rect(w-3, 0, w-2, h), isSky))) / float64(h)
}

func (p *played) seesSky(from, to float64) func() bool {
	return func() bool { share := p.skyShare(); return share >= from && share <= to }
}

// tipDown turns a level view 15 degrees down with one motion of the mouse. The pointer is captured on another thread than the
// one that draws, so a motion made as soon as play is seen may come too early; one that has had no effect is made again.
func (p *played) tipDown() {
	const longestFrames = 8 * time.Second
	var moved time.Time
	waitFor(p.t, "the view tip 15 degrees down", func() bool {
		if time.Since(moved) > longestFrames && p.seesSky(0.40, 0.45)() {
			p.xdotool("sleep 0.3 mousemove_relative 1 0 sleep 0.3 mousemove_relative 0 150") // the first is taken for a jump
			moved = time.Now()
		}
		return p.seesSky(0.12, 0.18)()
	})
}

// atMenu looks for the amber bar of a focused item, with its left end at a share of the picture's height.
func (p *played) atMenu(from, to float64) func() bool {
	return func() bool {
		w, h := p.inside.Dx(), float64(p.inside.Dy())
		return len(coloured(p.look(), image.Rect(w*43/1000, int(from*h), w*50/1000, int(to*h)), isAmber)) > 40
	}
}

func (p *played) paused() bool { return p.atMenu(0.18, 0.26)() }

// resume clicks the pause menu's first item.
func (p *played) resume() {
	p.xdotool("mousemove --window " + p.window + " 100 77 click 1")
	waitFor(p.t, "play go on", func() bool { return !p.paused() })
}

func TestPlayInARealWindow(t *testing.T) {
	folder := t.TempDir()
	writePNG(t, filepath.Join(folder, "plain.png"), image.NewGray(image.Rect(0, 0, 80, 80)))
	// Bare earth under a clear sky: the game runs in real time, so nothing may depend on where it has got to.
	earth := image.NewRGBA(image.Rect(0, 0, 1, 1))
	earth.SetRGBA(0, 0, color.RGBA{120, 96, 70, 255})
	writePNG(t, filepath.Join(folder, "earth.png"), earth)
	p, shaders := played{desktop: newDesktop(t)}, copyShaders(t)
	var output syncBuffer
	const line = "--validate --size 640x360 --preset balanced --scale 1 --heightmap plain.png --cell 1000 --colormap earth.png --weather clear --flashes 0 --shake 0 --trace played.trace --shaders"
	game := exec.Command(program(), append(strings.Fields(line), shaders.path)...)
	game.Dir, game.Stdout, game.Stderr = folder, &output, &output
	p.start(game)
	defer func() { t.Log(output.String()) }()
	p.find("VoxelStrike", 640, 360)
	p.moveToCorner(640, 360) // where it has room to grow
	waitFor(t, "the title", p.atMenu(0.32, 0.38))
	p.press("Down Down Down Down Return Return") // free roam, in which nothing shoots back
	waitFor(t, "the land", func() bool { return !p.paused() && !p.atMenu(0.32, 0.6)() && p.seesSky(0.40, 0.45)() })
	p.xdotool("key Escape")
	waitFor(t, "the pause menu", p.paused)
	p.resume()
	waitFor(t, "the horizon, with the aim unmoved", p.seesSky(0.40, 0.45))

	p.tipDown()

	middle := around(image.Pt(320, 180), 40)
	p.xdotool("keydown f")
	waitFor(t, "rockets burst under the reticle", func() bool { return len(coloured(p.look(), middle, isFire)) > 300 })
	p.xdotool("keyup f")

	speed := image.Rect(140, 172, 182, 188)
	figures := func() int { return len(coloured(p.look(), speed, isWhite)) }
	still := figures()
	p.xdotool("keydown w")
	waitFor(t, "the speed rise to three figures", func() bool { return figures() > 2*still })
	p.xdotool("keyup w key Escape")
	waitFor(t, "the pause", p.paused)

	p.xdotool("windowsize --sync " + p.window + " 800 500")
	p.inside = p.area(p.window, 800, 500)
	waitFor(t, "the larger picture", func() bool { return p.paused() && p.seesSky(0.12, 0.25)() })

	p.xdotool("windowminimize --sync " + p.window)
	waitFor(t, "the window go", p.seesSky(0, 0))
	shaders.save("sky.glsl", skyOpening, skyOpening+" return vec3(2, 0, 0);")
	p.xdotool("windowactivate --sync " + p.window)
	waitFor(t, "it come back, with the saved sky", func() bool { return p.paused() && isRed(p.look().RGBAAt(600, 40)) })

	p.xdotool("key Up Return") // to the title
	waitFor(t, "the title again", p.atMenu(0.33, 0.39))
	p.xdotool("key Up Return")
	require.NoError(t, game.Wait())
	assert.NotContains(t, output.String(), "Validation")
	assert.Contains(t, succeed(t, folder, "replay", "played.trace", "--fps", "1", "--size", "16x9", "--renderer", "cpu"), "hash")
}
