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
	gains [2]float32
	send  float32
	delay int
	held  smoothing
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

// pole is that of the one-pole filter whose impulse response spreads as far as a blur's.
func pole(blur float32) float32 {
	// leastPole filters nothing that can be heard, and is not denormal.
	const samples, leastPole = Rate / (2 * math.Pi), 1e-5
	variance := blur * (samples * samples)
	return 2*variance/(2*variance+1+sqrt(4*variance+1)) + leastPole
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
	dull, shade := pole(to.blur), pole(shadowBlur*(to.pan*to.pan+hush))
	copy(s.shaded[:], h.shaded[:])
	s.dry.smooth((*block)(s.shaded[earDelay:]), &h.held, dull, shade)
	copy(h.shaded[:], s.shaded[blockLength:])
}
