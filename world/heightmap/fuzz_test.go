package heightmap

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color/palette"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// resealed makes the checksums of a PNG's chunks good, or no change would get past them.
func resealed(file []byte) []byte {
	const signature, framing = 8, 12
	file = bytes.Clone(file)
	for at := signature; bytes.HasPrefix(file, []byte("\x89PNG")) && at+framing <= len(file); {
		end := at + framing + int(binary.BigEndian.Uint32(file[at:]))
		if end <= len(file) {
			binary.BigEndian.PutUint32(file[end-4:], crc32.ChecksumIEEE(file[at+4:end-4]))
		}
		at = end
	}
	return file
}

func requireLandOrOneLine(t *testing.T, f Files) {
	m, err := Open(f)
	if err != nil {
		require.Regexp(t, `^[^\n]+; [^\n]+$`, err.Error())
		return
	}
	for _, cell := range []fixed.Num{fixed.One, world.TreeCell, 512 * fixed.One} {
		for _, s := range survey(m, world.Square(-2, -2, 8), cell) {
			require.LessOrEqual(t, s.Ground.Metres().Abs(), maxRelief+maxRelief/10)
		}
	}
}

func FuzzPictures(f *testing.F) {
	box := image.Rect(0, 0, 5, 3)
	old := image.NewPaletted(box, palette.Plan9[:20]) // as the maps of 1992 are
	copy(old.Pix, "\x01\x07\x13\x02\x09\x04\x11")
	for _, file := range [][]byte{encode(f, old), encode(f, image.NewGray16(box)), encode(f, image.NewNRGBA(box)), jpegFile(f, old)} {
		f.Add(file)
	}
	plain := save(f, "plain.r16", make([]byte, 8))
	f.Fuzz(func(t *testing.T, file []byte) {
		path := save(t, "picture.png", resealed(file))
		requireLandOrOneLine(t, Files{Heights: path})
		requireLandOrOneLine(t, Files{Heights: plain, Colours: path})
	})
}

func FuzzRawHeights(f *testing.F) {
	f.Add([]byte("\x00\x00\xff\xff\x00\x00\xff\xff\x01\x02\x03\x04"), 2, int32(1), int32(20_000))
	f.Add([]byte("\x00\x00\xff\xff\x00\x00\xff\xff"), 2, int32(100_000), int32(0))
	f.Fuzz(func(t *testing.T, file []byte, columns int, cellCM, reliefM int32) {
		cell, relief := fixed.Ratio(int(cellCM), 100), fixed.Int(int(reliefM))
		requireLandOrOneLine(t, Files{Heights: save(t, "heights.r16", file), Columns: &columns, Cell: &cell, Relief: &relief})
	})
}

// A tile is too large to change byte by byte, so it is one pattern over and over.
func FuzzTiles(f *testing.F) {
	f.Add("S90E000", []byte("\x80\x00\x4e\x20\x00\x00\xb1\xe0\x00\x00"))
	f.Fuzz(func(t *testing.T, name string, pattern []byte) {
		const size = 2 * 1201 * 1201
		file := bytes.Repeat(pattern, size/max(len(pattern), 1)+1)
		requireLandOrOneLine(t, Files{Heights: save(t, "tile", file[:min(len(file), size)]), Name: name + ".hgt"})
	})
}
