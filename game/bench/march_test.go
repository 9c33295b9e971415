package bench

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/gpu"
)

func TestReadsAPixelStayWithinBudgetAt1080p(t *testing.T) {
	const width, height = 1920, 1080
	options := Options{Seed: 12, GPU: game.Output{Width: width, Height: height, Validate: func(complaint string) { t.Error(complaint) }}}
	for budget, c := range map[float64]course{16: near, 24: far} {
		s, err := c.open(options)
		require.NoError(t, err)
		t.Cleanup(s.Close)
		for _, v := range views[2:] { // the two costliest
			require.NoError(t, s.turnTo(v))
			reads, err := s.gauge.Reads(gpu.Sweep, *s.Camera)
			require.NoError(t, err)
			assert.Greater(t, float64(reads)/(width*height), 2.0, v.name)
			assert.LessOrEqual(t, float64(reads)/(width*height), budget, v.name)
		}
	}
}

func TestAPixelIsWrongByHitOrMissOrByDistance(t *testing.T) {
	truth := []float32{0, 0, 0.2, 100, 100, 100, 100, 100}
	assert.Equal(t, 0.0, WrongShare([]float32{0, 0, 0.6, 101.4, 98.6, 100, 100, 100}, truth))
	assert.Equal(t, 0.5, WrongShare([]float32{0, 0.2, 0, 101.6, 98.4, 100, 100, 100}, truth))
}
