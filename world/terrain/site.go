package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/town"
)

// site is a town and the level ground that it stands on. Its zero value is no town.
type site struct {
	town.Site
	key      key
	founded  bool
	middle   place
	height   int64
	cos, sin int64      // of its yaw, in units of 2^-24
	half     place      // of its rectangle, in its own frame
	bounds   world.Rect // the metres that it changes
}

const (
	// skirt is how far from a site the land is eased toward its level.
	skirt = 220 * metre
	// dredged is how far a harbour's water is deepened, and quayM how far its quay stands above it.
	dredged = 260 * metre
	quayM   = 3
)

func newSite(k key, kind town.Kind, seed uint64, middle place, height int64, yaw fixed.Angle) site {
	s := site{key: k, founded: true, middle: middle, height: height}
	s.Site = town.Site{Kind: kind, Seed: seed, At: position(middle, height), Yaw: yaw}
	sin, cos := fixed.SinCos(yaw)
	s.sin, s.cos, s.half = int64(sin>>(fixed.FracBits-headingBits)), int64(cos>>(fixed.FracBits-headingBits)), noise.PlaceOf(s.Half())
	margin := int64(skirt)
	if kind == town.Harbour {
		margin = dredged + 100*metre
	}
	for _, corner := range [...]place{s.half, {X: s.half.X, Z: -s.half.Z}} {
		s.bounds = s.bounds.Union(metreGrid.around(s.outward(corner), s.outward(corner.Scale(-one)), margin))
	}
	return s
}

func position(p place, height int64) fixed.Vec3 {
	return fixed.Vec3{X: noise.Metres(p.X), Y: q16.Num(height), Z: noise.Metres(p.Z)}
}

// outward takes a place from the site's frame to the world's, and inward takes one back.
func (s *site) outward(p place) place {
	return s.middle.Add(place{X: (p.X*s.cos - p.Z*s.sin) >> headingBits, Z: (p.X*s.sin + p.Z*s.cos) >> headingBits})
}

func (s *site) inward(p place) place {
	p = p.Sub(s.middle)
	return place{X: (p.X*s.cos + p.Z*s.sin) >> headingBits, Z: (p.Z*s.cos - p.X*s.sin) >> headingBits}
}

// outside is how far a place lies from the site's rectangle.
func (s *site) outside(p place) int64 {
	p = s.inward(p)
	return q16.Hypot(max(q16.Abs(p.X)-s.half.X, 0), max(q16.Abs(p.Z)-s.half.Z, 0))
}

// hold is how far the site has its way with the land's height at a place.
func (s *site) hold(p place) int64 { return q16.Ramp(skirt, 12*metre, s.outside(p)) }

// within gives the points of a rectangle of a grid that the site changes.
func (s *site) within(r world.Rect, g grid) world.Rect { return s.bounds.Squares(1 << g).Intersect(r) }

// level flattens the relief, and dredges a harbour.
func (s *site) level(spots []spot, r world.Rect, g grid) {
	for x, z := range s.within(r, g).Points {
		p, at := &spots[r.Index(x, z)], g.place(x, z)
		hold := s.hold(at)
		if p.ground < 0 { // the sea is not filled in beyond a bank
			hold = q16.Ramp(60*metre, 12*metre, s.outside(at))
		}
		ground := q16.Mix(int64(p.ground), s.height, hold)
		if s.Kind == town.Harbour {
			ground = q16.Mix(ground, min(ground, -8*one), s.dredging(s.inward(at), 8*metre))
		}
		p.ground, p.rough = int32(ground), int32(min(int64(p.rough), one-hold))
		p.hollow, p.farms = int32(q16.Mul(int64(p.hollow), one-hold)), p.farms-int32(q16.Ramp(90*percent, one, hold))
	}
}

// dredging is how far a place in the site's frame is within a harbour's water, which begins over a
// distance from the quay.
func (s *site) dredging(p place, over int64) int64 {
	out := -p.Z - s.half.Z
	return min(q16.Ramp(0, over, out), q16.Ramp(80*metre, 0, q16.Hypot(max(q16.Abs(p.X)-s.half.X, 0), max(out-dredged, 0))))
}

// quayFace is how far past its rectangle a harbour is paved.
func (s *site) quayFace() int64 {
	if s.Kind == town.Harbour {
		return 16 * metre
	}
	return 0
}

// pave paints the site's streets, and gives a harbour's quay its edge.
func (s *site) pave(dst []world.Sample, r world.Rect, g grid) {
	for x, z := range s.within(r, g).Points {
		p, to := s.inward(g.place(x, z)), &dst[r.Index(x, z)]
		if q16.Abs(p.X) > s.half.X || p.Z > s.half.Z || p.Z < -s.half.Z-s.quayFace() {
			continue
		}
		if s.Kind == town.Harbour && g < reliefGrid && p.Z < 16*metre-s.half.Z {
			to.Ground = world.HeightOfQ16(q16.Mix(s.height, min(-8*one, q16.Of(to.Ground.Metres())), s.dredging(p, 2*metre)))
		}
		paving := s.pavingAt(p, g)
		if !paving.Wooded {
			to.Tree, to.Canopy = world.NoTree, 0
		}
		// Streets stop at a river's banks.
		dry := q16.Ramp(-3*one/2, -one/2, q16.Of(to.Ground.Metres())-s.height)
		if s.Kind == town.Harbour && p.Z < 0 {
			dry = one
		}
		if paving.Hard && dry > q16.Half {
			to.Surface = world.Road
		}
		to.Paint = paved(to.Paint, paving, dry, g)
	}
}

func (s *site) pavingAt(p place, g grid) town.Paving {
	if g.sharp() {
		return s.PavingAt(p.X, p.Z, g.cell()*3/2) // past a cell's diagonal
	}
	return s.Paving(p.X, p.Z, g.cell())
}

// paved lays paving over the land's own paint, as far as the land is dry.
func paved(land world.Paint, paving town.Paving, dry int64, g grid) world.Paint {
	colour := world.Colour{R: paving.Colour[0], G: paving.Colour[1], B: paving.Colour[2]}
	paint := land.Tint(colour, int64(paving.Cover)*dry/255)
	switch {
	case dry <= q16.Half:
		return paint
	case !g.sharp() && paving.Sealed > 0:
		paint.Grain = world.Lamplit(int64(paving.Sealed) << 8)
		return paint
	case paving.Hard:
		paint = world.Paint{Colour: colour, Grain: world.Paved}
	case paving.Cover > 190 && colour.R > colour.G:
		paint.Grain = world.Earthy
	case paving.Cover > 127:
		paint.Grain = world.Turf
	}
	if g.sharp() {
		paint.Grain = paint.Grain.Within(paving.Margin << 8 >> g * 2 / 3)
	}
	return paint
}
