package testsuite

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/window"
)

// playOwn starts the real program with a folder of its own, and waits until it draws.
func playOwn(d desktop, home, flags string) (*exec.Cmd, *syncBuffer) {
	output, line := new(syncBuffer), "play --renderer cpu --size 480x270 --preset low "+flags
	game := exec.Command("env", append([]string{"XDG_CONFIG_HOME=" + home, program()}, strings.Fields(line)...)...)
	game.Stdout, game.Stderr = output, output
	d.start(game)
	waitFor(d.t, "the log", logHas(home, ",480x270,false,low,"))
	return game, output
}

func logHas(home, words string) func() bool {
	return func() bool {
		log, _ := os.ReadFile(filepath.Join(home, "voxelstrike", "frames.csv"))
		return strings.Contains(string(log), words)
	}
}

func TestAKeyShowsTheFrameTimesAndASignalSavesTheWar(t *testing.T) {
	d, home := newDesktop(t), t.TempDir()
	game, output := playOwn(d, home, "--mode conquest")
	waitFor(t, "play", logHas(home, ",play,"))
	inside := d.area(d.xdotool("search --onlyvisible --name VoxelStrike"), 480, 270)
	graphed := func() bool {
		isBar := func(c color.RGBA) bool { return c.G > 200 && c.R < 150 && c.B < 170 }
		return len(coloured(d.grab(inside), image.Rect(375, 70, 470, 94), isBar)) > 100
	}
	require.False(t, graphed())
	d.xdotool("key F3")
	waitFor(t, "the graph", graphed)
	d.xdotool("key F11")
	waitFor(t, "the full screen", logHas(home, ",900x600,true,"))

	require.NoError(t, game.Process.Signal(syscall.SIGTERM))
	require.NoError(t, game.Wait(), output)
	assert.FileExists(t, filepath.Join(home, "voxelstrike", "conquest.save"))
	assert.NoDirExists(t, filepath.Join(home, "voxelstrike", "crashes"))
}

func TestAWindowIsLeftAloneWhileTheMonitorsDoNotChange(t *testing.T) {
	d := newDesktop(t)
	t.Setenv("DISPLAY", d.display)
	w := bareWindow(t, new(input.Controls))
	id := d.xdotool("search --sync --onlyvisible --name Bare")
	// holds fails unless something stays true through two surveys, each of which makes a new list.
	holds := func(what string, still func() bool) {
		waitFor(t, what, still)
		for range 2 {
			list := unsafe.SliceData(w.Status().Monitors)
			waitFor(t, "a survey", func() bool {
				require.True(t, still(), what)
				return unsafe.SliceData(w.Status().Monitors) != list
			})
		}
	}
	d.xdotool("windowactivate --sync " + id + " windowmove " + id + " 750 100")
	holds("the window half off the screen", func() bool { return d.area(id, 400, 300).Min.X >= 750 })
	w.SetShape(window.Shape{Width: 400, Height: 300, FullScreen: true})
	holds("the full screen", func() bool { width, _ := w.PixelSize(); return width == 900 })
}

func TestACrashInPlayLeavesAReportWithTheSettings(t *testing.T) {
	home := t.TempDir()
	game, output := playOwn(newDesktop(t), home, "--mode roam --world hills --password swordfish")
	// To the main thread: a busy process may be handed a signal on a driver's, where Go's runtime has nothing to say.
	require.NoError(t, syscall.Tgkill(game.Process.Pid, game.Process.Pid, syscall.SIGABRT))
	require.Error(t, game.Wait())
	_, path, told := strings.Cut(output.String(), "There is a report in ")
	require.True(t, told)
	report, err := os.ReadFile(strings.TrimSpace(path))
	require.NoError(t, err)
	for _, wanted := range []string{"SIGABRT", `picture.preset = "low"`, "Device:CPU renderer"} {
		assert.Contains(t, string(report), wanted)
	}
	assert.NotContains(t, string(report), "swordfish")
}
