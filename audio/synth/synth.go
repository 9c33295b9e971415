// Package synth is the parts that sounds are made of. Each is a small value that gives a sample at a time, and none
// allocates.
package synth

import (
	"math"

	"voxelstrike/audio"
)

// Noise is white, evenly spread from -1 to 1. Any value is a seed.
type Noise uint64

// Next steps Knuth's linear congruential generator for MMIX, and takes its high bits.
func (n *Noise) Next() float32 {
	*n = *n*6364136223846793005 + 1442695040888963407
	return float32(int32(*n>>32)) * (1.0 / (1 << 31))
}

// Between is evenly spread between two numbers.
func (n *Noise) Between(low, high float32) float32 { return low + (high-low)*(n.Next()+1)/2 }

// Phase is a share of a turn, which wraps by itself.
type Phase uint32

// Step is how far a frequency under the Rate turns in a sample.
func Step(hz float32) Phase { return Phase(int64(hz * (1 << 32 / float32(audio.Rate)))) }

const sineBits = 10

var sines = func() (table [1<<sineBits + 1]float32) {
	for i := range table {
		table[i] = float32(math.Sin(2 * math.Pi * float64(i) / (1 << sineBits)))
	}
	return table
}()

// Sine is right to 100 dB.
func (p Phase) Sine() float32 {
	const rest = 32 - sineBits
	i := p >> rest
	return sines[i] + (sines[i+1]-sines[i])*float32(p&(1<<rest-1))*(1.0/(1<<rest))
}

// Share is from 0 up to 1.
func (p Phase) Share() float32 { return float32(p>>8) * (1.0 / (1 << 24)) }

// Decay is what to multiply by in each sample, to fall by a factor of e in some seconds.
func Decay(seconds float32) float32 { return float32(math.Exp(-1 / float64(seconds*audio.Rate))) }

// Saturate is nearly straight for small samples and never passes 1: a Padé approximant of tanh.
func Saturate(x float32) float32 {
	if x > 3 {
		return 1
	} else if x < -3 {
		return -1
	}
	return x * (27 + x*x) / (27 + 9*x*x)
}
