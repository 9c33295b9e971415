package tune

import (
	"slices"
	"strings"

	"voxelstrike/game/settings"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/hw"
)

// Survey is a machine's Vulkan devices, and what Vulkan would make of them.
type Survey struct {
	GPUs []hw.GPU
	// Best is the one that draws if any does. It is hw.CPURenderer if none will do.
	Best hw.GPU
	Why  string
	// Notice says that the one which the player asked for cannot be had.
	Notice string
}

// Look surveys the devices, and opens none. It needs neither a display nor Vulkan.
func Look(options gpu.Options) Survey {
	options.Window, options.Width, options.Height = nil, 1, 1
	found, err := gpu.Survey(options)
	if err != nil {
		found.Chosen, found.Why = -1, err.Error()
	}
	return SurveyOf(found)
}

// SurveyOf is the survey that opened a device.
func SurveyOf(found vulkan.Survey) Survey {
	s := Survey{GPUs: []hw.GPU{}, Best: hw.CPURenderer, Why: found.Why, Notice: found.Notice}
	for _, c := range found.Devices {
		g := hw.GPU{
			Name: c.Name, ID: c.ID, Kind: hw.Kind(c.Kind.String()), Driver: strings.TrimSpace(c.Driver + " " + c.DriverVersion), Vulkan: c.API,
			MemoryMB: c.MemoryBytes >> 20, Lacks: c.Lacks(), Timers: c.Timestamps, Card: hw.Card{Vendor: c.VendorID, Model: c.DeviceID},
		}
		for _, need := range c.Capabilities {
			g.Capabilities = append(g.Capabilities, hw.Capability(need))
		}
		s.GPUs = append(s.GPUs, g)
	}
	if found.Chosen >= 0 {
		s.Best = s.GPUs[found.Chosen]
	}
	return s
}

// Device is the gpu.Options.Device that some settings ask for.
func Device(s *settings.Settings) string {
	if s.GPU == settings.Auto || s.GPU == settings.CPU {
		return ""
	}
	return s.GPU
}

// Setting is how the settings name one of the GPUs.
func (v *Survey) Setting(g hw.GPU) string {
	if slices.ContainsFunc(v.GPUs, func(other hw.GPU) bool { return other.Name == g.Name && other.ID != g.ID }) {
		return g.ID
	}
	return g.Name
}

// Contested reports whether the CPU renderer is to be timed against the best device.
func (v *Survey) Contested(s *settings.Settings) bool {
	return v.Best.Kind == hw.Software && (s.GPU == settings.Auto || v.Notice != "")
}

// Choose says what draws at the start, and why.
func (v *Survey) Choose(m hw.Machine, s *settings.Settings, tunings hw.Tunings) (chosen hw.GPU, why string) {
	if s.GPU == settings.CPU {
		return hw.CPURenderer, "it was asked for"
	}
	if winner, timed := tunings.Faster(m, v.Best); v.Contested(s) && timed && winner == hw.CPU {
		return hw.CPURenderer, "only software is left, and this measured faster than " + v.Best.Name
	} else if v.Contested(s) && timed {
		return v.Best, "only software is left, and this measured faster than the CPU renderer"
	}
	return v.Best, v.Why
}
