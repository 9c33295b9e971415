package theatre

import (
	"math"

	"voxelstrike/game/film"
	"voxelstrike/game/input"
	"voxelstrike/sim"
)

// LengthSec is the most that a replay shows.
const LengthSec = 20

const tickSec = 1.0 / sim.TicksPerSecond

type speed struct {
	share float64
	name  string
}

var speeds = [...]speed{{1, "full speed"}, {1.0 / 2, "1/2 speed"}, {1.0 / 4, "1/4 speed"}, {1.0 / 8, "1/8 speed"}, {1.0 / 16, "1/16 speed"}}

// span is between two moments of a game.
type span struct{ fromSec, toSec float64 }

func (s span) length() float64 { return s.toSec - s.fromSec }

// deck is a replay's timeline.
type deck struct {
	// clip is the part of the whole that is played and saved.
	whole, clip span
	atSec       float64
	slowness    int // in speeds
	playing     bool
	// scrubbing says that a key holds the replay, and rewinding that it pulls it back.
	scrubbing, rewinding bool
	scrubbedSec          float64
	// leapt says that the moment does not follow from the one that was last shown.
	leapt bool
}

func newDeck(reel *film.Reel) deck {
	toSec := film.Seconds(reel.Last())
	whole := span{max(film.Seconds(reel.First()), toSec-LengthSec), toSec}
	return deck{whole: whole, clip: whole, atSec: whole.fromSec, playing: true}
}

func (d *deck) speed() speed { return speeds[d.slowness] }

func (d *deck) work(hands input.Handling, sec float64) {
	pressed := hands.Pressed
	d.slowness = min(max(d.slowness+int(pressed.Balance(input.Slower, input.Faster)), 0), len(speeds)-1)
	d.trim(pressed)
	switch step := pressed.Balance(input.TickOn, input.TickBack); {
	case step != 0:
		d.playing = false
		d.seek((math.Round(d.atSec/tickSec) + step) * tickSec)
	case pressed.Has(input.FromTheTop), pressed.Has(input.Go) && !d.playing && d.atSec >= d.clip.toSec:
		d.playing = true
		d.seek(d.clip.fromSec)
		return
	case pressed.Has(input.Go):
		d.playing = !d.playing
	}
	if d.scrub(hands.Held.Balance(input.Later, input.Earlier), sec); d.playing && !d.scrubbing {
		d.seek(max(min(d.atSec+sec*d.speed().share, d.clip.toSec), d.atSec))
		d.playing = d.atSec < d.clip.toSec
	}
}

// scrub gathers pace, so that a tap is a fine step and the whole is crossed in a few seconds.
func (d *deck) scrub(way, sec float64) {
	const firstPace, gainPerSec, topPace = 1, 5, 6
	d.leapt = d.leapt || d.rewinding && way >= 0 // once more, with all of its blasts
	if d.scrubbing, d.rewinding = way != 0, way < 0; !d.scrubbing {
		d.scrubbedSec = 0
		return
	}
	d.seek(d.atSec + way*sec*min(firstPace+gainPerSec*d.scrubbedSec, topPace))
	d.scrubbedSec += sec
}

// seek plays through a short way forward, and leaps to anywhere else.
func (d *deck) seek(sec float64) {
	sec = min(max(sec, d.whole.fromSec), d.whole.toSec)
	d.leapt, d.atSec = d.leapt || sec < d.atSec || sec > d.atSec+blastsSec, sec
}

// trim moves an end of the clip to the moment that is shown. If that passes the other end, the other is let go.
func (d *deck) trim(pressed input.Knobs) {
	nearer, early := pressed.Has(input.TrimNearer), d.atSec-d.clip.fromSec < d.clip.toSec-d.atSec
	switch {
	case pressed.Has(input.TrimStart) || nearer && early:
		if d.clip.fromSec = min(d.atSec, d.whole.toSec-tickSec); d.clip.length() < tickSec {
			d.clip.toSec = d.whole.toSec
		}
	case pressed.Has(input.TrimEnd) || nearer:
		if d.clip.toSec = max(d.atSec, d.whole.fromSec+tickSec); d.clip.length() < tickSec {
			d.clip.fromSec = d.whole.fromSec
		}
	}
}
