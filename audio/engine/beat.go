package engine

// leastWidth, in samples, keeps a pulse's spectrum 50 dB down at half of the rate.
const leastWidth = 3

// beating is how a beat sounds in a chunk.
type beating struct {
	// hz is the pulses in a second. Each has a height of gain, and is at its height widthSec from its middle.
	hz, gain, widthSec float32
	// crack is the height of a pulse within each, which is a sixth as wide and has no bass: it is what a small speaker plays.
	crack float32
	// accents are the strengths of the pulses of one cycle, and rough the share by which each differs by chance.
	accents []float32
	rough   float32
	// misses is the share of pulses that fail.
	misses float32
	// Each pulse lets out a puff of noise round puffHz, which dies away in puffSec.
	puff, puffHz, puffQ, puffSec float32
}

// beat is a train of pulses: blades that pass, cylinders that fire or links that strike. Each is the odd Lorentzian
// x/(x²+w²), whose harmonics fall away exponentially, as a rotor's do, with a crack of x/(x²+w²)² in it. It is tapered to
// nothing half way to the next, and only there does its shape change.
type beat struct {
	// at runs from -1 to 1 through a pulse.
	at    float32
	count int
	shape pulse
	air   float32
	body  resonator
}

// pulse has the squares of its two widths, and what to multiply each term by.
type pulse struct{ broad, sharp, thump, crack, puff float32 }

func (b *beat) add(out *chunk, m *moment, s *beating) {
	step := 2 * min(m.turn(s.hz), 1.0/16)
	if !m.begun {
		b.at = m.noise.Next()
		b.strike(m, s, step)
	}
	for rest := out[:]; len(rest) > 0; {
		n := len(rest)
		if left := 1 - b.at; left < step*float32(n) {
			n = min(int(left/step)+1, n)
		}
		b.sound(rest[:n], m, s, step)
		if rest = rest[n:]; b.at >= 1 {
			b.at -= 2
			b.strike(m, s, step)
		}
	}
}

// strike shapes the next pulse.
func (b *beat) strike(m *moment, s *beating, step float32) {
	const narrowest, sharpness, misfire = 1e-3, 6, 0.15
	strength := 1 + s.rough*m.noise.Next()
	if b.count++; len(s.accents) > 0 {
		b.count %= len(s.accents)
		strength *= s.accents[b.count]
	}
	if m.noise.Between(0, 1) < s.misses {
		strength *= misfire
	}
	least := max(leastWidth*step, narrowest)
	broad := max(min(2*s.widthSec*s.hz, 0.5), least)
	sharp := max(broad/sharpness, least)
	b.shape = pulse{
		broad: broad * broad, sharp: sharp * sharp,
		thump: strength * s.gain * 2 * broad, crack: strength * s.crack * 3 * sharp * sharp * sharp, puff: strength * broad * broad,
	}
}

// sound adds some samples of one pulse.
func (b *beat) sound(out []float32, m *moment, s *beating, step float32) {
	t, fall := m.tune(s.puffHz, s.puffQ), m.pitch/(s.puffSec*rate)
	p, at, air, body, noise := b.shape, b.at, b.air, b.body, m.noise
	p.puff *= s.puff * t.scale * fall
	keep := 1 - fall
	for i := range out {
		square := at * at
		taper := 1 - square
		taper *= taper
		broad, sharp := taper/(square+p.broad), square+p.sharp
		air = air*keep + (broad*p.puff + hush)
		body = body.next(t, air*noise.Next())
		out[i] += body.im + at*(broad*p.thump+taper*p.crack/(sharp*sharp))
		at += step
	}
	b.at, b.air, b.body, m.noise = at, air, body, noise
}
