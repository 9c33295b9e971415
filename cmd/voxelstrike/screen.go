package main

import (
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

type screenFlags struct {
	Preset string `group:"Screen" enum:"low,balanced,high,ultra" default:"balanced" help:"One of ${enum} (default: ${default})."`
}

func (f screenFlags) apply(looks *stage.Looks) {
	for _, p := range scene.Presets() {
		if p.Key == f.Preset {
			looks.Quality = p.Quality
		}
	}
}
