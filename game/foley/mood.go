package foley

import (
	"voxelstrike/audio/music"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	// A unit counts as firing for firingTicks after a shot, and as half a gun from earshotM away.
	firingTicks, earshotM = 3 * sim.TicksPerSecond, 600
	// halfHeat is the guns that make an intensity of a half.
	halfHeat = 3
	// The heat rises and falls by a factor of e in these.
	heatSec, coolSec = 1.5, 7
	// A fight begins at one heat, and is over at another.
	fightHeat, calmHeat = 0.2, 0.06
)

// drama is how fierce the fight is round the ear.
type drama struct {
	// gunfire counts the guns at work in this frame, each by its nearness. heat follows it, from 0 to 1.
	gunfire, heat float32
	fighting      bool
}

// noteGunfire counts the subject's guns and the enemy's in full, and a friend's as a half.
func (f *Foley) noteGunfire(u *sim.Unit, squareM float32) {
	if u.LastShot == 0 || f.state.Tick > u.LastShot+firingTicks {
		return
	}
	guns := earshotM * earshotM / (earshotM*earshotM + squareM)
	if f.subject != nil && u != f.subject && u.Team == f.subject.Team {
		guns /= 2
	}
	f.drama.gunfire += guns
}

// mood is the music's, and its intensity.
func (f *Foley) mood() (music.Mood, float32) {
	if f.role == Fight || f.role == Filmed {
		f.warm()
	}
	switch d := &f.drama; {
	case f.role == Backdrop:
		return music.Title, 0.5
	case f.stage.Report.Verdict == sim.Won:
		return music.Victory, 1
	case f.stage.Report.Verdict == sim.Lost:
		return music.Defeat, 0
	case f.role == Held:
		return music.Calm, 0
	case f.bossIsOut():
		return music.Boss, 0.5 + d.heat/2
	case d.fighting:
		return music.Fight, d.heat
	default:
		return music.Calm, d.heat / fightHeat
	}
}

func (f *Foley) warm() {
	const threatGuns = 2
	d := &f.drama
	guns := d.gunfire
	if f.subject != nil && f.subject.Alive() {
		guns += threatGuns * float32(f.state.Threat(f.subject))
	}
	aim, seconds := guns/(guns+halfHeat), float32(heatSec)
	if aim < d.heat {
		seconds = coolSec
	}
	d.heat = f.towards(d.heat, aim, seconds)
	d.fighting = d.heat > fightHeat || d.fighting && d.heat > calmHeat
}

// bossIsOut reports whether a wave's boss lives, or a fight is on with a robot that is to be destroyed.
func (f *Foley) bossIsOut() bool {
	if u := f.state.Unit(f.state.Platoons.Boss); u != nil && u.Alive() {
		return true
	}
	for i := range f.stage.Report.Beacons {
		if b := &f.stage.Report.Beacons[i]; b.Kind == sim.Destroy && f.drama.fighting {
			if u := f.state.Unit(b.Unit); u != nil && u.Alive() && f.catalogue.Vehicles[u.Vehicle].Class == catalogue.Robots {
				return true
			}
		}
	}
	return false
}
