package heightmap

import (
	"image"
	"slices"

	"voxelstrike/world/q16"
)

// readPNG takes a sample's brightness as its height, or its index where that is the height.
func readPNG(f *file) (plane[uint16], error) {
	picture, err := f.decodePicture(minSide)
	if err != nil {
		return plane[uint16]{}, err
	}
	heights := newPlane[uint16](picture.Bounds().Dx(), picture.Bounds().Dy(), 0, 0)
	if p, hasPalette := picture.(*image.Paletted); hasPalette {
		const bitsAt = 24 // in the header
		values := paletteValues(p, f.head[bitsAt])
		for row := range heights.rows {
			to := heights.row(row)
			for i, index := range p.Pix[row*p.Stride:][:len(to)] {
				to[i] = values[index]
			}
		}
		return heights, nil
	}
	for row, from := range rowsOf(picture) {
		to := heights.row(row)
		for i, c := range from {
			to[i] = c.luma()
		}
	}
	return heights, nil
}

// luma is the brightness by Rec. 601. That of a grey is exactly its value.
func (c rgb) luma() uint16 {
	return uint16((19595*uint32(c.r) + 38470*uint32(c.g) + 7471*uint32(c.b) + 1<<15) >> 16)
}

// tinted allows for the rounding of an editor's colour profile.
func (c rgb) tinted() bool { return max(c.r, c.g, c.b)-min(c.r, c.g, c.b) > 8*widen }

// paletteValues gives the value that each index stands for. In a 1992 map the index is the height,
// whatever colours it is shown in. A picture whose samples are all grey means its greys, and so does
// one whose palette is out of order, which shows in indices that are far rougher than its brightness.
func paletteValues(p *image.Paletted, bits uint8) [256]uint16 {
	var brightness, index [256]uint16
	coloured, palette := false, paletteOf(p)
	var used [256]bool
	for _, i := range p.Pix {
		used[i] = true
	}
	for i, c := range palette {
		brightness[i], index[i] = c.luma(), uint16(min(i*largestValue/(1<<bits-1), largestValue))
		coloured = coloured || used[i] && c.tinted()
	}
	if !coloured {
		return brightness
	}
	if smoothest := unevenness(p, &brightness, &used); smoothest > 0 && unevenness(p, &index, &used) > 2*smoothest {
		return brightness
	}
	return index
}

// unevenness sums the steps between neighbours in some of the rows, in 256ths of the values' range.
func unevenness(p *image.Paletted, values *[256]uint16, used *[256]bool) int64 {
	var taken []uint16
	for i, value := range values {
		if used[i] {
			taken = append(taken, value)
		}
	}
	var sum int64
	for y := 1; y < p.Rect.Dy(); y += p.Rect.Dy()/256 + 1 {
		above, row := p.Pix[(y-1)*p.Stride:], p.Pix[y*p.Stride:]
		for x := 1; x < p.Rect.Dx(); x++ {
			here := int64(values[row[x]])
			sum += q16.Abs(here-int64(values[row[x-1]])) + q16.Abs(here-int64(values[above[x]]))
		}
	}
	return sum << 8 / (int64(slices.Max(taken)-slices.Min(taken)) + 1)
}
