package engine

import (
	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

const (
	mostRevs              = 1.5
	leastPitch, mostPitch = 1.0 / 16, 4
	// hush is far below hearing, and keeps what dies away out of the denormal numbers, which are slow.
	hush = 1e-12
)

// moment is what every part goes by in a chunk: the drive, with no jump in it.
type moment struct {
	revs, load, boost, speed, harm, pitch float32
	ground                                ground
	noise                                 synth.Noise
	// begun is false in the first chunk.
	begun bool
}

func (m *moment) follow(d audio.Drive, pitch float32) {
	m.glide(&m.revs, within(d.Revs, 0, mostRevs), 0.08)
	m.glide(&m.load, within(d.Load, 0, 1), 0.1)
	m.glide(&m.boost, within(d.Boost, 0, 1), 0.08)
	m.glide(&m.speed, within(d.Speed, 0, 1), 0.06)
	m.glide(&m.harm, within(d.Harm, 0, 1), 0.2)
	m.glide(&m.pitch, within(pitch, leastPitch, mostPitch), 0.03)
	m.cross(d.Surface)
}

// glide moves a value towards a goal with a time constant, or straight there in the first chunk, and returns it.
func (m *moment) glide(value *float32, goal, lagSec float32) float32 {
	if m.begun {
		*value += (goal - *value + hush) * (chunkSec / lagSec)
	} else {
		*value = goal
	}
	return *value
}

// lit is 1 while fuel burns.
func (m *moment) lit() float32 { return min(m.load/IdleLoad, 1) }

// turning is 1 for any engine that runs, and falls to nothing as it stops.
func (m *moment) turning() float32 { return min(4*m.revs, 1) }

// turn is the share of a cycle that a frequency is heard to make in a sample.
func (m *moment) turn(hz float32) float32 { return hz * m.pitch * (1.0 / rate) }

// within takes what is not a number as the least.
func within(x, least, most float32) float32 {
	if x > least {
		return min(x, most)
	}
	return least
}

// phaseOf is a share of a turn as a phase.
func phaseOf(turn float32) synth.Phase { return synth.Phase(int64(turn * (1 << 32))) }

// wander drifts between -1 and 1 without a corner, and never repeats. It is what keeps a machine from sounding like a loop.
type wander struct{ from, to, gone float32 }

// next moves it on by a chunk. It heads somewhere new about hz times a second.
func (w *wander) next(m *moment, hz float32) float32 {
	if w.gone += hz * chunkSec; w.gone >= 1 || !m.begun {
		w.from, w.to, w.gone = w.to, m.noise.Next(), 0
	}
	return w.from + (w.to-w.from)*w.gone*w.gone*(3-2*w.gone)
}
