package snapshot

import (
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// placing is an edit, as a pattern moved to a point of the grid of craters. A pattern is all the rest of an edit, and
// a game has few: one for each weapon's crater, and one for each harm to a structure.
//
// Craters come in clusters, so the point is given as a step from the latest edit at the same spot.
type placing struct {
	// pattern is one more than the index of a pattern that has been used, or zero for the next.
	pattern uint32
	// east and south are the step, with its sign in the lowest bit.
	east, south uint32
	spot        uint8
}

// point is on the grid of craters.
type point struct{ column, row int32 }

// spots holds the latest point at each spot.
type spots [1 << 8]point

// spot is the same throughout a square of 128 m.
func (p point) spot() uint8 {
	const squareBits = 9
	return uint8(fixed.Mix(uint64(p.column>>squareBits)<<32 + uint64(p.row>>squareBits)))
}

func (p point) place() (x, z fixed.Num) {
	return fixed.Num(p.column) * world.CraterGrid, fixed.Num(p.row) * world.CraterGrid
}

func zigzag(n int32) uint32   { return uint32(n<<1 ^ n>>31) }
func unzigzag(n uint32) int32 { return int32(n>>1) ^ -int32(n&1) }

// fold loses nothing: what an edit lies off the grid stays in its pattern.
func fold(log []world.Logged) (kinds []world.Logged, placings []placing) {
	var latest spots
	numbers := map[world.Logged]uint32{}
	placings = make([]placing, len(log))
	for i, e := range log {
		at := point{int32(e.X / world.CraterGrid), int32(e.Z / world.CraterGrid)}
		x, z := at.place()
		e.X, e.Z = e.X-x, e.Z-z
		spot := at.spot()
		placings[i] = placing{numbers[e], zigzag(at.column - latest[spot].column), zigzag(at.row - latest[spot].row), spot}
		if latest[spot] = at; placings[i].pattern == 0 {
			kinds = append(kinds, e)
			numbers[e] = uint32(len(kinds))
		}
	}
	return kinds, placings
}

func unfold(kinds []world.Logged, placings []placing) ([]world.Logged, error) {
	var latest spots
	log, used := make([]world.Logged, len(placings)), 0
	for i, p := range placings {
		number := int(p.pattern)
		if number == 0 {
			used++
			number = used
		}
		if number > min(used, len(kinds)) {
			return nil, fmt.Errorf("Edits[%d] has pattern %d, which it has not been given", i, number)
		}
		at := &latest[p.spot]
		at.column, at.row = at.column+unzigzag(p.east), at.row+unzigzag(p.south)
		x, z := at.place()
		log[i] = kinds[number-1]
		log[i].X, log[i].Z = log[i].X+x, log[i].Z+z
	}
	return log, nil
}
