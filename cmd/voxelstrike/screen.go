package main

import (
	"fmt"
	"strconv"

	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

type screenFlags struct {
	Preset  string `group:"Screen" enum:"low,balanced,high,ultra" default:"balanced" help:"One of ${enum} (default: ${default})."`
	Scale   *scale `group:"Screen" placeholder:"S" help:"Render at this share of the size, from 0.5 to 1, and upscale (default: the preset's)."`
	Panini  amount `group:"Screen" placeholder:"A" help:"Keep round things round in a wide view, from 0 to 1 (default: 0)."`
	Flashes amount `group:"Screen" placeholder:"A" default:"1" help:"How much blasts, lightning and hits flash the picture, from 0 to 1 (default: ${default})."`
	Shake   amount `group:"Screen" placeholder:"A" default:"1" help:"How hard the camera shakes, from 0 to 1 (default: ${default})."`
}

func (f screenFlags) apply(looks *stage.Looks) {
	for _, p := range scene.Presets() {
		if p.Key == f.Preset {
			looks.Quality = p.Quality
		}
	}
	if f.Scale != nil {
		looks.Quality.Scale = float32(*f.Scale)
	}
	looks.Panini, looks.Flashes, looks.Shake = float64(f.Panini), float32(f.Flashes), float32(f.Shake)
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
