package heightmap

import (
	"encoding/binary"
	"fmt"

	"voxelstrike/fixed"
)

// readRaw reads little-endian 16-bit samples, north row first.
func readRaw(f *file, columns *int) (plane[uint16], error) {
	width, depth, err := rawSides(f.size, columns)
	if err != nil {
		return plane[uint16]{}, err
	}
	if err := checkSides(width, depth, minSide); err != nil {
		return plane[uint16]{}, err
	}
	return f.readWords(width, depth, binary.LittleEndian)
}

func rawSides(size int64, columns *int) (width, depth int, err error) {
	if size > 2*maxSide*maxSide {
		return 0, 0, fmt.Errorf("its %d bytes are more than %d x %d samples of 16 bits; scale or crop it", size, maxSide, maxSide)
	}
	bytes := int(size)
	if columns != nil {
		if *columns < minSide || *columns > maxSide {
			return 0, 0, fmt.Errorf("--columns must be from %d to %d, not %d; give the number of samples in a row", minSide, maxSide, *columns)
		}
		if bytes%(2**columns) != 0 {
			return 0, 0, fmt.Errorf("its %d bytes are not whole rows of %d 16-bit samples; correct --columns, or copy it again if it is cut short", bytes, *columns)
		}
		return *columns, bytes / 2 / *columns, nil
	}
	if side := root(bytes / 2); 2*side*side == bytes {
		return side, side, nil
	}
	if side := root(bytes); side*side == bytes {
		return 0, 0, fmt.Errorf("its %d bytes are not a square of 16-bit samples; give its width with --columns N, or save it with 16 bits if it is %d x %d samples of 8", bytes, side, side)
	}
	if bytes%2 != 0 {
		return 0, 0, fmt.Errorf("its %d bytes are not whole 16-bit samples, so it is cut short or in another format; save or copy it again", bytes)
	}
	return 0, 0, fmt.Errorf("its %d bytes are not a square of 16-bit samples; give its width with --columns N, or copy it again if it is cut short", bytes)
}

func root(n int) int { return fixed.Int(n).Sqrt().Floor() }

func (f *file) readWords(columns, rows int, order binary.ByteOrder) (plane[uint16], error) {
	words, from := newPlane[uint16](columns, rows, 0, 0), f.fromStart()
	for row := range rows {
		if err := binary.Read(from, order, words.row(row)); err != nil {
			return words, unreadable(err)
		}
	}
	return words, nil
}
