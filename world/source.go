// Package world turns a recipe and a log of edits into land.
//
// Land answers the simulation's questions about any point, and Windows builds the same land in
// strips for a renderer. Both are functions of the Source and the log alone, in integers, so every
// machine gets the same bytes in any order of asking.
package world

import "voxelstrike/fixed"

// Height is a height above the datum in 1/4096 m.
type Height int32

const (
	heightBits = 12
	// Metre is one metre of Height.
	Metre Height = 1 << heightBits
)

// HeightOf rounds metres down to a Height.
func HeightOf(metres fixed.Num) Height { return Height(metres >> (fixed.FracBits - heightBits)) }

// Metres widens h to the simulation's numbers.
func (h Height) Metres() fixed.Num { return fixed.Num(h) << (fixed.FracBits - heightBits) }

// Sample is untouched land at one point.
type Sample struct {
	Height Height
	Lush   uint8 // 0 is parched and 255 is the deepest green
}

// Source is land before any edit. Its methods are pure, and safe to call from many goroutines.
type Source interface {
	// Sample gives the land at (x, z) for a grid whose points are cell metres apart. It may leave
	// out detail that such a grid cannot hold.
	Sample(x, z, cell fixed.Num) Sample
	// Peak is no lower than any point of the 1 m grid in the square of side BlockM whose
	// north-west corner is (x, z).
	Peak(x, z fixed.Num) Height
	// Floor is no higher than any sample.
	Floor() Height
	// Start is a good place to begin.
	Start() (x, z fixed.Num)
}

// BlockM is the side of the squares that share one upper bound.
const BlockM = 32

// smoothPeak bounds land that has no sudden features, by nine coarse samples and a margin for what
// lies between them.
func smoothPeak(s Source, x, z fixed.Num, margin Height) Height {
	const half = BlockM / 2 * fixed.One
	top := s.Floor()
	for i := range fixed.Num(9) {
		top = max(top, s.Sample(x+i%3*half, z+i/3*half, half).Height)
	}
	return top + margin
}
