package mission

import (
	"fmt"
	"slices"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// sign is what has become of a cue's subject: a group up to arrived, and an objective from done on.
type sign uint8

const (
	always sign = iota
	hit
	halved
	dead
	arrived
	done
	halfway
	failed
)

var signNames = []string{hit: "hit", halved: "halved", dead: "dead", arrived: "arrived", done: "done", halfway: "halfway", failed: "failed"}

func (l *lint) cue(c *Cue) {
	c.index = l.mission.cues
	l.mission.cues++
	l.spot(&c.Near, atGroup)
	demand(l, c.Near.given == (c.Within > 0), &c.Within, "goes with near; give both or neither")
	if c.When == "" {
		return
	}
	key, word, _ := strings.Cut(c.When, " ")
	switch c.sign = sign(max(slices.Index(signNames, word), 0)); {
	case c.sign == always:
		demand(l, false, &c.When, fmt.Sprintf("write a group's key and one of %v, or an objective's and one of %v", signNames[hit:done], signNames[done:]))
	case c.sign < done:
		c.subject = l.groupCalled(&c.When, key)
	default:
		c.subject = l.objectiveCalled(&c.When, key)
	}
}

// strikes reports, once only, that a cue's time has come.
func (r run) strikes(c *Cue) bool {
	cue := &r.now.Cues[c.index]
	if !cue.Triggered && r.shows(c) && (!c.Near.given || r.playerWithin(r.locate(&c.Near).Position, c.Within) != nil) {
		cue.Triggered, cue.Due = true, r.State.Tick+c.After
	}
	if cue.Done || !cue.Triggered || r.State.Tick < cue.Due {
		return false
	}
	cue.Done = true
	return true
}

// shows reports whether a cue's subject has its sign.
func (r run) shows(c *Cue) bool {
	if c.sign >= done {
		goal := &r.now.Goals[c.subject]
		return c.sign == done && goal.Verdict == sim.Won || c.sign == failed && goal.Verdict == sim.Lost ||
			c.sign == halfway && goal.Of > 0 && 2*goal.Count >= goal.Of
	}
	squad := &r.now.Squads[c.subject]
	switch {
	case c.sign == always:
		return true
	case squad.First == sim.NoUnit:
		return false
	case c.sign == hit:
		return squad.Health < fixed.One
	case c.sign == halved:
		return squad.Health <= fixed.Half
	case c.sign == dead:
		return squad.Alive == 0
	}
	route := r.duties[squad.Duty].Route
	return len(route) > 0 && slices.Contains(squad.Legs[:], uint8(len(route)))
}

// speak puts the next line that is due on the radio, for as long as it takes to read.
func (r run) speak(stage *Stage) {
	for i := 0; i < len(stage.Radio) && r.State.Tick >= r.now.Silence; i++ {
		if line := &stage.Radio[i]; r.strikes(&line.Cue) {
			r.now.Line, r.now.Silence = uint8(line.number), r.State.Tick+TimeToRead(line.Speech)
		}
	}
}

// TimeToRead is how long some words have the radio.
func TimeToRead(speech string) sim.Tick {
	const least, lettersPerSecond = 2 * sim.TicksPerSecond, 20
	return least + sim.Tick(len(speech)*sim.TicksPerSecond/lettersPerSecond)
}

// Sayings lists all that the mission can say.
func (m *Mission) Sayings() (all []sim.Saying) {
	for _, line := range m.lines {
		all = append(all, sim.Saying{Speaker: line.Speaker, Speech: line.Speech, Time: TimeToRead(line.Speech)})
	}
	return all
}
