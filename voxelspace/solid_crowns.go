package voxelspace

// A ball of leaves looks the same from every side, so it is drawn as a picture that is lit once for each frame. There are
// crownVariants of each size of picture.
const (
	crownVariants = 2
	crownCount    = len(crownSides) * crownVariants
	needlesSide   = 32
)

var crownSides = [...]int{12, 32, 112}

// crown is a picture of a ball of leaves.
type crown struct {
	side    int
	normals []vec   // as seen; no longer than the share of the light that gets there, and zero outside the ball
	shares  []uint8 // of the way from the shade's colour to the sun's; 0 outside the ball
}

func (f *forest) grow() {
	for i := range f.crowns {
		f.crowns[i] = newCrown(crownSides[i/crownVariants], uint32(i%crownVariants))
	}
	for i := range f.needles {
		state := uint32(i%needlesSide + (i/needlesSide+i%needlesSide*5)/2*needlesSide)
		f.needles[i] = int8(56*random(&state) - 28)
	}
}

// newCrown heaps boughs on a ball, and sprays of leaves on those, as far as its size can show them.
func newCrown(side int, seed uint32) crown {
	c := crown{side, make([]vec, side*side), make([]uint8, side*side)}
	fronts := make([]float32, side*side) // how far each texel stands toward the eye, plus one
	heap := func(centre vec, radius, relief float32) {
		for i := range c.normals {
			at := vec{(float32(i%side)+0.5)*2/float32(side) - 1, 1 - (float32(i/side)+0.5)*2/float32(side), 0}
			off := vec{at.x - centre.x, at.y - centre.y, 0}.scaled(1 / radius)
			if off.dot(off) >= 1 {
				continue
			}
			off.z = -sqrt(1 - off.dot(off))
			if at.z = centre.z + off.z*radius; 1-at.z > fronts[i] {
				fronts[i], c.normals[i] = 1-at.z, at.unit().towards(off, relief).unit()
			}
		}
	}
	heap(vec{}, 0.8, 0)
	for range 36 {
		heap(anyWay(&seed).scaled(0.66), 0.24+0.08*random(&seed), lesser(float32(side)/64, 0.45))
	}
	for range side / 64 * 520 {
		heap(anyWay(&seed).scaled(0.84+0.08*random(&seed)), 0.05+0.03*random(&seed), 0.45)
	}
	return c
}

// shine lights a crown by the sun and the zenith, as they are seen.
func (c *crown) shine(sun, up vec) {
	for i, normal := range c.normals {
		if normal != (vec{}) {
			c.shares[i] = max(leafShare(normal.dot(sun), normal.dot(up)), 1)
		}
	}
}

// addCrown lists a ball of a tree's leaves.
func (s *sheet) addCrown(t *tree, centre vec, radiusM float32, seed uint32, bright pixel) {
	if t.pxPerM*t.radiusM > boughsPx {
		radiusM *= s.view.outOfTheWay(centre, radiusM)
	}
	seen := s.view.seen(centre)
	if seen.z < radiusM+nearM {
		return
	}
	at, radiusPx, size := s.view.spotOf(seen), 1.05*radiusM*s.view.focalPx/seen.z, 0
	for size < len(crownSides)-1 && 2*radiusPx > 1.3*float32(crownSides[size]) {
		size++
	}
	if f := s.add([]spot{{at.x - radiusPx, at.y - radiusPx}, {at.x + radiusPx, at.y + radiusPx}}); f != nil {
		f.fill, f.detail, f.colour, f.other = crownFill, int32(size*crownVariants+int(seed>>9%crownVariants)), t.dark, bright
		f.nearness.first = 1 / (seen.z - 0.6*radiusM)
	}
}

func (c *scanner) drawCrown(f *facet, top, bottom int) {
	picture, first := &c.forest.crowns[f.detail], f.corners[0]
	left, right := ceiling(first.x, 0, c.view.width), ceiling(f.corners[1].x, 0, c.view.width)
	perPx := (float32(picture.side) - 0.01) / (f.corners[1].x - first.x)
	start, step, n := int((float32(left)-first.x)*perPx*placeOne), int(perPx*placeOne), f.nearness.first
	for y := top; y < bottom; y++ {
		shares := picture.shares[min(int((float32(y)-first.y)*perPx), picture.side-1)*picture.side:][:picture.side]
		nearness, colours := c.view.nearnessRow(y)[:right], c.view.row(y)[:right]
		for x, at := left, start; x < right; x, at = x+1, at+step {
			if texel := uint(at >> placeBits); n > nearness[x] && texel < uint(len(shares)) && shares[texel] > 0 {
				nearness[x], colours[x] = n, f.colour.towards(f.other, uint32(shares[texel]))
			}
		}
	}
}

func (c *scanner) paintNeedles(p *facetRun) {
	f, nearness, colours := p.facet, c.view.nearnessRow(p.y)[:p.right], c.view.row(p.y)[:p.right]
	needles := c.forest.needles[int((float32(p.y)-f.anchor.y)*f.scale)&(needlesSide-1)*needlesSide:][:needlesSide]
	atRow, at, step := f.nearness.atRow(p.y), int((float32(p.left)-f.anchor.x)*f.scale*placeOne), int(f.scale*placeOne)
	for x := p.left; x < p.right; x, at = x+1, at+step {
		if stepped(atRow, f.nearness.perX, x) == nearness[x] {
			colours[x] = f.colour.towards(f.other, uint32(min(max(int(f.share)+int(needles[at>>placeBits&(needlesSide-1)]), 0), whole)))
		}
	}
}
