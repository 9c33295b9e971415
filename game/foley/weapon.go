package foley

import (
	"fmt"
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// weaponEffects are one weapon's. Only a well has the last three.
type weaponEffects struct {
	fired, firedByPlane *Effect
	// pulse takes the place of the explosion of one that stuns.
	pulse                        *Effect
	opening, pulling, collapsing *Effect
}

// Weapons share a sound if they are alike to within a step, of which there are so many to each doubling.
const (
	gunSteps      = 3
	bigGunSteps   = 2
	launcherSteps = 1
	intervalSteps = 2
)

// Anything larger than these sounds as they do.
const largestGunMM, largestMotorMM, largestLaunchMM = 256, 128, 256

// A cannon is rotary if it fires at least this often. A plane's is, more readily.
const (
	rotaryCalibreMM     = 20
	rotaryInterval      = catalogue.TicksPerSecond / 20
	planeRotaryInterval = catalogue.TicksPerSecond / 10
)

var launchers = map[catalogue.Look]struct {
	clip  func(calibreMM float32, seed int) audio.Clip
	takes uint32
	carry Carry
}{
	catalogue.Rocket:  {effect.Rocket, 2, Carry{0.6, 30, audio.Normal}},
	catalogue.Missile: {effect.Missile, 1, Carry{0.7, 40, audio.Normal}},
	catalogue.Bomb:    {effect.Bomb, 1, Carry{0.5, 20, audio.Normal}},
	catalogue.Mine:    {effect.Mine, 1, Carry{0.4, 15, audio.Normal}},
	catalogue.Torpedo: {effect.Torpedo, 1, Carry{0.55, 25, audio.Normal}},
	catalogue.Flare:   {effect.Flare, 2, Carry{0.25, 20, audio.Normal}},
	catalogue.Smoke:   {effect.Smoke, 1, Carry{0.45, 20, audio.Normal}},
}

func (b *Bank) addWeapon(w *catalogue.Weapon) {
	var own weaponEffects
	if w.Pulses() {
		own.pulse = b.add("discharge", 1, Carry{0.8, 50, audio.Normal}, effect.Discharge)
	}
	switch calibre := stepped(float32(w.Calibre), launcherSteps); w.Look {
	case catalogue.Tracer:
		own.fired, own.firedByPlane = b.addGun(w, rotaryInterval), b.addGun(w, planeRotaryInterval)
	case catalogue.Flame, catalogue.Fire:
		own.fired = b.add(string(w.Look), mostTakes, Carry{0.5, 20, audio.Normal}, effect.Gout)
	case catalogue.Beam:
		own.fired = b.addBeam(w, calibre)
	case catalogue.Well:
		seconds := min(effectSize(w.Field.Open.Seconds()), 12)
		seconds = max(2*float32(math.Round(float64(seconds)/2)), 0.5)
		own.fired = b.add("well-fired", 1, Carry{0.8, 40, audio.Normal}, effect.WellFired)
		own.opening = b.add("well-opening", 1, Carry{0.8, 90, audio.High}, effect.WellOpening)
		own.pulling = b.add(fmt.Sprintf("well-pulling-%gs", seconds), 1, Carry{0.6, 90, audio.High},
			func(seed int) audio.Clip { return effect.WellPulling(seconds, seed) })
		own.collapsing = b.add("well-collapsing", 1, Carry{0.6, 120, audio.High}, effect.WellCollapsing)
	default:
		launcher := launchers[w.Look]
		if calibre = min(calibre, largestLaunchMM); w.Look == catalogue.Rocket || w.Look == catalogue.Missile {
			calibre = min(calibre, largestMotorMM)
		}
		own.fired = b.add(fmt.Sprintf("%s-%.0fmm", w.Look, calibre), launcher.takes, launcher.carry,
			func(seed int) audio.Clip { return launcher.clip(calibre, seed) })
	}
	b.weapons[w.Key] = own
}

// humsHz are the notes of the beams that do not burn.
var humsHz = map[catalogue.Glow]float32{catalogue.Green: 440, catalogue.Pale: 95, catalogue.Red: 1320}

// addBeam adds a pulse of a beam, which sounds as it glows.
func (b *Bank) addBeam(w *catalogue.Weapon, calibre float32) *Effect {
	seconds, carry := stepped(min(effectSize(w.Interval.Seconds()), 0.5), intervalSteps), Carry{0.3, 25, audio.Normal}
	switch hz, hums := humsHz[w.Ray.Glow]; {
	case w.Ray.Glow == catalogue.Stream:
		return b.add(fmt.Sprintf("beam-stream-%.0fmm-%.0fms", calibre, 1000*seconds), 1, Carry{0.55, 25, audio.Normal},
			func(seed int) audio.Clip { return effect.Rotary(calibre, seconds, seed) })
	case w.Ray.Glow == catalogue.Lightning:
		return b.add("beam-arc", 2, Carry{0.5, 35, audio.Normal}, effect.Arc)
	case w.Ray.Glow == catalogue.Sword:
		return b.add("beam-swish", 1, carry, effect.Swish)
	case w.Charge > 0:
		return b.add("beam-zap", 1, Carry{0.6, 40, audio.Normal}, effect.Zap)
	case hums:
		return b.add(fmt.Sprintf("beam-hum-%.0fhz-%.0fms", hz, 1000*seconds), 1, Carry{0.15, 20, audio.Normal},
			func(seed int) audio.Clip { return effect.Hum(hz, seconds, seed) })
	}
	return b.add(fmt.Sprintf("beam-%.0fmm-%.0fms", calibre, 1000*seconds), 2, carry,
		func(seed int) audio.Clip { return effect.Beam(calibre, seconds, seed) })
}

// addGun adds a gun, which is rotary if it is a cannon that fires within an interval.
func (b *Bank) addGun(w *catalogue.Weapon, rotary catalogue.Ticks) *Effect {
	const usualMM, heavyMM = 30, 40
	calibre := stepped(float32(w.Calibre), gunSteps)
	if w.Calibre > usualMM {
		calibre = min(stepped(float32(w.Calibre), bigGunSteps), largestGunMM)
	}
	// A blast's distances go as its size, by Hopkinson's law. Here they go as the root, so that a rifle and a battleship can be
	// heard in one mix.
	root := math.Sqrt(float64(calibre / usualMM))
	carry := Carry{min(0.6*float32(math.Sqrt(root)), 1.3), 30 * float32(root), audio.Normal}
	switch {
	case w.Charge > 0:
		return b.add("gun-rail", 1, Carry{1, 55, audio.Normal}, effect.Rail)
	case w.Pulses() || w.BreaksShields():
		return b.add("gun-bolt", 2, Carry{0.6, 30, audio.Normal}, effect.Bolt)
	case w.Delay > 0:
		launcher := launchers[catalogue.Smoke]
		return b.add("gun-thrown", launcher.takes, launcher.carry, func(seed int) audio.Clip { return launcher.clip(usualMM, seed) })
	}
	if w.Interval <= rotary && w.Calibre >= rotaryCalibreMM {
		calibre, seconds := stepped(calibre, 2), effectSize(w.Interval.Seconds())
		return b.add(fmt.Sprintf("rotary-%.0fmm-%.0fms", calibre, 1000*seconds), 2, carry,
			func(seed int) audio.Clip { return effect.Rotary(calibre, seconds, seed) })
	}
	takes := uint32(mostTakes)
	if calibre > heavyMM {
		takes = 1
	}
	return b.add(fmt.Sprintf("gun-%.0fmm", calibre), takes, carry, func(seed int) audio.Clip { return effect.Gun(calibre, seed) })
}

// stepped rounds a size to the nearest of some steps in each doubling.
func stepped(size float32, steps float64) float32 {
	return float32(math.Exp2(math.Round(steps*math.Log2(float64(size))) / steps))
}

func effectSize(n fixed.Num) float32 { return float32(n) / float32(fixed.One) }

// Fired is a weapon's shot from a vehicle, which may be nil.
func (b *Bank) Fired(w *catalogue.Weapon, from *catalogue.Vehicle) *Effect {
	own := b.weapons[w.Key]
	if own.firedByPlane != nil && from != nil && from.Class == catalogue.Planes {
		return own.firedByPlane
	}
	return own.fired
}

// Passing is a weapon's round going close by at a speed: a crack if that is above the speed of sound, or else a whistle. It
// is nil for what makes neither.
func (b *Bank) Passing(w *catalogue.Weapon, speedMPS float32) *Effect {
	const soundMPS, leastMPS = 343, 60
	switch {
	case speedMPS < leastMPS || w.Look == catalogue.Flame || !w.Ballistic() && w.Look != catalogue.Missile:
		return nil
	case speedMPS > soundMPS || w.Calibre < rotaryCalibreMM:
		return b.crack.of(float32(w.Calibre))
	}
	return b.whistle
}
