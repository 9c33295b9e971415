package effect

import "voxelstrike/audio"

func blastScale(radiusM float32) float32 { return scaleOf(radiusM, 16, 0.4) }

// blast adds the shock, the fireball and the rolling tail of a charge that does harm out to 16 m.
func (t *take) blast(at, gain float32) {
	t.shock(at, 0.004, 3*gain)
	t.shock(at+t.about(0.018), 0.006, 1.3*gain)
	t.tone(layer{at: at, hz: 120, toHz: 46, glide: 0.05, decay: 0.16, gain: 1.1 * gain})
	t.roar(layer{at: at, decay: 0.05, hz: t.keen(3200), toHz: t.keen(1700), gain: 0.4 * gain})
	t.roar(layer{at: at, rise: 0.03, decay: 0.27, hz: t.keen(2000), toHz: t.keen(1000), gain: 0.09 * gain, rough: 1.3, roughHz: 75})
	t.roar(layer{at: at, decay: 0.15, hz: t.keen(850), toHz: t.keen(260), gain: 0.5 * gain, rough: 0.5, roughHz: 60})
	t.roar(layer{at: at, rise: 0.01, decay: 0.24, hz: 110, toHz: 55, gain: 0.6 * gain})
}

// Explosion is a charge that does harm out to a radius, and the soil and stones that it throws up.
func Explosion(radiusM float32, seed int) audio.Clip {
	t := newTake(2.9, blastScale(radiusM), seed)
	t.blast(0, 1)
	t.roll(85, 0.68, 0.27)
	t.patter(60, 0.3, 1.7, t.keen(2200), 0.12)
	t.patter(9, 0.5, 1.2, 420, 0.16)
	return t.clip(2.8)
}

// Wreck is a machine blowing up to a radius: the hull bursts, the fuel catches, and scrap comes down.
func Wreck(radiusM float32, seed int) audio.Clip {
	t := newTake(3, blastScale(radiusM), seed)
	t.blast(0, 1)
	t.clang(0.005, t.about(170), 0.22, 0.8)
	t.blast(t.about(0.21), 0.45)
	t.roll(95, 0.65, 0.24)
	t.roar(layer{at: 0.15, rise: 0.3, decay: 0.6, hz: 600, gain: 0.06, rough: 0.9, roughHz: 22})
	t.clatter(16, 0.4, 1.8, t.keen(800), 0.24)
	return t.clip(2.6)
}

// crumple adds sheet metal giving way.
func (t *take) crumple(seconds float32) {
	t.thump(0, 70, 0.07, 1.3)
	t.clang(0, t.about(160), 0.11, 0.9)
	t.roar(layer{decay: seconds / 4, hz: 1400, toHz: 600, gain: 0.3, rough: 1.1, roughHz: 60})
	t.clatter(9, 0.01, seconds, 520, 0.5)
}

// Crash is a wreck that falls from the sky, crumples, slides and blows up to a radius.
func Crash(radiusM float32, seed int) audio.Clip {
	t := newTake(2.6, blastScale(radiusM), seed)
	t.crumple(0.7)
	t.blast(0.06, 0.7)
	t.whistle(layer{at: 0.2, rise: 0.1, decay: 0.25, hz: 1100, toHz: 500, gain: 0.1, rough: 0.9, roughHz: 35})
	t.roll(80, 0.55, 0.2)
	t.clatter(10, 0.6, 1.3, 900, 0.1)
	return t.clip(2.2)
}

// Collision is a machine of some mass running into something.
func Collision(tonnes float32, seed int) audio.Clip {
	t := newTake(0.7, scaleOf(tonnes, 30, 0.15), seed)
	t.crumple(0.3)
	return t.clip(1.8)
}

// Collapse is a structure of some height cracking, coming down floor by floor, and settling.
func Collapse(heightM float32, seed int) audio.Clip {
	t := newTake(4, scaleOf(heightM, 20, 0.25), seed)
	t.shock(0, 0.002, 1.2)
	t.patter(10, 0, 0.4, 900, 0.6)
	t.whistle(layer{at: 0.1, rise: 0.3, decay: 0.3, hz: 240, toHz: 130, gain: 0.2, rough: 0.6, roughHz: 25})
	t.roar(layer{rise: 0.7, hold: 0.8, decay: 0.65, hz: 85, toHz: 55, gain: 0.5, rough: 0.4, roughHz: 7})
	t.roar(layer{rise: 0.8, hold: 0.6, decay: 0.55, hz: t.keen(900), toHz: t.keen(550), gain: 0.2, rough: 0.9, roughHz: 28})
	t.scatter(10, 0.5, 1.8, func(at, strength float32) { t.thump(at, t.luck.Between(45, 95), 0.08, 1.3*strength) })
	t.patter(130, 0.4, 3.2, t.keen(1800), 0.36)
	t.clatter(8, 0.5, 2, 1900, 0.12)
	return t.clip(1.8)
}

// Timber is a trunk splitting and creaking, and its crown sweeping down to the ground.
func Timber(seed int) audio.Clip {
	t := newTake(1.7, 1, seed)
	t.shock(0, 0.0005, 1.4)
	t.patter(14, 0, 0.3, 1300, 0.6)
	t.chord(layer{at: 0.08, rise: 0.1, decay: 0.12, hz: t.about(210), toHz: 120, gain: 0.1, rough: 1.2, roughHz: 45}, 5)
	t.roar(layer{at: 0.25, rise: 0.6, decay: 0.2, hz: 2400, toHz: 3300, gain: 0.1, rough: 0.7, roughHz: 45})
	t.thump(0.85, 95, 0.05, 0.7)
	t.patter(16, 0.83, 0.5, 1700, 0.3)
	return t.clip(1.3)
}

// Thunder is a stroke at a distance. Each bend of its channel is heard in turn, as a clap. The air takes out the highs, so
// a near one rips and a far one only rumbles.
func Thunder(distanceM float32, seed int) audio.Clip {
	const farM = 3000
	far := min(max(distanceM, 0)/farM, 1)
	near := 1 - far
	t := newTake(5, 1, seed)
	t.roar(layer{rise: 0.01, decay: 0.2, hz: 2600, toHz: 700, gain: 0.6 * near, rough: 1.1, roughHz: 70})
	t.scatter(24, 0.02, 0.5, func(at, strength float32) { t.shock(at, t.luck.Between(0.0004, 0.003), 2.5*near*strength) })
	t.scatter(7, 0.1, 3, func(at, strength float32) {
		t.roar(layer{at: at, rise: 0.02 + 0.15*far, decay: 0.22, hz: 220 + 700*near, toHz: 110 + 90*near, gain: strength, rough: 0.6, roughHz: 22})
	})
	t.roar(layer{rise: 0.1 + 0.5*far, decay: 1, hz: 380 + 900*near, toHz: 260, gain: 0.1, rough: 1.1, roughHz: 11})
	t.roar(layer{rise: 0.1 + 0.6*far, hold: 0.4, decay: 1.3, hz: 95, toHz: 50, gain: 0.45, rough: 0.6, roughHz: 4})
	return t.clip(2)
}
