package foley

import (
	"voxelstrike/audio"
	"voxelstrike/audio/engine"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	mostWindups             = 2
	windupGain, windupSizeM = 0.7, 14
)

// The parts that a windup sings.
const (
	spinning = iota
	charging
)

var windupHz = [...]float32{spinning: 330, charging: 1500}

func newWindups() choir {
	return newChoir(mostWindups, 0.08, func(part int, seed uint64) audio.Drone {
		return engine.New(seed, engine.Servos{WhirrHz: windupHz[part]})
	})
}

// auditionWindups offers each of a unit's guns that is spinning or charging.
func (f *Foley) auditionWindups(u *sim.Unit, index int, squareM float32) {
	for slot := range u.Mounts {
		if u.Mounts[slot].Windup > 0 && u.Alive() {
			f.windups.audition(windupID(u, slot), candidate{reach(windupSizeM, squareM), index*catalogue.MaxMounts + slot})
		}
	}
}

func windupID(u *sim.Unit, slot int) uint64 { return uint64(u.ID)*catalogue.MaxMounts + uint64(slot) }

// hearWindups gives the chosen a whine that rises as they come nearer to firing.
func (f *Foley) hearWindups() {
	for _, chosen := range f.windups.chosen {
		u, slot, part := &f.state.Units[chosen.index/catalogue.MaxMounts], chosen.index%catalogue.MaxMounts, spinning
		weapon := &f.catalogue.Weapons[f.catalogue.Vehicles[u.Vehicle].Mounts[slot].Weapon]
		if weapon.Charge > 0 {
			part = charging
		}
		share := float32(stage.Float(u.Mounts[slot].WindupShare(weapon)))
		hum := audio.Hum{Drive: audio.Drive{Speed: share}, Place: f.placeOf(u, windupSizeM), Gain: windupGain * f.ear.gain}
		if u == f.subject {
			hum.Place, hum.Priority = f.ear.aboard(f.stage.Position(u)), audio.Vital
		}
		f.windups.sing(windupID(u, slot), part, hum)
	}
	f.windups.end(f.mixer, f.stepSec)
}
