package main

import (
	"fmt"
	"time"

	"voxelstrike/game/stage"
)

// hour is a time of day, written as 16:30.
type hour float64

func (h *hour) UnmarshalText(text []byte) error {
	at, err := time.Parse("15:04", string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time of day; give HH:MM from 00:00 to 23:59, such as 18:15", text)
	}
	*h = hour(at.Hour()) + hour(at.Minute())/60
	return nil
}

type skyFlags struct {
	Time    hour   `group:"Sky" placeholder:"HH:MM" default:"16:30" help:"The time of day; the sun rises at 05:30 and sets at 18:30 (default: ${default})."`
	Weather string `group:"Sky" enum:"clear,fair,overcast,mist,rain,snow,storm" default:"fair" help:"One of ${enum} (default: ${default})."`
}

func (f skyFlags) apply(looks *stage.Looks) {
	looks.Hour = float64(f.Time)
	for _, w := range stage.Weathers() {
		if w.Key == f.Weather {
			looks.Weather = w.Weather
		}
	}
}
