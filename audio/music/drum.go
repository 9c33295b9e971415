package music

import (
	"voxelstrike/audio/music/score"
	"voxelstrike/audio/synth"
)

// A skin is a drum: a tone that drops to its pitch as the head slackens, and a band of noise. Times are in seconds.
type skin struct {
	// hz is 0 for a drum that takes its note's pitch. Bend is how many times higher it starts.
	hz, bend, bendTime, tone, toneTime float32
	// metal is the share of the noise that rings.
	noiseHz, q, metal, noise, noiseTime float32
	pan, reverb                         float32
}

var skins = [score.Parts]skin{
	score.Kick:    {hz: 52, bend: 3.4, bendTime: 0.016, tone: 0.36, toneTime: 0.07, noiseHz: 2500, q: 0.7, noise: 0.22, noiseTime: 0.005, reverb: 0.03},
	score.Snare:   {hz: 185, bend: 0.5, bendTime: 0.012, tone: 0.22, toneTime: 0.04, noiseHz: 3200, q: 0.55, noise: 0.36, noiseTime: 0.065, pan: -0.05, reverb: 0.4},
	score.Tom:     {bend: 0.7, bendTime: 0.03, tone: 0.22, toneTime: 0.11, noiseHz: 900, q: 0.7, noise: 0.25, noiseTime: 0.02, reverb: 0.35},
	score.Hat:     {noiseHz: 8500, q: 1.5, metal: 0.5, noise: 0.36, noiseTime: 0.018, pan: 0.35, reverb: 0.1},
	score.OpenHat: {noiseHz: 8000, q: 1.5, metal: 0.6, noise: 0.25, noiseTime: 0.07, pan: 0.35, reverb: 0.15},
	score.Cymbal:  {noiseHz: 6000, q: 0.9, metal: 0.5, noise: 0.17, noiseTime: 0.55, pan: -0.35, reverb: 0.5},
}

// sticks are the noise that all the drums draw on: white, and the clang of six sawtooths that share no harmonics.
type sticks struct {
	white, metal mono
	noise        synth.Noise
	phases       [6]synth.Phase
	last         float32
}

var metalHz = [6]float32{317, 431, 587, 701, 853, 1109}

func (s *sticks) render() {
	s.metal = mono{}
	for i, hz := range metalHz {
		phase, step := s.phases[i], synth.Step(hz)
		for n := range s.metal {
			phase += step
			s.metal[n] += saw(phase, step)
		}
		s.phases[i] = phase
	}
	// The difference of samples flattens the sawtooths' spectrum, so that their fundamentals are not heard as a chord.
	for n, x := range s.metal {
		s.white[n], s.metal[n], s.last = s.noise.Next(), x-s.last, x
	}
}

// A drum sounds one stroke, and is free while it has no skin.
type drum struct {
	skin   *skin
	seat   seat
	phase  synth.Phase
	filter synth.Filter
	// ring and hiss are the envelopes of the tone and the noise, and tone and noise the levels last reached.
	hz, bend, ring, hiss, tone, noise float32
}

func (d *drum) start(n score.Note) {
	s := &skins[n.Part]
	*d = drum{skin: s, hz: s.hz, bend: s.bend, ring: 1, hiss: 1}
	pan := s.pan
	if n.Part == score.Tom {
		const middle, width = 47, 30 // semitones
		d.hz, pan = hertz(n.Pitch), float32(middle-n.Pitch)/width
	}
	d.seat = seated(n.Force, pan, 0, s.reverb)
	d.filter.Tune(s.noiseHz*(0.8+0.2*n.Force), s.q)
}

func (d *drum) render(b *bus, from *sticks) {
	s := d.skin
	if max(d.ring, d.hiss) < inaudible {
		d.ring, d.hiss, d.skin = 0, 0, nil
	}
	step, phase, tone, noise := synth.Step(d.hz*(1+d.bend)), d.phase, d.tone, d.noise
	toneSlope, noiseSlope := (d.ring*s.tone-tone)/chunk, (d.hiss*s.noise-noise)/chunk
	// A hard stroke flattens the wave, and the harmonics that this adds carry a kick through a small speaker.
	flatten := d.ring / 4
	for n := range chunk {
		phase, tone, noise = phase+step, tone+toneSlope, noise+noiseSlope
		x := noise * d.filter.Band(from.white[n]+s.metal*(from.metal[n]-from.white[n]))
		if s.tone != 0 {
			x += tone * (phase.Sine() + flatten*(3*phase).Sine())
		}
		b.add(n, x, &d.seat)
	}
	d.phase, d.tone, d.noise = phase, d.ring*s.tone, d.hiss*s.noise
	d.bend, d.ring, d.hiss = die(d.bend, s.bendTime), die(d.ring, s.toneTime), die(d.hiss, s.noiseTime)
}

// die lets an envelope fall for a chunk, and ends it long before it is a denormal number.
func die(level, seconds float32) float32 {
	if level < inaudible/100 || seconds == 0 {
		return 0
	}
	return level * fade(seconds)
}
