package audio

import "math"

const (
	// earDelay is the samples by which the far ear is late for a sound at the side: half a millisecond.
	earDelay = 24
	// maxTurn is the most that a pan changes in a block. The ears swap parts only while there is no delay between them.
	maxTurn = 0.99 / earDelay
	// panWidth leaves the far ear 10 dB quieter at the side, before its shadow.
	panWidth = 0.82
	// shadowBlur is the head's shadow over the far ear.
	shadowBlur = 1.0 / (2200 * 2200)
)

// bus is a block for each ear, and one for the echo.
type bus struct {
	ears [2]block
	echo block
}

// head takes a voice from mono to two ears.
type head struct {
	gains  [2]float32
	send   float32
	delay  int
	dulled [2]float32
	// shaded is the last that the far ear was sent.
	shaded [earDelay]float32
}

// aim keeps the power the same at every pan, and the middle at a gain of 1 in each ear.
func (h *head) aim(to *hearing, fade float32) {
	gain := to.gain * fade
	h.gains = [2]float32{gain * sqrt(1-panWidth*to.pan), gain * sqrt(1+panWidth*to.pan)}
	h.send = gain * to.echo
	h.delay = min(int(max(to.pan, -to.pan)*earDelay), earDelay)
}

// pole is that of the one-pole filter whose impulse response spreads as far as a blur's. It is 0 for no blur.
func pole(blur float32) float32 {
	const samples = Rate / (2 * math.Pi)
	variance := blur * (samples * samples)
	return 2*variance/(2*variance+1+sqrt(4*variance+1)) + hush
}

// render adds the dry block to a bus, going smoothly from how the last block was heard.
func (h *head) render(s *scratch, to *hearing, fade float32, b *bus) {
	gains, send, delay := h.gains, h.send, h.delay
	h.aim(to, fade)
	h.filter(s, to)
	near, far := 0, 1
	if to.pan > 0 {
		near, far = 1, 0
	}
	b.ears[near].add(&s.dry, gains[near], h.gains[near])
	if h.send+send > 0 {
		b.echo.add(&s.dry, send, h.send)
	}
	if now := (*block)(s.shaded[earDelay-h.delay:]); delay == h.delay {
		b.ears[far].add(now, gains[far], h.gains[far])
	} else {
		b.ears[far].add((*block)(s.shaded[earDelay-delay:]), gains[far], 0)
		b.ears[far].add(now, 0, h.gains[far])
	}
}

// filter dulls the dry block by two poles, and shades it by one more for the far ear.
func (h *head) filter(s *scratch, to *hearing) {
	const floor = 1e-12
	p, q := pole(to.blur), pole(shadowBlur*(to.pan*to.pan+floor))
	first, second, shade := h.dulled[0], h.dulled[1], h.shaded[earDelay-1]
	copy(s.shaded[:], h.shaded[:])
	dry, shaded := &s.dry, (*block)(s.shaded[earDelay:])
	for i := range dry {
		first = p*first + ((1-p)*dry[i] + floor)
		second = p*second + (1-p)*first
		shade = q*shade + (1-q)*second
		dry[i], shaded[i] = second, shade
	}
	h.dulled = [2]float32{first, second}
	copy(h.shaded[:], s.shaded[blockLength:])
}

// add mixes in another block, at a gain that ramps.
func (b *block) add(other *block, from, to float32) {
	step := (to - from) * (1.0 / blockLength)
	g0, g1, g2, g3, stride := from+step, from+2*step, from+3*step, from+4*step, 4*step
	for i := 0; i < blockLength-3; i += 4 {
		b[i] += other[i] * g0
		b[i+1] += other[i+1] * g1
		b[i+2] += other[i+2] * g2
		b[i+3] += other[i+3] * g3
		g0, g1, g2, g3 = g0+stride, g1+stride, g2+stride, g3+stride
	}
}
