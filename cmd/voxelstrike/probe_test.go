package main

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
)

func probed(t *testing.T) (report tune.Report) {
	text, err := printed(t, "probe", "--json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal([]byte(text), &report))
	return report
}

func TestProbeWritesNothingAndNeedsNoVulkan(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	report := probed(t)
	require.NotEmpty(t, report.GPUs)
	assert.NotEmpty(t, report.GPUs[0].Driver)
	assert.NotEmpty(t, report.GPUs[0].Capabilities)
	assert.Equal(t, tune.Guessed, report.Basis)
	assert.NoDirExists(t, filepath.Join(home, "voxelstrike"))

	t.Setenv("VK_ICD_FILENAMES", filepath.Join(home, "none.json"))
	timed := hw.Tuning{Conditions: report.Conditions(hw.CPURenderer, report.Power, 1280*720, 60), Preset: hw.Low, WorkMS: 12}
	require.NoError(t, tune.Save(store.Folder(filepath.Join(home, "voxelstrike")), hw.Tunings{timed}))
	report = probed(t)
	assert.Empty(t, report.GPUs)
	assert.Equal(t, hw.CPURenderer.Name, report.Chosen)
	assert.Contains(t, report.Why, "no usable Vulkan device")
	assert.Equal(t, "low", report.Preset)
	assert.Equal(t, tune.Measured, report.Basis)
}
