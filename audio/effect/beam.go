package effect

import "voxelstrike/audio"

// Hum is a pulse of some seconds of a beam that does not burn: a soft chord on a note, which throbs when it is repeated.
func Hum(hz, seconds float32, seed int) audio.Clip {
	hold := min(seconds, 0.5)
	t := newTake(hold+0.25, 1, seed)
	t.chord(layer{rise: 0.02, hold: hold, decay: 0.04, hz: hz, gain: 0.5, rough: 0.2, roughHz: 11}, 3)
	t.whistle(layer{rise: 0.02, hold: hold, decay: 0.04, hz: 3 * hz, toHz: 4 * hz, gain: 0.12})
	return t.clip(1.2)
}

// Zap is a bank of capacitors emptying into one flash of light.
func Zap(seed int) audio.Clip {
	t := newTake(0.7, 1, seed)
	t.shock(0, 0.0005, 0.8)
	t.chord(layer{decay: 0.11, hz: 2600, toHz: 160, glide: 0.05, gain: 0.8}, 3)
	t.thump(0, 90, 0.05, 0.7)
	return t.clip(1.6)
}

// Arc is a great spark: a snap, and the buzz of its channel.
func Arc(seed int) audio.Clip {
	t := newTake(0.5, 1, seed)
	t.shock(0, 0.0004, 1)
	t.chord(layer{rise: 0.003, hold: 0.16, decay: 0.04, hz: t.about(110), gain: 0.5, rough: 0.9, roughHz: 70}, 9)
	t.roar(layer{rise: 0.003, hold: 0.16, decay: 0.05, hz: 4200, gain: 0.25, rough: 1, roughHz: 320})
	return t.clip(1.6)
}

// Swish is a blade of light going by.
func Swish(seed int) audio.Clip {
	t := newTake(0.45, 1, seed)
	t.chord(layer{rise: 0.04, hold: 0.05, decay: 0.06, hz: 130, toHz: 85, glide: 0.1, gain: 0.7}, 7)
	t.roar(layer{rise: 0.06, decay: 0.06, hz: 2400, toHz: 700, gain: 0.2})
	return t.clip(1.5)
}
