package effect

import "voxelstrike/audio"

// WellFired is a bank of coils emptying.
func WellFired(seed int) audio.Clip {
	t := newTake(1.3, 1, seed)
	t.thump(0, 55, 0.14, 1.2)
	t.chord(layer{decay: 0.22, hz: 900, toHz: 70, glide: 0.09, gain: 0.6}, 4)
	t.whistle(layer{rise: 0.05, decay: 0.25, hz: 500, toHz: 2200, gain: 0.1})
	return t.clip(1.8)
}

// WellOpening is a tear, and a note that drops out of hearing.
func WellOpening(seed int) audio.Clip {
	t := newTake(1.8, 1, seed)
	t.roar(layer{rise: 0.09, decay: 0.08, hz: 600, toHz: 4000, gain: 0.35, rough: 0.8, roughHz: 90})
	t.shock(0.1, 0.004, 1.5)
	t.chord(layer{at: 0.1, decay: 0.4, hz: 320, toHz: 36, glide: 0.2, gain: 0.9}, 5)
	return t.clip(1.8)
}

// WellPulling lasts for as long as a well is open, up to 12 seconds: two notes that beat ever faster as they rise, and
// the air rushing in.
func WellPulling(seconds float32, seed int) audio.Clip {
	seconds = min(max(seconds, 0.5), 12)
	t := newTake(seconds+0.5, 1, seed)
	pull := layer{rise: 0.15 * seconds, hold: 0.85 * seconds, decay: 0.1, glide: 2 * seconds}
	for _, toHz := range [...]float32{120, 138} {
		pull.hz, pull.toHz, pull.gain = 38, toHz, 0.5
		t.chord(pull, 5)
	}
	t.whistle(layer{rise: seconds, decay: 0.1, hz: 180, toHz: 2000, glide: seconds, gain: 0.25, rough: 0.5, roughHz: 7})
	t.roar(layer{rise: seconds, decay: 0.1, hz: 120, toHz: 700, glide: seconds, gain: 0.3})
	return t.clip(1.6)
}

// WellCollapsing is what a well adds to its explosion: a shriek that falls to nothing.
func WellCollapsing(seed int) audio.Clip {
	t := newTake(2.2, 1, seed)
	t.chord(layer{decay: 0.5, hz: 1500, toHz: 30, glide: 0.13, gain: 1}, 4)
	t.whistle(layer{decay: 0.4, hz: 3500, toHz: 300, gain: 0.25, rough: 0.7, roughHz: 18})
	return t.clip(1.8)
}
