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
