package shell_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/sim/sortie"
)

func TestAMonitorThatIsGoneIsRememberedUntilAnotherIsChosen(t *testing.T) {
	options := straight(t, sortie.Roam)
	require.NoError(t, os.WriteFile(fileOf(options, "settings.toml"), []byte("[display]\nmonitor = 'DELL U2720Q'\nframe_cap = 50\n"), 0o600))
	p := sit(t, options, keyboard)
	turn := func(label string) settings.Settings {
		p.reach(label)
		p.tap(input.KeyRight)
		p.wait(2)
		_, saved, faults := settings.Open(options.Folder)
		assert.Empty(t, faults)
		return saved
	}
	p.pause()
	p.choose("Options", "Display")
	assert.Contains(t, p.item("Monitor").Hint, "not connected")
	assert.False(t, turn("Vsync").VSync)
	saved := turn("Frame cap")
	assert.Equal(t, 60, saved.FrameCap)
	assert.Equal(t, "DELL U2720Q", saved.Monitor)
	assert.Empty(t, turn("Monitor").Monitor)
}

func TestAnOldFileKeepsTheKeyOfTheFrameTimes(t *testing.T) {
	options := usual(t)
	assert.Equal(t, input.Binding{input.KeyF3}, settings.Usual().Tuning.Bindings[input.FrameTimes])
	require.NoError(t, os.WriteFile(fileOf(options, "settings.toml"), []byte("version = 1\n[keys]\nboost = ['F3']\n"), 0o600))
	_, s, faults := settings.Open(options.Folder)
	assert.Empty(t, faults)
	assert.Equal(t, input.Binding{input.KeyF3}, s.Tuning.Bindings[input.Boost])
	assert.Zero(t, s.Tuning.Bindings[input.FrameTimes])
}
