// Package effect makes every sound that has an end, and the weather. Each is built in layers from plain numbers, such as a
// calibre. The same numbers always give the same sound, and another seed gives another take of it.
//
// Every clip peaks at [Peak], has no DC, and begins and ends at rest. How loud it is played is for the caller to say.
package effect

import (
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

// Peak is the greatest sample of every clip.
const Peak = 0.9

// lifetimes is how many times a layer falls by a factor of e before it is dropped, which is by 61 dB.
const lifetimes = 7

// take is a clip being made. Its layers are given their times in seconds and their pitches in Hz as they are at a scale
// of 1. At a scale of 2 the very same wave is twice as long and an octave lower, as by Hopkinson's law a larger blast is.
type take struct {
	out   []float32
	scale float32
	luck  synth.Noise
}

func newTake(seconds, scale float32, seed int) *take {
	const goldenRatio = 0x9e3779b97f4a7c15 // spreads small seeds over all the bits
	return &take{make([]float32, audio.Samples(float64(seconds*scale))), scale, synth.Noise(uint64(seed+1) * goldenRatio)}
}

// scaleOf is how a sound's scale grows with a size, as a power of its ratio to the usual one. It is from 1/8 to 12.
func scaleOf(size, usual, power float32) float32 {
	return min(max(float32(math.Pow(float64(max(size, 0)/usual), float64(power))), 1.0/8), 12)
}

func (t *take) samples(seconds float32) int { return int(seconds * t.scale * audio.Rate) }

// span is as much of a stretch of time as the clip has.
func (t *take) span(at, seconds float32) []float32 {
	rest := t.out[min(t.samples(at), len(t.out)):]
	return rest[:min(t.samples(seconds), len(rest))]
}

// keen is a pitch that falls only as the root of the scale. A great blast is made of small eddies and pieces too, without
// which it would sound as if from behind a wall.
func (t *take) keen(hz float32) float32 { return hz * float32(math.Sqrt(float64(t.scale))) }

// fine is a layer whose pitches are keen, and whose times shrink to match, so that at any scale it is still the same wave.
func (t *take) fine(l layer) layer {
	root := t.keen(1)
	l.hz, l.toHz, l.roughHz = l.hz*root, l.toHz*root, l.roughHz*root
	l.rise, l.hold, l.decay, l.glide = l.rise/root, l.hold/root, l.decay/root, l.glide/root
	return l
}

// about is within a tenth of a number.
func (t *take) about(x float32) float32 { return x * t.luck.Between(0.9, 1.1) }

// scatter drops pieces over a time. They come thickest and strongest, at a strength of 1, at its start.
func (t *take) scatter(count int, at, seconds float32, piece func(at, strength float32)) {
	for range count {
		late, size := t.luck.Between(0, 1), t.luck.Between(0.4, 1)
		piece(at+seconds*late*(0.3+0.7*late), size*size*(1-0.85*late))
	}
}

// clip ends a take. At a drive of 1 its peaks are rounded, and at 3 they are crushed, as a loud sound overloads the ear.
// That also gives its bass the harmonics by which a small speaker suggests it.
func (t *take) clip(drive float32) audio.Clip {
	const lowestHz, riseSamples, fadeShare = 24, 12, 0.25
	var rumble synth.Filter
	rumble.Tune(lowestHz, math.Sqrt2/2)
	out, gain := t.out, drive/peakOf(t.out)
	fade := 1 / (fadeShare * float32(len(out)))
	var sum float64
	for i, x := range out {
		x = rumble.High(synth.Saturate(x * gain))
		if i < riseSamples {
			x *= float32(i) / riseSamples
		} else if left := float32(len(out)-1-i) * fade; left < 1 {
			x *= left * left * (3 - 2*left)
		}
		out[i], sum = x, sum+float64(x)
	}
	// What DC is left is taken out as an arch, which leaves both ends at rest.
	arch, step := float32(6*sum/float64(len(out))), 1/float32(len(out)-1)
	for i := range out {
		along := float32(i) * step
		out[i] -= arch * along * (1 - along)
	}
	gain = Peak / peakOf(out)
	for i := range out {
		out[i] *= gain
	}
	return out
}

func peakOf(samples []float32) float32 {
	var squared float32
	for _, x := range samples {
		if x*x > squared {
			squared = x * x
		}
	}
	return float32(math.Sqrt(float64(squared)))
}
