package heightmap

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

var bounds = image.Rect(0, 0, 3, 2)

func encode(t *testing.T, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, picture))
	return file.Bytes()
}

// ramp fills a picture with greys of 0, 51 ... 255, row by row.
func ramp(t *testing.T, picture draw.Image, alpha uint8) []byte {
	for i := range uint8(6) {
		picture.Set(int(i%3), int(i/3), color.NRGBA{51 * i, 51 * i, 51 * i, alpha})
	}
	return encode(t, picture)
}

func TestGreyReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, file := range map[string][]byte{
		"8 bits":       ramp(t, image.NewGray(bounds), 255),
		"16 bits":      ramp(t, image.NewGray16(bounds), 255),
		"RGB":          ramp(t, image.NewRGBA(bounds), 255),
		"with alpha":   ramp(t, image.NewNRGBA(bounds), 7),
		"with palette": ramp(t, image.NewPaletted(bounds, palette.WebSafe), 255),
	} {
		m, err := ReadPNG(bytes.NewReader(file), fixed.Int(4), fixed.Int(100))
		require.NoError(t, err, name)
		at := func(x, z int) world.Height { return m.Sample(fixed.Int(x), fixed.Int(z), fixed.One).Ground }
		const metre = world.Metre
		assert.Equal(t, []world.Height{0, 40 * metre, 100 * metre, 35 * metre}, []world.Height{at(0, 0), at(8, 0), at(8, 4), at(1, 2)}, name)
		assert.Equal(t, []world.Height{90 * metre, 0}, []world.Height{at(38, 4), at(1000, -1000)}, "%s, beyond its edge", name)
		assert.Equal(t, 100*metre, m.Peak(0, 0), name)
	}
}

func TestNoPointOfABlockIsAboveItsPeak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &Map{9, 7, rapid.SliceOfN(rapid.Uint16(), 63, 63).Draw(t, "values"), fixed.Ratio(rapid.IntRange(1, 300).Draw(t, "cell"), 10), fixed.Int(200)}
		x, z := rapid.IntRange(-4, 9).Draw(t, "column")*world.BlockM, rapid.IntRange(-4, 9).Draw(t, "row")*world.BlockM
		var top world.Height
		for i := range 33 * 33 {
			top = max(top, m.Sample(fixed.Int(x+i%33), fixed.Int(z+i/33), fixed.One).Ground)
		}
		require.LessOrEqual(t, top, m.Peak(fixed.Int(x), fixed.Int(z)))
	})
}

func TestAllSixteenBitsCount(t *testing.T) {
	picture := image.NewGray16(bounds)
	picture.SetGray16(1, 1, color.Gray16{Y: 1})
	m, err := ReadPNG(bytes.NewReader(encode(t, picture)), fixed.One, fixed.Ratio(0xFFFF, 8))
	require.NoError(t, err)
	assert.Equal(t, world.Metre/8, m.Sample(fixed.One, fixed.One, fixed.One).Ground)
}

func TestBadFilesAreNamed(t *testing.T) {
	good := ramp(t, image.NewGray(bounds), 255)
	huge := bytes.Clone(good[:33]) // the header alone: nothing more may be read
	binary.BigEndian.PutUint32(huge[16:], 50_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	coloured := image.NewRGBA(bounds)
	coloured.Set(2, 1, color.RGBA{R: 9, A: 255})
	for cause, file := range map[string][]byte{
		"not a readable PNG":          []byte("\xff\xd8\xff\xe0 a JPEG under another name"),
		"cut short":                   good[:len(good)-20],
		"50000 x 2 samples":           huge,
		"1 x 1 samples":               encode(t, image.NewGray(image.Rect(0, 0, 1, 1))),
		"column 2, row 1 is coloured": encode(t, coloured),
	} {
		_, err := ReadPNG(bytes.NewReader(file), fixed.One, fixed.One)
		assert.ErrorContains(t, err, cause)
	}
	_, err := ReadPNG(bytes.NewReader(good), fixed.One, -fixed.One)
	assert.ErrorContains(t, err, "relief")
}
