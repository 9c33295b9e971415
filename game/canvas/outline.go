package canvas

import (
	"math"

	hinting "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// outline is a character as straight edges, in ems from the pen's place.
type outline struct {
	edges   [][2]Point
	bounds  Rect
	advance float32
}

// trace reads a character's outline, and reports whether the font has it.
func trace(from *sfnt.Font, scratch *sfnt.Buffer, r rune) (o outline, found bool) {
	const em fixed.Int26_6 = 2048
	point := func(p fixed.Point26_6) Point { return Point{float32(p.X), float32(p.Y)}.Mul(1 / float32(em)) }
	index, err := from.GlyphIndex(scratch, r)
	if err != nil || index == 0 {
		return o, false
	}
	advance, err := from.GlyphAdvance(scratch, index, em, hinting.HintingNone)
	if err != nil {
		return o, false
	}
	segments, err := from.LoadGlyph(scratch, index, em, nil)
	least, most := point(segments.Bounds().Min), point(segments.Bounds().Max)
	o = outline{make([][2]Point, 0, 2*len(segments)), Rect{least[0], least[1], most[0], most[1]}, float32(advance) / float32(em)}
	var pen Point
	for _, s := range segments {
		to := point(s.Args[0])
		switch s.Op {
		case sfnt.SegmentOpLineTo:
			o.edges = append(o.edges, [2]Point{pen, to})
		case sfnt.SegmentOpQuadTo: // TrueType has no cubics
			to = point(s.Args[1])
			o.curve(pen, point(s.Args[0]), to)
		}
		pen = to
	}
	return o, err == nil
}

// curve adds a quadratic Bézier curve, as few edges as follow it closely.
func (o *outline) curve(from, control, to Point) {
	const toleranceEm = 0.002
	bend := from.Add(to).Sub(control.Mul(2))
	steps, last := int(math.Sqrt(float64(bend.Len()/4/toleranceEm)))+1, from
	for step := 1; step < steps; step++ {
		t := float32(step) / float32(steps)
		next := from.Add(control.Sub(from).Mul(2 * t)).Add(bend.Mul(t * t))
		o.edges, last = append(o.edges, [2]Point{last, next}), next
	}
	o.edges = append(o.edges, [2]Point{last, to})
}
