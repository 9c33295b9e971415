package canvas

import (
	"math"
	"strconv"
	"unsafe"

	"voxelstrike/scene"
)

// Align is the share of a line that lies left of its place.
type Align float32

// The alignments.
const (
	Left    Align = 0
	Centred Align = 0.5
	Right   Align = 1
)

// Style is how text looks. Figures are all of one width, so a changing number stands still.
type Style struct {
	Size     float32 // of an em; 12 is the least that reads at 1280x720
	Colour   scene.Colour
	Bold     bool
	Align    Align
	Tracking float32 // extra space between letters, in ems
	Flat     bool    // no halo, for text on a solid panel
}

// In is the style in another colour.
func (s Style) In(colour scene.Colour) Style { s.Colour = colour; return s }

// Aligned is the style with another alignment.
func (s Style) Aligned(align Align) Style { s.Align = align; return s }

// Sized is the style at another size.
func (s Style) Sized(size float32) Style { s.Size = size; return s }

// Width measures a line.
func (s Style) Width(line string) float32 {
	face, ems := faceOf(s), float32(0)
	for _, r := range line {
		ems += face.glyph(r).advance + s.Tracking
	}
	return max(ems-s.Tracking, 0) * s.Size
}

// Text draws a line with its capitals centred on y, and gives its width. Nothing in it is markup, and a character
// that the font lacks is a question mark.
func (c *Canvas) Text(x, y float32, line string, s Style) float32 { return c.Add(line).Print(x, y, s) }

// Add adds to the line that Print draws.
func (c *Canvas) Add(text string) *Canvas {
	c.pending = append(c.pending, text...)
	return c
}

// Number adds the nearest whole number.
func (c *Canvas) Number(n float64) *Canvas {
	c.pending = strconv.AppendInt(c.pending, int64(math.Round(n)), 10)
	return c
}

// Decimal adds a number with so many places.
func (c *Canvas) Decimal(n float64, places int) *Canvas {
	c.pending = strconv.AppendFloat(c.pending, n, 'f', places, 64)
	return c
}

// Clock adds minutes and seconds, as in 2:05.
func (c *Canvas) Clock(seconds int) *Canvas {
	seconds = max(seconds, 0)
	return c.Number(float64(seconds / 60)).Add(":").Number(float64(seconds % 60 / 10)).Number(float64(seconds % 10))
}

// Measure gives the width that Print would.
func (c *Canvas) Measure(s Style) float32 { return s.Width(c.line()) }

// line is good until the next change to it.
func (c *Canvas) line() string { return unsafe.String(unsafe.SliceData(c.pending), len(c.pending)) }

// Discard starts a new line without drawing this one.
func (c *Canvas) Discard() { c.pending = c.pending[:0] }

// Print draws the line that has been put together, as Text does, and starts a new one.
func (c *Canvas) Print(x, y float32, s Style) float32 {
	width := c.Measure(s)
	// A baseline between two rows of pixels is sharp.
	baselinePx := math.Round(float64((y + capHeight/2*s.Size - c.Whole.Top) * c.unitPx))
	pen := Point{x - width*float32(s.Align), float32(baselinePx)/c.unitPx + c.Whole.Top}
	if !s.Flat { // every halo goes under every letter
		c.letters(pen, s.In(scene.Colour{A: s.Colour.A}), min(reachOutside*s.Size, haloUnits+s.Size/40)*c.unitPx)
	}
	c.letters(pen, s, 0)
	c.Discard()
	return width
}

func (c *Canvas) letters(pen Point, s Style, haloPx float32) {
	face := faceOf(s)
	for _, r := range c.line() {
		g := face.glyph(r)
		c.add(scene.Quad{
			Shape: scene.Glyph, Centre: pen.Add(g.centre.Mul(s.Size)), Half: g.half.Mul(s.Size), Atlas: g.atlas,
			Colour: s.Colour, Foot: s.Colour, StrokePx: fieldRange * s.Size * c.unitPx, HaloPx: haloPx,
		})
		pen[0] += (g.advance + s.Tracking) * s.Size
	}
}
