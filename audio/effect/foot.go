package effect

import "voxelstrike/audio"

// heaviestBootTonnes is the most that walks in boots. Anything more has feet of steel.
const heaviestBootTonnes = 0.5

// tread adds what a surface says under a foot, for about a time.
func (t *take) tread(surface audio.Surface, seconds, gain float32) {
	switch surface {
	case audio.Air, audio.Grass:
		t.roar(layer{rise: seconds / 12, decay: seconds / 4, hz: 1900, gain: 0.13 * gain, rough: 0.7, roughHz: 120})
	case audio.Sand:
		t.roar(layer{rise: seconds / 4, decay: seconds / 3, hz: 3600, toHz: 2400, gain: 0.2 * gain, rough: 0.3, roughHz: 400})
	case audio.Rock:
		t.roar(layer{decay: seconds / 20, hz: 1800, gain: 0.5 * gain})
		t.patter(14, 0.005, seconds, 2900, 0.4*gain)
	case audio.Road:
		t.roar(layer{decay: seconds / 16, hz: 1300, gain: 0.8 * gain})
		t.roar(layer{at: seconds / 3, decay: seconds / 20, hz: 2000, gain: 0.3 * gain})
	case audio.Snow:
		t.whistle(layer{rise: seconds / 4, decay: seconds / 4, hz: 900, toHz: 1400, gain: 0.2 * gain, rough: 1.3, roughHz: 200})
		t.patter(24, 0, seconds, 1500, 0.2*gain)
	case audio.Water:
		t.roar(layer{rise: seconds / 6, decay: seconds / 2, hz: 1200, toHz: 2600, gain: 0.25 * gain, rough: 0.7, roughHz: 60})
		t.bubbles(12, 0.01, 1.3*seconds, 750, 0.4*gain)
	}
}

func robotScale(tonnes float32) float32 { return scaleOf(tonnes, 130, 0.2) }

// Footstep is a weight coming down on a surface: a boot, or a robot's foot with its ankle and its rams.
func Footstep(tonnes float32, surface audio.Surface, seed int) audio.Clip {
	if tonnes <= heaviestBootTonnes {
		t := newTake(0.24, scaleOf(tonnes, 0.1, 0.15), seed)
		t.thump(0, t.about(135), 0.013, 0.5)
		t.tread(surface, 0.11, 1)
		return t.clip(1)
	}
	t := newTake(0.55, robotScale(tonnes), seed)
	t.thump(0, t.about(56), 0.08, 1.2)
	t.clang(0.008, t.about(210), 0.09, 0.9)
	t.clang(t.about(0.07), t.about(390), 0.04, 0.4)
	t.tread(surface, 0.3, 1.5)
	t.roar(layer{at: 0.14, rise: 0.04, decay: 0.06, hz: 4000, gain: 0.03})
	return t.clip(2)
}

// Landing is a robot's whole weight coming down, and its rams taking that.
func Landing(tonnes float32, seed int) audio.Clip {
	t := newTake(1.6, robotScale(tonnes), seed)
	t.shock(0, 0.005, 1.5)
	t.thump(0, 44, 0.17, 1.5)
	t.clang(0.005, 170, 0.18, 1.2)
	t.clang(0.07, 320, 0.1, 0.8)
	t.roll(70, 0.32, 0.22)
	t.roar(layer{at: 0.18, rise: 0.06, decay: 0.16, hz: 4200, toHz: 2500, gain: 0.05})
	t.patter(26, 0.1, 0.9, t.keen(1500), 0.3)
	return t.clip(2.2)
}

// Folding is a robot changing its form: latches let go, motors run, and everything locks home.
func Folding(tonnes float32, seed int) audio.Clip {
	t := newTake(1.4, robotScale(tonnes), seed)
	t.clang(0, 420, 0.04, 0.8)
	t.roar(layer{rise: 0.02, decay: 0.09, hz: 3800, gain: 0.12})
	t.chord(layer{at: 0.04, rise: 0.08, hold: 0.3, decay: 0.05, hz: 150, toHz: 390, gain: 0.18, rough: 0.3, roughHz: 50}, 5)
	t.chord(layer{at: 0.45, rise: 0.08, hold: 0.3, decay: 0.04, hz: 470, toHz: 210, gain: 0.16, rough: 0.3, roughHz: 50}, 5)
	t.clatter(6, 0.15, 0.7, 600, 0.5)
	t.clang(0.9, 210, 0.08, 1)
	t.thump(0.9, 70, 0.06, 1)
	return t.clip(1.4)
}

// Severing is a limb being torn off: steel shrieks and parts, cables arc, and its motor runs down.
func Severing(tonnes float32, seed int) audio.Clip {
	t := newTake(1.6, robotScale(tonnes), seed)
	t.shock(0, 0.002, 2)
	t.crumple(0.5)
	t.whistle(layer{rise: 0.04, decay: 0.2, hz: 1700, toHz: 800, gain: 0.3, rough: 0.8, roughHz: 55})
	t.chord(layer{at: 0.1, rise: 0.05, decay: 0.3, hz: 520, toHz: 60, gain: 0.16}, 4)
	t.patter(30, 0.15, 1.1, 4200, 0.25)
	return t.clip(1.9)
}
