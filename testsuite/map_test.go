package testsuite

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func drawMap(t *testing.T, folder string, args ...string) *image.RGBA {
	t.Helper()
	succeed(t, folder, append([]string{"map", "--out", "map.png"}, args...)...)
	return readPNG(t, filepath.Join(folder, "map.png"))
}

func TestMapShowsWhatCentreAndSpanAskFor(t *testing.T) {
	folder := t.TempDir()
	wet := func(centre, span string, x, y int) bool {
		c := drawMap(t, folder, "--world", "halo", "--size", "200x100", "--centre", centre, "--span", span).RGBAAt(x, y)
		return int(c.B) > int(c.R)+40
	}
	assert.False(t, wet("0,700", "400", 150, 70), "the peak")
	assert.True(t, wet("0,700", "12000", 150, 70), "the lagoon")
	assert.True(t, wet("-2500,700", "400", 150, 70), "the lagoon")
}

func TestMapOfAFixedWorldIgnoresTheSeed(t *testing.T) {
	folder := t.TempDir()
	draw := func(world, seed string) *image.RGBA {
		return drawMap(t, folder, "--world", world, "--seed", seed, "--size", "96x64")
	}
	assert.Equal(t, image.Rect(0, 0, 96, 64), draw("gemini", "1").Rect)
	assert.Equal(t, draw("gemini", "1"), draw("gemini", "2"))
	assert.NotEqual(t, draw("hills", "1"), draw("hills", "2"))
}

func TestMapFramesAHeightMap(t *testing.T) {
	folder, heights := t.TempDir(), image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range heights.Pix {
		if heights.Pix[i] = 20; i%64 >= 32 && i/64 < 32 {
			heights.Pix[i] = 255
		}
	}
	writePNG(t, filepath.Join(folder, "h.png"), heights)
	picture := drawMap(t, folder, "--heightmap", "h.png", "--cell", "100", "--relief", "3000", "--size", "200x200")
	assert.Greater(t, picture.RGBAAt(150, 50).B, uint8(180), "snow in the north-east")
	for _, low := range []image.Point{{70, 50}, {150, 150}} {
		assert.Less(t, picture.RGBAAt(low.X, low.Y).B, uint8(130), low)
	}
}

func TestMapRefusesInOneLineAndSparesTheRecipe(t *testing.T) {
	const text = "[regions]\nwett = 1\n"
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "my.toml"), []byte(text), 0o644))
	for args, want := range map[string]string{
		"--out m.png --span 99":                 "at least 100 metres",
		"--out m.png --span 2000001":            "at most 2000000",
		"--out m.png --span NaN":                "--span is NaN",
		"--out m.png --span 1000 --size 1x8192": "either way",
		"--out m.png --centre 1":                "--centre",
		"--out m.png --centre 1e12,0":           "--centre",
		"--out m.png --size 8193x1":             "--size",
		"--out m.png --world atlantis":          "choose from frontier, ",
		"--out m.png --world my.toml":           "recipe my.toml: line 2, wett = 1: unknown key: did you mean wet",
		"--out ./my.toml --world my.toml":       "would overwrite the recipe",
		"--out missing/m.png --size 8192x8192":  "there is no folder missing",
	} {
		_, stderr, err := command(folder, strings.Fields("map "+args)...)
		require.Error(t, err, args)
		assert.Contains(t, stderr, want)
		assert.Equal(t, 1, strings.Count(stderr, "\n"), stderr)
	}
	kept, err := os.ReadFile(filepath.Join(folder, "my.toml"))
	require.NoError(t, err)
	assert.Equal(t, text, string(kept))
	assert.NoFileExists(t, filepath.Join(folder, "m.png"))
}
