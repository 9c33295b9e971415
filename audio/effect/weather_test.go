package effect_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/effect"
)

func listen(a effect.Ambience, seconds float64, load, pitch float32) []float32 {
	out := make([]float32, audio.Samples(seconds))
	a.Drone(1).Render(out, audio.Drive{Load: load}, pitch)
	return out
}

func TestEachAmbienceSoundsItsOwnAndFollowsItsLoad(t *testing.T) {
	all := map[string][]float32{}
	for a := range effect.Ambiences {
		full := listen(a, 7, 1, 1)
		assert.Less(t, audiotest.Peak(listen(a, 1, 0, 1)), 1e-4, a)
		assert.Less(t, 1.8*audiotest.RMS(listen(a, 7, 0.3, 1)), audiotest.RMS(full), a)
		assert.Less(t, audiotest.Peak(full[:48]), 0.05, "%s fades in", a)
		assert.Greater(t, pitchOf(listen(a, 7, 1, 1.5)), 1.2*pitchOf(full), a)
		all[a.String()] = full
	}
	requireApart(t, 2.5, all)
}

func TestAnAmbienceIsTheSameHoweverItIsCutUpAndNeverClips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := effect.Ambience(rapid.IntRange(0, int(effect.Ambiences)-1).Draw(t, "ambience"))
		load, pitch := rapid.Float32Range(-1, 3).Draw(t, "load"), rapid.Float32Range(0.125, 5).Draw(t, "pitch")
		whole := listen(a, 0.2, load, pitch)
		drone, pieces := a.Drone(1), make([]float32, len(whole))
		for piece := range slices.Chunk(pieces, rapid.IntRange(1, 1000).Draw(t, "piece")) {
			drone.Render(piece, audio.Drive{Load: load}, pitch)
		}
		require.True(t, slices.Equal(whole, pieces))
		require.Less(t, audiotest.Peak(whole), 1.0)
	})
}

func TestAnAmbienceAllocatesNothing(t *testing.T) {
	out := make([]float32, 480)
	for a := range effect.Ambiences {
		drone := a.Drone(0)
		assert.Zero(t, testing.AllocsPerRun(20, func() { drone.Render(out, audio.Drive{Load: 1}, 1) }), a)
	}
}
