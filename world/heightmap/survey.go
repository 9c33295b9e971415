package heightmap

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/structure"
)

// surveyor reads a Map by rows. It keeps nothing from one survey to the next but its memory.
type surveyor struct {
	land *Map
	// drained leaves the sea's samples at their own height, with no water.
	drained bool

	over           sweep
	heights        heightScan
	forms, colours quadScan
	// nearColours is the colour map as the 1 m grid has it, for a survey of the trees.
	nearColours quadScan
}

func newSurveyor(m *Map) *surveyor {
	const points = 1024
	s := &surveyor{land: m}
	s.heights.reserve(points)
	s.forms.reserve(points)
	if m.colours != nil {
		s.colours.reserve(points)
		s.nearColours.reserve(points)
	}
	return s
}

func (s *surveyor) Peak(x, z fixed.Num) world.Height { return s.land.peak(x, z) }

func (*surveyor) Structures(dst []structure.Structure, _ world.Rect) []structure.Structure {
	return dst
}

func (s *surveyor) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	s.survey(dst, r, cell, cell)
}

func (s *surveyor) survey(dst []world.Sample, r world.Rect, stepX, stepZ fixed.Num) {
	width, depth := s.land.extent()
	s.over = sweep{r, stepX, stepZ, width, depth}
	s.begin()
	for row := r.Z0; row < r.Z1; row++ {
		z := fixed.Num(row) * stepZ
		s.seek(z)
		for point := range r.Width() {
			s.sample(&dst[point], point, noise.PlaceOf(fixed.Num(r.X0+point)*stepX, z))
		}
		dst = dst[r.Width():]
	}
}

// begin chooses the planes to read. The simulation's grid gets the file's own heights, however fine.
func (s *surveyor) begin() {
	m, over := s.land, &s.over
	heights := &m.plane
	if over.stepX > fixed.One {
		heights = m.heights.fitting(over.stepX, over.stepZ)
	}
	s.heights.begin(heights, over, 2)
	s.forms.begin(m.forms.fitting(over.stepX, over.stepZ), over, 1)
	if m.colours != nil {
		s.colours.begin(m.colours.fitting(over.stepX, over.stepZ), over, 1)
	}
	if s.plantsOnColours() {
		s.nearColours.begin(m.colours.fitting(fixed.One, fixed.One), over, 1)
	}
}

func (s *surveyor) plantsOnColours() bool {
	return s.land.colours != nil && s.over.stepX == world.TreeCell
}

func (s *surveyor) seek(z fixed.Num) {
	s.heights.seek(z, &s.over, s.land.scale)
	s.forms.seek(z, &s.over)
	if s.land.colours != nil {
		s.colours.seek(z, &s.over)
	}
	if s.plantsOnColours() {
		s.nearColours.seek(z, &s.over)
	}
}

// fadeM is how far beyond an edge the cover has forgotten the map.
const fadeM = 40

func (s *surveyor) sample(dst *world.Sample, point int, place noise.Place) {
	m, cell := s.land, s.over.stepX
	column, row, f := &s.heights.spots[point], &s.heights.row, formOf(s.forms.at(point))
	height := max(s.heights.at(point)+m.detail.at(place, cell, f.slope, column.share, row.share), m.lowest)
	woods, mottle := m.climate.noiseAt(place, cell)

	var outside int64
	beyond := max(column.beyond, row.beyond)
	if beyond > 0 {
		height = m.onSkirt(height, beyond)
		outside = q16.Ramp(0, fadeM*q16.One, q16.Of(min(beyond, fadeM*fixed.One)))
		f = f.onSkirt(height-m.plain, outside)
	}
	dst.Ground, dst.Water = height, world.Dry
	if m.sea.present {
		m.sea.flood(dst, f.sea, beyond, woods, mottle)
	}

	c := m.climate.conditions(dst, f, woods, mottle)
	c.Dice = noise.Dice(seed, place.X, place.Z)
	if m.colours == nil || outside == q16.One {
		m.climate.painter.Cover(dst, &c)
	} else {
		s.coverWithColours(dst, point, &c, outside)
	}
	if s.drained {
		dst.Ground, dst.Water = height, world.Dry
	}
}

// coverWithColours turns from the colour map to the plain's own cover by a Q16 share.
func (s *surveyor) coverWithColours(dst *world.Sample, point int, c *world.Conditions, outside int64) {
	painted := pixelOf(s.colours.at(point))
	painted.cover(dst, c)
	if dst.Tree != world.NoTree && s.plantsOnColours() && pixelOf(s.nearColours.at(point)).surface(c.Slope) != world.Grass {
		dst.Tree = world.NoTree
	}
	if outside > 0 {
		var plain world.Sample
		s.land.climate.painter.Cover(&plain, c)
		dst.Paint, dst.Canopy = dst.Tint(plain.Colour, outside), uint8(q16.Mix(int64(dst.Canopy), int64(plain.Canopy), outside))
		if outside > q16.Half {
			dst.Surface, dst.Tree, dst.Grain = plain.Surface, plain.Tree, plain.Grain
		}
	}
}
