package main

import (
	"fmt"
	"strconv"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/settings"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

type screenFlags struct {
	Preset  *string `group:"Screen" placeholder:"P" enum:"low,balanced,high,ultra" help:"One of ${enum} (usually tuned to the machine in play, and balanced otherwise)."`
	Scale   *scale  `group:"Screen" placeholder:"S" help:"Render at this share of the size, from 0.5 to 1, and upscale (usually the preset's)."`
	Panini  *amount `group:"Screen" placeholder:"A" help:"Keep round things round in a wide view, from 0 to 1 (usually 0)."`
	Flashes *amount `group:"Screen" placeholder:"A" help:"How much blasts, lightning and hits flash the picture, from 0 to 1 (usually 1)."`
	Shake   *amount `group:"Screen" placeholder:"A" help:"How hard the camera shakes, from 0 to 1 (usually 1)."`
}

func (f screenFlags) override(s *settings.Settings) {
	if f.Preset != nil {
		s.Preset, s.Scale = *f.Preset, 0
	}
	s.Scale, s.Panini = float64(flags.Given(f.Scale, scale(s.Scale))), float64(flags.Given(f.Panini, amount(s.Panini)))
	s.Flashes, s.Shake = float64(flags.Given(f.Flashes, amount(s.Flashes))), float64(flags.Given(f.Shake, amount(s.Shake)))
}

// looks are for the commands that read no settings.
func (f screenFlags) looks() stage.Looks {
	s, looks := settings.Usual(), stage.UsualLooks()
	f.override(&s)
	s.Apply(&looks)
	return looks
}

// Numbers that refuse to be read from outside their ranges.
type (
	scale       float64
	amount      float64
	fieldOfView float64 // in degrees
	samples     int
)

func (s *scale) UnmarshalText(text []byte) error { return readBetween(s, text, scene.LeastScale, 1) }

func (a *amount) UnmarshalText(text []byte) error { return readBetween(a, text, 0, 1) }

func (f *fieldOfView) UnmarshalText(text []byte) error { return readBetween(f, text, 30, 120) }

func (s *samples) UnmarshalText(text []byte) error { return readBetween(s, text, 1, 64) }

func readBetween[T ~float64 | ~int](dst *T, text []byte, low, high float64) error {
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !within(value, low, high) {
		return fmt.Errorf("%q is not a number from %v to %v", text, low, high)
	}
	if *dst = T(value); float64(*dst) != value {
		return fmt.Errorf("%q is not a whole number", text)
	}
	return nil
}
