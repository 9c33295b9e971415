package effect

import (
	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

// highestPartialHz is where tones are left out, well before they could alias.
const highestPartialHz = 12000

// tone adds a sine.
func (t *take) tone(l layer) {
	var from synth.Phase
	t.shape(l, func(out []float32, hz, gain, slope float32) {
		if hz > highestPartialHz {
			return
		}
		phase, step := from, synth.Step(hz)
		for i := range out {
			out[i] += gain * phase.Sine()
			phase, gain = phase+step, gain+slope
		}
		from = phase
	})
}

// chord adds the first harmonics of a tone, each weaker than the last, as a motor or a coil has.
func (t *take) chord(l layer, harmonics int) {
	for i := range harmonics {
		n, harmonic := float32(i+1), l
		harmonic.hz, harmonic.toHz, harmonic.gain = l.hz*n, l.toHz*n, l.gain/n
		t.tone(harmonic)
	}
}

// shock adds Friedlander's blast wave, p = (1 - t/T) exp(-t/T): a jump in pressure that lasts for T, then a longer suction.
func (t *take) shock(at, positive, gain float32) {
	step := 1 / (positive * t.scale * audio.Rate)
	out, fall := t.span(at, 2*lifetimes*positive), exp(-step)
	for i := range out {
		out[i] += gain * (1 - float32(i)*step)
		gain *= fall
	}
}

// plateModes are the lowest frequencies of a free plate as ratios, which are no harmonics: so steel clangs.
var plateModes = [...]float32{1, 1.47, 1.83, 2.59, 3.41, 4.56, 5.93, 7.4}

// clang adds a struck plate. Its higher modes die sooner.
func (t *take) clang(at, hz, decay, gain float32) {
	for i, ratio := range plateModes {
		t.tone(layer{
			at: at, hz: hz * ratio * t.luck.Between(0.97, 1.03), decay: decay / (1 + 0.35*float32(i)),
			gain: gain * t.luck.Between(0.5, 1) / (2 + 0.4*float32(i)),
		})
	}
	t.roar(layer{at: at, hz: 4 * hz, decay: decay / 10, gain: gain / 2})
}

// thump adds the dull blow of a weight, which drops in pitch as what it strikes gives way.
func (t *take) thump(at, hz, decay, gain float32) {
	t.tone(layer{at: at, hz: 1.9 * hz, toHz: hz, glide: decay / 3, decay: decay, gain: gain})
	t.roar(layer{at: at, hz: 2.5 * hz, decay: decay * 0.6, gain: gain / 4})
}

// patter adds small dull things coming down, such as soil or splinters.
func (t *take) patter(count int, at, seconds, hz, gain float32) {
	const cycles = 7
	t.scatter(count, at, seconds, func(at, strength float32) {
		pitch := hz * t.luck.Between(0.5, 1.7)
		t.roar(layer{at: at, hz: pitch, decay: cycles / pitch, gain: gain * strength})
	})
}

// clatter adds pieces of metal coming down.
func (t *take) clatter(count int, at, seconds, hz, gain float32) {
	const cycles = 18
	t.scatter(count, at, seconds, func(at, strength float32) {
		pitch := hz * t.luck.Between(0.5, 1.8)
		t.clang(at, pitch, cycles/pitch, gain*strength)
	})
}

// bubbles adds air ringing in water. Each rings at Minnaert's frequency for its size, and rises as it nears the surface.
func (t *take) bubbles(count int, at, seconds, hz, gain float32) {
	const cycles = 9
	t.scatter(count, at, seconds, func(at, strength float32) {
		pitch := hz * t.luck.Between(0.5, 2)
		t.tone(layer{at: at, rise: 0.001, hz: pitch, toHz: 2 * pitch, glide: 5 * cycles / pitch, decay: cycles / pitch, gain: gain * strength})
	})
}

// roll adds what the land sends back of a loud sound: uneven, and duller the later it comes.
func (t *take) roll(hz, decay, gain float32) {
	t.roar(layer{rise: decay / 6, decay: decay, hz: hz, toHz: hz * 0.55, gain: gain, rough: 0.5, roughHz: 2.5 / decay})
	t.roar(t.fine(layer{rise: decay / 12, decay: decay * 0.8, hz: 8 * hz, toHz: 3 * hz, gain: gain * 0.45, rough: 0.5, roughHz: 4 / decay}))
}
