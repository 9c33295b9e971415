package tune

import (
	"slices"

	"voxelstrike/game/settings"
	"voxelstrike/hw"
)

// Played is the key of the preset that a player gets under some conditions, at whatever frame rate. If their tunings are all of
// another machine or GPU, it is the one that they last got there.
func Played(s *settings.Settings, tunings hw.Tunings, c hw.Conditions) string {
	if preset, byHand := s.ChosenPreset(); byHand {
		return Key(preset)
	}
	tunings = slices.Clone(tunings)
	for i := range tunings {
		tunings[i].Hz = c.Hz
	}
	tuning, lack := tunings.Nearest(drawn(c, s))
	if lack >= hw.NewGPU && len(tunings) > 0 {
		tuning = tunings[0]
	}
	return Key(tuning.Preset)
}
