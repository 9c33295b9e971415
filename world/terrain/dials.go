package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
)

// dials holds recipe.Dials at one place, in their order.
type dials [recipe.DialCount]int64

const (
	elevation = iota
	relief
	wet
	cold
	mesa
	forest
	farms
)

// regions is the dials over the whole plane.
type regions struct {
	low, high dials
	wander    [recipe.DialCount]noise.Octave
	ragged    [2]noise.Octave    // for coasts and the edges of areas
	bends     [2][2]noise.Octave // which move the edges of areas east and south
	areas     []area
}

type area struct {
	line
	inner, outer int64 // the distances over which it fades
	values       dials
	set          [recipe.DialCount]bool
}

func newRegions(r *recipe.Recipe, seed uint64) regions {
	var g regions
	// A patch of high or low noise is about two thirds of its spacing across. Seas are wider than the rest.
	sizeM, tenths := int64(r.Regions.Size.Floor()), dials{elevation: 28, relief: 15, wet: 19, cold: 22, mesa: 13, forest: 9, farms: 8}
	for i, span := range r.Regions.List() {
		g.low[i], g.high[i], g.wander[i] = q16.Of(span[0]), q16.Of(span[1]), noise.NewOctave(seed, uint64(i), sizeM*tenths[i]/10)
	}
	noise.Fill(g.ragged[:], seed, 10, sizeM*6/10)
	noise.Fill(g.bends[0][:], seed, 20, 2400)
	noise.Fill(g.bends[1][:], seed, 30, 2400)
	for _, a := range r.Areas {
		to, soft := a.At, fixed.Half
		if a.To != nil {
			to = a.To
		}
		if a.Soft != nil {
			soft = *a.Soft
		}
		radius, fade := noise.LengthOf(a.Radius), max(noise.LengthOf(a.Radius.Mul(soft)), 50*metre)
		made := area{line: newLine(placeOf(a.At), placeOf(to)), inner: radius - fade, outer: radius + fade}
		for i, value := range a.List() {
			if made.set[i] = value != nil; made.set[i] {
				made.values[i] = q16.Of(*value)
			}
		}
		g.areas = append(g.areas, made)
	}
	return g
}

func (g *regions) at(p place) (d dials) {
	ragged := g.ragged[0].At(p) + g.ragged[1].At(p)/2
	for i := range d {
		if g.low[i] != g.high[i] {
			d[i] = g.wander[i].At(p) + ragged/6
		}
	}
	// Each dial has its own habits: most land is green and mild, and mountains and plains are both
	// commoner than what lies between.
	lift := func(share int64) int64 { return q16.Mul(share, share) }
	d = dials{
		elevation: q16.Unit(q16.Half + d[elevation]),
		relief:    lift(q16.Ramp(-32*percent, 34*percent, d[relief])),
		wet:       one - lift(q16.Unit(52*percent-d[wet]*3/2)),
		cold:      lift(q16.Ramp(-15*percent, 45*percent, d[cold])),
		mesa:      q16.Ramp(-15*percent, 5*percent, d[mesa]),
		forest:    q16.Ramp(-35*percent, 35*percent, d[forest]),
		farms:     q16.Ramp(-30*percent, 30*percent, d[farms]),
	}
	for i := range d {
		d[i] = q16.Mix(g.low[i], g.high[i], d[i])
	}
	moored := g.applyAreas(&d, p, ragged)

	// Tables stand only in dry country. Ranges stand on higher ground inland, and sink in the open sea.
	d[mesa] = q16.Mul(d[mesa], q16.Ramp(42*percent, 26*percent, d[wet]))
	d[relief] = q16.Mix(d[relief], min(3*d[relief]+120*one, 260*one+d[relief]/5), d[mesa])
	d[relief] = q16.Mul(d[relief], q16.Mix(q16.Ramp(-130*one, 40*one, d[elevation]), one, moored))
	d[elevation] += q16.Mul(d[relief], q16.Ramp(0, 220*one, d[elevation])) / 4
	return d
}

// applyAreas also gives how far the ridges keep their height in the sea, as they do in an area that sets
// both elevation and relief. That makes fjords and sea stacks.
func (g *regions) applyAreas(d *dials, p place, ragged int64) (moored int64) {
	if len(g.areas) == 0 {
		return 0
	}
	bend := place{X: g.bends[0][0].At(p) + g.bends[0][1].At(p)/2, Z: g.bends[1][0].At(p) + g.bends[1][1].At(p)/2}
	for i := range g.areas {
		a := &g.areas[i]
		share := a.share(p, bend, ragged)
		for dial := range d {
			if a.set[dial] {
				d[dial] = q16.Mix(d[dial], a.values[dial], share)
			}
		}
		if a.set[elevation] && a.set[relief] {
			moored = q16.Mix(moored, one, share)
		} else if a.set[elevation] {
			moored = q16.Mix(moored, 0, share)
		}
	}
	return moored
}

// share is how far an area has its way at a place. Large areas bend alike, so one within another leaves a ring.
func (a *area) share(p, bend place, ragged int64) int64 {
	const widestBend = 700 * metre
	if p = p.Add(bend.Scale(min(a.inner+a.outer, widestBend))); !a.near(p, 2*a.outer) {
		return 0
	}
	squared, _ := a.nearest(p)
	return q16.Ramp(a.outer, a.inner, q16.Mul(q16.Root(squared), one+ragged/4))
}
