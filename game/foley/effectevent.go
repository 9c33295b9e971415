package foley

import (
	"cmp"

	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// Signal is a warning, a confirmation or a menu's sound.
func (b *Bank) Signal(signal effect.Signal) *Effect { return b.signals[signal] }

// Footstep is a vehicle's foot on a surface. A soldier's makes no event, so is for the caller to time.
func (b *Bank) Footstep(v *catalogue.Vehicle, surface world.Surface) *Effect {
	return b.steps[treadSurfaces[surface]].of(effectTonnes(v))
}

// Folding is a robot changing its form, either way.
func (b *Bank) Folding(v *catalogue.Vehicle) *Effect { return b.folding.of(effectTonnes(v)) }

// Collision is a vehicle running into something.
func (b *Bank) Collision(v *catalogue.Vehicle) *Effect {
	if v.Class == catalogue.Infantry {
		return b.hits[effect.Soldier].of(0)
	}
	return b.collision.of(effectTonnes(v))
}

// Thunder is a stroke of lightning at a distance.
func (b *Bank) Thunder(distanceM float32) *Effect { return b.thunder.of(distanceM) }

var (
	treadSurfaces = [...]audio.Surface{
		world.Grass: audio.Grass, world.Sand: audio.Sand, world.Rock: audio.Rock, world.Road: audio.Road, world.Snow: audio.Snow, world.Water: audio.Water,
	}
	groundTargets = [...]effect.Target{
		world.Grass: effect.Earth, world.Sand: effect.Sand, world.Rock: effect.Rock, world.Road: effect.Rock, world.Snow: effect.Snow, world.Water: effect.Water,
	}
	armourTargets = [...]effect.Target{
		catalogue.Penetrated: effect.Pierced, catalogue.Stopped: effect.Stopped, catalogue.Ricocheted: effect.Ricochet,
	}
)

// Of is what an event sounds like: two effects, to be played together at its Position. Either may be nil. The state says
// what its units are, and the land what it happened on.
func (b *Bank) Of(e *sim.Event, state *sim.State, land *world.Land) [2]*Effect {
	switch e.Kind {
	case sim.Fired:
		return [2]*Effect{b.Fired(e.Weapon, b.vehicleOf(state, e.Shooter))}
	case sim.HitGround:
		return b.ofHit(e.Weapon, groundTargets[land.Surface(e.Position.X, e.Position.Z)])
	case sim.HitWater:
		return b.ofHit(e.Weapon, effect.Water)
	case sim.HitStructure:
		return b.ofHit(e.Weapon, effect.Building)
	case sim.HitUnit:
		return b.ofHit(e.Weapon, unitTarget(e, b.vehicleOf(state, e.Victim)))
	case sim.Destroyed, sim.Crashed:
		return b.ofWreck(e, b.vehicleOf(state, e.Victim), land)
	case sim.Collapsed:
		return [2]*Effect{b.collapse.of(effectSize(e.Structure.Height)), b.ofFuel(e)}
	case sim.Felled:
		return [2]*Effect{b.timber}
	case sim.Detonated:
		return b.ofDetonation(e, land)
	case sim.Bounced, sim.Stuck:
		return [2]*Effect{b.ofTouchdown(e, state, land)}
	case sim.Splashed:
		return [2]*Effect{b.splash.of(0)}
	case sim.Opened:
		return [2]*Effect{b.weapons[e.Weapon.Key].opening, b.weapons[e.Weapon.Key].pulling}
	case sim.Foiled:
		return b.ofFoiling(e)
	case sim.Leapt:
		return [2]*Effect{b.Fired(e.Weapon, nil), b.whistle}
	case sim.Stepped:
		return [2]*Effect{b.Footstep(b.vehicleOf(state, e.Shooter), land.Surface(e.Position.X, e.Position.Z))}
	case sim.Thudded:
		v := b.vehicleOf(state, e.Shooter)
		return [2]*Effect{b.landing.of(effectTonnes(v)), b.Footstep(v, land.Surface(e.Position.X, e.Position.Z))}
	case sim.Severed:
		return [2]*Effect{b.severing.of(effectTonnes(b.vehicleOf(state, e.Victim)))}
	}
	return [2]*Effect{}
}

// vehicleOf is nil for a unit that has gone.
func (b *Bank) vehicleOf(state *sim.State, id sim.UnitID) *catalogue.Vehicle {
	if u := state.Unit(id); u != nil {
		return &b.catalogue.Vehicles[u.Vehicle]
	}
	return nil
}

func effectTonnes(v *catalogue.Vehicle) float32 {
	const usual = 100
	if v == nil {
		return usual
	}
	return effectSize(v.MassTonnes)
}

func unitTarget(e *sim.Event, victim *catalogue.Vehicle) effect.Target {
	switch {
	case e.Shielded:
		return effect.Shield
	case victim != nil && victim.Class == catalogue.Infantry:
		return effect.Soldier
	}
	return armourTargets[e.Outcome]
}

// ofHit is the strike and any blast. A round that bounces does not burst, and in water a blast is a column of spray.
func (b *Bank) ofHit(w *catalogue.Weapon, target effect.Target) [2]*Effect {
	strike, radiusM := b.hits[target].of(float32(w.Calibre)), effectSize(w.BlastRadius)
	switch {
	case w.Look == catalogue.Flame:
		return [2]*Effect{b.weapons[w.Key].fired}
	case radiusM == 0 || target == effect.Ricochet:
		return [2]*Effect{strike}
	case target == effect.Water:
		return [2]*Effect{strike, b.splash.of(radiusM)}
	}
	return [2]*Effect{strike, b.ofBlast(w)}
}

func (b *Bank) ofBlast(w *catalogue.Weapon) *Effect {
	return cmp.Or(b.weapons[w.Key].pulse, b.explosion.of(effectSize(w.BlastRadius)))
}

// ofTouchdown is the knock of a bullet that does not burst yet.
func (b *Bank) ofTouchdown(e *sim.Event, state *sim.State, land *world.Land) *Effect {
	target := groundTargets[land.Surface(e.Position.X, e.Position.Z)]
	if e.Victim != sim.NoUnit {
		target = unitTarget(e, b.vehicleOf(state, e.Victim))
	}
	return b.hits[target].of(float32(e.Weapon.Calibre))
}

func (b *Bank) ofWreck(e *sim.Event, victim *catalogue.Vehicle, land *world.Land) (both [2]*Effect) {
	const bodyMM = 100 // a soldier falls with the thud of a large round
	var radiusM float32
	if victim != nil {
		if victim.Class == catalogue.Infantry {
			return [2]*Effect{b.hits[effect.Soldier].of(bodyMM)}
		}
		radiusM = effectSize(victim.Blast.BlastRadius)
	}
	if nearWater(e.Position, land) {
		both[1] = b.splash.of(radiusM)
	}
	if e.Kind == sim.Destroyed {
		both[0] = b.wreck.of(radiusM)
	} else if both[1] == nil {
		both[0] = b.crash.of(radiusM)
	}
	return both
}

func (b *Bank) ofDetonation(e *sim.Event, land *world.Land) (both [2]*Effect) {
	if radiusM := effectSize(e.Weapon.BlastRadius); radiusM > 0 && (e.Weapon.Field == nil || !e.Weapon.Field.Worn) || e.Weapon.Split != nil {
		both[0] = b.ofBlast(e.Weapon)
		if nearWater(e.Position, land) {
			both[1] = b.splash.of(radiusM)
		}
	}
	if collapsing := b.weapons[e.Weapon.Key].collapsing; collapsing != nil {
		both[1] = collapsing
	}
	return both
}

// ofFoiling is the clank of a dud, and the small burst of one that is stopped.
func (b *Bank) ofFoiling(e *sim.Event) (both [2]*Effect) {
	const burstM = 4
	if both[0] = b.hits[effect.Stopped].of(float32(e.Weapon.Calibre)); e.Victim != sim.NoUnit {
		both[1] = b.explosion.of(burstM)
	}
	return both
}

func (b *Bank) ofFuel(e *sim.Event) *Effect {
	if e.Structure.Kind != structure.FuelTank {
		return nil
	}
	return b.wreck.of(effectSize(b.catalogue.Ruin.Fuel.BlastRadius))
}

func nearWater(at fixed.Vec3, land *world.Land) bool {
	const within fixed.Metres = 6 * fixed.One
	height, depth := land.Sounding(at.X, at.Z)
	return depth > 0 && at.Y < height+within
}
