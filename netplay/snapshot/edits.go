package snapshot

import (
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// placing is an edit, as a pattern moved to a point of the grid of craters. A pattern is all the rest of an edit, and
// a game has few: one for each weapon's crater, and one for each harm to a structure.
//
// The order of edits does not matter to the land, and would take as many bytes as their places. So placings are sorted
// along the Z-order curve (Morton), on which a crater is a short step from the one before.
type placing struct {
	step uint64
	// pattern is one more than the index of a pattern that has been used, or zero for the next.
	pattern uint32
}

// fold loses nothing but the order. The curve starts at the north-west corner of all the edits. That corner, and what
// an edit lies off the grid, stay in its pattern.
func fold(log []world.Logged) (kinds []world.Logged, placings []placing) {
	west, north := fixed.Max, fixed.Max
	for i := range log {
		west, north = min(west, log[i].X), min(north, log[i].Z)
	}
	corner, stops := world.Crater{X: west, Z: north}.OnGrid(), make([]stop, len(log))
	for i := range log {
		stops[i] = stop{alongCurve(log[i].X-corner.X, log[i].Z-corner.Z), i}
	}
	numbers, reached := map[world.Logged]uint32{}, uint64(0)
	placings = make([]placing, len(log))
	for i, s := range sorted(stops) {
		kind := log[s.edit]
		east, south := placeOnCurve(s.along)
		kind.X, kind.Z = kind.X-east, kind.Z-south
		if placings[i], reached = (placing{s.along - reached, numbers[kind]}), s.along; placings[i].pattern == 0 {
			kinds = append(kinds, kind)
			numbers[kind] = uint32(len(kinds))
		}
	}
	return kinds, placings
}

func unfold(kinds []world.Logged, placings []placing) ([]world.Logged, error) {
	log, used, along := make([]world.Logged, len(placings)), 0, uint64(0)
	for i, p := range placings {
		number := int(p.pattern)
		if number == 0 {
			used++
			number = used
		}
		if number > min(used, len(kinds)) {
			return nil, fmt.Errorf("edit %d has pattern %d, which has not been given", i, number)
		}
		along += p.step
		east, south := placeOnCurve(along)
		log[i] = kinds[number-1]
		log[i].X, log[i].Z = log[i].X+east, log[i].Z+south
	}
	return log, nil
}
