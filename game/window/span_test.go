package window

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestTilesShowEachOfTheWindowsPixelsOnceAndNeverFilterPastTheirEdges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const slack = 0.01 // of a pixel
		picture := rapid.IntRange(2, 600).Draw(t, "picture")
		window, texture := rapid.IntRange(picture, 1200).Draw(t, "window"), 64<<rapid.IntRange(0, 4).Draw(t, "texture")
		next := 0
		for s := range spans(picture, window, texture) {
			require.LessOrEqual(t, s.first+s.count, picture)
			from, to := s.inWindow[0]*float32(window), s.inWindow[1]*float32(window)
			for ; float32(next)+0.5 < to; next++ {
				share := (float32(next) + 0.5 - from) / (to - from)
				texel := (s.inTexture[0]+share*(s.inTexture[1]-s.inTexture[0]))*float32(texture) - 0.5
				if texel < -slack || texel > float32(s.count-1)+slack {
					t.Fatalf("pixel %d reads texel %v of %d", next, texel, s.count)
				}
				require.InDelta(t, float64(next*(picture-1))/float64(window-1), float32(s.first)+texel, slack)
			}
		}
		require.Equal(t, window, next)
	})
}
