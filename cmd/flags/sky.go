package flags

import (
	"fmt"
	"time"

	"voxelstrike/fixed"
	"voxelstrike/sim/sortie"
)

// hour is a time of day, written as 16:30.
type hour fixed.Num

func (h *hour) UnmarshalText(text []byte) error {
	at, err := time.Parse("15:04", string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time of day; give HH:MM from 00:00 to 23:59, such as 18:15", text)
	}
	*h = hour(fixed.Ratio(60*at.Hour()+at.Minute(), 60))
	return nil
}

type skyFlags struct {
	Time    *hour   `group:"Sky" placeholder:"HH:MM" help:"The time of day; the sun rises at 05:30 and sets at 18:30 (default: 16:30)."`
	Weather *string `group:"Sky" placeholder:"W" enum:"clear,fair,overcast,mist,rain,snow,storm" help:"One of ${enum} (default: fair)."`
}

func (f skyFlags) apply(to *sortie.Sortie) {
	to.Hour, to.Weather = fixed.Num(Given(f.Time, hour(to.Hour))), Given(f.Weather, to.Weather)
}
