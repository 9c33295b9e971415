package settings_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

func dial(key string) settings.Dial {
	for _, o := range settings.Options() {
		if o.Key == key {
			return o.Dial
		}
	}
	return nil
}

func TestADialShowsEachStep(t *testing.T) {
	s := settings.Usual()
	s.FovDeg, s.Window = 55, settings.Size{Width: 1366, Height: 768}
	steps := func(key string, by ...int) (shown []string) {
		for _, by := range by {
			dial(key).Step(&s, by)
			shown = append(shown, string(dial(key).Append(nil, &s)))
		}
		return shown
	}
	assert.Equal(t, []string{"Auto", "50%", "55%", "50%", "Auto"}, steps("render_scale", -1, 1, 1, -1, -1))
	assert.Equal(t, []string{"56°", "58°"}, steps("field_of_view", 1, 1))
	assert.Equal(t, []string{"100%", "90%"}, steps("shake", 1, -1))
	assert.Equal(t, []string{"Hard", "Easy", "Hard"}, steps("difficulty", 1, 1, -1))
	assert.Equal(t, []string{"1600 x 900", "1280 x 720"}, steps("window", 1, -1))
	assert.Equal(t, []string{"Off", "On"}, steps("subtitles", 1, 1))
}

func TestDialsDoNotAllocate(t *testing.T) {
	s, text := settings.Usual(), make([]byte, 0, 32)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for _, o := range settings.Options() {
			if o.Dial != nil {
				o.Step(&s, 1)
				o.Append(text, &s)
			}
		}
	}))
}

func TestTheSettingsReachTheLooks(t *testing.T) {
	looks, s := stage.UsualLooks(), settings.Usual()
	s.Apply(&looks)
	assert.Equal(t, stage.UsualLooks(), looks)

	s = sample()
	s.Apply(&looks)
	want := stage.UsualLooks()
	want.Quality, want.FovDeg, want.Panini, want.Flashes, want.Shake = scene.Presets()[2].Quality, 54, 0.1, 0.9, 0.9
	want.Quality.Scale = 0.5
	assert.Equal(t, want, looks)
}

func TestTheManualNamesEveryOptionAndKey(t *testing.T) {
	manual, err := os.ReadFile("../../docs/settings.md")
	require.NoError(t, err)
	for _, o := range settings.Options() {
		assert.Contains(t, string(manual), "`"+o.Key+"`")
	}
	for key := input.KeyGrave; key < input.KeyCount; key++ {
		assert.Contains(t, string(manual), "`"+key.String()+"`")
	}
}
