package foley

import (
	"slices"

	"voxelstrike/audio"
	"voxelstrike/audio/speech"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
)

const (
	// breathSec is the least silence between two lines.
	breathSec = 0.15
	// readingSec is the least time that a subtitle is shown for.
	readingSec = 1.2
)

// Radio says one line at a time: a game's own lines in their order, and calls on the fight in the gaps. Each frame calls one of
// Follow, Brief and Hush. It belongs to the goroutine that tells the mixer what to play.
type Radio struct {
	// Patient makes it wait for each line to be decoded, for a mix that is not made in real time.
	Patient bool

	mixer *audio.Mixer
	now   float64 // seconds
	inbox inbox
	calls caller
	// briefing is the mission whose page is open.
	briefing *mission.Mission

	// current is being decoded while coming is not nil, and is then heard until ends.
	current  message
	coming   chan decoded
	ends     float64
	subtitle sim.Saying
}

// message is a line, and how it is written.
type message struct {
	line    speech.Line
	written sim.Saying
	// vital says that it is never dropped. queued is when it was first reported.
	vital  bool
	queued float64
}

type decoded struct {
	clip     audio.Clip
	recorded bool
}

// NewRadio is silent.
func NewRadio(mixer *audio.Mixer) *Radio { return &Radio{mixer: mixer, ends: -breathSec} }

// Subtitle is what is being said in a game. It stays afterwards for as long as the game reports it and nothing else is said.
func (r *Radio) Subtitle() *sim.Saying { return &r.subtitle }

// Follow is for a frame, stepSec after the one before, in which a player's game runs.
func (r *Radio) Follow(stepSec float64, state *sim.State, report *sim.Report, definitions *catalogue.Catalogue, player sim.PlayerID) {
	if r.briefing != nil {
		r.Hush()
	}
	r.now += stepSec
	r.inbox.watch(r.now, state, report)
	r.calls.watch(r.now, state, report, definitions, player)
	if r.coming == nil && r.now >= r.ends && r.subtitle.Speech != report.Speech {
		r.subtitle = sim.Saying{}
	}
	if r.coming == nil && r.now >= r.ends+breathSec {
		if next, waiting := r.inbox.take(r.now); waiting {
			r.begin(next)
		} else if line, due := r.calls.take(r.now, r.now-r.ends); due {
			r.begin(message{line: line, written: sim.Saying{Speaker: line.Speaker, Speech: line.Words}})
		}
	}
	r.transmit()
}

// Brief is for a frame in which a mission's briefing is on the page. It reads that once.
func (r *Radio) Brief(m *mission.Mission) {
	if m != r.briefing {
		r.Hush()
		r.briefing = m
		r.begin(message{line: briefingOf(m)})
	}
	r.transmit()
}

// Hush is for any other frame. A mission's line that it cuts short is said again when the game goes on.
func (r *Radio) Hush() {
	if r.coming != nil || r.now < r.ends {
		if r.mixer.Hush(); r.current.vital {
			r.inbox.waiting = slices.Insert(r.inbox.waiting, 0, r.current)
		}
		r.coming, r.ends = nil, r.now
	}
	r.briefing, r.subtitle = nil, sim.Saying{}
}

// Forget is for the start of another game. A briefing goes on.
func (r *Radio) Forget() {
	if r.briefing == nil {
		r.Hush()
	}
	r.inbox, r.calls = inbox{}, caller{}
}

func (r *Radio) begin(m message) {
	coming := make(chan decoded, 1)
	r.current, r.coming = m, coming
	go func() {
		clip, recorded := m.line.Clip()
		coming <- decoded{clip, recorded}
	}()
}

// transmit starts the current line, if it has just been decoded. One with no recording has the radio for as long as it is read.
func (r *Radio) transmit() {
	if r.coming == nil || len(r.coming) == 0 && !r.Patient {
		return
	}
	d := <-r.coming
	sec := max(float64(len(d.clip))/audio.Rate, readingSec)
	if !d.recorded {
		sec = max(sec, float64(mission.TimeToRead(r.current.line.Words))/sim.TicksPerSecond-2*breathSec)
	}
	r.mixer.Say(d.clip)
	r.coming, r.ends, r.subtitle = nil, r.now+sec, r.current.written
}
