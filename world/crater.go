package world

import "voxelstrike/fixed"

// Crater is a bowl with a raised, scorched rim. It is relative to the ground that it lands on, and
// craters add up, so their order does not matter to the shape of the land.
type Crater struct {
	X, Z   fixed.Num
	Radius fixed.Num // to the top of the rim; at most MaxCraterRadius
	Depth  fixed.Num
}

const (
	// MaxCraterRadius is the widest crater. Dig narrows any that is wider.
	MaxCraterRadius = 24 * fixed.One
	// DeepestDig is how far any number of craters can lower the ground.
	DeepestDig = 10 * Metre

	highestRim = Metre
)

// scar is the sum of what craters have done to one point.
type scar struct{ lift, scorch int64 }

func (s scar) apply(ground Height) Height {
	return ground + Height(min(max(s.lift, -int64(DeepestDig)), int64(highestRim)))
}

// spread is how far from its centre a crater of this radius marks a grid. One that is smaller than
// a cell is drawn a cell wide and shallower, keeping its volume, so no grid can miss it.
func spread(radius, cell fixed.Num) fixed.Num { return max(radius, cell) * 3 / 2 }

// footprint gives the grid points that the crater marks.
func (c Crater) footprint(cell fixed.Num) Rect {
	reach := spread(c.Radius, cell)
	return Rect{
		floorDiv(c.X-reach, cell) + 1, floorDiv(c.Z-reach, cell) + 1,
		floorDiv(c.X+reach, cell) + 1, floorDiv(c.Z+reach, cell) + 1,
	}
}

// mark adds the crater to the scar at a point of its footprint.
func (c Crater) mark(s *scar, column, row int, cell fixed.Num) {
	const rimShare, edge = qOne / 5, qOne * 9 / 4 // edge is the spread squared, in radii
	radius := int64(max(c.Radius, cell) >> qBits)
	east, south := int64(fixed.Num(column)*cell-c.X)/radius, int64(fixed.Num(row)*cell-c.Z)/radius
	squared := (east*east + south*south) >> qBits
	if squared >= edge {
		return
	}
	fade := (edge - squared) << qBits / (edge - qOne)
	lift := mix(-qOne, rimShare, squared)
	if squared > qOne {
		lift = rimShare * fade * fade >> (2 * qBits)
	}
	shrink := int64(c.Radius) / radius
	strength := shrink * shrink >> qBits
	s.lift += int64(HeightOf(c.Depth)) * lift * strength >> (2 * qBits)
	s.scorch += min(fade*fade>>qBits, 2*qOne) * strength * 110 >> (2 * qBits)
}
