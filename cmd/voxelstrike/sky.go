package main

import "voxelstrike/game/stage"

type skyFlags struct {
	Weather string `group:"Sky" enum:"fair,rain,snow,storm" default:"fair" help:"One of ${enum} (default: ${default})."`
}

func (f skyFlags) apply(looks *stage.Looks) {
	for _, w := range stage.Weathers() {
		if w.Key == f.Weather {
			looks.Weather = w.Weather
		}
	}
}
