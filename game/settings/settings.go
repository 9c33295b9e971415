// Package settings is all that a player may choose: the options, their limits, and the TOML file that keeps them.
package settings

import (
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// Settings is a plain value, and can be compared. [Options] gives each field's limits.
type Settings struct {
	// Preset is a key of [scene.Presets], or Auto.
	Preset string
	// GPU is a device's name, Auto or CPU.
	GPU string
	// Scale is the render scale; 0 leaves it to the preset and the governor.
	Scale                  float64
	FovDeg                 float64 // vertical
	Panini, Flashes, Shake float64
	UIScale                float64

	Window     Size
	FullScreen bool
	// Monitor is a name, or empty for the one that the window is on.
	Monitor string
	VSync   bool
	// FrameCap is in frames a second, or 0 for none.
	FrameCap int

	// The volumes are from 0 to 1. The last three are shares of the first.
	Master, Effects, Music, Speech float64

	Tuning       input.Tuning
	FullControls bool

	Difficulty sim.Difficulty
	Subtitles  bool
	// Vehicle is the key of the last one chosen.
	Vehicle string
	// Name is what other players see.
	Name string
}

// Size is a window's, in window units.
type Size struct{ Width, Height int }

// Usual is what a new player gets.
func Usual() Settings {
	looks := stage.UsualLooks()
	return Settings{
		Preset: Auto, GPU: Auto, FovDeg: looks.FovDeg, Flashes: float64(looks.Flashes), Shake: float64(looks.Shake), UIScale: 1,
		Master: 0.8, Effects: 1, Music: 0.7, Speech: 1,
		Window: Size{1280, 720}, VSync: true, Tuning: input.UsualTuning(), Subtitles: true, Vehicle: sim.DefaultVehicle, Name: UsualName,
	}
}

// Apply sets the looks that the settings govern, and leaves the hour and the weather. It takes Auto for balanced.
func (s *Settings) Apply(looks *stage.Looks) {
	preset, _ := s.ChosenPreset()
	looks.Quality = presets[preset].Quality
	if s.Scale != 0 {
		looks.Quality.Scale = float32(s.Scale)
	}
	looks.FovDeg, looks.Panini, looks.Flashes, looks.Shake = s.FovDeg, s.Panini, float32(s.Flashes), float32(s.Shake)
}
