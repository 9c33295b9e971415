package settings

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/store"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// Section is a page of the options, and a table of the file.
type Section string

// The sections. Keys has an option for each action; a menu edits those through [input.Bindings.Bind].
const (
	Picture  Section = "picture"
	Display  Section = "display"
	Sound    Section = "sound"
	Controls Section = "controls"
	Game     Section = "game"
	Keys     Section = "keys"
)

// Option is one setting, as the file and a menu know it.
type Option struct {
	Section          Section
	Key, Title, Help string
	// Dial is how a menu changes it. It is nil for the GPU, the keys, the monitor, the vehicle and the name, which have menus of their own.
	Dial
	value value
}

// Dial turns an option. No method allocates.
type Dial interface {
	// Append adds the value to a text, as a menu shows it.
	Append(text []byte, s *Settings) []byte
	// Step goes to the next value with 1, or the one before with -1. A Slider stops at its ends; the rest go round.
	Step(s *Settings, by int)
}

// Slider is a Dial with a range.
type Slider interface {
	// Share is how far along its range the value is, from 0 to 1.
	Share(s *Settings) float64
	SetShare(s *Settings, share float64)
}

// value is an option in the file.
type value interface {
	read(s *Settings, e store.Entry) error
	// toml differs between two Settings only if the option does.
	toml(s *Settings) string
	// allowed describes what read takes.
	allowed() string
}

// Options lists them all, in the order of the menus and the file. The caller must not change it.
func Options() []Option { return options }

var options = append([]Option{
	option(Picture, "preset", "Quality", "View distance, shadows, detail and anti-aliasing. Auto suits them to this machine.", newPreset()),
	option(Picture, "render_scale", "Render scale", "The share of the window's size that is drawn, and then enlarged. Auto lowers it when frames are late.",
		number{field: func(s *Settings) *float64 { return &s.Scale }, low: scene.LeastScale, high: 1, step: 0.05, auto: true}),
	option(Picture, "gpu", "Draw with", "The graphics card that draws the game.", device{}),
	option(Picture, "field_of_view", "Field of view", "In degrees from top to bottom; a wider screen shows more at the sides.",
		number{field: func(s *Settings) *float64 { return &s.FovDeg }, low: 30, high: 120, step: 2, degrees: true}),
	option(Picture, "panini", "Panini projection", "Keeps round things round at the sides of a wide view.",
		share(func(s *Settings) *float64 { return &s.Panini })),
	option(Picture, "flashes", "Flashes", "How much blasts, lightning and hits flash the picture.",
		share(func(s *Settings) *float64 { return &s.Flashes })),
	option(Picture, "shake", "Camera shake", "How hard blasts, hits and firing shake the camera.",
		share(func(s *Settings) *float64 { return &s.Shake })),
	option(Picture, "ui_scale", "Interface size", "The size of the HUD and the menus.",
		number{field: func(s *Settings) *float64 { return &s.UIScale }, low: 0.75, high: canvas.MostScale, step: 0.05}),

	option(Display, "window", "Window size", "The window's size when it does not fill the screen.", windowSize{}),
	option(Display, "full_screen", "Full screen", "Fills the screen with no border, at the screen's own resolution.",
		toggle(func(s *Settings) *bool { return &s.FullScreen })),
	option(Display, MonitorKey, "Monitor", "Where the game is shown. Auto leaves it on the monitor that the window is on.", monitor{}),
	option(Display, "vsync", "Vsync", "Waits for the monitor, so that the picture never tears.", toggle(func(s *Settings) *bool { return &s.VSync })),
	option(Display, "frame_cap", "Frame cap", "The most frames that are drawn in a second. Fewer keep the machine cool and quiet.", frameCap{}),

	option(Sound, "master", "Master volume", "How loud the whole game is.", volume(func(s *Settings) *float64 { return &s.Master })),
	option(Sound, "effects", "Effects", "Engines, weapons, weather, warnings and menus.", volume(func(s *Settings) *float64 { return &s.Effects })),
	option(Sound, "music", "Music", "It follows the fight.", volume(func(s *Settings) *float64 { return &s.Music })),
	option(Sound, "speech", "Speech", "Briefings and calls over the radio.", volume(func(s *Settings) *float64 { return &s.Speech })),

	option(Controls, "mouse_sensitivity", "Mouse sensitivity", "How far the mouse or the trackpad turns the aim.",
		number{field: func(s *Settings) *float64 { return &s.Tuning.MouseSensitivity }, low: 0.05, high: 5, step: 0.05}),
	option(Controls, "invert_mouse", "Invert mouse", "Pushing the mouse forward looks down.",
		toggle(func(s *Settings) *bool { return &s.Tuning.InvertMouse })),
	option(Controls, "stick_sensitivity", "Stick sensitivity", "How fast the right stick and the aiming keys turn the aim.",
		number{field: func(s *Settings) *float64 { return &s.Tuning.StickSensitivity }, low: 0.2, high: 3, step: 0.1}),
	option(Controls, "invert_stick", "Invert stick", "Pushing the right stick forward looks down.",
		toggle(func(s *Settings) *bool { return &s.Tuning.InvertStick })),
	option(Controls, "aim_slowdown", "Aim slowdown", "Slows the stick and the aiming keys over an enemy.",
		toggle(func(s *Settings) *bool { return &s.Tuning.AimSlowdown })),
	option(Controls, "full_controls", "Full controls", "Fly and drive without assistance.",
		toggle(func(s *Settings) *bool { return &s.FullControls })),

	option(Game, "difficulty", "Difficulty", "How sharp the enemy is, and how hard it hits.", choice{
		store.DifficultyNames[:],
		func(s *Settings) int { return int(s.Difficulty - sim.Easy) },
		func(s *Settings, i int) { s.Difficulty = sim.Easy + sim.Difficulty(i) },
	}),
	option(Game, "subtitles", "Subtitles", "Shows what is said over the radio.", toggle(func(s *Settings) *bool { return &s.Subtitles })),
	option(Game, "vehicle", "Vehicle", "The one that you last chose.", vehicle{}),
	option(Game, "name", "Name", "What other players call you in a match.", name{}),
}, keyOptions()...)

func option(section Section, key, title, help string, v value) Option {
	dial, _ := v.(Dial)
	return Option{section, key, title, help, dial, v}
}

func keyOptions() (keys []Option) {
	for action := range input.ActionCount {
		keys = append(keys, option(Keys, action.String(), action.Title(), "", binding(action)))
	}
	return keys
}
