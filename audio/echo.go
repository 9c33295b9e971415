package audio

const (
	// The lengths of the echo's delays are powers of two, so that they wrap by a mask.
	echoLength, scatterLength = 1 << 15, 1 << 11
	// echoKept is the share of the sound that goes round again: it dies by 60 dB in about two and a half seconds.
	echoKept = 0.5
	// echoPole dulls each return, from about 1.7 kHz.
	echoPole    = 0.8
	echoGain    = 0.3
	scatterGain = 0.62
)

// The delays in samples, all prime: of slopes 17 to 70 m away, and of their roughness.
var (
	echoDelays    = [4]uint32{4903, 8111, 12959, 19553}
	scatterDelays = [3]uint32{331, 883, 1733}
)

// echo is open country: a few dull, scattered returns. It is Schroeder's all-pass filters before a feedback network of four
// delays, which a Hadamard matrix mixes.
type echo struct {
	scatter [len(scatterDelays)][scatterLength]float32
	lines   [len(echoDelays)][echoLength]float32
	dulled  [len(echoDelays)]float32
	at      uint32
}

// render adds to a bus's ears the echo of what it was sent.
func (e *echo) render(b *bus) {
	for n, delay := range scatterDelays {
		line := &e.scatter[n]
		for i, x := range &b.echo {
			at := e.at + uint32(i)
			old := line[(at-delay)%scatterLength]
			x += scatterGain*old + hush
			line[at%scatterLength], b.echo[i] = x, old-scatterGain*x
		}
	}
	p, q, r, s := e.dulled[0], e.dulled[1], e.dulled[2], e.dulled[3]
	for i, x := range &b.echo {
		const fresh, turn = 1 - echoPole, echoKept / 2
		at := e.at + uint32(i)
		p = echoPole*p + fresh*e.lines[0][(at-echoDelays[0])%echoLength]
		q = echoPole*q + fresh*e.lines[1][(at-echoDelays[1])%echoLength]
		r = echoPole*r + fresh*e.lines[2][(at-echoDelays[2])%echoLength]
		s = echoPole*s + fresh*e.lines[3][(at-echoDelays[3])%echoLength]
		b.ears[0][i] += echoGain * (p + 0.7*s)
		b.ears[1][i] += echoGain * (q + 0.7*r)
		at %= echoLength
		e.lines[0][at], e.lines[1][at] = x+turn*(p+q+r+s), x+turn*(p-q+r-s)
		e.lines[2][at], e.lines[3][at] = x+turn*(p+q-r-s), x+turn*(p-q-r+s)
	}
	e.dulled = [4]float32{p, q, r, s}
	e.at += blockLength
}
