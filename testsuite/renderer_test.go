package testsuite

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/bench"
	"voxelstrike/game/input"
	"voxelstrike/world"
)

func TestANewRendererHasTheCratersAndTheBulletsInFlight(t *testing.T) {
	r := ownRig(t, stagedGame(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 20}), world.Stack(), checked(t, game.Vulkan))
	r.Controls.SetAim(0, -0.5)
	r.Tick(30)
	r.Camera = new(r.Stage.Camera(r.Controls.Gaze(0)))
	r.Look()
	r.Camera.Position[1], r.Camera.PitchRad, r.Camera.FovRad = 25, -0.6, 0.6
	r.see()
	untouched := r.distances()
	r.hold(input.MouseRight, 60)
	r.Controls.SetAim(0, 0.3)
	r.Tick(60)
	r.hold(input.MouseLeft, 20)
	r.see()
	cratered := r.distances()
	dug := bench.WrongShare(cratered, untouched)
	require.Greater(t, dug, 0.002)

	for _, choice := range []game.Choice{game.CPU, game.Vulkan} {
		require.NoError(t, r.Replace(checked(t, choice)))
		r.see()
		assert.NotEmpty(t, r.Frame.Bullets, "%v is handed the bullets", choice)
		assert.Greater(t, bench.WrongShare(r.distances(), untouched), dug/2, "%v shows the craters", choice)
	}
	assert.Zero(t, bench.WrongShare(r.distances(), cratered))
	assert.Positive(t, r.compareBullets())
}

func TestWithNoVulkanDriverCommandsFallBackUnlessVulkanIsAskedFor(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"VK_ICD_FILENAMES", "VK_DRIVER_FILES"} {
		t.Setenv(name, filepath.Join(folder, "none.json"))
	}
	writePNG(t, filepath.Join(folder, "plain.png"), image.NewGray(image.Rect(0, 0, 80, 80)))
	const shot = "--validate=false shot --heightmap plain.png --bare --at 40,9,70 --size 96x54 " // which has little land to build
	_, said, err := command(folder, strings.Fields(shot+"--out auto.png")...)
	require.NoError(t, err, said)
	assert.Regexp(t, `^voxelstrike: the processor draws the picture, since .*graphics driver.*\n$`, said)
	succeed(t, folder, strings.Fields(shot+"--renderer cpu --out cpu.png")...)
	assert.Equal(t, readPNG(t, filepath.Join(folder, "cpu.png")).Pix, readPNG(t, filepath.Join(folder, "auto.png")).Pix)

	for line, want := range map[string]string{
		shot + "--renderer vulkan --out no.png":    "no usable Vulkan device",
		"shot --world hills --out no.png":          "no usable Vulkan device", // under --validate
		"shot --renderer metal --out no.png":       "vulkan",
		"play --renderer cpu --shaders src":        "has no shaders",
		"bench march --renderer cpu --size 32x18 ": "times Vulkan's passes",
	} {
		_, said, err = command(folder, strings.Fields(line)...)
		assert.Error(t, err, line)
		assert.Contains(t, said, want)
	}
	assert.NoFileExists(t, filepath.Join(folder, "no.png"))
}
