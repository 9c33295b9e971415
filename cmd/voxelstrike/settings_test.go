package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/meter"
	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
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

func TestBenchTakesTheSizeAndThePresetThatWerePlayed(t *testing.T) {
	folder := t.TempDir()
	played := func(flags ...string) settings.Settings {
		line, _, err := parse(append([]string{"bench", "--settings", folder}, flags...))
		require.NoError(t, err)
		s, err := line.Bench.chosen()
		require.NoError(t, err)
		line.Bench.asPlayed(&s, &game.Output{Renderer: game.CPU})
		return s
	}
	assert.Equal(t, "balanced", played().Preset)

	theirs := hw.Conditions{Machine: "another", GPU: "Card", Kind: hw.Discrete, Power: hw.Mains, Pixels: 1280 * 720, Hz: 144}
	require.NoError(t, tune.Save(store.Folder(folder), hw.Tunings{{Conditions: theirs, Preset: hw.Ultra}}))
	assert.Equal(t, "ultra", played().Preset)
	assert.Equal(t, "high", played("--preset", "high").Preset)

	machine, power := hw.ReadMachine(), hw.ReadPower()
	small, large := machine.Conditions(hw.CPURenderer, power, 1280*720, 60), machine.Conditions(hw.CPURenderer, power, 2560*1600, 60)
	require.NoError(t, tune.Save(store.Folder(folder), hw.Tunings{{Conditions: small, Preset: hw.Balanced}, {Conditions: large, Preset: hw.Low}}))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "settings.toml"), []byte("[display]\nfull_screen = true\nnonsense\n"), 0o400))
	log := meter.OpenLog(folder)
	log.Add(time.Now(), meter.Frame{}, meter.Conditions{Width: 2560, Height: 1600, FullScreen: true})
	log.Close()
	require.NoError(t, os.Remove(filepath.Join(folder, ".lock")))
	s := played()
	assert.Equal(t, "low", s.Preset)
	assert.Equal(t, settings.Size{Width: 2560, Height: 1600}, s.Window)
	left, _ := os.ReadDir(folder)
	assert.Len(t, left, 3, "nothing is written or locked")
}
