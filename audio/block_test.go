package audio

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheFastLoopsAgreeWithThePlain(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var w window
		for i := range w {
			w[i] = 2*random.Float32() - 1
		}
		pitch, at := minPitch+(maxPitch-minPitch)*random.Float32(), cursor(random.Uint32())
		step := cursor(pitch * (1 << cursorBits))
		var fast, plain block
		resample(&fast, kernelFor(pitch), w[:], at, step)
		plainResample(&plain, kernelFor(pitch), w[:], at, step)
		var fastShade, plainShade block
		fastHeld, plainHeld := smoothing(w[:]), smoothing(w[:])
		dull, shade := powersOf(random.Float32()), powersOf(random.Float32())
		smooth(&fast, &fastShade, &fastHeld, &dull, &shade)
		plainSmooth(&plain, &plainShade, &plainHeld, &dull, &shade)
		require.InDeltaSlice(t, plainShade[:], fastShade[:], 1e-5)
		require.InDeltaSlice(t, plainHeld[:], fastHeld[:], 1e-5)
		addRamp(&fast, (*block)(w[1:]), w[0], w[1]/blockLength)
		plainAddRamp(&plain, (*block)(w[1:]), w[0], w[1]/blockLength)
		require.InDeltaSlice(t, plain[:], fast[:], 1e-5)
		require.InEpsilon(t, plainSumSquares(&plain), sumSquares(&plain), 1e-5)
	}
}
