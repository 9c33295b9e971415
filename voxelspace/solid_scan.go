package voxelspace

import "voxelstrike/world"

// facetRun is some of a facet's pixels in one row.
type facetRun struct {
	sheet          *sheet
	facet          *facet
	y, left, right int
}

// scanner draws facets into one band at a time.
type scanner struct {
	view        *view
	forest      *forest
	top, bottom int

	lefts, rights [bandRows]float32 // of the facet in hand
	// unpainted is the runs whose patterns are left until all that could hide them has been drawn.
	unpainted []facetRun
	shaded    []bool // the band's pixels that lie in a shadow already
}

func (c *scanner) begin(band int) {
	c.top, c.bottom = c.view.band(band)
	c.unpainted, c.shaded = c.unpainted[:0], world.Resized(c.shaded, bandRows*c.view.width)
	clear(c.shaded)
}

func (c *scanner) drawSheet(s *sheet) {
	for at := s.chains[c.top/bandRows].first; at != 0; at = s.listings[at].next {
		f := &s.facets[s.listings[at].facet]
		top, bottom := max(int(f.top), c.top), min(int(f.bottom), c.bottom)
		if f.fill == crownFill {
			c.drawCrown(f, top, bottom)
			continue
		}
		c.outline(f, top, bottom)
		for y := top; y < bottom; y++ {
			left, right := ceiling(c.lefts[uint(y)%bandRows], 0, c.view.width), ceiling(c.rights[uint(y)%bandRows], 0, c.view.width)
			if left < right {
				c.drawSpan(s, f, y, left, right)
			}
		}
	}
}

// outline finds where a facet begins and ends in some rows. An edge is always followed downward, so the facets on
// both its sides find the same places.
func (c *scanner) outline(f *facet, top, bottom int) {
	for y := top; y < bottom; y++ {
		c.lefts[uint(y)%bandRows], c.rights[uint(y)%bandRows] = endless, -endless
	}
	last := f.corners[f.sides-1]
	for _, corner := range f.corners[:f.sides] {
		from, to := last, corner
		if last = corner; from.y > to.y {
			from, to = to, from
		}
		slope := (to.x - from.x) / (to.y - from.y)
		for y, end := ceiling(from.y, top, bottom), ceiling(to.y, top, bottom); y < end; y++ {
			x, row := from.x+(float32(y)-from.y)*slope, uint(y)%bandRows
			c.lefts[row], c.rights[row] = lesser(c.lefts[row], x), greater(c.rights[row], x)
		}
	}
}

func (c *scanner) drawSpan(s *sheet, f *facet, y, left, right int) {
	switch f.fill {
	case shadowFill:
		c.shadeSpan(f, y, left, right)
		return
	case wireFill:
		c.tintSpan(f, y, left, right)
		return
	}
	nearness, colours := c.view.nearnessRow(y)[:right], c.view.row(y)[:right]
	atRow, perX, colour, first, last := f.nearness.atRow(y), f.nearness.perX, f.colour, right, 0
	for x := left; x < right; x++ {
		if n := stepped(atRow, perX, x); n > nearness[x] {
			nearness[x], colours[x], first, last = n, colour, min(first, x), x
		}
	}
	if f.fill != plainFill && first < right {
		c.unpainted = append(c.unpainted, facetRun{s, f, y, first, last + 1})
	}
}

// paint lays the patterns on the pixels that their facets have kept.
func (c *scanner) paint() {
	for i := range c.unpainted {
		switch p := &c.unpainted[i]; p.facet.fill {
		case facadeFill:
			c.paintWall(p)
		case woundedFill:
			c.paintWounds(p)
		default:
			c.paintNeedles(p)
		}
	}
}
