package settings_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
)

func TestANameComesBackAsItWasChosen(t *testing.T) {
	for chosen, kept := range map[string]string{
		"Zoë Müller": "Zoë Müller", `"a" = [b] #\`: `"a" = [b] #\`, "42": "42", " ": "Pilot", strings.Repeat("Ж", 16): strings.Repeat("Ж", 16),
	} {
		folder := typed(t, "[game]\nname = 'Ada'\n")
		require.NoError(t, change(folder, func(s *settings.Settings) { s.Name = chosen }))
		_, s, faults := settings.Open(folder)
		assert.Empty(t, faults)
		assert.Equal(t, kept, s.Name)
	}
}

func TestABadNameIsNamedAndLeavesTheUsualOne(t *testing.T) {
	for _, bad := range []string{`""`, `"seventeen letters"`, `"a\nb"`, `["a", "b"]`} {
		_, s, faults := settings.Open(typed(t, "[game]\nname = "+bad))
		require.Len(t, faults, 1, bad)
		assert.ErrorContains(t, faults[0], "1 to 16 characters")
		assert.Equal(t, "Pilot", s.Name)
	}
}

func TestAFileFromBeforeMatchesKeepsTheKeysThatTheyUsuallyHave(t *testing.T) {
	old := strings.NewReplacer(`["W", "Up"]`, `["Y", "U"]`, `["S", "Down"]`, `["B", "LeftBracket"]`).Replace(textOf(t, "testdata/version-1", name))
	folder := typed(t, old)
	want := sample()
	keys := &want.Tuning.Bindings
	keys[input.Forward], keys[input.Back] = input.Binding{input.KeyY, input.KeyU}, input.Binding{input.KeyB, input.KeyLeftBracket}
	for _, action := range []input.Action{input.ChatAll, input.ChatTeam, input.Scoreboard, input.WatchPrevious} {
		keys[action] = input.Binding{}
	}
	_, s, faults := settings.Open(folder)
	assert.Empty(t, faults)
	assert.Equal(t, want, s)

	bindChat := func(s *settings.Settings) { s.Tuning.Bindings.Bind(input.ChatAll, 0, input.KeyN) }
	require.NoError(t, change(folder, bindChat))
	bindChat(&want)
	_, s, faults = settings.Open(folder)
	assert.Empty(t, faults)
	assert.Equal(t, want, s)
}
