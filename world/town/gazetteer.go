package town

import (
	"cmp"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// Gazetteer is a [world.Surveyor] whose land has towns.
type Gazetteer interface {
	// Sites appends those whose middle lies in a rectangle of whole metres.
	Sites(dst []Site, area world.Rect) []Site
}

// Within appends the sites of a land that lie within a distance of a place, the nearest first.
func Within(dst []Site, land *world.Land, place fixed.Vec3, distance fixed.Metres) []Site {
	towns, has := land.Surveyor().(Gazetteer)
	if !has {
		return dst
	}
	away := func(s Site) fixed.Metres { return fixed.Apart(s.At, place) }
	first, all := len(dst), towns.Sites(dst, world.Around(place, place, distance))
	near := slices.DeleteFunc(all[first:], func(s Site) bool { return away(s) > distance })
	slices.SortStableFunc(near, func(a, b Site) int { return cmp.Compare(away(a), away(b)) })
	return all[:first+len(near)]
}

// Nearest finds the nearest site of a kind, within 50 km.
func Nearest(land *world.Land, place fixed.Vec3, kind Kind) (Site, bool) {
	for distance := 6250 * m; distance <= 50_000*m; distance *= 2 {
		for _, s := range Within(nil, land, place, distance) {
			if s.Kind == kind {
				return s, true
			}
		}
	}
	return Site{}, false
}

// Threshold returns the end of an airfield's runway, and the heading along it.
func (s *Site) Threshold() (at fixed.Vec3, heading fixed.Angle) {
	const fromMiddle = 740 * m
	heading = s.Yaw + fixed.HalfPi
	return s.At.Sub(fixed.Direction(heading, 0).Scale(fromMiddle)), heading
}
