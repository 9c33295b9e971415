package world

import "voxelstrike/fixed"

// hills is plain fractal noise, with about 180 m of relief in any square of 4 km.
type hills struct{ layers [9]octave }

// NewHills returns the endless rolling hills of a seed.
func NewHills(seed uint64) Source {
	h := &hills{}
	newOctaves(h.layers[:], seed, 0, 800)
	return h
}

func (h *hills) Sample(x, z, cell fixed.Num) Sample {
	p := placeOf(x, z)
	var sumM, hollow int64
	for i := range h.layers {
		if layer := &h.layers[i]; layer.fits(cell) {
			value := layer.value(p)
			sumM += value * layer.spacingM
			hollow -= value / 4
		}
	}
	return sampleOf(lowlandM*qOne+sumM*percent(18)>>qBits, hollow)
}

func (h *hills) Peak(x, z fixed.Num) Height { return smoothPeak(h, x, z, 8*Metre) }
func (h *hills) Floor() Height              { return -120 * Metre }
func (h *hills) Start() (x, z fixed.Num)    { return 0, 0 }
