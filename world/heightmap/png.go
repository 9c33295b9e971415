package heightmap

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"voxelstrike/fixed"
)

// The limits of a height map.
const (
	MaxSide      = 8192 // samples
	MinCell      = fixed.One / 100
	MaxCell      = 1000 * fixed.One
	MaxRelief    = 20000 * fixed.One
	smallestSide = 2
)

// ReadPNG reads a grey PNG of 8 or 16 bits, in which black is height 0 and white is relief. It
// checks the size before it decodes anything.
func ReadPNG(file io.ReadSeeker, cell, relief fixed.Num) (*Map, error) {
	if cell < MinCell || cell > MaxCell {
		return nil, fmt.Errorf("the cell size must be from 0.01 to %d metres", MaxCell.Floor())
	}
	if relief < 0 || relief > MaxRelief {
		return nil, fmt.Errorf("the relief must be from 0 to %d metres", MaxRelief.Floor())
	}
	size, err := png.DecodeConfig(file)
	if err != nil {
		return nil, fmt.Errorf("not a readable PNG file (%w); save it as a grey PNG of 8 or 16 bits", err)
	}
	if min(size.Width, size.Height) < smallestSide || max(size.Width, size.Height) > MaxSide {
		return nil, fmt.Errorf("it is %d x %d samples; scale or crop it so that each side is from %d to %d",
			size.Width, size.Height, smallestSide, MaxSide)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	picture, err := png.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("the PNG file is cut short or damaged (%w); save or copy it again", err)
	}
	m := &Map{size.Width, size.Height, make([]uint16, size.Width*size.Height), cell, relief}
	for i := range m.values {
		column, row := i%m.width, i/m.width
		r, g, b := channels(picture, column, row)
		if r != g || g != b {
			return nil, fmt.Errorf("the sample in column %d, row %d is coloured; save it as a grey PNG", column, row)
		}
		m.values[i] = r
	}
	return m, nil
}

// channels gives a pixel at 16 bits. Image editors add an alpha channel unasked; it is no height,
// so it is ignored.
func channels(picture image.Image, x, y int) (r, g, b uint16) {
	const widen = 0x101
	switch c := picture.At(x, y).(type) {
	case color.NRGBA:
		return uint16(c.R) * widen, uint16(c.G) * widen, uint16(c.B) * widen
	case color.NRGBA64:
		return c.R, c.G, c.B
	default:
		r, g, b, _ := c.RGBA()
		return uint16(r), uint16(g), uint16(b)
	}
}
