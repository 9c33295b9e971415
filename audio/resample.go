package audio

import "math"

const (
	taps, phaseBits = 8, 9
	cursorBits      = 32
	// A clip is faded in and out over these samples, in case it does not start and end at rest.
	riseLength, fallLength = 16, 128
)

// kernel is a windowed sinc, at each phase between two samples.
type kernel [1 << phaseBits][taps]float32

// kernels cut off lower for a higher pitch, so that what would fold back into hearing is taken out first.
var kernels = [...]struct {
	upToPitch float32
	kernel    *kernel
}{{1.3, newKernel(20000, 5)}, {1.6, newKernel(13000, 5)}, {2, newKernel(9000, 5)}, {maxPitch, newKernel(5000, 4)}}

// newKernel takes the steepness of its window, an exponential of a semicircle, which is all but Kaiser's.
func newKernel(cornerHz, steepness float64) *kernel {
	k := new(kernel)
	for phase := range k {
		var sum float32
		for tap := range taps {
			x := float64(tap-(taps/2-1)) - (float64(phase)+0.5)/float64(len(k))
			k[phase][tap] = float32(math.Sin(2*math.Pi*cornerHz/Rate*x) / x * math.Exp(steepness*math.Sqrt(1-x*x/(taps*taps/4))))
			sum += k[phase][tap]
		}
		for tap := range taps {
			k[phase][tap] /= sum
		}
	}
	return k
}

func kernelFor(pitch float32) *kernel {
	i := 0
	for pitch > kernels[i].upToPitch {
		i++
	}
	return kernels[i].kernel
}

// window has room for the part of a clip that one block is made from.
type window [blockLength*maxPitch + taps + 1]float32

// cursor is a place in a clip, in fixed point.
type cursor uint64

func (c cursor) sample() int { return int(c >> cursorBits) }

// read resamples the next block. It is false once the clip was over before the block began.
func (c *cursor) read(clip Clip, pitch float32, out *block, w *window) bool {
	if c.sample() >= len(clip) {
		*out = block{}
		return false
	}
	step, at := cursor(pitch*(1<<cursorBits)), *c%(1<<cursorBits)
	from := w.cut(clip, c.sample()-(taps/2-1), (at+step*blockLength).sample()+taps)
	*c += step * blockLength
	if pitch == 1 && at == 0 {
		copy(out[:], from[taps/2-1:])
	} else {
		out.resample(kernelFor(pitch), from, at, step)
	}
	return true
}

// cut is some samples of a clip, which is silent beyond its ends. It copies only near those.
func (w *window) cut(clip Clip, first, n int) []float32 {
	if first >= riseLength && first+n <= len(clip)-fallLength {
		return clip[first : first+n]
	}
	clear(w[:n])
	for i := max(first, 0); i < min(first+n, len(clip)); i++ {
		w[i-first] = clip[i] * min(float32(i+1)/riseLength, float32(len(clip)-i)/fallLength, 1)
	}
	return w[:n]
}
