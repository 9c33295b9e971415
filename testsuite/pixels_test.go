package testsuite

import (
	"image"
	"image/color"
)

// mask is a set of pixels.
type mask map[image.Point]bool

// where gives the pixels of an area that pass a test.
func where(area image.Rectangle, passes func(image.Point) bool) mask {
	m := mask{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p := image.Pt(x, y); passes(p) {
				m[p] = true
			}
		}
	}
	return m
}

// changed gives the pixels in which two pictures visibly differ.
func changed(a, b *image.RGBA) mask {
	return where(a.Rect, func(p image.Point) bool {
		c, d := a.RGBAAt(p.X, p.Y), b.RGBAAt(p.X, p.Y)
		apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
		return max(apart(c.R, d.R), apart(c.G, d.G), apart(c.B, d.B)) > 5
	})
}

func coloured(picture *image.RGBA, area image.Rectangle, passes func(color.RGBA) bool) mask {
	return where(area, func(p image.Point) bool { return passes(picture.RGBAAt(p.X, p.Y)) })
}

func around(p image.Point, radius int) image.Rectangle {
	return image.Rectangle{p, p.Add(image.Pt(1, 1))}.Inset(-radius)
}

func (m mask) keep(passes func(image.Point) bool) mask {
	kept := mask{}
	for p := range m {
		if passes(p) {
			kept[p] = true
		}
	}
	return kept
}

func (m mask) and(other mask) mask { return m.keep(func(p image.Point) bool { return other[p] }) }

func (m mask) in(area image.Rectangle) mask {
	return m.keep(func(p image.Point) bool { return p.In(area) })
}

// core drops the pixels near the edge, which anti-aliasing mixes with what lies outside.
func (m mask) core() mask {
	const reach = 3
	return m.keep(func(p image.Point) bool {
		return len(where(around(p, reach), func(q image.Point) bool { return !m[q] })) == 0
	})
}

func brightness(picture *image.RGBA, m mask) float64 {
	sum := 0
	for p := range m {
		sum += int(color.GrayModel.Convert(picture.At(p.X, p.Y)).(color.Gray).Y)
	}
	return float64(sum) / float64(len(m))
}

func isFire(c color.RGBA) bool { return c.R > 235 && c.G > 150 && c.B < c.R-25 }

func isWhite(c color.RGBA) bool { return min(c.R, c.G, c.B) > 215 }

func isHostile(c color.RGBA) bool { return c.R > 190 && c.G < 110 && c.B < 90 }

func isFaultPanel(c color.RGBA) bool { return c.R == 120 && c.G == 10 && c.B == 10 }
