package audio

// Ceiling is the most that a sample of the mix can be: 1 dB under full scale, which leaves room for a device that resamples.
const Ceiling = 0.89

// releaseSeconds is how long the limiter's gain takes to grow by a factor of e.
const releaseSeconds = 0.2

// limiter looks one block ahead. Its gain ramps between two values that are both low enough for the whole block, so it needs
// no clipping.
type limiter struct {
	next [2]block
	// allowed is the most gain that next can bear.
	gain, allowed float32
	out           [blockLength]Stereo
}

// limit takes a block, and gives the one before.
func (l *limiter) limit(in *[2]block) []Stereo {
	// rounding is room for the error of the ramp, and silent is under the last bit of any device.
	const rounding, silent = 0.999, 1e-8
	var square float32
	for i := range blockLength {
		if x := in[0][i] * in[0][i]; x > square {
			square = x
		}
		if x := in[1][i] * in[1][i]; x > square {
			square = x
		}
	}
	allowed := min(1, rounding*Ceiling/(sqrt(square)+hush))
	gain := min(l.gain*(1+blockSeconds/releaseSeconds), l.allowed, allowed)
	for i := range l.out {
		share := float32(i+1) * (1.0 / blockLength)
		g := l.gain*(1-share) + gain*share
		l.out[i] = Stereo{l.next[0][i] * g, l.next[1][i] * g}
	}
	l.next, l.gain, l.allowed = *in, gain, allowed
	if square < silent*silent {
		l.next = [2]block{}
	}
	return l.out[:]
}
