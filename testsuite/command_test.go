package testsuite

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/bench"
)

func writePNG(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	require.NoError(t, os.WriteFile(path, file.Bytes(), 0o644))
}

func readPNG(t *testing.T, path string) *image.RGBA {
	t.Helper()
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	require.IsType(t, &image.RGBA{}, picture, "an opaque picture")
	return picture.(*image.RGBA)
}

// readPFM gives the rows from the top.
func readPFM(t *testing.T, path string, w, h int) []float32 {
	t.Helper()
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	body, found := bytes.CutPrefix(file, fmt.Appendf(nil, "Pf\n%d %d\n-1.0\n", w, h))
	require.True(t, found)
	require.Len(t, body, 4*w*h)
	values := make([]float32, w*h)
	for y := range h {
		_, err := binary.Decode(body[4*w*(h-1-y):], binary.LittleEndian, values[y*w:][:w])
		require.NoError(t, err)
	}
	return values
}

func TestShotIsTheSameEachTimeAndBareLeavesTheLandAlone(t *testing.T) {
	folder := t.TempDir()
	shoot := func(name string, more ...string) (*image.RGBA, []float32) {
		succeed(t, folder, append([]string{"shot", "--size", "320x180", "--out", name + ".png", "--depth", name + ".pfm"}, more...)...)
		return readPNG(t, filepath.Join(folder, name+".png")), readPFM(t, filepath.Join(folder, name+".pfm"), 320, 180)
	}
	first, land := shoot("first", "--seed", "8", "--samples", "2")
	second, _ := shoot("second", "--seed", "8", "--samples", "2")
	bare, bareLand := shoot("bare", "--seed", "8", "--bare")
	_, otherLand := shoot("other", "--seed", "9", "--world", "hills", "--renderer", "cpu")
	assert.Equal(t, first.Pix, second.Pix)
	scaled, scaledLand := shoot("scaled", "--seed", "8", "--samples", "2", "--scale", "0.5")
	assert.NotEmpty(t, changed(first, scaled))
	assert.Equal(t, land, scaledLand, "distances ignore the scale")
	stillBare, _ := shoot("still-bare", "--seed", "8", "--bare", "--scale", "0.5", "--panini", "1", "--samples", "3")
	assert.Equal(t, bare.Pix, stillBare.Pix, "and so does a bare picture")
	assert.InDelta(t, 0.08, bench.WrongShare(bareLand, land), 0.075, "only the helicopter, the structures and the trees are gone")
	assert.InDelta(t, 20, land[145*320+160], 5, "the helicopter's tail")
	assert.Greater(t, bench.WrongShare(otherLand, land), 0.3)

	helicopter, isPaint := image.Rect(145, 115, 175, 165), func(c color.RGBA) bool { return c.B > c.G }
	assert.Greater(t, len(coloured(first, helicopter, isPaint)), 150)
	assert.Empty(t, coloured(bare, helicopter, isPaint))
}

func TestWithNoDisplayItFliesASceneAndSaysWhereThePictureIs(t *testing.T) {
	folder := t.TempDir()
	said := succeed(t, folder, "--size", "480x270")
	path := filepath.Join(folder, "first-flight.png")
	assert.Contains(t, said, path)
	picture := readPNG(t, path)
	assert.Greater(t, len(coloured(picture, image.Rect(0, 0, width, 160), isFire)), 100, "a fireball, above the helicopter's own glow")
}

func TestBenchReportsEveryField(t *testing.T) {
	var report bench.Report
	decoder := json.NewDecoder(strings.NewReader(succeed(t, t.TempDir(), strings.Fields("bench march march-far jet --size 120x68 --frames 3 --seed 5 --json")...)))
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&report))
	assert.NotEmpty(t, report.Machine.GPU)
	for _, name := range []string{"march", "march-far"} {
		for _, view := range []string{"tank", "helicopter", "towers", "jet"} {
			v := report.Scenes[name].Views[view]
			assert.Positive(t, min(v.MS, v.BaselineMS, v.BaselineReadsPerPixel), "%s %s", name, view)
			assert.Greater(t, v.ReadsPerPixel, 1+v.LandShare, "%s %s: the table, and a cell for each hit", name, view)
			assert.LessOrEqual(t, v.WrongShare, 0.0005, "%s %s", name, view)
		}
		assert.Greater(t, report.Scenes[name].Views["towers"].BaselineWrongShare, 0.01, "the truth tells a wrong march")
	}
	jet := report.Scenes["jet"].Loop
	assert.Positive(t, min(jet.CPUMS.P50, jet.GPUMS["total"], jet.GPUMS["sweep"], jet.GPUMS["march"], jet.UploadBytes.Mean))
	assert.Positive(t, min(jet.Draws, jet.Units, jet.Bullets, jet.Particles))
}

func TestListNamesTheCatalogue(t *testing.T) {
	for what, key := range map[string]string{"vehicles": "kestrel", "weapons": "rockets", "enemies": "bulwark", "worlds": "highlands", "scenes": "attack", "missions": "rude-awakening"} {
		var entries []map[string]string
		require.NoError(t, json.Unmarshal([]byte(succeed(t, ".", "list", what, "--json")), &entries))
		var keys []string
		for _, entry := range entries {
			keys = append(keys, entry["key"])
		}
		assert.Contains(t, keys, key)
		assert.Contains(t, succeed(t, ".", "list", what), key+" ")
	}
	assert.NotContains(t, succeed(t, ".", "list", "vehicles"), "folded")
	assert.Contains(t, succeed(t, ".", "list", "sounds", "--json"), `"key": "engine-kestrel"`)
}

func TestBadInputIsNamedAndHarmsNothing(t *testing.T) {
	folder := t.TempDir()
	for line, cause := range map[string]string{
		"shot":                                              "--out",
		"shot --out a.png --size 0x5":                       "1920x1080",
		"shot --out a.png --size 9000x5":                    "8192",
		"shot --out a.png --at 1,2":                         "three numbers",
		"shot --out a.png --at 1,NaN,2":                     "its Y",
		"shot --out a.png --at 0,-500,0":                    "under the ground",
		"shot --out a.png --fov 180":                        "from 1 to 170",
		"shot --out a.png --scale 0.4":                      "--scale",
		"shot --out a.png --scale NaN":                      "--scale",
		"shot --out a.png --panini 2":                       "--panini",
		"shot --out a.png --shake lots":                     "--shake",
		"shot --out a.png --samples 2.5":                    "--samples",
		"shot --out a.png --yaw Inf":                        "--yaw",
		"shot --out a.png --world mars":                     "hills, or give the path",
		"shot --out a.png --scene duel":                     "attack",
		"shot --out a.png --vehicle pram":                   "list vehicles",
		"shot --out a.png --depth a.png":                    "a file of its own",
		"shot --out none/a.png":                             "no folder none",
		"shot --out a.png --time 24:00":                     "HH:MM",
		"shot --out a.png --time 7:5":                       "HH:MM",
		"play --time dusk":                                  "HH:MM",
		"play --weather hail":                               "overcast",
		"play --mode chess":                                 "conquest",
		"play --mission moon":                               "rude-awakening",
		"play --mode roam --mission milk-run":               "no missions",
		"play --mode lesson --world halo":                   "its own world",
		"play --mission rude-awakening --vehicle marlin":    "kestrel",
		"play --vehicle pram --trace a.png":                 "list vehicles",
		"play --world hills --vehicle marlin --trace a.png": "another world",
		"shot --out a.png --menu cellar":                    "hangar",
		"shot --out a.png --menu title --bare":              "its own scene",
		"bench sprint":                                      "march-far",
		"bench --frames 0":                                  "--frames",
		"bench --hunt 2h":                                   "1h",
		"bench march --hunt 1m":                             "no game",
		"bench jet --no-draw":                               "--hunt",
		"list cars":                                         "vehicles",
		"play":                                              "no display",
	} {
		stdout, stderr, err := command(folder, strings.Fields(line)...)
		require.Error(t, err, line)
		assert.Empty(t, stdout, line)
		assert.Contains(t, stderr, cause, line)
		assert.Equal(t, 1, strings.Count(stderr, "\n"), "%s: %s", line, stderr)
	}
	assert.NoFileExists(t, filepath.Join(folder, "a.png"))
}

func TestWithNoDriverItSaysWhatToInstall(t *testing.T) {
	cmd := exec.Command(program(), "shot", "--renderer", "vulkan", "--out", filepath.Join(t.TempDir(), "a.png"))
	cmd.Env = append(os.Environ(), "VK_ICD_FILENAMES="+filepath.Join(scratch, "none.json"))
	output, err := cmd.CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "graphics driver")
}
