package foley

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/audio"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

const (
	// mostEvents are heard in a frame, besides the player's own. An ear could not tell more apart.
	mostEvents = 12
	// The player's own shots, and the hits that they take, are louder by these.
	ownShotGain, ownHitGain = 1.1, 1.6
	// The shots of a gun that fires within rapidTicks pile up, and held down it would drown all else.
	rapidGain, rapidTicks = 0.65, sim.TicksPerSecond / 5
)

// events chooses among a frame's, and remembers those that a rollback could yet undo.
type events struct {
	loudest shortlist
	played  recent
}

func newEvents() events { return events{loudest: make(shortlist, 0, mostEvents)} }

// recent is a ring of the latest keys.
type recent struct {
	keys  [512]audio.Key
	count int
}

func (r *recent) add(key audio.Key) {
	r.keys[r.count%len(r.keys)] = key
	r.count++
}

func (r *recent) has(key audio.Key) bool { return slices.Contains(r.keys[:], key) }

func keyOf(key sim.EventKey) audio.Key { return audio.Key(stage.CauseOf(key)) }

func (f *Foley) hearEvents() {
	v, snapshot := &f.events, f.stage.Snapshot
	for _, revoked := range snapshot.Revoked {
		if key := keyOf(revoked); v.played.has(key) {
			f.mixer.Revoke(key)
		}
	}
	v.loudest = v.loudest[:0]
	for i := range snapshot.Events {
		if e := &snapshot.Events[i]; f.isAboard(e) {
			f.play(e, 1)
		} else {
			v.loudest.offer(candidate{reach(heftM(e), f.ear.squareM(&e.Position)), i})
		}
	}
	for _, chosen := range v.loudest {
		e := &snapshot.Events[chosen.index]
		if e.Kind == sim.Destroyed && f.subject != nil && e.Shooter == f.subject.ID {
			f.play(e, 1)
		} else if gain := f.din.admit(chosen.loudness); gain > 0 {
			f.play(e, gain)
		}
	}
}

// isAboard reports whether an event happens to the machine that the camera follows.
func (f *Foley) isAboard(e *sim.Event) bool {
	if f.subject == nil {
		return false
	}
	switch e.Kind {
	case sim.Fired, sim.Stepped, sim.Thudded:
		return e.Shooter == f.subject.ID
	case sim.HitUnit, sim.Destroyed, sim.Crashed, sim.Severed:
		return e.Victim == f.subject.ID
	}
	return false
}

// heftM guesses how far an event carries, without asking the land what it happened on.
func heftM(e *sim.Event) float32 {
	const gunM, strikeM, blastM, stepM, ruinM = 3, 1.5, 12, 12, 70
	root := func(size float64) float32 { return float32(math.Sqrt(size)) }
	switch e.Kind {
	case sim.Fired:
		return gunM * root(float64(e.Weapon.Calibre))
	case sim.HitGround, sim.HitUnit, sim.HitStructure, sim.HitWater, sim.Detonated:
		return max(strikeM*root(float64(e.Weapon.Calibre)), blastM*root(stage.Float(e.Weapon.BlastRadius)))
	case sim.Stepped, sim.Felled, sim.Splashed, sim.Foiled, sim.Leapt, sim.Bounced, sim.Stuck:
		return stepM
	}
	return ruinM
}

func (f *Foley) play(e *sim.Event, gain float32) {
	key, where, aboard := keyOf(e.EventKey), stage.Vector(e.Position), f.isAboard(e)
	f.events.played.add(key)
	for _, effect := range f.bank.Of(e, f.state, f.stage.Snapshot.Land) {
		if effect == nil {
			continue
		}
		sound := f.soundOf(effect, uint32(key), where)
		sound.Key, sound.Age, sound.Gain = key, f.ageSec(e.Tick), gain*sound.Gain
		switch shooter := f.state.Unit(e.Shooter); {
		case aboard && e.Kind == sim.HitUnit:
			sound.Place, sound.Priority, sound.Gain = f.ear.aboard(where), audio.High, min(ownHitGain*sound.Gain, 1)
		case aboard && e.Kind == sim.Fired && e.Weapon.Interval <= rapidTicks:
			sound.Place, sound.Priority, sound.Gain = f.ear.aboard(where), audio.Vital, rapidGain*sound.Gain
		case aboard:
			sound.Place, sound.Priority, sound.Gain = f.ear.aboard(where), audio.Vital, ownShotGain*sound.Gain
		case e.Kind == sim.Fired && shooter != nil:
			sound.Place.Velocity = vec(stage.Vector(shooter.Velocity))
		}
		f.mixer.Play(sound)
	}
}

// soundOf is the take of an effect that any number picks, at a point.
func (f *Foley) soundOf(e *Effect, pick uint32, at mgl64.Vec3) audio.Sound {
	sound := e.Sound(pick, vec(at))
	sound.Gain *= f.ear.gain
	return sound
}
