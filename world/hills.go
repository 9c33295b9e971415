package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// Hills is plain fractal noise, with about 180 m of relief in any square of 4 km. The march is
// measured on it, so its heights must stay as they are.
type Hills struct {
	layers  [9]noise.Octave
	painter *Painter
	seed    uint64
}

// NewHills returns the endless rolling hills of a seed.
func NewHills(seed uint64) *Hills {
	h := &Hills{painter: NewPainter(Temperate()), seed: seed}
	noise.Fill(h.layers[:], seed, 0, 800)
	return h
}

// Sample gives grass, with woods in the hollows.
func (h *Hills) Sample(x, z, cell fixed.Num) Sample {
	const meanM, woodLayers = 170, 4
	p := noise.PlaceOf(x, z)
	var sumM, hollow, mottle int64
	for i := range h.layers {
		if layer := &h.layers[i]; layer.Fits(cell) {
			value := layer.At(p)
			if sumM += value * layer.SpacingM; i < woodLayers {
				hollow -= value / 2
			} else {
				mottle += value / 2
			}
		}
	}
	heightM := meanM*q16.One + q16.Mul(sumM, q16.Percent(18))
	s := Sample{Ground: HeightOfQ16(heightM), Water: Dry}
	h.painter.Cover(&s, &Conditions{
		Altitude: heightM, Ashore: meanM * q16.One, Wet: q16.Percent(60) + hollow/2, Woods: hollow - q16.Percent(10),
		Mottle: mottle, Dice: noise.Dice(h.seed, p.X, p.Z),
	})
	return s
}

// Peak is the highest of nine coarse samples, and a margin for what lies between them.
func (h *Hills) Peak(x, z fixed.Num) Height {
	const half, margin = BlockM / 2 * fixed.One, 8 * Metre
	top := h.Floor()
	for i := range fixed.Num(9) {
		top = max(top, h.Sample(x+i%3*half, z+i/3*half, half).Ground)
	}
	return top + margin
}

// NewSurveyor needs no memory.
func (h *Hills) NewSurveyor() Surveyor { return Pointwise(h) }

// Floor is below the deepest hollow.
func (*Hills) Floor() Height { return -120 * Metre }

// Start is the origin.
func (*Hills) Start() (x, z fixed.Num) { return 0, 0 }
