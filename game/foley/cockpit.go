package foley

import (
	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// cockpit is what the instruments have told the player who is watched.
type cockpit struct {
	// was is the subject in the last frame.
	was sim.Unit
	// rung is when each signal was last heard.
	rung      [effect.Signals]sim.Tick
	confirmed recent
	// settled counts the objectives with each verdict.
	settled [3]int
}

// alarm is a signal that is repeated, so many ticks apart.
type alarm struct {
	signal effect.Signal
	ticks  sim.Tick
}

var troubleAlarms = [...]alarm{
	stage.VortexRing: {effect.PullUp, 60}, stage.RotorSlow: {effect.Stall, 45}, stage.EngineOut: {effect.Stall, 90}, stage.Stall: {effect.Stall, 36},
	stage.TooHigh: {effect.Refuse, 60}, stage.Stuck: {effect.Refuse, 180}, stage.Aground: {effect.Refuse, 180},
}

// alarmOf is the most urgent, so that only one is heard at a time. It has no ticks if all is well.
func alarmOf(w stage.Warnings) alarm {
	switch {
	case w.Missile != nil:
		return alarm{effect.Inbound, 27}
	case w.Trouble != stage.NoTrouble:
		return troubleAlarms[w.Trouble]
	case w.Painted:
		return alarm{effect.Painted, 60}
	case w.Failing:
		return alarm{effect.LowHull, 240}
	}
	return alarm{}
}

func (f *Foley) hearCockpit() {
	f.hearObjectives()
	u, was := f.subject, &f.cockpit.was
	if u == nil || !u.Alive() {
		return
	}
	if u.ID != was.ID {
		*was = *u
	}
	f.hearMovements(u, was)
	if u == f.state.PlayerUnit(f.stage.Player()) { // as for the HUD
		if a := alarmOf(f.stage.Warnings(u)); a.ticks > 0 {
			f.ring(a, 0)
		}
		f.hearSeeker(u.Lock, was.Lock)
		f.hearStores(u, was)
		f.confirm(u)
	}
	*was = *u
}

// ring sounds an alarm unless it has lately been heard. A key lets it be revoked.
func (f *Foley) ring(a alarm, key audio.Key) {
	now, rung := f.state.Tick, &f.cockpit.rung[a.signal]
	if *rung != 0 && now >= *rung && now < *rung+a.ticks {
		return
	}
	*rung = now
	sound := f.signal(a.signal)
	sound.Key = key
	f.mixer.Play(sound)
}

func (f *Foley) signal(signal effect.Signal) audio.Sound {
	return f.bank.Signal(signal).Sound(0, audio.Vec{})
}

func (f *Foley) hearSeeker(lock, was sim.Lock) {
	switch {
	case lock.Target == sim.NoUnit:
	case !lock.Locked():
		f.ring(alarm{effect.Seeking, 12}, 0)
	case !was.Locked() || was.Target != lock.Target:
		f.ring(alarm{effect.Locked, 20}, 0)
	}
}

// hearStores tells when a weapon can fire no more, and when it can again.
func (f *Foley) hearStores(u, was *sim.Unit) {
	if u.Vehicle != was.Vehicle {
		return
	}
	if f.state.Tick < u.Stunned {
		f.ring(alarm{effect.Refuse, 40}, 0)
	}
	for slot, mount := range f.catalogue.Vehicles[u.Vehicle].Mounts {
		spent := func(m *sim.Mount) bool {
			return m.Overheated || f.catalogue.Weapons[mount.Weapon].Magazine > 0 && m.Rounds == 0
		}
		if now, before := spent(&u.Mounts[slot]), spent(&was.Mounts[slot]); now && !before {
			f.ring(alarm{effect.Empty, 10}, 0)
		} else if before && !now {
			f.ring(alarm{effect.Reloaded, 10}, 0)
		}
	}
}

// confirm tells of each hit and kill once, though a rollback undo it and another redo it.
func (f *Foley) confirm(u *sim.Unit) {
	for i := range f.stage.Snapshot.Events {
		e := &f.stage.Snapshot.Events[i]
		if e.Shooter != u.ID {
			continue
		}
		result, key := f.stage.Result(e, u.Team), keyOf(e.EventKey)
		if result != stage.Killed && result != stage.Damaged || f.cockpit.confirmed.has(key) {
			continue
		}
		f.cockpit.confirmed.add(key)
		f.events.played.add(key)
		if result == stage.Killed {
			f.ring(alarm{effect.KillConfirmed, 6}, key)
		} else {
			f.ring(alarm{effect.HitConfirmed, 5}, key)
		}
	}
}

func (f *Foley) hearObjectives() {
	var settled [3]int
	for i := range f.stage.Report.Objectives {
		settled[f.stage.Report.Objectives[i].Verdict]++
	}
	before := f.cockpit.settled
	switch f.cockpit.settled = settled; {
	case before == [3]int{} || f.stage.Report.Verdict != sim.Undecided: // which the music tells
	case settled[sim.Lost] > before[sim.Lost]:
		f.ring(alarm{effect.ObjectiveFailed, 60}, 0)
	case settled[sim.Won] > before[sim.Won]:
		f.ring(alarm{effect.ObjectiveDone, 60}, 0)
	}
}

// hearMovements is what the subject does that makes no event: a soldier's steps, a robot's folding, and running into things.
func (f *Foley) hearMovements(u, was *sim.Unit) {
	const (
		stepStride = 1 << 15
		// A bump changes the velocity by more than bumpMPS, over what the hardest turn could.
		bumpMPS, hardestMPS2 = 4, 150
	)
	v, before := &f.catalogue.Vehicles[u.Vehicle], &f.catalogue.Vehicles[was.Vehicle]
	changeMPS := stage.Vector(u.Velocity.Sub(was.Velocity)).Len()
	var heard *Effect
	switch {
	case v.Class == catalogue.Infantry:
		if u.Soldier.Stride/stepStride != was.Soldier.Stride/stepStride {
			heard = f.bank.Footstep(v, f.stage.Snapshot.Land.Surface(u.Position.X, u.Position.Z))
		}
	case u.Robot.Folding && !was.Robot.Folding, before.Folded && !v.Folded:
		heard = f.bank.Folding(v)
	case v.Class != catalogue.Robots && changeMPS > bumpMPS+hardestMPS2*float64(max(f.state.Tick-f.since, 1))/sim.TicksPerSecond:
		heard = f.bank.Collision(v)
	}
	if heard != nil {
		sound := f.soundOf(heard, uint32(f.state.Tick), f.ear.at)
		sound.Place, sound.Priority = f.ear.aboard(f.stage.Position(u)), audio.High
		f.mixer.Play(sound)
	}
}
