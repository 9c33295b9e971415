//go:build !amd64

package audio

func addRamp(sum, other *block, gain, step float32) { plainAddRamp(sum, other, gain, step) }

func sumSquares(b *block) float32 { return plainSumSquares(b) }

func resample(out *block, k *kernel, from []float32, at, step cursor) {
	plainResample(out, k, from, at, step)
}

func smooth(b, shaded *block, held *smoothing, dull, shade *powers) {
	plainSmooth(b, shaded, held, dull, shade)
}
