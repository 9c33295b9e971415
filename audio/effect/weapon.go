package effect

import "voxelstrike/audio"

// gunScale grows more slowly beyond about 200 mm, where a gun would soon be too low to hear.
func gunScale(calibreMM float32) float32 {
	return min(scaleOf(calibreMM, 30, 0.6), scaleOf(calibreMM, 2, 0.25))
}

// Gun is one shot: the muzzle's blast wave and its echo off the ground, the gas that follows the round out, the working of the
// breech, and the tail. A bigger calibre is lower and longer.
func Gun(calibreMM float32, seed int) audio.Clip {
	t := newTake(0.8, gunScale(calibreMM), seed)
	t.shock(0, 0.0012, 2.6)
	t.shock(t.about(0.005), 0.0018, 1.1)
	t.tone(layer{hz: 230, toHz: 105, glide: 0.012, decay: 0.03, gain: 0.9})
	t.roar(t.fine(layer{hz: 3400, toHz: 1900, decay: 0.018, gain: 0.5}))
	t.roar(t.fine(layer{hz: 1000, toHz: 420, decay: 0.048, gain: 0.55, rough: 0.3, roughHz: 150}))
	t.clang(t.about(0.045), t.keen(1150), 0.014, 0.2)
	t.clang(t.about(0.1), t.keen(820), 0.02, 0.12)
	t.roll(190, 0.17, 0.17)
	return t.clip(3)
}

// Rotary is some seconds of a cannon with many barrels, whose shots run together into a note. Played again as those
// seconds end, it goes on without a gap.
func Rotary(calibreMM, seconds float32, seed int) audio.Clip {
	const roundsPerSec = 65
	scale := gunScale(calibreMM) * 0.6
	seconds = min(seconds, 1)
	t := newTake(seconds/scale+0.7, scale, seed)
	rounds := max(int(seconds*roundsPerSec+0.5), 1)
	for i := range rounds {
		// Each round is over before the next, or the note would drown in noise.
		at := float32(i) * seconds / float32(rounds) / scale
		t.shock(at, 0.0026, t.about(2.6))
		t.tone(layer{at: at, hz: 330, toHz: 140, decay: 0.008, gain: 1})
		t.roar(layer{at: at, hz: 1700, toHz: 700, decay: 0.005, gain: 0.8})
	}
	t.roll(200, 0.17, 0.1)
	return t.clip(2)
}

// motor adds a solid rocket going away, crackling as a supersonic jet does.
func (t *take) motor(at, hold, decay float32) {
	t.roar(layer{at: at, rise: 0.02, hold: hold, decay: decay, hz: 2400, toHz: 600, gain: 0.45, rough: 0.6, roughHz: 110})
	t.roar(layer{at: at, rise: 0.03, hold: hold, decay: decay * 1.3, hz: 260, toHz: 120, gain: 0.4, rough: 0.4, roughHz: 30})
	t.whistle(layer{at: at, rise: 0.03, hold: hold / 2, decay: decay * 0.7, hz: 2100, toHz: 800, gain: 0.13})
}

// Rocket is one that lights in its tube, and tears away.
func Rocket(calibreMM float32, seed int) audio.Clip {
	t := newTake(1.1, scaleOf(calibreMM, 70, 0.4), seed)
	t.shock(0, 0.001, 1.8)
	t.thump(0, 120, 0.035, 0.9)
	t.motor(0, 0.05, 0.19)
	return t.clip(1.6)
}

// Missile is one that is thrown clear, then lights and burns for longer.
func Missile(calibreMM float32, seed int) audio.Clip {
	t := newTake(2, scaleOf(calibreMM, 130, 0.3), seed)
	t.clang(0, 480, 0.03, 0.7)
	t.thump(0, 90, 0.05, 1.2)
	t.shock(0.11, 0.002, 1.6)
	t.motor(0.11, 0.22, 0.36)
	return t.clip(1.6)
}

// Bomb is the hooks of a rack opening, the ram that pushes the load off, and the air that takes it.
func Bomb(calibreMM float32, seed int) audio.Clip {
	t := newTake(0.8, scaleOf(calibreMM, 360, 0.3), seed)
	t.clang(0, 620, 0.02, 0.6)
	t.thump(0.04, 85, 0.05, 1)
	t.clang(0.04, 230, 0.06, 0.7)
	t.roar(layer{at: 0.06, rise: 0.12, decay: 0.14, hz: 900, toHz: 350, gain: 0.1})
	return t.clip(1.3)
}

// Mine is one that slides down a rail and drops off its end.
func Mine(calibreMM float32, seed int) audio.Clip {
	t := newTake(0.55, scaleOf(calibreMM, 600, 0.3), seed)
	t.clang(0, 900, 0.015, 0.5)
	t.whistle(layer{rise: 0.08, decay: 0.04, hz: 700, toHz: 1100, gain: 0.12, rough: 0.8, roughHz: 70})
	t.clang(0.15, 310, 0.07, 0.9)
	t.thump(0.15, 130, 0.03, 0.7)
	return t.clip(1.2)
}

// Torpedo is one that compressed air drives from its tube, with its screw running up.
func Torpedo(calibreMM float32, seed int) audio.Clip {
	t := newTake(1.2, scaleOf(calibreMM, 530, 0.3), seed)
	t.thump(0, 70, 0.09, 1)
	t.clang(0, 190, 0.08, 0.5)
	t.roar(layer{rise: 0.02, hold: 0.08, decay: 0.13, hz: 3200, toHz: 1200, gain: 0.22})
	t.chord(layer{at: 0.1, rise: 0.25, decay: 0.2, hz: 140, toHz: 420, gain: 0.08}, 3)
	return t.clip(1.3)
}

// Flare is a cartridge popping, and magnesium fizzing away.
func Flare(calibreMM float32, seed int) audio.Clip {
	t := newTake(0.7, scaleOf(calibreMM, 40, 0.3), seed)
	t.shock(0, 0.0006, 1)
	t.thump(0, t.about(210), 0.022, 1)
	t.roar(layer{at: 0.02, rise: 0.04, decay: 0.15, hz: 3800, toHz: 2200, gain: 0.11, rough: 0.9, roughHz: 130})
	return t.clip(1.3)
}

// Smoke is the hollow note of a short mortar, and its canister beginning to pour.
func Smoke(calibreMM float32, seed int) audio.Clip {
	t := newTake(1.3, scaleOf(calibreMM, 76, 0.4), seed)
	t.shock(0, 0.001, 0.8)
	t.tone(layer{hz: 190, toHz: 160, decay: 0.045, gain: 1})
	t.tone(layer{hz: 570, toHz: 480, decay: 0.025, gain: 0.45})
	t.roar(layer{at: 0.1, rise: 0.3, decay: 0.28, hz: 1300, toHz: 2200, gain: 0.08, rough: 0.2, roughHz: 12})
	return t.clip(1.3)
}

// Beam is a pulse of some seconds: a coil's hum under an arc's sizzle. Played again as those seconds end, it throbs.
func Beam(calibreMM, seconds float32, seed int) audio.Clip {
	scale := scaleOf(calibreMM, 40, 0.4)
	hold := min(seconds, 0.5) / scale
	t := newTake(hold+0.2, scale, seed)
	t.chord(layer{rise: 0.008, hold: hold, decay: 0.025, hz: 200, gain: 0.45, rough: 0.15, roughHz: 40}, 9)
	t.chord(layer{rise: 0.004, decay: 0.05, hz: 1900, toHz: 720, glide: 0.025, gain: 0.25}, 2)
	t.roar(layer{rise: 0.008, hold: hold, decay: 0.03, hz: 3400, gain: 0.07, rough: 1, roughHz: 240})
	return t.clip(1.5)
}

// Crack is the N-wave of a supersonic round going by, and its wake.
func Crack(calibreMM float32, seed int) audio.Clip {
	t := newTake(0.16, scaleOf(calibreMM, 13, 0.4), seed)
	t.shock(0.001, 0.00012, 2)
	t.shock(0.0016, 0.00012, 2)
	t.roar(layer{at: 0.001, decay: 0.004, hz: 3600, gain: 0.5})
	t.whistle(layer{rise: 0.008, decay: 0.028, hz: t.about(3400), toHz: 1100, gain: 0.18})
	t.roar(layer{rise: 0.004, decay: 0.03, hz: 1800, toHz: 600, gain: 0.1})
	return t.clip(1.5)
}

// Whistle is a shell, a bomb or a rocket going by, falling in pitch by Doppler's shift.
func Whistle(calibreMM float32, seed int) audio.Clip {
	t := newTake(0.8, scaleOf(calibreMM, 120, 0.3), seed)
	t.whistle(layer{rise: 0.14, decay: 0.13, hz: t.about(2100), toHz: 620, gain: 1})
	t.roar(layer{rise: 0.16, decay: 0.12, hz: 1100, toHz: 220, gain: 0.7, rough: 0.5, roughHz: 45})
	return t.clip(1)
}
