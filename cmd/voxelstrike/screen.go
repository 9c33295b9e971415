package main

import (
	"fmt"
	"strconv"

	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// scale is a render scale.
type scale float64

func (s *scale) UnmarshalText(text []byte) error {
	return readBetween((*float64)(s), text, scene.LeastScale, 1)
}

func readBetween(dst *float64, text []byte, low, high float64) (err error) {
	if *dst, err = strconv.ParseFloat(string(text), 64); err != nil || !within(*dst, low, high) {
		return fmt.Errorf("%q is not a number from %v to %v", text, low, high)
	}
	return nil
}

type screenFlags struct {
	Preset string `group:"Screen" enum:"low,balanced,high,ultra" default:"balanced" help:"One of ${enum} (default: ${default})."`
	Scale  *scale `group:"Screen" placeholder:"S" help:"Render at this share of the size, from 0.5 to 1, and upscale (default: the preset's)."`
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
}
