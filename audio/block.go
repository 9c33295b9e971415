package audio

// block is what is mixed at once. Its loops are the mixer's hottest, and take four samples at a time so that no sum waits for
// the one before.
type block [blockLength]float32

// add mixes in another block, at a gain that ramps.
func (b *block) add(other *block, from, to float32) {
	step := (to - from) * (1.0 / blockLength)
	g0, g1, g2, g3, stride := from+step, from+2*step, from+3*step, from+4*step, 4*step
	for i := 0; i <= blockLength-4; i += 4 {
		b[i] += g0 * other[i]
		b[i+1] += g1 * other[i+1]
		b[i+2] += g2 * other[i+2]
		b[i+3] += g3 * other[i+3]
		g0, g1, g2, g3 = g0+stride, g1+stride, g2+stride, g3+stride
	}
}

// power is the mean square.
func (b *block) power() float32 {
	var sum float32
	for i := 0; i <= blockLength-4; i += 4 {
		sum += (b[i]*b[i] + b[i+1]*b[i+1]) + (b[i+2]*b[i+2] + b[i+3]*b[i+3])
	}
	return sum * (1.0 / blockLength)
}

// sane is false for NaN, and for what is 60 dB over full scale.
func (b *block) sane() bool { return b.power() < 1e6 }

// smoothing is what three one-pole filters in a row hold.
type smoothing [3]float32

// smooth takes b through two filters with the pole p, and that through a third with q into shaded. An offset of 1e-12 keeps
// them all out of the denormal numbers.
func (b *block) smooth(shaded *block, held *smoothing, p, q float32) {
	first, second, third := held[0], held[1], held[2]
	for i := range b {
		first = p*first + (1-p)*(b[i]+1e-12)
		second = p*second + (1-p)*first
		third = q*third + (1-q)*second
		b[i], shaded[i] = second, third
	}
	*held = smoothing{first, second, third}
}

// resample fills b from every sample that its last taps reach.
func (b *block) resample(k *kernel, from []float32, at, step cursor) {
	for i := range b {
		x, w := (*[taps]float32)(from[at.sample():]), &k[uint32(at)>>(cursorBits-phaseBits)]
		b[i] = ((x[0]*w[0] + x[1]*w[1]) + (x[2]*w[2] + x[3]*w[3])) + ((x[4]*w[4] + x[5]*w[5]) + (x[6]*w[6] + x[7]*w[7]))
		at += step
	}
}
