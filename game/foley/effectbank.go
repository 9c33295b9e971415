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
		b.hits[target] = b.addSized("hit-"+target.String(), hitClassesMM,
			func(calibreMM float32, seed int) audio.Clip { return effect.Hit(target, calibreMM, seed) })
	}
	b.crack = b.addSized("crack", crackClassesMM, effect.Crack)
	b.whistle = b.add("whistle", 2, Carry{0.5, 20, audio.Normal}, func(seed int) audio.Clip { return effect.Whistle(120, seed) })
}

func (b *Bank) addRuin() {
	b.explosion = b.addSized("explosion", blastClassesM, effect.Explosion)
	b.wreck = b.addSized("wreck", wreckClassesM, effect.Wreck)
	b.crash = b.addSized("crash", crashClassesM, effect.Crash)
	b.splash = b.addSized("splash", splashClassesM, effect.Splash)
	b.collapse = b.addSized("collapse", collapseClassesM, effect.Collapse)
	b.collision = b.addSized("collision", collisionClassesT, effect.Collision)
	b.timber = b.add("timber", 1, Carry{0.35, 18, audio.Low}, effect.Timber)
	b.thunder = b.addSized("thunder", thunderClassesM, effect.Thunder)
}

func (b *Bank) addWalkers() {
	for surface, name := range [...]string{audio.Grass: "grass", audio.Sand: "sand", audio.Rock: "rock", audio.Road: "road", audio.Snow: "snow", audio.Water: "water"} {
		if name != "" {
			b.steps[surface] = b.addSized("step-"+name, walkerClassesT,
				func(tonnes float32, seed int) audio.Clip {
					return effect.Footstep(tonnes, audio.Surface(surface), seed)
				})
		}
	}
	b.steps[audio.Air] = b.steps[audio.Road]
	b.landing = b.addSized("landing", robotClassesT, effect.Landing)
	b.folding = b.addSized("folding", robotClassesT, effect.Folding)
	b.severing = b.addSized("severing", robotClassesT, effect.Severing)
}
