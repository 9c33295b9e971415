package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/settings"
)

func TestBenchTakesAPlayersSettingsUnderItsFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("mine.toml", []byte("[picture]\npreset = 'low'\nshake = 0\n[display]\nwindow = '320x180'\n"), 0o600))
	require.NoError(t, os.WriteFile("notes.txt", []byte("Buy milk.\n"), 0o600))
	chosen := func(flags string) (settings.Settings, error) {
		line, _, err := parse(strings.Fields("bench " + flags))
		require.NoError(t, err)
		return line.Bench.chosen()
	}
	want := settings.Usual()
	want.Preset, want.Shake, want.Window = "low", 0, settings.Size{Width: 320, Height: 180}
	s, err := chosen("--settings mine.toml")
	require.NoError(t, err)
	assert.Equal(t, want, s)

	want.Preset, want.Window.Width = "balanced", 640
	s, _ = chosen("--settings mine.toml --preset balanced --size 640x180")
	assert.Equal(t, want, s)

	_, err = chosen("--settings lost.toml")
	assert.ErrorContains(t, err, "no settings at lost.toml")
	_, err = chosen("--settings notes.txt")
	assert.ErrorContains(t, err, "not TOML")
	left, _ := os.ReadDir(".")
	assert.Len(t, left, 2, "nothing is written")
}
