// Package engine synthesises the running of machines. An [Engine] is the sum of a few parts, such as a [Rotor] and a
// [Turbine], and each part is made of three sources: beats, tones and rushes.
//
// A drive's Load is 0 only when the fuel is cut: an engine that ticks over has [IdleLoad].
package engine

import (
	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

// IdleLoad is the least Load of an engine that is running.
const IdleLoad = 0.1

const (
	// rate is that at which parts are made. An engine has little above 10 kHz, so half of the mixer's halves the work.
	rate = audio.Rate / 2
	// Parts follow the drive once in a chunk. That is so whatever Render is asked for, so the size of a block cannot be heard.
	chunkSamples = 64
	chunkSec     = float32(chunkSamples) / rate
)

type chunk [chunkSamples]float32

// Part is the recipe of something that sounds. It holds no state, so engines may share it.
type Part interface{ start() layer }

// layer adds a part's next chunk to out.
type layer func(out *chunk, m *moment)

// Engine is an [audio.Drone]. It fades in from silence at the first drive that it is given, and never passes full scale.
type Engine struct {
	layers []layer
	now    moment
	sum    chunk
	outlet outlet
	ready  []float32
}

// New makes an engine. Two of different seeds sound alike, and never in step.
func New(seed uint64, parts ...Part) *Engine {
	e := &Engine{layers: make([]layer, len(parts)), now: moment{noise: synth.Noise(seed)}}
	for i, part := range parts {
		e.layers[i] = part.start()
	}
	return e
}

// Render implements [audio.Drone]. A drive or a pitch that is out of range counts as the nearest that is not.
func (e *Engine) Render(out []float32, drive audio.Drive, pitch float32) {
	for len(out) > 0 {
		if len(e.ready) == 0 {
			e.now.follow(drive, pitch)
			e.sum = chunk{}
			for _, add := range e.layers {
				add(&e.sum, &e.now)
			}
			e.ready = e.outlet.finish(&e.sum)
			e.now.begun = true
		}
		n := copy(out, e.ready)
		out, e.ready = out[n:], e.ready[n:]
	}
}
