package town

// stretch is a range along one axis, in paving coordinates.
type stretch struct{ low, high int64 }

// shared returns the length that two stretches have in common.
func (s stretch) shared(t stretch) int64 { return max(min(s.high, t.high)-max(s.low, t.low), 0) }

// stripes fill the first part of each period of a stretch, or with no period all of it.
type stripes struct {
	stretch
	period, width int64
}

// from returns the whole of a stretch that is given in metres.
func from(low, high int64) stripes { return stripes{stretch: stretch{low * unit, high * unit}} }

// every leaves the first width metres of each period.
func (s stripes) every(period, width int64) stripes {
	s.period, s.width = period*unit, width*unit
	return s
}

// within returns the length of a stretch that the stripes fill.
func (s *stripes) within(t stretch) int64 {
	if s.period == 0 {
		return s.shared(t)
	}
	return s.upTo(t.high) - s.upTo(t.low)
}

func (s *stripes) upTo(end int64) int64 {
	length, period := uint32(min(max(end, s.low), s.high)-s.low), uint32(s.period)
	return int64(length/period)*s.width + min(int64(length%period), s.width)
}

// patch is a rectangle, or rows of them, of one material.
type patch struct {
	material surface
	x, z     stripes
}

// ground is patches that each hold the change from the material under them, so
// that their sum over any area is exact.
type ground []patch

// lay puts patches down in order. Each must lie wholly on one material.
func lay(patches ...patch) ground {
	laid := make(ground, 0, len(patches))
	for _, p := range patches {
		var under surface
		laid.pave(&under, stretch{p.x.low, p.x.low + 1}, stretch{p.z.low, p.z.low + 1})
		laid = append(laid, patch{p.material.over(under), p.x, p.z})
	}
	return laid
}

// pave adds what lies in a rectangle to a sum.
func (g ground) pave(sum *surface, x, z stretch) {
	for i := range g {
		if p := &g[i]; z.high > p.z.low && z.low < p.z.high && x.high > p.x.low && x.low < p.x.high {
			sum.add(&p.material, p.x.within(x)*p.z.within(z))
		}
	}
}

// inside returns how far a coordinate is within the stripes, or less than 0 outside them.
func (s *stripes) inside(at int64) int64 {
	whole := min(at-s.low, s.high-at)
	if s.period == 0 || whole < 0 {
		return whole
	}
	phase := int64(uint32(at-s.low) % uint32(s.period))
	return min(whole, max(min(phase, s.width-phase), phase-s.period))
}

// probe is a point, what lies there, and how near an edge it is.
type probe struct {
	x, z, margin int64
	found        surface
}

// probe finds what pave would in the unit square at the point.
func (g ground) probe(at *probe) {
	for i := range g {
		p := &g[i]
		if at.z+at.margin < p.z.low || at.z-at.margin > p.z.high || at.x+at.margin < p.x.low || at.x-at.margin > p.x.high {
			continue
		}
		inside := min(p.x.inside(at.x), p.z.inside(at.z))
		at.margin = min(at.margin, max(inside, -inside))
		if inside > 0 || inside == 0 && p.x.within(stretch{at.x, at.x + 1})*p.z.within(stretch{at.z, at.z + 1}) > 0 {
			at.found.add(&p.material, 1)
		}
	}
}
