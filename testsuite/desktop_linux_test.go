package testsuite

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// desktop is a private X server with a window manager, whose screen is a file.
type desktop struct {
	t       *testing.T
	display string
	screen  string
}

func newDesktop(t *testing.T) desktop {
	folder := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "900x600x24", "-fbdir", folder, "-nolisten", "tcp", "-noreset")
	numbers, err := server.StdoutPipe()
	require.NoError(t, err)
	d := desktop{t: t, screen: filepath.Join(folder, "Xvfb_screen0")}
	d.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	require.NoError(t, err)
	d.display = ":" + strings.TrimSpace(number)

	ready := filepath.Join(folder, "ready")
	d.start(exec.Command("openbox", "--sm-disable", "--startup", "touch "+strconv.Quote(ready)))
	waitFor(t, "the window manager", func() bool { _, err := os.Stat(ready); return err == nil })
	return d
}

// start runs a program on the desktop until the test ends.
func (d desktop) start(cmd *exec.Cmd) {
	// The layer's trial checks between frames crash it once a swapchain image is held; the usual
	// synchronisation checks stay on.
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display, "HOME="+scratch, "VK_LAYER_ENABLES=")
	require.NoError(d.t, cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

// spareTheProcessor gives the test's programs a settings folder in which the frames are capped, since they run in real time.
func spareTheProcessor(t *testing.T, home string) {
	t.Setenv("XDG_CONFIG_HOME", home)
	require.NoError(t, os.MkdirAll(filepath.Join(home, "voxelstrike"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(home, "voxelstrike", "settings.toml"), []byte("version = 2\n[display]\nframe_cap = 15\n"), 0o600))
}

func (d desktop) try(line string) (string, error) {
	cmd := exec.Command("xdotool", strings.Fields(line)...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.display)
	output, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

func (d desktop) xdotool(line string) string {
	d.t.Helper()
	output, err := d.try(line)
	require.NoError(d.t, err, output)
	return output
}

// press taps keys in turn, each over a connection of its own. A busy X server gives the same time to all the presses
// that wait on one connection, and GLFW takes two of one key at one time for a duplicate.
func (d desktop) press(keys string) {
	d.t.Helper()
	for key := range strings.FieldsSeq(keys) {
		d.xdotool("key " + key)
	}
}

// grab reads a part of the screen from its XWD file, as a picture whose corner is 0, 0.
func (d desktop) grab(area image.Rectangle) *image.RGBA {
	d.t.Helper()
	file, err := os.ReadFile(d.screen)
	require.NoError(d.t, err)
	field := func(index int) int { return int(binary.BigEndian.Uint32(file[4*index:])) }
	const headerSize, bytesPerLine, colours, colourSize = 0, 12, 19, 12
	pixels := file[field(headerSize)+field(colours)*colourSize:]
	picture := image.NewRGBA(area.Sub(area.Min))
	for y := range area.Dy() {
		for x := range area.Dx() {
			bgr := pixels[(area.Min.Y+y)*field(bytesPerLine)+4*(area.Min.X+x):]
			picture.SetRGBA(x, y, color.RGBA{bgr[2], bgr[1], bgr[0], 255})
		}
	}
	return picture
}

// area finds a window's inside, by putting the pointer on its corner: xdotool's own figures count the
// frame twice.
func (d desktop) area(window string, w, h int) image.Rectangle {
	d.t.Helper()
	place := strings.Fields(d.xdotool("mousemove --window " + window + " 0 0 getmouselocation"))
	x, _ := strconv.Atoi(strings.TrimPrefix(place[0], "x:"))
	y, _ := strconv.Atoi(strings.TrimPrefix(place[1], "y:"))
	return image.Rect(x, y, x+w, y+h)
}

// syncBuffer collects a running program's output.
type syncBuffer struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}
