package synth_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/synth"
)

func second(next func() float32) []float32 {
	samples := make([]float32, audio.Rate)
	for i := range samples {
		samples[i] = next()
	}
	return samples
}

func tone(hz float32) func() float32 {
	var phase synth.Phase
	return func() float32 { phase += synth.Step(hz); return phase.Sine() }
}

func TestAToneHasItsPitchAndNoiseHasEvery(t *testing.T) {
	assert.InDelta(t, 440, audiotest.SpectrumOf(second(tone(440))).CentroidHz(), 1)
	white := audiotest.SpectrumOf(second(new(synth.Noise).Next))
	assert.InDelta(t, 0.25, white.Share(0, 6000), 0.02)
	assert.Less(t, white.Distance(audiotest.SpectrumOf(second(new(synth.Noise(7)).Next))), 2.0)
	rapid.Check(t, func(t *rapid.T) {
		phase := synth.Phase(rapid.Uint32().Draw(t, "phase"))
		require.InDelta(t, math.Sin(2*math.Pi*float64(phase)/(1<<32)), phase.Sine(), 1e-5)
	})
}

func TestFiltersPassWhatTheySay(t *testing.T) {
	gain := func(hz float32, through func(*synth.Filter, float32) float32) float64 {
		var f synth.Filter
		f.Tune(1000, math.Sqrt2/2)
		source := tone(hz)
		return math.Sqrt2 * audiotest.RMS(second(func() float32 { return through(&f, source()) }))
	}
	assert.InDeltaSlice(t, []float64{1, 0.707, 0.01}, []float64{gain(100, (*synth.Filter).Low), gain(1000, (*synth.Filter).Low), gain(9000, (*synth.Filter).Low)}, 0.01)
	assert.InDeltaSlice(t, []float64{0.01, 1}, []float64{gain(100, (*synth.Filter).High), gain(9000, (*synth.Filter).High)}, 0.01)
	assert.InDelta(t, 1, gain(1000, (*synth.Filter).Band), 0.01)

	var s synth.Smoother
	s.Tune(1000)
	source := tone(1000)
	assert.InDelta(t, 0.5, audiotest.RMS(second(func() float32 { return s.Next(source()) })), 0.01)
}
