package music

import (
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/music/score"
	"voxelstrike/audio/synth"
)

// chunkSeconds is the time from one turn of the envelopes to the next.
const chunkSeconds = float32(chunk) / audio.Rate

// inaudible is the level of an envelope at which its voice is freed.
const inaudible = 0.002

type mono [chunk]float32

// A bus sums the band for the ears, and for the room's echo and reverberation.
type bus struct{ left, right, echo, reverb mono }

// A seat is where a sound goes, and how loudly.
type seat struct{ left, right, echo, reverb float32 }

// seated pans with constant power, from -1 at the left to 1 at the right.
func seated(gain, pan, echo, reverb float32) seat {
	right, left := math.Sincos(float64(pan+1) * math.Pi / 4)
	return seat{gain * float32(left), gain * float32(right), gain * echo, gain * reverb}
}

func (b *bus) add(n int, x float32, s *seat) {
	b.left[n] += x * s.left
	b.right[n] += x * s.right
	b.echo[n] += x * s.echo
	b.reverb[n] += x * s.reverb
}

// A band has voices for the densest bar. It never cuts one short, which would click: a note that finds none free is left out.
type band struct {
	voices [32]voice
	drums  [24]drum
	sticks sticks
	room   room
	bus    bus
	// kicked is 1 at a kick and dies away. Duck follows it smoothly, and makes way for the drum.
	kicked, duck float32
	noise        synth.Noise
}

func (b *band) play(n score.Note, stepChunks int) {
	if n.Part >= score.Kick {
		b.strike(n)
		return
	}
	for i := range b.voices {
		if v := &b.voices[i]; v.patch == nil {
			v.start(n, stepChunks, &b.noise)
			return
		}
	}
}

func (b *band) strike(n score.Note) {
	if n.Part == score.Kick {
		b.kicked = n.Force
	}
	for i := range b.drums {
		if d := &b.drums[i]; d.skin == nil {
			d.start(n)
			return
		}
	}
}

func (b *band) render(out *[chunk]audio.Stereo) {
	const duckAttack, duckRelease = 0.005, 0.11 // seconds
	b.duck += (b.kicked - b.duck) * chunkSeconds / duckAttack
	b.kicked = max(b.kicked*(1-chunkSeconds/duckRelease), inaudible)
	b.bus = bus{}
	for i := range b.voices {
		if v := &b.voices[i]; v.patch != nil {
			v.render(&b.bus, b.duck)
		}
	}
	b.sticks.render()
	for i := range b.drums {
		if d := &b.drums[i]; d.skin != nil {
			d.render(&b.bus, &b.sticks)
		}
	}
	b.room.render(&b.bus, out)
}

func hertz(pitch int) float32 { return 440 * float32(math.Exp2(float64(pitch-69)/12)) }

// fade is what is left after a chunk of something that falls by a factor of e in some seconds.
func fade(seconds float32) float32 { return 1 / (1 + chunkSeconds/seconds) }

// saw is a falling sawtooth, with its jump rounded by a polynomial band-limited step (polyBLEP).
func saw(p, step synth.Phase) float32 {
	x := 1 - 2*p.Share()
	if p+step >= 2*step {
		return x
	}
	t := float32(int32(p)) / float32(step)
	if t < 0 {
		return x + (1+t)*(1+t)
	}
	return x - (1-t)*(1-t)
}
