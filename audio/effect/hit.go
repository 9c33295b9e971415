package effect

import "voxelstrike/audio"

// Target is what a round strikes, and for armour what becomes of it.
type Target uint8

// The targets.
const (
	Earth Target = iota
	Rock
	Sand
	Snow
	Water
	Building
	Shield
	Soldier
	Pierced
	Stopped
	Ricochet
	// Targets is how many there are.
	Targets
)

// targets gives each one's sound for a round of 30 mm.
var targets = [Targets]struct {
	name    string
	seconds float32
	strike  func(*take)
}{
	Earth: {"earth", 0.45, func(t *take) {
		t.thump(0, t.about(115), 0.03, 1)
		t.roar(layer{decay: 0.025, hz: 900, toHz: 400, gain: 0.4})
		t.patter(16, 0.05, 0.33, 1400, 0.12)
	}},
	Rock: {"rock", 0.4, func(t *take) {
		t.shock(0, 0.0003, 2)
		t.roar(layer{decay: 0.014, hz: 2300, gain: 0.7})
		t.thump(0, 240, 0.012, 0.5)
		t.whistle(layer{decay: 0.05, hz: t.about(3300), toHz: 2200, gain: 0.1})
		t.patter(14, 0.03, 0.3, 2800, 0.25)
	}},
	Sand: {"sand", 0.4, func(t *take) {
		t.thump(0, t.about(140), 0.018, 0.7)
		t.roar(layer{rise: 0.006, decay: 0.075, hz: 2600, toHz: 3600, gain: 0.2, rough: 0.4, roughHz: 300})
	}},
	Snow: {"snow", 0.25, func(t *take) {
		t.roar(layer{rise: 0.005, decay: 0.035, hz: 330, toHz: 200, gain: 0.7})
		t.whistle(layer{rise: 0.008, decay: 0.03, hz: t.about(1200), gain: 0.2, rough: 1.2, roughHz: 220})
	}},
	Water: {"water", 0.55, func(t *take) { t.splash() }},
	Building: {"building", 0.55, func(t *take) {
		t.shock(0, 0.0007, 1.6)
		t.roar(layer{decay: 0.025, hz: 1300, toHz: 700, gain: 0.6, rough: 0.6, roughHz: 200})
		t.whistle(layer{decay: 0.045, hz: t.about(270), gain: 0.4})
		t.patter(22, 0.05, 0.42, 1900, 0.2)
		t.clatter(2, 0.1, 0.25, 2600, 0.1)
	}},
	Shield: {"shield", 0.45, func(t *take) {
		hz := t.about(430)
		t.chord(layer{decay: 0.08, hz: 2.2 * hz, toHz: hz, glide: 0.015, gain: 0.6}, 3)
		t.chord(layer{decay: 0.09, hz: 2.2 * hz, toHz: 1.045 * hz, glide: 0.015, gain: 0.4}, 2)
		t.roar(layer{decay: 0.04, hz: 4200, gain: 0.1, rough: 1, roughHz: 180})
	}},
	Soldier: {"soldier", 0.16, func(t *take) {
		t.thump(0, t.about(150), 0.018, 1)
		t.roar(layer{decay: 0.006, hz: 1100, gain: 0.5})
	}},
	// A hole is torn, the hull booms, and fragments rattle inside it.
	Pierced: {"pierced", 0.5, func(t *take) {
		t.shock(0, 0.0008, 1.6)
		t.thump(0, 110, 0.045, 1)
		t.clang(0, t.about(290), 0.09, 1)
		t.roar(layer{decay: 0.045, hz: 2200, toHz: 900, gain: 0.35, rough: 1, roughHz: 150})
		t.clatter(5, 0.04, 0.25, 1300, 0.35)
	}},
	// The plate takes it all, and rings.
	Stopped: {"stopped", 0.5, func(t *take) {
		t.shock(0, 0.0003, 1.2)
		t.clang(0, t.about(640), 0.1, 1.2)
		t.thump(0, 200, 0.012, 0.5)
	}},
	// The round tumbles away, whining lower as it slows.
	Ricochet: {"ricochet", 0.65, func(t *take) {
		hz := t.luck.Between(2100, 2900)
		t.clang(0, t.about(1300), 0.025, 1.2)
		t.whistle(layer{rise: 0.015, decay: 0.13, hz: hz, toHz: 0.35 * hz, glide: 0.25, gain: 0.15})
		t.tone(layer{rise: 0.015, decay: 0.14, hz: hz, toHz: 0.35 * hz, glide: 0.25, gain: 0.25, rough: 0.7, roughHz: 90})
	}},
}

func (t Target) String() string { return targets[t].name }

// Hit is a round striking, without any blast of its own.
func Hit(target Target, calibreMM float32, seed int) audio.Clip {
	t := newTake(targets[target].seconds, scaleOf(calibreMM, 30, 0.4), seed)
	targets[target].strike(t)
	return t.clip(1.6)
}

// splash adds the slap on the surface, the cavity closing, and the spray falling back.
func (t *take) splash() {
	t.roar(layer{decay: 0.012, hz: 1300, gain: 0.45})
	t.tone(layer{at: 0.015, rise: 0.004, decay: 0.03, hz: t.about(210), toHz: 520, glide: 0.08, gain: 0.6})
	t.roar(layer{at: 0.02, rise: 0.06, decay: 0.1, hz: 1500, toHz: 2600, gain: 0.08, rough: 0.7, roughHz: 90})
	t.bubbles(22, 0.04, 0.4, 850, 0.4)
}

// Splash is a column of water of some radius going up and coming down.
func Splash(radiusM float32, seed int) audio.Clip {
	t := newTake(1.7, scaleOf(radiusM, 8, 0.3), seed)
	t.thump(0, 58, 0.1, 0.9)
	t.roar(layer{rise: 0.015, decay: 0.14, hz: 700, toHz: 1900, gain: 0.4, rough: 0.3, roughHz: 40})
	t.roar(layer{at: 0.3, rise: 0.3, decay: 0.3, hz: 2600, toHz: 1500, gain: 0.14, rough: 0.6, roughHz: 55})
	t.bubbles(14, 0.05, 0.7, 260, 0.25)
	t.bubbles(50, 0.4, 1.1, 1100, 0.12)
	return t.clip(1.5)
}
