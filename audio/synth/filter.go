package synth

import (
	"math"

	"voxelstrike/audio"
)

// hush is added to what a filter holds. It is far below hearing, and keeps a silent filter out of the denormal numbers, which
// are slow.
const hush = 1e-18

// Smoother is a low-pass filter of one pole: 6 dB an octave.
type Smoother struct{ held, share float32 }

// Tune sets its corner, and keeps what it holds.
func (s *Smoother) Tune(hz float32) { s.share = 1 - Decay(1/(2*math.Pi*hz)) }

// Next filters a sample. What it takes away is the high pass.
func (s *Smoother) Next(x float32) float32 {
	s.held += s.share*(x-s.held) + hush
	return s.held
}

// Filter is a state-variable filter with trapezoidal integrators: 12 dB an octave, and stable however it is swept.
type Filter struct{ g, k, a, s1, s2 float32 }

// Tune sets its corner and its resonance, which is flat at a q of 0.707. It keeps what it holds.
func (f *Filter) Tune(hz, q float32) {
	f.g, f.k = float32(math.Tan(math.Pi*min(float64(hz)/audio.Rate, 0.49))), 1/q
	f.a = 1 / (1 + f.g*(f.g+f.k))
}

func (f *Filter) next(x float32) (low, band float32) {
	band = f.a * (f.s1 + f.g*(x-f.s2+hush))
	low = f.s2 + f.g*band
	f.s1, f.s2 = 2*band-f.s1, 2*low-f.s2
	return low, band
}

// Low filters a sample, and gives what is below the corner.
func (f *Filter) Low(x float32) float32 {
	low, _ := f.next(x)
	return low
}

// Band gives what is round it, unchanged at the corner itself.
func (f *Filter) Band(x float32) float32 {
	_, band := f.next(x)
	return f.k * band
}

// High gives what is above it.
func (f *Filter) High(x float32) float32 {
	low, band := f.next(x)
	return x - f.k*band - low
}
