package foley

import (
	"cmp"
	"math"
	"slices"

	"voxelstrike/audio/speech"
	"voxelstrike/sim"
)

const (
	// echoSec is how soon after a line was last reported its return is taken for a rollback's doing.
	echoSec = 3
	// staleSec is the longest that a line waits, unless it is a mission's.
	staleSec = 6
)

// inbox keeps each line that a game reports, once, until the radio is free.
type inbox struct {
	waiting []message
	// told marks a mission's lines by their numbers, since it says each but once. recent has the lines of any other mode.
	told   [math.MaxUint8 + 1]bool
	recent [4]sighting
}

type sighting struct {
	speech string
	until  float64
}

func (in *inbox) watch(now float64, state *sim.State, report *sim.Report) {
	if report.Speech == "" {
		return
	}
	var known bool
	vital := state.Tick < state.Mission.Silence
	if vital {
		known, in.told[state.Mission.Line] = in.told[state.Mission.Line], true
	} else {
		known = in.sight(now, report.Speech)
	}
	if !known {
		written := sim.Saying{Speaker: report.Speaker, Speech: report.Speech}
		aloud := cmp.Or(report.Aloud, written)
		in.waiting = append(in.waiting, message{speech.Line{Speaker: aloud.Speaker, Words: aloud.Speech}, written, vital, now})
	}
}

// sight notes that some words are being reported, and says whether they lately were.
func (in *inbox) sight(now float64, words string) (known bool) {
	place := &in.recent[0]
	for i := range in.recent {
		s := &in.recent[i]
		if s.speech == words {
			place, known = s, now < s.until
			break
		}
		if s.until < place.until {
			place = s
		}
	}
	*place = sighting{words, now + echoSec}
	return known
}

// take gives the oldest line that is still worth saying.
func (in *inbox) take(now float64) (next message, found bool) {
	for !found && len(in.waiting) > 0 {
		next = in.waiting[0]
		in.waiting, found = slices.Delete(in.waiting, 0, 1), next.vital || now < next.queued+staleSec
	}
	return next, found
}
