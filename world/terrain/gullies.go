package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

const (
	outlineGrid grid = 7
	reliefGrid  grid = 3
)

// shaper makes rectangles of eroded land.
type shaper struct {
	drainage
	smooth, rows, eroded []point // scratch
}

// erode gives a rectangle of a grid no finer than reliefGrid. It is good until erode is next called.
func (s *shaper) erode(r world.Rect, g grid) []point {
	apron := r.Grow(1)
	if g >= outlineGrid {
		s.smooth = world.Resized(s.smooth, apron.Area())
		s.outlines(apron, g)
	} else {
		coarse := world.Rect{X0: apron.X0>>1 - 1, Z0: apron.Z0>>1 - 1, X1: apron.X1>>1 + 2, Z1: apron.Z1>>1 + 2}
		s.double(s.erode(coarse, g+1), coarse, apron)
	}
	s.eroded = world.Resized(s.eroded, r.Area())
	for z := r.Z0; z < r.Z1; z++ {
		at := apron.Index(r.X0, z)
		row := s.eroded[r.Index(r.X0, z):][:r.Width()]
		copy(row, s.smooth[at:])
		if g <= outlineGrid {
			s.cutRow(row, s.smooth[at-apron.Width():], s.smooth[at-1:], s.smooth[at+apron.Width():], r.X0, z, g)
		}
	}
	return s.eroded
}

// outlines goes in bands, which keeps the drainage's caches warm.
func (s *shaper) outlines(r world.Rect, g grid) {
	const band = 32
	for west := r.X0; west < r.X1; west += band {
		for x, z := range r.Intersect(world.Rect{X0: west, Z0: r.Z0, X1: west + band, Z1: r.Z1}).Points {
			s.smooth[r.Index(x, z)] = s.outline(g.place(x, z))
		}
	}
}

// double fills s.smooth with a rectangle of the grid twice as fine as some points'.
func (s *shaper) double(points []point, coarse, fine world.Rect) {
	width := fine.Width()
	s.rows, s.smooth = world.Resized(s.rows, width*coarse.Depth()), world.Resized(s.smooth, fine.Area())
	for row := range coarse.Depth() {
		from, to := points[row*coarse.Width():], s.rows[row*width:][:width]
		for i := range to {
			if x := fine.X0 + i; x&1 == 0 {
				to[i] = from[x>>1-coarse.X0]
			} else {
				four := from[x>>1-coarse.X0-1:][:4]
				to[i].between(&four[0], &four[1], &four[2], &four[3])
			}
		}
	}
	for z := fine.Z0; z < fine.Z1; z++ {
		from, to := s.rows[(z>>1-coarse.Z0-1)*width:], s.smooth[(z-fine.Z0)*width:][:width]
		if z&1 == 0 {
			copy(to, from[width:])
			continue
		}
		for i := range to {
			to[i].between(&from[i], &from[i+width], &from[i+2*width], &from[i+3*width])
		}
	}
}

// The gullies of one grid are a wave that runs across the slope, so that its troughs run down it. The
// wave is Tricard and others' phasor noise: each point of a lattice starts one with a phase of its own,
// and a place takes the direction of their weighted sum.
const (
	latticeBits = 3
	lattice     = 1 << latticeBits // cells
	phaseBits   = 8
	// phasePerCell makes a wave about six cells long.
	phasePerCell = 40
)

var phasors = func() (table [1 << phaseBits]struct{ cos, sin int32 }) {
	for i := range table {
		sin, cos := fixed.SinCos(fixed.Turn * fixed.Num(i) >> phaseBits)
		table[i].cos, table[i].sin = int32(q16.Of(cos)), int32(q16.Of(sin))
	}
	return table
}()

// wave is the phasor noise at a point of a lattice's cell, for a wave that moves on by some phase, in
// Q16, with each cell east and south. Each byte of phases is a corner's.
func wave(phases uint32, x, z, perEast, perSouth int64) int64 {
	east, south := q16.Ease(x<<(q16.Bits-latticeBits))>>8, q16.Ease(z<<(q16.Bits-latticeBits))>>8
	var cos, sin int64
	add := func(phase uint32, x, z, weight int64) {
		p := phasors[uint8(int64(phase)+(x*perEast+z*perSouth)>>q16.Bits)]
		cos, sin = cos+int64(p.cos)*weight, sin+int64(p.sin)*weight
	}
	add(phases, x, z, (256-east)*(256-south))
	add(phases>>8, x, z-lattice, (256-east)*south)
	add(phases>>16, x-lattice, z, east*(256-south))
	add(phases>>24, x-lattice, z-lattice, east*south)
	return cos / max(q16.Hypot(cos>>q16.Bits, sin>>q16.Bits), 55*percent)
}

// cutRow erodes a row, given the rows to its north and south, and its own from one point to the west.
func (s *shaper) cutRow(row, north, own, south []point, firstX, z int, g grid) {
	seed := s.seed + uint64(g)
	corners := func(column int) uint32 {
		return noise.Dice(seed, int64(column), int64(z>>latticeBits))&0xFF | noise.Dice(seed, int64(column), int64(z>>latticeBits+1))&0xFF<<8
	}
	phases := corners(firstX>>latticeBits) | corners(firstX>>latticeBits+1)<<16
	for i := range row {
		p, x := &row[i], firstX+i
		if x&(lattice-1) == 0 && i > 0 {
			phases = phases>>16 | corners(x>>latticeBits+1)<<16
		}
		riseEast, riseSouth := int64(own[i+2].height-own[i].height)>>(g+1), int64(south[i].height-north[i].height)>>(g+1)
		slope := q16.Hypot(riseEast, riseSouth)
		perSlope := phasePerCell << (2 * q16.Bits) / (slope + 1)
		rib := wave(phases, int64(x&(lattice-1)), int64(z&(lattice-1)), q16.Mul(-riseSouth, perSlope), q16.Mul(riseEast, perSlope))
		// Doubling rounds a crest, and in the mountains this gives it its edge back. On a finer grid it
		// would lift the skyline as the camera came near.
		if g > sketchGrid {
			bulge := 4*int64(p.height) - int64(own[i].height) - int64(own[i+2].height) - int64(north[i].height) - int64(south[i].height)
			p.height += int32(q16.Mul(min(max(bulge, 0), one<<g*2/3), int64(p.rugged)) / 4)
		}
		s.cut(p, rib, slope, int64(int16(noise.Dice(^seed, int64(x), int64(z)))), g)
	}
}

// gullyDepths is in hundredths of a cell, on a slope of 1.
var gullyDepths = [outlineGrid + 1]int64{3: 34, 4: 48, 5: 64, 6: 95, 7: 120}

// cut adds one grid's gullies and a little plain noise to a point, and never digs below the valley's floor.
func (s *shaper) cut(p *point, rib, slope, jitter int64, g grid) {
	rugged, hollow, room := int64(p.rugged), int64(p.hollow), max(int64(p.height-p.floor)-2*one, 0)
	// Crests and the beds of greater gullies are left whole.
	steep := q16.Mul(min(slope, 55*percent+slope/3), max(one-q16.Abs(hollow), 25*percent))
	depth := min(q16.Mul(steep<<g*gullyDepths[g]/100, s.gullies), room*2/5)
	// Flanks fall away from a rib and rise beside a gully, which leaves both with an edge.
	edge := q16.Mul(hollow, rugged)
	bumps := min((2*percent+rugged/50)<<g, room/3)
	p.height += int32(q16.Mul(depth, rib+edge) + q16.Mul(bumps, jitter))

	felt := min(3*slope, one)
	p.hollow = int32(hollow*3/4 - q16.Mul(rib, felt)*3/8)
	p.mottle = p.mottle*7/8 + int32(jitter/3)
	p.woods += int32(jitter * int64(g-2) / 14)
}
