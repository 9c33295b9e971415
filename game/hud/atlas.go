package hud

import (
	"fmt"
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The atlas is a grid of the printable ASCII characters, in pixels.
const (
	firstGlyph, lastGlyph = ' ', '~'
	atlasColumns          = 16
	atlasRows             = 6
	emPx                  = 40
	advancePx             = 24 // the font is monospaced
	spreadPx              = 5  // the distance field's reach on each side of an outline
	cellWidth, cellHeight = 36, 56
	baselinePx            = 42 // from a cell's top, which centres the capitals
)

// Glyphs draws the font as a signed distance field, which stays crisp at any size.
func Glyphs() (*image.Gray, error) {
	parsed, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, fmt.Errorf("reading the HUD's font: %w", err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: emPx, DPI: 72})
	if err != nil {
		return nil, fmt.Errorf("reading the HUD's font: %w", err)
	}
	coverage := image.NewAlpha(image.Rect(0, 0, atlasColumns*cellWidth, atlasRows*cellHeight))
	pen := font.Drawer{Dst: coverage, Src: image.Opaque, Face: face}
	for r := firstGlyph; r <= lastGlyph; r++ {
		column, row := cellOf(r)
		pen.Dot = fixed.P(column*cellWidth+(cellWidth-advancePx)/2, row*cellHeight+baselinePx)
		pen.DrawString(string(r))
	}
	return distanceField(coverage), nil
}

func cellOf(r rune) (column, row int) {
	if r < firstGlyph || r > lastGlyph {
		r = '?'
	}
	return int(r-firstGlyph) % atlasColumns, int(r-firstGlyph) / atlasColumns
}

// distanceField spreads out from the pixels on an outline, where coverage says how far off it lies.
func distanceField(coverage *image.Alpha) *image.Gray {
	field := image.NewGray(coverage.Rect)
	inside := func(x, y int) bool { return coverage.AlphaAt(x, y).A >= 128 }
	for i, a := range coverage.Pix {
		field.Pix[i] = 255 * (a / 128)
	}
	for i, a := range coverage.Pix {
		x, y := i%coverage.Stride, i/coverage.Stride
		if in := inside(x, y); in != inside(x-1, y) || in != inside(x+1, y) || in != inside(x, y-1) || in != inside(x, y+1) {
			spread(field, x, y, float64(a)/255-0.5, inside)
		}
	}
	return field
}

// spread offers the pixels near one on the outline their distance by way of it. That one is depthPx
// inside.
func spread(field *image.Gray, x0, y0 int, depthPx float64, inside func(x, y int) bool) {
	near := image.Rect(x0-spreadPx, y0-spreadPx, x0+spreadPx+1, y0+spreadPx+1).Intersect(field.Rect)
	level := func(px float64) uint8 { return uint8(min(max(128+px*128/spreadPx, 0), 255)) }
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			away, pixel := math.Sqrt(float64((x-x0)*(x-x0)+(y-y0)*(y-y0))), &field.Pix[field.PixOffset(x, y)]
			if inside(x, y) {
				*pixel = min(*pixel, level(depthPx+away))
			} else {
				*pixel = max(*pixel, level(depthPx-away))
			}
		}
	}
}
