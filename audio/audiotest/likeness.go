package audiotest

import (
	"math/bits"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"

	"voxelstrike/audio"
)

// Likeness is a sound's autocorrelation at each lag, in samples: 1 where it repeats exactly, and near 0 for noise.
func Likeness(samples []float32) []float64 {
	padded := make([]float64, 1<<bits.Len(uint(2*len(samples)-1)))
	for i, x := range samples {
		padded[i] = float64(x)
	}
	fft := fourier.NewFFT(len(padded))
	power := fft.Coefficients(nil, padded)
	for i, c := range power {
		power[i] = c * cmplx.Conj(c)
	}
	sums := fft.Sequence(padded, power)[:len(samples)]
	energy := sums[0] / float64(len(sums))
	for lag := range sums {
		sums[lag] /= energy * float64(len(sums)-lag)
	}
	return sums
}

// BeatHz is the rate, between two, at which a sound best repeats.
func BeatHz(samples []float32, fromHz, toHz float64) float64 {
	first := audio.Samples(1 / toHz)
	lags := Likeness(samples)[first:audio.Samples(1/fromHz)]
	return audio.Rate / float64(first+slices.Index(lags, slices.Max(lags)))
}

// Whitened is the steps from each sample to the next, which lifts the detail by 6 dB an octave.
func Whitened(samples []float32) []float32 {
	steps := make([]float32, len(samples)-1)
	for i := range steps {
		steps[i] = samples[i+1] - samples[i]
	}
	return steps
}
