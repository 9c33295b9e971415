package settings

import (
	"slices"
	"strings"
	"unicode"

	"voxelstrike/game/store"
	"voxelstrike/hw"
	"voxelstrike/scene"
)

const (
	// Auto leaves the preset or the GPU to the game.
	Auto = "auto"
	// CPU is the GPU of a player who wants the CPU renderer.
	CPU = "cpu"
)

var presets = scene.Presets()

// ChosenPreset gives the preset that the player has set by hand, or balanced if they have set none.
func (s *Settings) ChosenPreset() (preset hw.Preset, byHand bool) {
	if i := slices.IndexFunc(presets, func(p scene.Preset) bool { return p.Key == s.Preset }); i >= 0 {
		return hw.Preset(i), true
	}
	return hw.Balanced, false
}

// preset is Auto or one of the presets.
type preset struct{ choice }

func newPreset() preset {
	names := []string{Auto}
	for _, p := range presets {
		names = append(names, p.Key)
	}
	return preset{choice{names, func(s *Settings) int { return max(slices.Index(names, s.Preset), 0) }, func(s *Settings, i int) { s.Preset = names[i] }}}
}

// read takes version 1's balanced for Auto: the game wrote it there for every player who chose nothing.
func (p preset) read(s *Settings, e store.Entry) error {
	if e.Version == 1 && word(e) == presets[hw.Balanced].Key {
		s.Preset = Auto
		return nil
	}
	return p.choice.read(s, e)
}

// device is a GPU by name. It need not be there just now, as an external one may not be.
type device struct{}

func (d device) read(s *Settings, e store.Entry) error {
	const longest = 256 // as Vulkan has it
	switch name := word(e); {
	case name == "" || len(name) > longest || strings.ContainsFunc(name, unicode.IsControl):
		return mustBe(d)
	case name == Auto || name == CPU:
		s.GPU = name
	default:
		s.GPU = strings.TrimSpace(e.Words[0])
	}
	return nil
}

func (device) toml(s *Settings) string { return store.Quoted(s.GPU) }

func (device) allowed() string { return `"auto", "cpu", or a name that ` + "`voxelstrike probe` gives" }
