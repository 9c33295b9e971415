package heightmap

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

var (
	bounds = image.Rect(0, 0, 3, 2)
	whole  = world.Rect{X1: 3, Z1: 2}
)

// ramp fills a picture with greys of 0, 51 ... 255, row by row.
func ramp(t *testing.T, picture draw.Image, alpha uint8) []byte {
	for i := range uint8(6) {
		picture.Set(int(i%3), int(i/3), color.NRGBA{51 * i, 51 * i, 51 * i, alpha})
	}
	return encode(t, picture)
}

func jpegFile(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 100}))
	return file.Bytes()
}

func TestGreyReadsTheSameHoweverItWasSaved(t *testing.T) {
	backward := color.Palette{color.RGBA{R: 255, A: 255}}
	for i := range uint8(6) {
		backward = append(backward, color.Gray{255 - 51*i})
	}
	seeThrough := image.NewNRGBA64(bounds)
	for i := range uint16(6) {
		seeThrough.SetNRGBA64(int(i%3), int(i/3), color.NRGBA64{0x3333 * i, 0x3333 * i, 0x3333 * i, 7})
	}
	raw := words(binary.LittleEndian, 3, 2, func(column, row int) int { return (3*row + column) * 0x3333 })
	for name, file := range map[string][]byte{
		"8 bits.png":        ramp(t, image.NewGray(bounds), 255),
		"16 bits.PNG":       ramp(t, image.NewGray16(bounds), 255),
		"RGB.png":           ramp(t, image.NewRGBA(bounds), 255),
		"16-bit RGB.png":    ramp(t, image.NewRGBA64(bounds), 255),
		"with alpha.png":    ramp(t, image.NewNRGBA(bounds), 7),
		"16-bit alpha.png":  encode(t, seeThrough),
		"with palette.png":  ramp(t, image.NewPaletted(bounds, palette.WebSafe), 255),
		"4-bit palette.png": ramp(t, image.NewPaletted(bounds, backward), 255),
		"no extension":      ramp(t, image.NewGray(bounds), 255),
		"raw.r16":           raw,
		"raw.RAW":           raw,
	} {
		f := Files{Heights: save(t, name, file), Cell: new(fixed.Int(4)), Relief: new(fixed.Int(100))}
		if bytes.Equal(file, raw) {
			f.Columns = new(3)
		}
		m := open(t, f)
		assert.Equal(t, []world.Height{0, 20 * metre, 40 * metre, 60 * metre, 80 * metre, 100 * metre}, heightsOf(m, whole), name)
		assert.Equal(t, []world.Height{40 * metre, 100 * metre}, []world.Height{at(m, 8, 0).Ground, at(m, 8, 4).Ground}, name)
		assert.Equal(t, []world.Height{90 * metre, 0}, []world.Height{at(m, 38, 4).Ground, at(m, 1000, -1000).Ground}, "%s, beyond its edge", name)
	}
}

func TestAllSixteenBitsCount(t *testing.T) {
	grey, rgb := image.NewGray16(bounds), image.NewRGBA64(bounds)
	grey.Set(1, 1, color.Gray16{0x0102})
	draw.Draw(rgb, bounds, grey, image.Point{}, draw.Src)
	for name, file := range map[string][]byte{"grey.png": encode(t, grey), "rgb.png": encode(t, rgb), "square.r16": {0, 0, 0, 0, 0, 0, 2, 1}} {
		m := open(t, Files{Heights: save(t, name, file), Relief: new(fixed.Ratio(0xFFFF, 8))})
		assert.Equal(t, 0x0102*metre/8, at(m, 1, 1).Ground, name)
	}
}

func TestAColouredSampleIsAsHighAsItIsBright(t *testing.T) {
	picture := image.NewRGBA(bounds)
	draw.Draw(picture, bounds, image.Black, image.Point{}, draw.Src)
	for x, c := range []color.RGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}} {
		picture.Set(x, 0, c)
	}
	m := open(t, Files{Heights: save(t, "a.png", encode(t, picture)), Relief: new(fixed.Int(1000))})
	for x, want := range []float64{299, 587, 114} {
		assert.InDelta(t, want, metresOf(at(m, x, 0).Ground.Metres()), 0.05)
	}
}

func TestAColouredPaletteMeansItsIndicesUnlessTheyAreOutOfOrder(t *testing.T) {
	for name, c := range map[string]struct {
		levels int
		index  func(level uint8) uint8
		colour func(level uint8) color.Color
	}{
		"1992":     {256, func(l uint8) uint8 { return l }, func(l uint8) color.Color { return color.RGBA{l * 7, 255 - l, l * 3, 255} }},
		"4 bits":   {16, func(l uint8) uint8 { return l }, func(l uint8) color.Color { return color.RGBA{l * 7, 255 - l, l * 3, 255} }},
		"shuffled": {256, func(l uint8) uint8 { return l * 101 }, func(l uint8) color.Color { return color.RGBA{l, l, l ^ 16, 255} }},
	} {
		picture := image.NewPaletted(image.Rect(0, 0, c.levels, 2), make(color.Palette, c.levels))
		for i := range picture.Pix {
			level := uint8(i % c.levels)
			picture.Pix[i], picture.Palette[c.index(level)] = c.index(level), c.colour(level)
		}
		m := open(t, Files{Heights: save(t, "a.png", encode(t, picture))})
		for level, h := range heightsOf(m, world.Rect{X1: c.levels, Z1: 1}) {
			require.InDelta(t, 255*level/(c.levels-1), metresOf(h.Metres()), 2, name)
		}
	}
}

// hugePNG is a header alone, so nothing more can have been decoded.
func hugePNG(good []byte) []byte {
	huge := bytes.Clone(good[:33])
	binary.BigEndian.PutUint32(huge[16:], 50_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	return huge
}

func refused(t *testing.T, f Files, causes ...string) {
	t.Helper()
	_, err := Open(f)
	require.Error(t, err, causes)
	for _, cause := range causes {
		assert.ErrorContains(t, err, cause)
	}
	assert.Regexp(t, `^[^\n]+; [^\n]+$`, err.Error(), "one line, with a remedy")
}

func TestBadHeightMapsAreNamed(t *testing.T) {
	good, tile := ramp(t, image.NewGray(bounds), 255), make([]byte, 2*1201*1201)
	for _, c := range []struct {
		name  string
		file  []byte
		cause string
	}{
		{"a.png", nil, "empty"},
		{"a.png", good[:len(good)-20], "cut short"},
		{"a.png", good[:10], "cut short"},
		{"a.png", hugePNG(good), "50000 x 2 samples; scale or crop it so that each side is from 2 to 8192"},
		{"a.png", encode(t, image.NewGray(image.Rect(0, 0, 1, 1))), "1 x 1 samples"},
		{"a.png", jpegFile(t, image.NewGray(bounds)), "a JPEG picture; convert it"},
		{"a.png", []byte("some notes"), "format is unknown"},
		{"a.bin", make([]byte, 8), "named .r16 or .raw"},
		{"a.tif", []byte("II*\x00...."), "a TIFF picture"},
		{"a.raw", good, "rename it to end in .png"},
		{"a.raw", make([]byte, 12), "--columns N"},
		{"a.raw", make([]byte, 16), "4 x 4 samples of 8"},
		{"a.r16", make([]byte, 7), "not whole 16-bit samples"},
		{"a.r16", make([]byte, 2), "1 x 1 samples"},
		{"N44W072.hgt", tile[:1000], "cut short"},
		{"N44W072.hgt", []byte("PK\x03\x04...."), "zip archive; unpack it"},
		{"N44W072.hgt.zip", []byte("PK\x03\x04...."), "zip archive; unpack it"},
		{"N44W072.hgt.gz", []byte("\x1f\x8b\x08...."), "gzip archive; unpack it"},
		{"N44W072.hgt", []byte("<!DOCTYPE html>"), "a web page"},
		{"N44W072.hgt", tileFile(func(_, _ int) int { return void }), "every sample is a void"},
		{"N44W072.hgt", words(binary.LittleEndian, 1201, 1201, func(_, _ int) int { return 100 }), "not big-endian"},
		{"alps.hgt", tile, "gives no latitude"},
		{"N90E000.hgt", tile, "no tile starts at latitude N90"},
	} {
		refused(t, Files{Heights: save(t, c.name, c.file)}, "height map ", c.name, c.cause)
	}
	refused(t, Files{Heights: t.TempDir()}, "a folder")
	refused(t, Files{Heights: filepath.Join(t.TempDir(), "none.png")}, "no such file")
}

func TestOversizedFilesAreRefusedUnread(t *testing.T) {
	for name, cause := range map[string]string{"a.r16": "more than 8192 x 8192", "N44W072.hgt": "too large"} {
		path := save(t, name, nil)
		require.NoError(t, os.Truncate(path, 2*8193*8193))
		refused(t, Files{Heights: path}, cause)
	}
	picture := save(t, "a.png", []byte("\x89PNG"))
	require.NoError(t, os.Truncate(picture, 1<<30+1))
	refused(t, Files{Heights: picture}, "over 1 GiB")
}

func TestOptionsThatDoNotFitAreNamed(t *testing.T) {
	picture, raw := save(t, "a.png", ramp(t, image.NewGray(bounds), 255)), save(t, "a.raw", make([]byte, 4*8193))
	tile := save(t, "N44W072.hgt", make([]byte, 2*1201*1201))
	refused(t, Files{Heights: picture, Cell: new(fixed.Num(0))}, "--cell")
	refused(t, Files{Heights: picture, Relief: new(-fixed.One)}, "--relief")
	refused(t, Files{Heights: picture, Columns: new(3)}, "leave out --columns")
	refused(t, Files{Heights: raw, Columns: new(0)}, "--columns must be from 2 to 8192")
	refused(t, Files{Heights: raw, Columns: new(5)}, "not whole rows of 5")
	refused(t, Files{Heights: raw, Columns: new(2)}, "2 x 8193 samples")
	refused(t, Files{Heights: tile, Cell: new(fixed.One)}, "its own metres")
	refused(t, Files{Heights: tile, Relief: new(fixed.One)}, "its own metres")
}

func TestBadColourMapsAreNamed(t *testing.T) {
	good, photo := ramp(t, image.NewGray(bounds), 255), jpegFile(t, image.NewGray(bounds))
	for cause, file := range map[string][]byte{
		"empty": nil, "cut short": photo[:len(photo)-10], "50000 x 2": hugePNG(good), "convert it to a PNG or JPEG": []byte("GIF89a"),
	} {
		refused(t, Files{Heights: save(t, "a.png", good), Colours: save(t, "c.png", file)}, "colour map ", "c.png", cause)
	}
}
