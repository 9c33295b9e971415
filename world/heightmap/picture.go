package heightmap

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode
	"iter"
)

// decodePicture checks the size in the header before it decodes anything.
func (f *file) decodePicture(leastSide int) (image.Image, error) {
	const mostBytes = 1 << 30 // twice the largest picture, uncompressed
	if f.size > mostBytes {
		return nil, fmt.Errorf("its %d bytes are over 1 GiB, which is more than any picture of %d x %d needs; scale or crop it", f.size, maxSide, maxSide)
	}
	size, _, err := image.DecodeConfig(f.fromStart())
	if err != nil {
		return nil, damaged(err)
	}
	if err := checkSides(size.Width, size.Height, leastSide); err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(bufio.NewReaderSize(f.fromStart(), 1<<16))
	if err != nil {
		return nil, damaged(err)
	}
	return picture, nil
}

func damaged(err error) error {
	return fmt.Errorf("the picture is cut short or damaged (%w); save or copy it again", err)
}

// rgb is a pixel at 16 bits. Image editors add an alpha channel unasked, so that is ignored.
type rgb struct{ r, g, b uint16 }

const widen = 0x101 // from 8 bits to 16

// rowsOf yields each row of a decoded picture, which is good until the next.
func rowsOf(picture image.Image) iter.Seq2[int, []rgb] {
	return func(yield func(int, []rgb) bool) {
		read, row := rowReader(picture), make([]rgb, picture.Bounds().Dx())
		for y := range picture.Bounds().Dy() {
			if read(row, y); !yield(y, row) {
				return
			}
		}
	}
}

func rowReader(picture image.Image) func(dst []rgb, y int) {
	switch p := picture.(type) {
	case *image.Gray:
		return packing{p.Pix, p.Stride, 1, 0, 0}.read
	case *image.Gray16:
		return packing{p.Pix, p.Stride, 2, 0, 1}.read
	case *image.RGBA:
		return packing{p.Pix, p.Stride, 4, 1, 0}.read
	case *image.NRGBA:
		return packing{p.Pix, p.Stride, 4, 1, 0}.read
	case *image.RGBA64:
		return packing{p.Pix, p.Stride, 8, 2, 1}.read
	case *image.NRGBA64:
		return packing{p.Pix, p.Stride, 8, 2, 1}.read
	case *image.Paletted:
		palette := paletteOf(p)
		return func(dst []rgb, y int) {
			for x, index := range p.Pix[y*p.Stride:][:len(dst)] {
				dst[x] = palette[index]
			}
		}
	}
	line := image.NewRGBA(image.Rect(0, 0, picture.Bounds().Dx(), 1))
	return func(dst []rgb, y int) {
		draw.Draw(line, line.Rect, picture, image.Pt(0, y), draw.Src)
		packing{line.Pix, line.Stride, 4, 1, 0}.read(dst, 0)
	}
}

// packing is how many bytes it is to the next row, pixel and channel, and to a channel's low byte. With
// 8 bits that is the high byte again.
type packing struct {
	bytes                    []byte
	row, pixel, channel, low int
}

func (p packing) read(dst []rgb, y int) {
	row := p.bytes[y*p.row:]
	channel := func(at int) uint16 { return uint16(row[at])<<8 | uint16(row[at+p.low]) }
	for x := range dst {
		at := x * p.pixel
		dst[x] = rgb{channel(at), channel(at + p.channel), channel(at + 2*p.channel)}
	}
}

func paletteOf(p *image.Paletted) (palette [256]rgb) {
	for i, entry := range p.Palette {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		palette[i] = rgb{uint16(c.R) * widen, uint16(c.G) * widen, uint16(c.B) * widen}
	}
	return palette
}
