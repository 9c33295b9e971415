package engine

import (
	"math"

	"voxelstrike/audio/synth"
)

const (
	// Below lowestHz a speaker only flaps.
	lowestHz  = 22
	fadeInSec = 0.03
	// headroom keeps what the interpolator overshoots by under full scale.
	headroom = 0.64
	taps     = 10
)

// outlet turns the sum of the parts into the mixer's samples.
type outlet struct {
	offset, fade float32
	// recent is the end of the chunk before, and then this one.
	recent  [taps - 1 + chunkSamples]float32
	doubled [2 * chunkSamples]float32
}

// finish takes out any offset, rounds off the peaks and doubles the rate. What it returns is good until the next call.
func (o *outlet) finish(sum *chunk) []float32 {
	const share = 2 * math.Pi * lowestHz / rate
	copy(o.recent[:], o.recent[chunkSamples:])
	offset, fade := o.offset+hush, o.fade
	o.fade = min(fade+chunkSec/fadeInSec, 1)
	rise := (o.fade - fade) / chunkSamples
	for i, x := range sum {
		offset, fade = offset*(1-share)+x*share, fade+rise
		o.recent[taps-1+i] = headroom * synth.Saturate((x-offset)*fade)
	}
	o.offset = offset
	for i := range chunkSamples {
		// Lagrange's interpolation, half way between ten points.
		x := (*[taps]float32)(o.recent[i:])
		o.doubled[2*i] = x[4]
		o.doubled[2*i+1] = 39690.0/65536*(x[4]+x[5]) - 8820.0/65536*(x[3]+x[6]) + 2268.0/65536*(x[2]+x[7]) -
			405.0/65536*(x[1]+x[8]) + 35.0/65536*(x[0]+x[9])
	}
	return o.doubled[:]
}
