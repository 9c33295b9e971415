package audio

// block is what is mixed at once. Its hottest loops are here in Go, and in block_amd64.s four samples at a time.
type block [blockLength]float32

// add mixes in another block, at a gain that ramps.
func (b *block) add(other *block, from, to float32) {
	addRamp(b, other, from, (to-from)*(1.0/blockLength))
}

// power is the mean square.
func (b *block) power() float32 { return sumSquares(b) * (1.0 / blockLength) }

// sane is false for NaN, and for what is 60 dB over full scale.
func (b *block) sane() bool { return b.power() < 1e6 }

// powers is a filter's pole, to the powers 1 to 4.
type powers [4]float32

func powersOf(pole float32) powers {
	return powers{pole, pole * pole, pole * pole * pole, pole * pole * pole * pole}
}

// smoothing is what three one-pole filters in a row hold.
type smoothing [3]float32

// plainSmooth takes b through two filters, and that through a third into shaded. An offset of 1e-12 keeps them all out of the
// denormal numbers.
func plainSmooth(b, shaded *block, held *smoothing, dull, shade *powers) {
	p, q := dull[0], shade[0]
	first, second, third := held[0], held[1], held[2]
	for i, x := range b {
		first = p*first + (1-p)*(x+1e-12)
		second = p*second + (1-p)*first
		third = q*third + (1-q)*second
		b[i], shaded[i] = second, third
	}
	*held = smoothing{first, second, third}
}

func plainAddRamp(sum, other *block, gain, step float32) {
	for i, x := range other {
		sum[i] += x * (gain + step*float32(i+1))
	}
}

func plainSumSquares(b *block) (sum float32) {
	for _, x := range b {
		sum += x * x
	}
	return sum
}

// plainResample must be given every sample that its last taps reach.
func plainResample(out *block, k *kernel, from []float32, at, step cursor) {
	for i := range out {
		x, w := (*[taps]float32)(from[at.sample():]), &k[uint32(at)>>(cursorBits-phaseBits)]
		out[i] = (x[0]*w[0] + x[1]*w[1] + x[2]*w[2] + x[3]*w[3]) + (x[4]*w[4] + x[5]*w[5] + x[6]*w[6] + x[7]*w[7])
		at += step
	}
}
