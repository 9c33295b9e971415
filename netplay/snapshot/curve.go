package snapshot

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
)

// weaves[i] keeps every other run of 2^i bits.
var weaves = [...]uint64{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0xffffffff}

// alongCurve interleaves the bits of a place's column and row on the grid of craters.
func alongCurve(east, south fixed.Metres) uint64 {
	spaced := func(metres fixed.Metres) uint64 {
		n := uint64(uint32(metres / world.CraterGrid))
		for i := len(weaves) - 2; i >= 0; i-- {
			n = (n | n<<(1<<i)) & weaves[i]
		}
		return n
	}
	return spaced(east) | spaced(south)<<1
}

func placeOnCurve(along uint64) (east, south fixed.Metres) {
	gathered := func(n uint64) fixed.Metres {
		n &= weaves[0]
		for i := range len(weaves) - 1 {
			n = (n | n>>(1<<i)) & weaves[i+1]
		}
		return fixed.Metres(n) * world.CraterGrid
	}
	return gathered(along), gathered(along >> 1)
}

// stop is how far along the curve the edit with an index lies.
type stop struct {
	along uint64
	edit  int
}

// sorted is a stable radix sort, since a server has no time in a tick for comparing. It spoils its argument.
func sorted(stops []stop) []stop {
	const digitBits, digits = 12, 1 << 12
	var used uint64
	for _, s := range stops {
		used |= s.along
	}
	spare := make([]stop, len(stops))
	for shift := 0; used>>shift != 0; shift += digitBits {
		var next [digits + 1]int32
		for _, s := range stops {
			next[s.along>>shift%digits+1]++
		}
		for digit := range digits {
			next[digit+1] += next[digit]
		}
		for _, s := range stops {
			at := &next[s.along>>shift%digits]
			spare[*at] = s
			*at++
		}
		stops, spare = spare, stops
	}
	return stops
}
