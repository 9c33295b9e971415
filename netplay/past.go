package netplay

import "voxelstrike/sim"

const (
	// PastTicks is how much of a game a Past holds, once that has run for so long: a replay, and a lead for its smoke.
	PastTicks = 23 * sim.TicksPerSecond
	// markTicks lie between two of the states that it keeps.
	markTicks = sim.TicksPerSecond / 2
	pastMarks = PastTicks/markTicks + 1
)

// Past is the latest stretch of a game that owes nothing to a guess: a state for each half second, and every player's controls
// in between. It belongs to the goroutine that advances its match, and allocates only as the game outgrows its states.
type Past struct {
	marks    [pastMarks]sim.State
	controls [pastMarks * markTicks]controls
	// noted counts the ticks since it began. The nth, from 0, is at n in controls and at n/markTicks in marks, and both wrap.
	noted int
}

// Reminiscent is a match that can keep a Past.
type Reminiscent interface {
	// Remember has each tick noted from now on, and begins again whenever the host's snapshot replaces the game.
	Remember(*Past)
}

// NewPast has room for states like one.
func NewPast(like *sim.State) *Past {
	p := new(Past)
	for i := range p.marks {
		p.marks[i].CopyFrom(like)
	}
	return p
}

// note adds a state, and the controls that led to it from the one before. A nil Past keeps nothing.
func (p *Past) note(state *sim.State, by *controls) {
	if p == nil {
		return
	}
	if p.noted%markTicks == 0 {
		p.marks[p.noted/markTicks%pastMarks].CopyFrom(state)
	}
	p.controls[p.noted%len(p.controls)] = *by
	p.noted++
}

func (p *Past) forget() {
	if p != nil {
		p.noted = 0
	}
}

// Copy gives the states, from the oldest on, and sim.MaxPlayers controls for each tick after that one. The edits of each state
// are those with which the match's land begins.
func (p *Past) Copy() (marks []sim.State, played []sim.Control) {
	made := (p.noted + markTicks - 1) / markTicks
	oldest := max(made-pastMarks, 0)
	marks, played = make([]sim.State, made-oldest), make([]sim.Control, 0, len(p.controls)*sim.MaxPlayers)
	for i := range marks {
		marks[i].CopyFrom(&p.marks[(oldest+i)%pastMarks])
	}
	for n := oldest*markTicks + 1; n < p.noted; n++ {
		played = append(played, p.controls[n%len(p.controls)][:]...)
	}
	return marks, played
}

// Remember implements [Reminiscent].
func (c *Client) Remember(past *Past) {
	c.past = past
	past.forget()
}

// Remember implements [Reminiscent].
func (m *LocalMatch) Remember(past *Past) { m.client.Remember(past) }
