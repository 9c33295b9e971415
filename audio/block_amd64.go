package audio

//go:noescape
func addRamp(sum, other *block, gain, step float32)

//go:noescape
func sumSquares(b *block) float32

//go:noescape
func resample(out *block, k *kernel, from []float32, at, step cursor)

//go:noescape
func smooth(b, shaded *block, held *smoothing, dull, shade *powers)
