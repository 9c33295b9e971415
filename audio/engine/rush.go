package engine

import (
	"math"

	"voxelstrike/audio/synth"
)

// inaudible is a gain at which a source is not worth making.
const inaudible = 1e-4

// resonator is a pair of poles in the coupled form, which is stable however it is swept. Above its peak it falls by 12 dB
// an octave.
type resonator struct{ re, im float32 }

// tuning is where a resonator's poles are. Noise that is multiplied by scale comes out with an RMS of about 1.
type tuning struct{ cos, sin, scale float32 }

func (m *moment) tune(hz, q float32) tuning {
	const quarter = 1 << 30
	turn := min(m.turn(max(hz, lowestHz)), highestTurn)
	loss := math.Pi * turn / q
	radius := 1 / (1 + loss + loss*loss/2)
	angle := phaseOf(turn)
	return tuning{radius * (angle + quarter).Sine(), radius * angle.Sine(), sqrt(6 * (1 - radius*radius))}
}

func (r resonator) next(t tuning, x float32) resonator {
	return resonator{t.cos*r.re + (x - t.sin*r.im), t.sin*r.re + t.cos*r.im}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// rushing is how a rush sounds in a chunk.
type rushing struct {
	hz, q, gain float32
	// flutter is the share by which it swells and sinks, flutterHz times a second.
	flutter, flutterHz float32
	// grit is the size of its grains beside the rest, and grainsHz how many there are in a second.
	grit, grainsHz float32
}

// rush is noise round a frequency: turbulence, and with grains in it crackle, gravel or spray.
type rush struct {
	body  resonator
	swell wander
}

func (r *rush) add(out *chunk, m *moment, s rushing) {
	if s.gain < inaudible && r.body.re*r.body.re+r.body.im*r.body.im < inaudible*inaudible {
		return
	}
	t := m.tune(s.hz, s.q)
	gain := hush + s.gain*t.scale*(1+s.flutter*r.swell.next(m, s.flutterHz*m.pitch))
	body, noise, rare := r.body, m.noise, 1-2*m.turn(s.grainsHz)
	for i := range out {
		x := noise.Next()
		if x > rare {
			x = grain(&noise) * s.grit
		}
		body = body.next(t, x*gain)
		out[i] += body.im
	}
	r.body, m.noise = body, noise
}

// grain is the size of one: most are small.
func grain(noise *synth.Noise) float32 {
	x := noise.Next()
	return x * x * x
}
