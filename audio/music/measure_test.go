package music

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/music/score"
	"voxelstrike/audio/synth"
)

func middle(sound []audio.Stereo) []float32 {
	sum := make([]float32, len(sound))
	for n, s := range sound {
		sum[n] = (s[0] + s[1]) / 2
	}
	return sum
}

// hop is the samples in each figure of onsets.
const hop = 240

// onsets is how sharply the level above 2 kHz rises, hop by hop.
func onsets(sound []float32) (rises []float64) {
	var filter synth.Filter
	filter.Tune(2000, 0.7)
	var high [hop]float32
	var before [2]float64
	for ; len(sound) >= hop; sound = sound[hop:] {
		for n := range high {
			high[n] = filter.High(sound[n])
		}
		level := audiotest.RMS(high[:])
		rises, before = append(rises, max(level-max(before[0], before[1]), 0)), [2]float64{level, before[0]}
	}
	return rises
}

// tempoOf is the tempo, from 100 to 170, at which onsets best repeat after 2, 4 and 8 beats.
func tempoOf(rises []float64) (tempo float64) {
	best := 0.0
	for bpm := 100.0; bpm < 170; bpm += 0.1 {
		sum := 0.0
		for _, beats := range []float64{2, 4, 8} {
			lag := int(math.Round(beats * 60 / bpm * audio.Rate / hop))
			for n := lag; n < len(rises); n++ {
				sum += rises[n] * rises[n-lag] / float64(len(rises)-lag)
			}
		}
		if sum > best {
			best, tempo = sum, bpm
		}
	}
	return tempo
}

// chroma is the energy in each pitch class, C first, from 110 Hz to 1.5 kHz.
func chroma(sound []float32) []float64 {
	spectrum, classes := audiotest.SpectrumOf(sound), make([]float64, 12)
	for pitch := 45; pitch < 90; pitch++ {
		hz := 110 * math.Exp2(float64(pitch-45)/12)
		classes[pitch%12] += spectrum.Share(hz/math.Exp2(1.0/24), hz*math.Exp2(1.0/24))
	}
	return classes
}

// tonicOf is the pitch class on which a mode's profile best matches a chromagram. The profile weighs the tonic most, then its
// triad, then the rest of the scale.
func tonicOf(classes []float64, mode score.Mode) (tonic int) {
	best := -1.0
	for class := range 12 {
		profile := make([]float64, 12)
		for degree, weight := range []float64{3, 1, 2, 1, 2, 1, 1} {
			profile[(class+mode[degree])%12] = weight
		}
		if match := stat.Correlation(classes, profile, nil); match > best {
			best, tonic = match, class
		}
	}
	return tonic
}
