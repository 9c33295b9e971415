package effect

import (
	"math"

	"voxelstrike/audio"
)

// Signal is something that the instruments or the menus tell the player.
type Signal uint8

// The signals. A warning is one bar, to be played again for as long as it holds.
const (
	Move Signal = iota
	Choose
	Back
	Refuse
	Chat
	Seeking
	Locked
	Painted
	Inbound
	Stall
	PullUp
	LowHull
	Empty
	Reloaded
	HitConfirmed
	KillConfirmed
	ObjectiveDone
	ObjectiveFailed
	// Signals is how many there are.
	Signals
)

// tune is some notes, in semitones from the A of 440 Hz, a beat apart. Each is held, bends by some semitones and dies away.
type tune struct {
	name              string
	notes             []float32
	beat, hold, decay float32
	bend              float32
	// edge is the strength of the odd harmonics, which make it urgent, and knock that of a mechanical click.
	edge, knock float32
}

// Good news rises by fourths and fifths, bad news falls, and danger is a tritone or a semitone.
var tunes = [Signals]tune{
	Move:            {name: "move", notes: []float32{7}, decay: 0.014, knock: 0.1},
	Choose:          {name: "choose", notes: []float32{7, 12}, beat: 0.055, decay: 0.045, knock: 0.1},
	Back:            {name: "back", notes: []float32{7, 0}, beat: 0.055, decay: 0.035, knock: 0.1},
	Refuse:          {name: "refuse", notes: []float32{-11, -12}, beat: 0.1, hold: 0.03, decay: 0.022, edge: 0.4},
	Chat:            {name: "chat", notes: []float32{15, 19}, beat: 0.07, decay: 0.05},
	Seeking:         {name: "seeking", notes: []float32{10}, hold: 0.03, decay: 0.012, edge: 0.1},
	Locked:          {name: "locked", notes: []float32{17}, hold: 0.17, decay: 0.015, edge: 0.12},
	Painted:         {name: "painted", notes: []float32{9, 3}, beat: 0.12, hold: 0.06, decay: 0.025, edge: 0.25},
	Inbound:         {name: "inbound", notes: []float32{18, 12, 18, 12}, beat: 0.07, hold: 0.04, decay: 0.012, edge: 0.3},
	Stall:           {name: "stall", notes: []float32{-5, -5, -5}, beat: 0.11, hold: 0.05, decay: 0.015, bend: -1, edge: 0.5},
	PullUp:          {name: "pull-up", notes: []float32{-2, -2}, beat: 0.26, hold: 0.18, decay: 0.015, bend: 17, edge: 0.3},
	LowHull:         {name: "low-hull", notes: []float32{0, -1}, beat: 0.2, hold: 0.04, decay: 0.07, edge: 0.3},
	Empty:           {name: "empty", notes: []float32{-9}, decay: 0.012, knock: 1.6},
	Reloaded:        {name: "reloaded", notes: []float32{-5, 7}, beat: 0.09, decay: 0.03, knock: 1.2},
	HitConfirmed:    {name: "hit", notes: []float32{24}, decay: 0.012, knock: 0.5},
	KillConfirmed:   {name: "kill", notes: []float32{-12, 12, 19, 24}, beat: 0.035, decay: 0.09, knock: 0.3},
	ObjectiveDone:   {name: "done", notes: []float32{0, 7, 12, 19}, beat: 0.11, decay: 0.2},
	ObjectiveFailed: {name: "failed", notes: []float32{3, 0, -6, -12}, beat: 0.17, decay: 0.18, edge: 0.2},
}

func (s Signal) String() string { return tunes[s].name }

// Clip plays the signal on the one instrument that all share: a soft mallet on a tuned bar, with a faint echo.
func (s Signal) Clip() audio.Clip {
	const echoSec, echoGain = 0.045, 0.14
	tune := &tunes[s]
	t := newTake(tune.beat*float32(len(tune.notes)-1)+tune.hold+echoSec+6*tune.decay, 1, 0)
	for i, note := range tune.notes {
		at := float32(i) * tune.beat
		t.note(tune, at, note, 1)
		t.note(tune, at+echoSec, note, echoGain)
		t.clang(at, 900, 0.008, tune.knock)
	}
	return t.clip(0.3)
}

func (t *take) note(tune *tune, at, note, gain float32) {
	hzOf := func(note float32) float32 { return 440 * float32(math.Exp2(float64(note)/12)) }
	for i, strength := range [...]float32{1, 0.22, tune.edge, 0.07, tune.edge / 3} {
		n := float32(i + 1)
		t.tone(layer{
			at: at, rise: 0.003, hold: tune.hold, decay: tune.decay * 2 / (1 + n),
			hz: n * hzOf(note), toHz: n * hzOf(note+tune.bend), gain: gain * strength,
		})
	}
}
