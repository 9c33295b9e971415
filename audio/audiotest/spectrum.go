// Package audiotest measures sounds.
package audiotest

import (
	"math"
	"math/cmplx"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/dsp/window"
	"gonum.org/v1/gonum/floats"

	"voxelstrike/audio"
)

const frame = 8192

// BinHz is the width of each bin of a [Spectrum].
const BinHz = float64(audio.Rate) / frame

// Spectrum is a sound's energy in each bin, from 0 Hz up.
type Spectrum []float64

// SpectrumOf sums Hann windows that overlap by three quarters, so that every sample counts alike, the first included.
func SpectrumOf(samples []float32) Spectrum {
	fft, sum, cut := fourier.NewFFT(frame), make(Spectrum, frame/2+1), make([]float64, frame)
	hann, bins := window.NewValues(window.Hann, frame), make([]complex128, len(sum))
	for start := -frame * 3 / 4; start < len(samples); start += frame / 4 {
		clear(cut)
		for i := max(-start, 0); i < frame && start+i < len(samples); i++ {
			cut[i] = float64(samples[start+i])
		}
		for bin, c := range fft.Coefficients(bins, hann.Transform(cut)) {
			sum[bin] += real(c * cmplx.Conj(c))
		}
	}
	return sum
}

// Share is that of the energy which lies from one frequency up to another.
func (s Spectrum) Share(fromHz, toHz float64) float64 {
	return s.between(fromHz, toHz) / floats.Sum(s)
}

func (s Spectrum) between(fromHz, toHz float64) float64 {
	bin := func(hz float64) int { return min(max(int(math.Ceil(hz/BinHz)), 0), len(s)) }
	return floats.Sum(s[bin(fromHz):bin(max(fromHz, toHz))])
}

// CentroidHz is the mean frequency of the energy.
func (s Spectrum) CentroidHz() float64 {
	var sum float64
	for bin, energy := range s {
		sum += energy * float64(bin) * BinHz
	}
	return sum / floats.Sum(s)
}

// Distance is the root mean square, in dB, of the difference of two spectra's shares in each third of an octave from 25 Hz
// to 16 kHz. Loudness does not count, and nor does what is 50 dB below the whole.
func (s Spectrum) Distance(other Spectrum) float64 {
	const bands, floor = 28, 1e-5
	sum, whole, otherWhole := 0.0, floats.Sum(s), floats.Sum(other)
	for band := range bands {
		from, to := 25*math.Exp2(float64(band)/3), 25*math.Exp2(float64(band+1)/3)
		dB := 10 * math.Log10(max(s.between(from, to)/whole, floor)/max(other.between(from, to)/otherWhole, floor))
		sum += dB * dB
	}
	return math.Sqrt(sum / bands)
}

// RMS is the root mean square of some samples.
func RMS(samples []float32) float64 {
	var sum float64
	for _, x := range samples {
		sum += float64(x) * float64(x)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// Peak is the greatest size of any.
func Peak(samples []float32) (peak float64) {
	for _, x := range samples {
		peak = max(peak, math.Abs(float64(x)))
	}
	return peak
}

// Ears parts a stereo sound.
func Ears(sound []audio.Stereo) (left, right []float32) {
	for _, s := range sound {
		left, right = append(left, s[0]), append(right, s[1])
	}
	return left, right
}
