package testsuite

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/bench"
)

func TestShotDrawsAHeightMapExactly(t *testing.T) {
	const w, h, reliefM = 200, 120, 160
	bounds := image.Rect(0, 0, 1300, 210) // wider than a window of the stack
	for name, picture := range map[string]draw.Image{"8 bits": image.NewGray(bounds), "16 bits": image.NewGray16(bounds)} {
		t.Run(name, func(t *testing.T) {
			for i := range bounds.Dx() * bounds.Dy() {
				x, y := i%bounds.Dx(), i/bounds.Dx()
				picture.Set(x, y, color.Gray16{uint16(rugged(x, y) / reliefM * 0xFFFF)})
			}
			folder := filepath.Join(t.TempDir(), "my карты")
			require.NoError(t, os.Mkdir(folder, 0o755))
			writePNG(t, filepath.Join(folder, "Land.PNG"), picture)
			succeed(t, folder, strings.Fields("shot --heightmap Land.PNG --cell 2.5 --relief 160 --bare --size 200x120 "+
				"--at -40.5,190,260 --yaw 85 --pitch -9 --roll 20 --fov 30 --out a.png --depth a.pfm")...)

			land := grid{columns: bounds.Dx(), rows: bounds.Dy(), cellM: 2.5, heightM: func(column, row int) float64 {
				value, _, _, _ := picture.At(column, row).RGBA()
				return reliefM * float64(value) / 0xFFFF
			}}
			truth := land.distances(eye{mgl64.Vec3{-40.5, 190, 260}, 85, -9, 20, 30}, w, h)
			assert.InDelta(t, 0.5, bench.WrongShare(make([]float32, w*h), truth), 0.3, "about half is land")
			assert.LessOrEqual(t, bench.WrongShare(readPFM(t, filepath.Join(folder, "a.pfm"), w, h), truth), 0.0005)
			assert.Equal(t, image.Rect(0, 0, w, h), readPNG(t, filepath.Join(folder, "a.png")).Rect)
		})
	}
}

// writeSamples saves 16-bit samples with no header.
func writeSamples(t *testing.T, path string, order binary.AppendByteOrder, columns, rows int, value func(column, row int) int) {
	t.Helper()
	var file []byte
	for i := range columns * rows {
		file = order.AppendUint16(file, uint16(value(i%columns, i/columns)))
	}
	require.NoError(t, os.WriteFile(path, file, 0o644))
}

// assertDrawnExactly compares a bare shot's distances with a walk over the land.
func assertDrawnExactly(t *testing.T, folder, flags string, land grid, from eye) {
	t.Helper()
	const w, h = 160, 90
	succeed(t, folder, strings.Fields("shot --bare --preset low --size 160x90 --out a.png --depth a.pfm "+flags)...)
	truth := land.distances(from, w, h)
	assert.Greater(t, bench.WrongShare(make([]float32, w*h), truth), 0.3, "much of it is land")
	assert.LessOrEqual(t, bench.WrongShare(readPFM(t, filepath.Join(folder, "a.pfm"), w, h), truth), 0.0005)
}

func TestShotDrawsARawMapExactly(t *testing.T) {
	folder, value := t.TempDir(), func(column, row int) int { return int(400 * rugged(column, row)) }
	writeSamples(t, filepath.Join(folder, "land.R16"), binary.LittleEndian, 300, 170, value)
	land := grid{columns: 300, rows: 170, cellM: 1, heightM: func(column, row int) float64 { return 255 * float64(value(column, row)) / 0xFFFF }}
	assertDrawnExactly(t, folder, "--heightmap land.R16 --columns 300 --at 20,260,150 --yaw 60 --pitch -50", land, eye{mgl64.Vec3{20, 260, 150}, 60, -50, 0, 60})
}

func TestShotDrawsATileExactlyWithItsUnequalSpacing(t *testing.T) {
	const rowM = 111_195.0 / 1200
	folder, metres := t.TempDir(), func(column, row int) int { return int(10*rugged(column, row)) - 350 }
	writeSamples(t, filepath.Join(folder, "s34e018.HGT"), binary.BigEndian, 1201, 1201, metres)
	// The walk's land ends just under 0 m, so its land and its eye are both lifted.
	const liftM = 350
	land := grid{
		columns: 1201, rows: 1201, cellM: rowM * math.Cos(mgl64.DegToRad(33.5)), rowM: rowM,
		heightM: func(column, row int) float64 { return float64(metres(column, row) + liftM) },
	}
	assertDrawnExactly(t, folder, "--heightmap s34e018.HGT --at 70000,1800,105000 --yaw -35 --pitch -10 --roll 10", land,
		eye{mgl64.Vec3{70000, 1800 + liftM, 105000}, -35, -10, 10, 60})
}

func TestMountWashingtonStandsWhereItShould(t *testing.T) {
	tile, err := filepath.Abs("../../shared/terrain/N44W072.hgt")
	require.NoError(t, err)
	if _, err := os.Stat(tile); err != nil {
		t.Skip("the real tile is not in shared/terrain beside the repository")
	}
	for _, bare := range []string{"--bare", "--bare=false"} {
		folder := t.TempDir()
		succeed(t, folder, append(strings.Fields("shot --size 9x9 --samples 1 --at 55252.5,2008,81079.7 --pitch -90 --out a.png --depth a.pfm"), bare, "--heightmap", tile)...)
		assert.InDelta(t, 2008-1908, readPFM(t, filepath.Join(folder, "a.pfm"), 9, 9)[40], 0.1, bare)
	}
}

func TestShotLaysAColourMapOverTheLand(t *testing.T) {
	folder, colours := t.TempDir(), image.NewRGBA(image.Rect(0, 0, 300, 70))
	draw.Draw(colours, colours.Rect, image.NewUniform(color.RGBA{30, 30, 200, 255}), image.Point{}, draw.Src)
	draw.Draw(colours, image.Rect(0, 0, 150, 35), image.NewUniform(color.RGBA{200, 30, 30, 255}), image.Point{}, draw.Src)
	writePNG(t, filepath.Join(folder, "colours.png"), colours)
	writePNG(t, filepath.Join(folder, "map.png"), image.NewGray(image.Rect(0, 0, 129, 129)))
	for _, bare := range []string{"--bare", "--renderer cpu"} {
		succeed(t, folder, strings.Fields("shot --heightmap map.png --colormap colours.png --size 60x60 --samples 1 --at 64,100,64 --pitch -90 --out a.png "+bare)...)
		picture := readPNG(t, filepath.Join(folder, "a.png"))
		for at, red := range map[image.Point]bool{{16, 16}: true, {48, 16}: false, {16, 48}: false} {
			c := picture.RGBAAt(at.X, at.Y)
			assert.Equal(t, red, c.R > c.B, "%s: %v at %v", bare, c, at)
		}
	}
}

func TestBadMapsAreNamedAndHarmNothing(t *testing.T) {
	folder := t.TempDir()
	writePNG(t, filepath.Join(folder, "map.png"), image.NewGray(image.Rect(0, 0, 4, 4)))
	writePNG(t, filepath.Join(folder, "colours.png"), image.NewRGBA(image.Rect(0, 0, 4, 4)))
	for name, content := range map[string]string{"wide.raw": "twelve bytes", "N44W072.hgt": "short", "N44W072.hgt.zip": "PK\x03\x04"} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644))
	}
	for line, cause := range map[string]string{
		"--out a.png --cell 2":                                                       "add --heightmap",
		"--out a.png --colormap colours.png":                                         "add --heightmap",
		"--out a.png --heightmap none.png":                                           "none.png: there is no such file",
		"--out a.png --heightmap .":                                                  "a folder",
		"--out a.png --heightmap map.png --cell 0":                                   "cell size",
		"--out a.png --heightmap map.png --colormap wide.raw":                        "colour map wide.raw",
		"--out a.png --heightmap wide.raw":                                           "--columns N",
		"--out a.png --heightmap N44W072.hgt":                                        "cut short",
		"--out a.png --heightmap N44W072.hgt --relief 9":                             "its own metres",
		"--out a.png --heightmap N44W072.hgt.zip":                                    "unpack it",
		"--out a.png --heightmap map.png --bare --at 1,-1,1":                         "under the ground",
		"--out map.png --heightmap ./map.png":                                        "overwrite the height map",
		"--out colours.png --heightmap map.png --colormap ./colours.png":             "overwrite the colour map",
		"--out a.png --depth colours.png --heightmap map.png --colormap colours.png": "overwrite the colour map",
	} {
		stdout, stderr, err := command(folder, strings.Fields("shot --size 16x16 "+line)...)
		require.Error(t, err, line)
		assert.Empty(t, stdout, line)
		assert.Contains(t, stderr, cause, line)
		assert.Equal(t, 1, strings.Count(stderr, "\n"), "%s: %s", line, stderr)
	}
	assert.NoFileExists(t, filepath.Join(folder, "a.png"))
}
