package foley

import (
	"context"

	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/sim/catalogue"
)

// Bank holds every effect for a catalogue. Any goroutine may use it, and no look-up blocks or allocates.
type Bank struct {
	// Effects are in the order in which they are made: the menus' first.
	Effects []*Effect

	catalogue *catalogue.Catalogue
	byKey     map[string]*Effect
	weapons   map[string]weaponEffects

	signals [effect.Signals]*Effect
	hits    [effect.Targets]sizedEffect
	steps   [audio.Water + 1]sizedEffect

	explosion, wreck, crash, splash, collapse, collision, thunder sizedEffect
	landing, folding, severing, crack                             sizedEffect
	whistle, timber                                               *Effect
}

var (
	calibreClassesMM = []sizeClass{{"small", 9}, {"medium", 30}, {"large", 110}}
	blastClassesM    = []sizeClass{{"tiny", 3}, {"small", 7}, {"medium", 13}, {"large", 26}, {"huge", 50}}
	wreckClassesM    = []sizeClass{{"small", 10}, {"large", 26}}
	splashClassesM   = []sizeClass{{"small", 2}, {"medium", 8}, {"large", 26}}
	heightClassesM   = []sizeClass{{"small", 6}, {"large", 36}}
	bumpClassesT     = []sizeClass{{"light", 3}, {"medium", 40}, {"heavy", 2000}}
	walkerClassesT   = []sizeClass{{"soldier", 0.1}, {"light", 12}, {"heavy", 120}, {"colossal", 500}}
	thunderClassesM  = []sizeClass{{"near", 300}, {"far", 3000}}
)

// NewBank lists the effects, and makes none of their clips: see [Bank.Make].
func NewBank(c *catalogue.Catalogue) *Bank {
	b := &Bank{catalogue: c, byKey: map[string]*Effect{}, weapons: map[string]weaponEffects{}}
	b.addSignals()
	for i := range c.Weapons {
		b.addWeapon(&c.Weapons[i])
	}
	b.addHits()
	b.addRuin()
	b.addWalkers()
	return b
}

// Make makes every clip, unless it is cancelled. It takes a fraction of a second, so the game runs it on a goroutine of its own.
func (b *Bank) Make(ctx context.Context) {
	for _, e := range b.Effects {
		if ctx.Err() != nil {
			return
		}
		e.Takes()
	}
}

// Find is the effect with a key, or nil.
func (b *Bank) Find(key string) *Effect { return b.byKey[key] }

// add returns the effect with a key, which it adds unless the bank has it.
func (b *Bank) add(key string, takes uint32, carry Carry, clip func(seed int) audio.Clip) *Effect {
	if b.byKey[key] == nil {
		b.byKey[key] = &Effect{Key: key, Carry: carry, make: clip, count: takes, kind: uint32(len(b.Effects) + 1)}
		b.Effects = append(b.Effects, b.byKey[key])
	}
	return b.byKey[key]
}

// addSized adds an effect for each class. The carry is that of the first. Larger ones are heard less often and cost more, so
// the last has a take fewer.
func (b *Bank) addSized(key string, classes []sizeClass, takes uint32, carry Carry, clip func(size float32, seed int) audio.Clip) sizedEffect {
	sized := sizedEffect{classes: classes}
	for i, class := range classes {
		if i == len(classes)-1 {
			takes = max(takes-1, 1)
		}
		sized.effects = append(sized.effects, b.add(key+"-"+class.name, takes, carry.grown(min(class.size/classes[0].size, 30)),
			func(seed int) audio.Clip { return clip(class.size, seed) }))
	}
	return sized
}

func (b *Bank) addSignals() {
	for signal := range effect.Signals {
		carry := Carry{Gain: 0.2, Priority: audio.Vital}
		switch signal {
		case effect.Move, effect.Seeking, effect.Locked, effect.Chat:
			carry.Gain = 0.11
		case effect.Inbound, effect.PullUp, effect.KillConfirmed, effect.ObjectiveDone, effect.ObjectiveFailed:
			carry.Gain = 0.3
		}
		b.signals[signal] = b.add("signal-"+signal.String(), 1, carry, func(int) audio.Clip { return signal.Clip() })
	}
}

func (b *Bank) addHits() {
	for target := range effect.Targets {
		b.hits[target] = b.addSized("hit-"+target.String(), calibreClassesMM, 2, Carry{0.3, 12, audio.Normal},
			func(calibreMM float32, seed int) audio.Clip { return effect.Hit(target, calibreMM, seed) })
	}
	b.crack = b.addSized("crack", calibreClassesMM, 3, Carry{0.35, 6, audio.Normal}, effect.Crack)
	b.whistle = b.add("whistle", 2, Carry{0.5, 20, audio.Normal}, func(seed int) audio.Clip { return effect.Whistle(120, seed) })
}

func (b *Bank) addRuin() {
	b.explosion = b.addSized("explosion", blastClassesM, 2, Carry{0.6, 30, audio.High}, effect.Explosion)
	b.wreck = b.addSized("wreck", wreckClassesM, 2, Carry{0.9, 65, audio.High}, effect.Wreck)
	b.crash = b.addSized("crash", wreckClassesM, 1, Carry{0.8, 55, audio.High}, effect.Crash)
	b.splash = b.addSized("splash", splashClassesM, 1, Carry{0.45, 20, audio.Normal}, effect.Splash)
	b.collapse = b.addSized("collapse", heightClassesM, 1, Carry{0.6, 45, audio.High}, effect.Collapse)
	b.collision = b.addSized("collision", bumpClassesT, 2, Carry{0.45, 12, audio.Normal}, effect.Collision)
	b.timber = b.add("timber", 2, Carry{0.35, 18, audio.Low}, effect.Timber)
	b.thunder = b.addSized("thunder", thunderClassesM, 1, Carry{0.7, 600, audio.High}, effect.Thunder)
}

func (b *Bank) addWalkers() {
	for surface, name := range [...]string{audio.Grass: "grass", audio.Sand: "sand", audio.Rock: "rock", audio.Road: "road", audio.Snow: "snow", audio.Water: "water"} {
		if name != "" {
			b.steps[surface] = b.addSized("step-"+name, walkerClassesT, 2, Carry{0.2, 5, audio.Low},
				func(tonnes float32, seed int) audio.Clip {
					return effect.Footstep(tonnes, audio.Surface(surface), seed)
				})
		}
	}
	b.steps[audio.Air] = b.steps[audio.Road]
	robots := walkerClassesT[2:]
	b.landing = b.addSized("landing", robots, 1, Carry{0.8, 40, audio.Normal}, effect.Landing)
	b.folding = b.addSized("folding", robots, 1, Carry{0.5, 25, audio.Normal}, effect.Folding)
	b.severing = b.addSized("severing", robots, 1, Carry{0.8, 40, audio.High}, effect.Severing)
}
