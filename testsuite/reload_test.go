package testsuite

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelstrike/game"
	"voxelstrike/scene"
	"voxelstrike/world"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience bounds a wait for another process, so that a broken test ends. It measures nothing.
const patience = 5 * time.Minute

func waitFor(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "never saw %s", what)
	}
}

// shaderFolder is a copy of the game's GLSL.
type shaderFolder struct {
	t    testing.TB
	path string
}

func copyShaders(t testing.TB) shaderFolder {
	path := filepath.Join(t.TempDir(), "my shaders")
	require.NoError(t, os.CopyFS(path, os.DirFS("../shaders/src")))
	return shaderFolder{t, path}
}

// save replaces some text the way that most editors do, by renaming a new file over the old. It gives
// the line of the change.
func (f shaderFolder) save(name, old, replacement string) int {
	f.t.Helper()
	path := filepath.Join(f.path, name)
	text, err := os.ReadFile(path)
	require.NoError(f.t, err)
	before, after, found := strings.Cut(string(text), old)
	require.True(f.t, found, "%s lacks %q", name, old)
	require.NoError(f.t, os.WriteFile(path+"~", []byte(before+replacement+after), 0o644))
	require.NoError(f.t, os.Rename(path+"~", path))
	return strings.Count(before, "\n") + 1
}

const skyOpening = "vec3 throughAir(vec3 colour, vec3 along, float distanceM) {"

func isRed(c color.RGBA) bool     { return c.R > 200 && max(c.G, c.B) < 130 }
func isMagenta(c color.RGBA) bool { return min(c.R, c.B) > 200 && c.G < 130 }

func reloadRig(t testing.TB) rig {
	return ownRig(t, stagedGame(t, shaped(flat), unit{vehicle: "kestrel"}), world.Stack(), checked(t, game.Vulkan))
}

func TestSavedShadersShowAndBrokenOnesAreNamed(t *testing.T) {
	folder := copyShaders(t)
	r := reloadRig(t)
	r.Tick(1)
	r.Looks.Weather = scene.Weather{}
	require.NoError(t, r.GPU().WatchShaders(folder.path))
	sky, top := image.Pt(60, 100), image.Rect(0, 0, width, 30)
	skyIs := func(colour func(color.RGBA) bool) func() bool {
		return func() bool { return colour(r.see().RGBAAt(sky.X, sky.Y)) }
	}
	// A frame is dear, and would take the processor from the compiler.
	awaitVerdict := func(fault string) {
		waitFor(t, "the fault "+strconv.Quote(fault), func() bool {
			return strings.Contains(r.ShaderFault(), fault) && (fault == "") == (r.ShaderFault() == "")
		})
	}
	require.False(t, skyIs(isRed)())

	folder.save("sky.glsl", skyOpening, skyOpening+" return vec3(2, 0, 0);")
	waitFor(t, "the include's red sky", skyIs(isRed))

	line := folder.save("sky.glsl", "vec3(2, 0, 0)", "scarlet")
	awaitVerdict("scarlet")
	assert.NotEmpty(t, coloured(r.see(), top, isFaultPanel))
	assert.Contains(t, r.Status.Fault, fmt.Sprintf("sky.glsl:%d: error: 'scarlet' : undeclared identifier", line))
	assert.True(t, skyIs(isRed)(), "the old pipeline stays")
	secondRow := image.Rect(0, 9, width/2, 16)
	assert.Greater(t, len(coloured(r.see(), secondRow, func(c color.RGBA) bool { return c.G > 60 })), 100, "the message is on the screen")

	folder.save("sky.glsl", "scarlet", "vec3(2, 0, 2)")
	awaitVerdict("")
	assert.True(t, skyIs(isMagenta)(), "the mended sky")
	assert.Empty(t, coloured(r.see(), top, isFaultPanel))

	// This one compiles, but reads a buffer that its pass has no descriptor for.
	folder.save("wire.frag", "void main() {", "layout(binding = BIND_BOXES) readonly buffer B { float b; };\nvoid main() { if (b > 0) discard;")
	awaitVerdict("wire pass does not declare")
}

// BenchmarkShaderReload times a save of the include that most shaders use, until the picture shows it.
func BenchmarkShaderReload(b *testing.B) {
	folder := copyShaders(b)
	r := reloadRig(b)
	require.NoError(b, r.GPU().WatchShaders(folder.path))
	zoom, saves := "frame.forward * frame.focalPx", 0
	save := func() {
		r.see()
		before := r.distances()[(height-1)*width]
		saves++
		// A number that no driver's cache has seen.
		next := fmt.Sprintf("frame.forward * (frame.focalPx + %d.%d)", saves, time.Now().UnixMicro()%10000)
		folder.save("frame.glsl", zoom, next)
		waitFor(b, "the zoom", func() bool { r.see(); return r.distances()[(height-1)*width] != before })
		zoom = next
	}
	save()
	for b.Loop() {
		save()
	}
}

func TestAFolderWithNoShadersIsRefused(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel"})
	require.ErrorContains(t, r.GPU().WatchShaders(t.TempDir()), "no shaders in")
}
