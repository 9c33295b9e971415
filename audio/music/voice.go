package music

import (
	"voxelstrike/audio/music/score"
	"voxelstrike/audio/synth"
)

// A patch is an instrument with a pitch: two sawtooths and a sine, through a low-pass filter that follows the envelope.
type patch struct {
	// twin is the second sawtooth's level, and detune how much sharper it is. A twin of -1 in tune makes a square wave.
	twin, detune, sine float32
	// The envelope, in seconds but for the sustain's level. Gate is the share that is held of a note's last beat.
	attack, decay, sustain, release, gate float32
	// The filter's corner, in harmonics of the note, is dull plus bright at the top of a full-force envelope.
	dull, bright, q float32
	// vibrato is a share of the frequency, and duck the share of the level that gives way to a kick.
	vibrato, duck float32
	// Notes sit within spread of pan, by their pitch.
	gain, pan, spread, echo, reverb float32
}

var patches = [score.Kick]patch{
	score.Bass: {
		sine: 0.45, attack: 0.004, decay: 0.11, sustain: 0.62, release: 0.012, gate: 0.85,
		dull: 2, bright: 17, q: 1.3, duck: 0.55, gain: 0.13,
	},
	score.Pad: {
		twin: 0.8, detune: 0.006, attack: 0.16, decay: 1.5, sustain: 0.8, release: 0.11, gate: 0.96,
		dull: 1.5, bright: 6, q: 0.7, vibrato: 0.001, duck: 0.5, gain: 0.045, spread: 0.85, reverb: 0.7,
	},
	score.Arpeggio: {
		twin: -0.7, detune: 0.002, attack: 0.003, decay: 0.09, sustain: 0.15, release: 0.03, gate: 0.9,
		dull: 1.2, bright: 9, q: 1.5, duck: 0.3, gain: 0.065, spread: 0.7, echo: 0.5, reverb: 0.3,
	},
	score.Bell: {
		twin: -0.7, sine: 0.8, attack: 0.005, decay: 0.4, sustain: 0.2, release: 0.09, gate: 1,
		dull: 1.2, bright: 4, q: 0.7, vibrato: 0.002, gain: 0.065, echo: 0.3, reverb: 0.7,
	},
	score.Lead: {
		twin: 0.6, detune: 0.005, sine: 0.2, attack: 0.016, decay: 0.25, sustain: 0.78, release: 0.035, gate: 0.92,
		dull: 1.5, bright: 5.5, q: 1, vibrato: 0.008, duck: 0.1, gain: 0.105, pan: -0.08, echo: 0.3, reverb: 0.45,
	},
	score.Brass: {
		twin: 0.7, detune: 0.004, attack: 0.035, decay: 0.2, sustain: 0.7, release: 0.04, gate: 0.9,
		dull: 1, bright: 9, q: 1.1, vibrato: 0.003, duck: 0.15, gain: 0.06, pan: 0.25, spread: 0.4, echo: 0.1, reverb: 0.6,
	},
}

// A voice plays one note, and is free while it has no patch.
type voice struct {
	patch      *patch
	seat       seat
	hz, force  float32
	main, twin synth.Phase
	filter     synth.Filter
	// age and held are in chunks.
	age, held       int
	envelope, level float32
	decaying        bool
}

func (v *voice) start(n score.Note, stepChunks int, noise *synth.Noise) {
	p := &patches[n.Part]
	// Notes a third or a fourth apart sit well apart.
	side := float32(n.Pitch*2%9)/4 - 1
	*v = voice{
		patch: p, seat: seated(p.gain*(0.3+0.7*n.Force), p.pan+p.spread*side, p.echo, p.reverb),
		hz: hertz(n.Pitch), force: n.Force, held: n.Length*stepChunks - int(float32(min(n.Length, score.StepsPerBeat)*stepChunks)*(1-p.gate)),
		twin: 1 << 31,
	}
	if p.twin > 0 {
		v.twin = synth.Phase(noise.Between(0, 1<<30))
	}
}

func (v *voice) turnEnvelope() {
	switch p := v.patch; {
	case v.age >= v.held:
		if v.envelope *= fade(p.release); v.envelope < inaudible {
			v.envelope, v.patch = 0, nil
		}
	case v.decaying:
		v.envelope = p.sustain + (v.envelope-p.sustain)*fade(p.decay)
	default:
		v.envelope = min(v.envelope+chunkSeconds/p.attack, 1)
		v.decaying = v.envelope == 1
	}
	v.age++
}

func (v *voice) render(b *bus, duck float32) {
	// As a player's does, vibrato grows through a long note.
	const vibratoHz, vibratoOnset, brightestHz = 5.5, 0.5, 6000
	p := v.patch
	v.turnEnvelope()
	wobble := (synth.Step(vibratoHz) * synth.Phase(v.age*chunk)).Sine() * min(float32(v.age)*chunkSeconds/vibratoOnset, 1)
	hz := v.hz * (1 + p.vibrato*wobble)
	v.filter.Tune(min(v.hz*(p.dull+p.bright*v.force*v.envelope*v.envelope), brightestHz), p.q)

	step, twinStep := synth.Step(hz*(1-p.detune/2)), synth.Step(hz*(1+p.detune/2))
	main, twin, level, goal := v.main, v.twin, v.level, v.envelope*(1-p.duck*duck)
	slope := (goal - level) / chunk
	for n := range chunk {
		main, twin, level = main+step, twin+twinStep, level+slope
		x := saw(main, step) + p.twin*saw(twin, twinStep)
		if p.sine != 0 {
			x += p.sine * main.Sine()
		}
		b.add(n, level*v.filter.Low(x), &v.seat)
	}
	v.main, v.twin, v.level = main, twin, goal
}
