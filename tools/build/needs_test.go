package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachVerbAsksOnlyForWhatItUses(t *testing.T) {
	for lacking, want := range map[string][]string{
		"stdlib.h":     {"run", "build", "test", "lint", "package"},
		"GL":           {"run", "build", "test", "lint", "package"},
		driverManifest: {"test"},
		layerManifest:  {"test"},
		"glslc":        {"test", "shaders"},
		"Xvfb":         {"test"},
		"flite":        {"voices"},
		"openbox":      {"test"},
		mingwCompiler:  {"windows", "package"},
		"qemu-aarch64": {"platforms"},
	} {
		var stopped []string
		for _, v := range verbs {
			if linuxWithout(lacking).straying("none do").do(t, v.name) != nil {
				stopped = append(stopped, v.name)
			}
		}
		assert.Equal(t, want, stopped, "without %s", lacking)
	}
}

func TestEveryNeedHasARemedyWhereverItApplies(t *testing.T) {
	for _, v := range verbs {
		for _, n := range v.needs {
			assert.NotContains(t, []string{n.apt, n.dnf, n.pacman}, "", n.name)
			assert.Equal(t, n.linuxOnly, n.onWindows == "", n.name)
		}
	}
}

func TestVulkanIsFoundWhereTheLoaderLooks(t *testing.T) {
	const layer = "/VkLayer_khronos_validation.json"
	for _, c := range []struct {
		found                 func(machine) bool
		windows               bool
		variable, value, file string
	}{
		{hasVulkanDriver, false, "", "", "/etc/vulkan/icd.d/nvidia_icd.json"},
		{hasVulkanDriver, false, "XDG_DATA_DIRS", "/a:/b", "/b/vulkan/icd.d/radeon.json"},
		{hasVulkanDriver, false, "VK_DRIVER_FILES", "/mesa/lvp.json", "/mesa/lvp.json"},
		{hasVulkanDriver, true, "SystemRoot", "/Windows", "/Windows/System32/vulkan-1.dll"},
		{hasValidationLayer, false, "HOME", "/home/a", "/home/a/.local/share/vulkan/explicit_layer.d" + layer},
		{hasValidationLayer, false, "VK_ADD_LAYER_PATH", "/sdk", "/sdk" + layer},
		{hasValidationLayer, true, "VULKAN_SDK", "/sdk", "/sdk/Bin" + layer},
	} {
		f := &fake{windows: c.windows, env: map[string]string{c.variable: c.value}}
		assert.False(t, c.found(f.machine()), "without %s", c.file)
		assert.True(t, c.found(f.with(c.file).machine()), "with %s", c.file)
	}
}

func TestTheRealCompilerTellsWhatIsThere(t *testing.T) {
	m, err := thisMachine()
	require.NoError(t, err)
	assert.True(t, m.canLink([]string{"math.h"}, []string{"m"}))
	assert.False(t, m.canLink([]string{"no/such/header.h"}, nil))
	assert.False(t, m.canLink(nil, []string{"no-such-library"}))
}
