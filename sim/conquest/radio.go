package conquest

import (
	"strconv"
	"strings"

	"voxelstrike/sim"
)

// line is something that is said over the radio. The zero line is silence.
type line uint8

const (
	welcome line = iota + 1
	attack
	taken
	secured
	fallen
	offensive
	onslaught
	attacked
	lastPush
	lastStand
	runningLow
	enemyLow
	resumed
	lines
)

// callTime is how long each line has the radio.
const callTime = 4 * sim.TicksPerSecond

// In a line, % stands for the base's name, and unnamed is what a voice says in its place.
var script = [lines]struct{ speaker, speech, unnamed string }{
	welcome:    {"Command", "Both armies are racing for %. Get there first, and hold it.", "the middle base"},
	attack:     {"Command", "All units, push on to %.", "the next base"},
	taken:      {"Command", "% is ours. Hold it while we bring up supplies.", "The base"},
	secured:    {"Supply", "% is secure. We can push on from there.", "The base"},
	offensive:  {"Command", "Fresh armour is coming up. This is our chance to break through.", ""},
	onslaught:  {"Intelligence", "They are massing for an offensive near %.", "one of our bases"},
	fallen:     {"Command", "They have taken %.", "a base"},
	attacked:   {"%", "They're inside the wire! We need help here!", "Garrison"},
	lastPush:   {"Command", "The way to their headquarters is open. Take % and it's over.", "it"},
	lastStand:  {"Command", "They can reach our headquarters. % must not fall.", "It"},
	runningLow: {"Supply", "Our reserves are running low. Every base that they hold drains us.", ""},
	enemyLow:   {"Intelligence", "Their reserves are nearly gone. Hold what we have.", ""},
	resumed:    {"Command", "Good to have you back. We're going for %.", "the next base"},
}

// aloud has each line with no name in it.
var aloud = func() (all [lines]sim.Saying) {
	for i, l := range script {
		all[i] = sim.Saying{Speaker: strings.ReplaceAll(l.speaker, "%", l.unnamed), Speech: strings.ReplaceAll(l.speech, "%", l.unnamed), Time: callTime}
	}
	return all
}()

// Sayings lists all that a conquest can say aloud. Callers must not change it.
func Sayings() []sim.Saying { return aloud[welcome:] }

// words is all the text that names one base, made once so that a report allocates none.
type words struct {
	label, take, defend, hold, win, tooDeep, tooSoon, taking string
	speakers, speeches                                       [lines]string
}

func wordsFor(name string, base int) words {
	w := words{
		label: name, take: "Take " + name, defend: "Defend " + name, win: "Win: take their headquarters, " + name,
		hold: "Hold " + name + " until it is secure", tooSoon: name + " cannot be taken until the base behind you is secure",
		taking: "Stay inside the ring of flags to take " + name, tooDeep: name + " is behind their lines: take a base next to it first",
	}
	if base == 0 || base == last {
		w.label += " HQ"
	}
	for i, l := range script {
		w.speakers[i], w.speeches[i] = strings.ReplaceAll(l.speaker, "%", name), strings.ReplaceAll(l.speech, "%", name)
	}
	return w
}

func titleOf(number int32) string { return "Conquest: front " + strconv.Itoa(int(number)) }

// call queues a line for a team's radio, unless so many are waiting that it would be stale.
func call(s *sim.State, team sim.Team, what line, base int) {
	radio := &s.War.Armies[team].Radio
	if radio[0].Until <= s.Tick {
		from := max(radio[len(radio)-1].Until, s.Tick)
		copy(radio[:], radio[1:])
		radio[len(radio)-1] = sim.Call{Line: uint8(what), Base: uint8(base), Until: from + callTime}
	}
}

// listen reports what a team's radio is saying.
func (d *director) listen(s *sim.State, team sim.Team, into *sim.Report) {
	for _, c := range s.War.Armies[team].Radio {
		if w := &d.bases[c.Base].words; c.Until > s.Tick {
			into.Speaker, into.Speech, into.Aloud = w.speakers[c.Line], w.speeches[c.Line], aloud[c.Line]
			return
		}
	}
}
