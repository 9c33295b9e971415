package effect

import "voxelstrike/audio"

// Rail is a slug leaving a pair of rails: a whip's crack, and the coils ringing down.
func Rail(seed int) audio.Clip {
	t := newTake(1.6, 1, seed)
	t.shock(0, 0.0012, 2)
	t.thump(0, 70, 0.1, 1)
	t.chord(layer{decay: 0.25, hz: 2600, toHz: 140, glide: 0.06, gain: 0.5}, 3)
	t.roll(500, 0.3, 0.2)
	return t.clip(2.2)
}

// Bolt is a ball of energy leaving a gun.
func Bolt(seed int) audio.Clip {
	t := newTake(0.7, 1, seed)
	t.thump(0, 90, 0.05, 0.7)
	t.chord(layer{decay: 0.11, hz: t.about(1100), toHz: 160, glide: 0.07, gain: 0.8}, 5)
	t.roar(layer{decay: 0.09, hz: 3000, toHz: 900, gain: 0.25, rough: 0.8, roughHz: 110})
	return t.clip(1.6)
}

// Discharge is a pulse that stuns: a snap, and the buzz of its arcs.
func Discharge(seed int) audio.Clip {
	t := newTake(1.4, 1, seed)
	t.shock(0, 0.002, 1.2)
	t.chord(layer{hold: 0.25, decay: 0.18, hz: 120, toHz: 55, glide: 0.5, gain: 0.6}, 9)
	t.roar(layer{hold: 0.2, decay: 0.18, hz: 4500, toHz: 2000, gain: 0.4, rough: 1, roughHz: 45})
	return t.clip(1.8)
}

// Gout is a moment of a flamethrower's roar. Played one upon another, they make the whole.
func Gout(seed int) audio.Clip {
	t := newTake(0.45, 1, seed)
	t.roar(layer{rise: 0.04, hold: 0.04, decay: 0.07, hz: 420, toHz: 260, gain: 1, rough: 0.6, roughHz: 28})
	t.roar(layer{rise: 0.03, decay: 0.05, hz: 2400, gain: 0.15})
	return t.clip(1.2)
}
