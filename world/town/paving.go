package town

// Paving is how the ground of a site looks, averaged over one cell of a grid.
type Paving struct {
	// Colour is an albedo in sRGB.
	Colour [3]uint8
	// Cover is 0 where the natural ground shows, and 255 where it is hidden.
	Cover uint8
	// Hard is a road surface, and not lawn or dirt.
	Hard bool
	// Sealed is the share that is hard, out of 255.
	Sealed uint8
	// Margin is how far PavingAt's point is from an edge, in 1/256 m.
	Margin int64
	// Wooded lets trees grow. At a cell of 1 m it is never set under a structure.
	Wooded bool
}

// unit is the number of paving coordinates in a metre.
const unit = 256

// Paving returns the mean over a square of side cell, at most 64 m, about local
// X and Z at u and v. All three are in 1/256 m.
func (s *Site) Paving(u, v, cell int64) Paving {
	cell = max(cell, 1)
	mirrorX, mirrorZ := s.mirror()
	u, v = u*mirrorX-cell/2, v*mirrorZ-cell/2
	x, z := stretch{u, u + cell}, stretch{v, v + cell}
	var sum surface
	if s.Kind == City {
		s.city().pave(&sum, x, z)
	} else {
		grounds[s.Kind].pave(&sum, x, z)
	}
	return sum.mean(cell * cell)
}

// PavingAt returns the paving at the very point, with its margin up to a reach.
func (s *Site) PavingAt(u, v, reach int64) Paving {
	mirrorX, mirrorZ := s.mirror()
	at := probe{x: u * mirrorX, z: v * mirrorZ, margin: reach}
	if s.Kind == City {
		s.city().probe(&at)
	} else {
		grounds[s.Kind].probe(&at)
	}
	p := at.found.mean(1)
	p.Margin = at.margin
	return p
}

var grounds = [...]ground{Village: villageGround, Airfield: airfieldGround, Harbour: harbourGround, Base: baseGround}

// surface is a material, or a sum of materials by area. Every field is linear
// in area, and all are zero for natural ground.
type surface struct {
	// red, green and blue are squares of sRGB, which are close to light, times cover.
	red, green, blue int64
	// cover is out of 255.
	cover          int64
	hard, treeless int64
}

func planted(red, green, blue, cover int64) surface {
	return surface{red: red * red * cover, green: green * green * cover, blue: blue * blue * cover, cover: cover}
}

func cleared(s surface) surface {
	s.treeless = 1
	return s
}

func sealed(red, green, blue int64) surface {
	s := cleared(planted(red, green, blue, 255))
	s.hard = 1
	return s
}

var (
	asphalt  = sealed(62, 62, 66)
	concrete = sealed(130, 128, 122)
	pavement = sealed(116, 113, 108)
	tarmac   = sealed(88, 88, 88)
	flags    = sealed(150, 132, 110)
	chalk    = sealed(200, 200, 194)
	yellow   = sealed(190, 156, 48)
	gravel   = cleared(planted(138, 124, 98, 240))
	dirt     = cleared(planted(118, 104, 76, 200))
	park     = planted(80, 105, 52, 230)
	orchard  = planted(80, 105, 52, 130)
	lawn     = cleared(park)
	meadow   = cleared(orchard)
	hay      = cleared(planted(124, 128, 66, 170))
	wheat    = cleared(planted(146, 128, 70, 220))
	crop     = cleared(planted(96, 122, 50, 230))
	plough   = cleared(planted(98, 76, 54, 230))
)

// add adds an area of a material.
func (s *surface) add(material *surface, area int64) {
	s.red += material.red * area
	s.green += material.green * area
	s.blue += material.blue * area
	s.cover += material.cover * area
	s.hard += material.hard * area
	s.treeless += material.treeless * area
}

// over returns what must be added to change an area from another material to s.
func (s surface) over(under surface) surface {
	s.add(&under, -1)
	return s
}

// mean turns a sum over an area into paving.
func (s *surface) mean(area int64) Paving {
	p := Paving{Hard: 2*s.hard > area, Sealed: uint8(255 * s.hard / area), Wooded: 8*s.treeless <= area}
	if s.cover > 0 {
		const shift = 46 // a sum of squares is at most 2^16 times the cover
		scale := (1 << shift) / s.cover
		p.Colour = [3]uint8{roots[s.red*scale>>(shift+4)], roots[s.green*scale>>(shift+4)], roots[s.blue*scale>>(shift+4)]}
		p.Cover = uint8((s.cover + area/2) / area)
	}
	return p
}

// roots[i] is the root of 16i+8, rounded.
var roots = func() (roots [1 << 12]uint8) {
	root := 0
	for i := range roots {
		for root < 255 && root*(root+1) < 16*i+8 {
			root++
		}
		roots[i] = uint8(root)
	}
	return roots
}()
