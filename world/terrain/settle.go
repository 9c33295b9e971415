package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/recipe"
	"voxelstrike/world/town"
)

// The plane is cut into parishes, each of which may found one town near its middle.
const (
	parishM = 3400
	// strayM is how far from that middle a town may stand, and siteReachM how far it changes the land.
	strayM     = 650
	siteReachM = 1250
	// listedRow holds the keys of the towns that a recipe places.
	listedRow = 1 << 30
)

// sitesNear gives the towns that change a rectangle of metres. They are good until it is next called.
func (s *surveyor) sitesNear(metres world.Rect) []site {
	s.nearSites = s.nearSites[:0]
	for k := range s.keysNear(metres, strayM+siteReachM-parishM/2) {
		if found := s.site(k); found.founded && found.bounds.Overlaps(metres) {
			s.nearSites = append(s.nearSites, *found)
		}
	}
	return s.nearSites
}

// Sites implements [town.Gazetteer].
func (s *surveyor) Sites(dst []town.Site, area world.Rect) []town.Site {
	for _, found := range s.sitesNear(area) {
		if area.Holds(found.At.X.Floor(), found.At.Z.Floor()) {
			dst = append(dst, found.Site)
		}
	}
	return dst
}

// keysNear yields the recipe's own towns, and the parishes within some metres of a rectangle.
func (t *Terrain) keysNear(metres world.Rect, withinM int) func(func(key) bool) {
	return func(yield func(key) bool) {
		for i := range t.listed {
			if !yield(key{i, listedRow}) {
				return
			}
		}
		if t.density > 0 {
			metres.Grow(withinM).Squares(parishM).Points(func(column, row int) bool { return yield(key{column, row}) })
		}
	}
}

func (s *surveyor) site(k key) *site {
	if k.row == listedRow {
		return &s.listed[k.column]
	}
	found, known := s.sites.At(k.column, k.row)
	if !known && !s.shelves.sites.Fetch(k.column, k.row, found) {
		*found = s.found(k)
	}
	return found
}

// wishes is what a parish would like to found. It settles for a village if the land will not have it.
var wishes = [...]town.Kind{town.City, town.City, town.City, town.Airfield, town.Airfield, town.Base, town.Base, town.Village, town.Village, town.Village}

func (s *surveyor) found(k key) site {
	const tries = 6
	dice := fixed.NewStream(s.seed, uint64(k.column), uint64(k.row))
	middle := metreGrid.place(k.column*parishM+parishM/2, k.row*parishM+parishM/2)
	if int64(dice.Uint64()>>48) >= s.density {
		return site{}
	}
	for _, listed := range s.listed {
		if off := listed.middle.Sub(middle); max(q16.Abs(off.X), q16.Abs(off.Z)) < (recipe.TownsApartM+strayM)*metre {
			return site{}
		}
	}
	seed, yaw := dice.Uint64(), dice.Between(-fixed.Pi/5, fixed.Pi/5)
	if harbour, found := s.harbourNear(k, seed, middle, strayM*metre); found && seed%3 > 0 && s.unevenness(&harbour) < 45*one {
		return harbour
	}
	for _, kind := range [...]town.Kind{wishes[dice.Uint64()%uint64(len(wishes))], town.Village} {
		best, least := site{}, int64(36*one)
		for range tries {
			at := middle.Add(noise.PlaceOf(dice.Between(-strayM*fixed.One, strayM*fixed.One), dice.Between(-strayM*fixed.One, strayM*fixed.One)))
			tried := s.stand(k, kind, seed, at, yaw)
			if uneven := s.unevenness(&tried); uneven < least {
				best, least = tried, uneven
			}
		}
		if best.founded {
			return best
		}
	}
	return site{}
}

// stand puts a town at about the height of the land, and well above any river.
func (s *surveyor) stand(k key, kind town.Kind, seed uint64, at place, yaw fixed.Angle) site {
	here := s.outline(at)
	return newSite(k, kind, seed, at, max(here.stepped(), int64(here.floor)+5*one, quayM*one), yaw)
}

// unevenness is the most that the land would have to move. Water rules a site out, but for a city's river.
func (s *surveyor) unevenness(t *site) (most int64) {
	const never = 1 << 40
	for i := range int64(15) {
		at := t.outward(place{X: t.half.X * (i%5 - 2) / 2, Z: t.half.Z * (i/5 - 1)})
		if t.Kind != town.City && t.Kind != town.Airfield && i%5%2 == 1 {
			continue
		}
		here := s.outline(at)
		wet := here.height < 2*one && t.Kind != town.Harbour || int64(here.shore) < 60*metre+t.half.X/5
		if t.Kind == town.City {
			wet = here.height < 2*one || here.shore < -30*metre || here.shore < nearShore && (at == t.middle || int64(here.floor) > t.height-3*one)
		}
		if most = max(most, q16.Abs(here.stepped()-t.height)); wet || most > 50*one {
			return never
		}
	}
	return most
}

// harbourNear looks round a place for a coast that has open water before it.
func (s *surveyor) harbourNear(k key, seed uint64, near place, within int64) (site, bool) {
	const bearings, steps = 8, 6
	height := func(p place) int64 { return int64(s.outline(p).height) }
	ashore := height(near) > 0
	for i := range uint64(bearings) {
		sin, cos := fixed.SinCos(fixed.Turn * fixed.Num((seed+i)%bearings) / bearings)
		land, sea := near, near.Add(place{X: within, Z: 0}.Scale(q16.Of(sin))).Add(place{X: 0, Z: within}.Scale(q16.Of(cos)))
		if height(sea) > 0 == ashore {
			continue
		}
		if !ashore {
			land, sea = sea, land
		}
		for range steps {
			if middle := land.Add(sea.Sub(land).Scale(q16.Half)); height(middle) > 0 {
				land = middle
			} else {
				sea = middle
			}
		}
		const probe = 250 * metre
		rise := func(step place) fixed.Num { return q16.Num(height(land.Add(step)) - height(land.Sub(step))) }
		yaw := fixed.Atan2(-rise(place{X: probe}), rise(place{Z: probe}))
		quay := newSite(k, town.Harbour, seed, land, quayM*one, yaw)
		if height(quay.outward(place{Z: -dredged})) < 0 && height(quay.outward(place{Z: -2 * dredged})) < 0 && height(quay.outward(place{Z: 2 * quay.half.Z})) > 0 {
			return newSite(k, town.Harbour, seed, quay.outward(place{Z: quay.half.Z / 2}), quayM*one, yaw), true
		}
	}
	return site{}, false
}
