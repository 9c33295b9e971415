package heightmap

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// seed is that of all the noise: a map is the same whatever the game's seed.
const seed = 1992

// detail is the roughness that a coarse map is too coarse to hold. It is nothing at the samples and on
// level ground, and grows with the slope.
type detail struct {
	layers []noise.Octave
	most   world.Height // that it adds anywhere
}

// roughness is a layer's height on a slope of 1, as a share of its spacing.
const roughness = q16.One * 16 / 100

func newDetail(heights *plane[uint16], forms *plane[quad]) detail {
	const finestM, coarsestM, mostLayers = 4, 80, 3
	var d detail
	var sumM, steepest int64
	spacingM := min(int64(min(heights.cellX, heights.cellZ).Floor())*6/10, coarsestM)
	for ; spacingM >= finestM && len(d.layers) < mostLayers; spacingM = spacingM * 42 / 100 {
		d.layers, sumM = append(d.layers, noise.NewOctave(seed, uint64(len(d.layers)), spacingM)), sumM+spacingM
	}
	for _, q := range forms.values {
		steepest = max(steepest, int64(q[slopeByte]))
	}
	d.most = lift(sumM*q16.One, formOf(quad{slopeByte: uint8(steepest)}.fine()).slope)
	return d
}

func lift(noiseM, slope int64) world.Height {
	return world.HeightOfQ16(q16.Mul(noiseM, q16.Mul(min(slope, q16.One), roughness)))
}

// at takes how far east and south the place is across its cell of the map, in Q16.
func (d *detail) at(place noise.Place, cell fixed.Num, slope, east, south int64) world.Height {
	if len(d.layers) == 0 || !d.layers[0].Fits(cell) {
		return 0
	}
	var sumM int64
	for i := range d.layers {
		if layer := &d.layers[i]; layer.Fits(cell) {
			sumM += layer.At(place) * layer.SpacingM
		}
	}
	east, south = min(east, q16.One-east), min(south, q16.One-south)
	free := q16.Unit(6 * (east*east + south*south) >> q16.Bits)
	return lift(q16.Mul(sumM, q16.Mul(free, 2*q16.One-free)), slope)
}
