package foley

import (
	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// How many of each are heard at once. The engines include the player's.
const mostEngines, mostMotors, mostFires = 7, 3, 3

const (
	ownEngineGain, engineGain, motorGain, fireGain = 0.3, 0.3, 0.4, 0.35
	fireSizeM                                      = 12
	// runDownTicks is how long an engine outlives its machine.
	runDownTicks = 3 * sim.TicksPerSecond
)

func newEngines(c *catalogue.Catalogue) choir {
	return newChoir(mostEngines, 0.6, func(vehicle int, seed uint64) audio.Drone { return NewEngine(&c.Vehicles[vehicle], seed) })
}

func newMotors(c *catalogue.Catalogue) choir {
	return newChoir(mostMotors, 0.1, func(weapon int, seed uint64) audio.Drone { return NewMotor(&c.Weapons[weapon], seed) })
}

func newFires() choir {
	return newChoir(mostFires, 0.8, func(_ int, seed uint64) audio.Drone { return effect.Fire.Drone(int(seed)) })
}

func engineSizes(c *catalogue.Catalogue) (sizesM []float32) {
	for i := range c.Vehicles {
		sizesM = append(sizesM, EngineLoudness(&c.Vehicles[i]))
	}
	return sizesM
}

// hearUnits goes once through them all, for their engines, their fires and the music.
func (f *Foley) hearUnits() {
	const foremost = 10 // louder than anything in the world
	f.drama.gunfire = 0
	for i := range f.state.Units {
		u := &f.state.Units[i]
		squareM := f.ear.squareM(&u.Position)
		if sizeM := f.engineSizesM[u.Vehicle]; sizeM > 0 && (u.Alive() || f.state.Tick < u.Died+runDownTicks) {
			loudness := reach(sizeM, squareM)
			if u == f.subject {
				loudness = foremost
			}
			f.engines.audition(uint64(u.ID), candidate{loudness, i})
		}
		if blaze := f.stage.Blaze(u); blaze > 0 {
			f.fires.audition(uint64(u.ID), candidate{blaze * reach(fireSizeM, squareM), i})
		}
		f.auditionWindups(u, i, squareM)
		f.noteGunfire(u, squareM)
	}
	for _, chosen := range f.engines.chosen {
		f.runEngine(&f.state.Units[chosen.index])
	}
	f.engines.end(f.mixer, f.stepSec)
	f.hearFires()
}

// hearFires lets those on the ground vie with those of the units, after which they are numbered.
func (f *Foley) hearFires() {
	units := len(f.state.Units)
	for i := range f.state.Ordnance {
		if o := &f.state.Ordnance[i]; f.catalogue.Weapons[o.Weapon].Look == catalogue.Fire {
			f.fires.audition(uint64(o.ID), candidate{reach(2*fireSizeM, f.ear.squareM(&o.Position)), units + i})
		}
	}
	for _, chosen := range f.fires.chosen {
		if chosen.index >= units {
			o := &f.state.Ordnance[chosen.index-units]
			place := audio.Place{At: vec(stage.Vector(o.Position)), Size: 2 * fireSizeM}
			f.fires.sing(uint64(o.ID), 0, audio.Hum{Drive: audio.Drive{Load: 1}, Place: place, Gain: fireGain * f.worldGain()})
			continue
		}
		u := &f.state.Units[chosen.index]
		f.fires.sing(uint64(u.ID), 0, audio.Hum{Drive: audio.Drive{Load: f.stage.Blaze(u)}, Place: f.placeOf(u, fireSizeM), Gain: fireGain * f.worldGain()})
	}
	f.fires.end(f.mixer, f.stepSec)
}

func (f *Foley) runEngine(u *sim.Unit) {
	hum := audio.Hum{
		Drive: EngineDrive(u, &f.catalogue.Vehicles[u.Vehicle]), Place: f.placeOf(u, f.engineSizesM[u.Vehicle]),
		Gain: engineGain * f.worldGain(), Priority: audio.High,
	}
	if u == f.subject { // A hull keeps the world out, but carries its own engine.
		hum.Place, hum.Gain, hum.Priority = f.ear.aboard(f.stage.Position(u)), ownEngineGain*(1+f.ear.enclosed), audio.Vital
	}
	f.engines.sing(uint64(u.ID), int(u.Vehicle), hum)
}

func (f *Foley) placeOf(u *sim.Unit, sizeM float32) audio.Place {
	return audio.Place{At: vec(f.stage.Position(u)), Velocity: vec(stage.Vector(u.Velocity)), Size: sizeM}
}

// hearMotors is the missiles in flight.
func (f *Foley) hearMotors() {
	for i := range f.state.Ordnance {
		if o := &f.state.Ordnance[i]; f.catalogue.Weapons[o.Weapon].Look == catalogue.Missile {
			f.motors.audition(uint64(o.ID), candidate{reach(MotorLoudness, f.ear.squareM(&o.Position)), i})
		}
	}
	for _, chosen := range f.motors.chosen {
		o := &f.state.Ordnance[chosen.index]
		f.motors.sing(uint64(o.ID), int(o.Weapon), audio.Hum{
			Drive: MotorDrive(&f.catalogue.Weapons[o.Weapon], f.state.Tick-o.Launch), Gain: motorGain * f.ear.gain, Priority: audio.High,
			Place: audio.Place{At: vec(stage.Vector(o.Position)), Velocity: vec(stage.Vector(o.Velocity)), Size: MotorLoudness},
		})
	}
	f.motors.end(f.mixer, f.stepSec)
}
