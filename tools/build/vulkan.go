package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// Drivers and layers announce themselves to the Vulkan loader by manifest files. These checks look
// where it looks. Whether a driver finds a device is for the game and its tests to say.

func hasVulkanDriver(m machine) bool {
	if m.windows {
		// Graphics drivers bring the loader with them.
		return m.hasFile(filepath.Join(m.getenv("SystemRoot"), "System32", "vulkan-1.dll"))
	}
	named := m.pathList("VK_DRIVER_FILES", "VK_ADD_DRIVER_FILES", "VK_ICD_FILENAMES")
	return slices.ContainsFunc(named, m.hasFile) || m.hasFileIn(m.dataDirs(), "vulkan/icd.d/*.json")
}

func hasValidationLayer(m machine) bool {
	const manifest = "VkLayer_khronos_validation.json"
	if m.hasFileIn(m.pathList("VK_LAYER_PATH", "VK_ADD_LAYER_PATH"), manifest) {
		return true
	}
	if m.windows {
		return m.hasFileIn(m.pathList("VULKAN_SDK"), "Bin/"+manifest)
	}
	return m.hasFileIn(m.dataDirs(), "vulkan/explicit_layer.d/"+manifest)
}

// dataDirs lists the folders whose "vulkan" folder the loader reads on Linux.
func (m machine) dataDirs() []string {
	home := m.getenv("HOME")
	return strings.Split(strings.Join([]string{
		cmp.Or(m.getenv("XDG_CONFIG_HOME"), home+"/.config"),
		cmp.Or(m.getenv("XDG_CONFIG_DIRS"), "/etc/xdg"),
		"/etc",
		cmp.Or(m.getenv("XDG_DATA_HOME"), home+"/.local/share"),
		cmp.Or(m.getenv("XDG_DATA_DIRS"), "/usr/local/share:/usr/share"),
	}, ":"), ":")
}

// pathList returns every path that the given environment variables list.
func (m machine) pathList(variables ...string) []string {
	var paths []string
	for _, variable := range variables {
		paths = append(paths, filepath.SplitList(m.getenv(variable))...)
	}
	return paths
}

func (m machine) hasFileIn(dirs []string, pattern string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return m.hasFile(filepath.Join(dir, pattern)) })
}
