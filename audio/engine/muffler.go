package engine

import "math"

// Muffler is a chamber that soaks up about two octaves of the parts before it, round Hz. It gives a machine its own colour.
type Muffler struct{ Hz float32 }

// start takes away what passes a high pass and a low pass of one pole each.
func (f Muffler) start() layer {
	const depth = 0.9
	var heldLow, heldBand float32
	return func(out *chunk, m *moment) {
		angle := 2 * math.Pi * min(m.turn(f.Hz), highestTurn/2)
		share := angle / (1 + angle/2)
		low, band, keep, soak := heldLow+hush, heldBand, 1-share, depth*(2-share)
		for i, x := range out {
			low, band = low*keep+x*share, band*keep+(x-low)*share
			out[i] = x - soak*band
		}
		heldLow, heldBand = low, band
	}
}
