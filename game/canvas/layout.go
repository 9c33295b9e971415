package canvas

import "strings"

// LineHeight is the distance between lines, in ems.
const LineHeight = 1.35

// Break gives as many whole words as fit a width, up to a line feed, and the rest. A word that is too long is cut.
// The rest is always shorter than the text, unless that is empty.
func (s Style) Break(text string, width float32) (line, rest string) {
	face, used, space := faceOf(s), -s.Tracking*s.Size, 0
	for i, r := range text {
		switch used += (face.glyph(r).advance + s.Tracking) * s.Size; {
		case r == '\n':
			return strings.TrimRight(text[:i], " "), text[i+1:]
		case r == ' ':
			space = i
		case used > width && space > 0:
			return strings.TrimRight(text[:space], " "), text[space+1:]
		case used > width && i > 0:
			return text[:i], text[i:]
		}
	}
	return strings.TrimRight(text, " "), ""
}

// Height is what a text takes when it is wrapped to a width.
func (s Style) Height(text string, width float32) (height float32) {
	for ; text != ""; height += LineHeight * s.Size {
		_, text = s.Break(text, width)
	}
	return height
}

// Paragraph wraps a text into a rectangle from its top, and gives the height used. What does not fit ends in an ellipsis.
func (c *Canvas) Paragraph(r Rect, text string, s Style) (height float32) {
	const slack = 0.01 // so that a rectangle of just the text's Height holds it
	x, step := r.Left+r.Width()*float32(s.Align), LineHeight*s.Size
	for ; text != "" && height+step <= r.Height()+slack; height += step {
		line, rest := s.Break(text, r.Width())
		if rest != "" && height+2*step > r.Height()+slack {
			c.addCut(line, r.Width(), s)
		} else {
			c.Add(line)
		}
		c.Print(x, r.Top+height+step/2, s)
		text = rest
	}
	return height
}

// Fit draws a line as Text does, but within a width: a little smaller if that is enough, and otherwise cut short.
func (c *Canvas) Fit(x, y, width float32, line string, s Style) float32 {
	const smallest = 0.8
	switch share := width / s.Width(line); {
	case share < smallest:
		c.addCut(line, width, s)
	case share < 1:
		s.Size *= share
		fallthrough
	default:
		c.Add(line)
	}
	return c.Print(x, y, s)
}

// addCut adds as much of a line as fits a width with an ellipsis after it.
func (c *Canvas) addCut(line string, width float32, s Style) {
	const ellipsis = "…"
	face, used := faceOf(s), s.Width(ellipsis)
	for i, r := range line {
		if used += (face.glyph(r).advance + s.Tracking) * s.Size; used > width {
			line = line[:i]
			break
		}
	}
	c.Add(strings.TrimRight(line, " ")).Add(ellipsis)
}

// A key cap's proportions, in ems of the text beside it.
const capTall, capPadding, capLetters = 1.3, 0.36, 0.82

// CapWidth measures a key cap.
func CapWidth(label string, size float32) float32 {
	return max(Style{Size: capLetters * size, Bold: true}.Width(label)+2*capPadding*size, capTall*size)
}

// Cap draws the name of a key or a button as a key cap, to go with text of a size, and gives its width.
func (c *Canvas) Cap(x, y float32, label string, size float32, align Align) float32 {
	width, corner := CapWidth(label, size), size/4
	r := Box(x-width*float32(align), y-capTall*size/2, width, capTall*size)
	c.Panel(r.Inset(-1), corner+1, Shade)
	c.Gradient(r, corner, Ink, Dim)
	c.Text(r.Centre()[0], y, label, Style{Size: capLetters * size, Colour: Night, Bold: true, Align: Centred, Flat: true})
	return width
}
