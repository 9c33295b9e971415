package studio_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/game/bench"
	"voxelstrike/game/studio"
)

func TestEveryKeyIsItsOwnAndTheFirstOfEachKindIsHeard(t *testing.T) {
	keys, kinds := map[string]bool{}, map[string]bool{}
	for _, s := range studio.Sounds() {
		assert.False(t, keys[s.Key], s.Key)
		assert.Regexp(t, `^[a-z0-9.-]+$`, s.Key)
		kind, _, _ := strings.Cut(s.Key, "-")
		if keys[s.Key] = true; kinds[kind] || bench.Fights[s.Key] != nil {
			continue
		}
		kinds[kind] = true
		sound, err := s.Render(studio.Take{Seconds: 1})
		require.NoError(t, err)
		left, _ := audiotest.Ears(sound)
		assert.LessOrEqual(t, len(sound), audio.Rate, s.Key)
		assert.Greater(t, audiotest.Peak(left), 0.01, s.Key)
	}
}

func TestAWrongKeyGetsASuggestion(t *testing.T) {
	for typed, meant := range map[string]string{"Kestrel": "engine-kestrel", "wepon-rifle": "weapon-rifle", "warr": "war"} {
		_, err := studio.Find(typed)
		assert.ErrorContains(t, err, "did you mean "+meant+"?")
	}
	_, _, err := studio.Live("music-calm", studio.Take{})
	assert.ErrorContains(t, err, "not a fight")
}

func TestAWarIsLoudAndNeverClips(t *testing.T) {
	war, err := studio.Find("war")
	require.NoError(t, err)
	sound, err := war.Render(studio.Take{Seconds: 5, Seed: 1})
	require.NoError(t, err)
	left, right := audiotest.Ears(sound)
	assert.LessOrEqual(t, max(audiotest.Peak(left), audiotest.Peak(right)), float64(audio.Ceiling))
	assert.Greater(t, audiotest.RMS(left), 0.05)
}

func TestALiveFightIsRecordedWhole(t *testing.T) {
	sound, figures, err := studio.Live("jet", studio.Take{Seconds: 0.5, Seed: 1})
	require.NoError(t, err)
	assert.Len(t, sound, audio.Rate/2)
	assert.Positive(t, figures.Peak)
	assert.Zero(t, figures.Clipped)
}
