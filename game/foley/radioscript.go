package foley

import (
	"slices"

	"voxelstrike/audio/speech"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
)

// Scripted is a line that the game can say.
type Scripted struct {
	speech.Line
	// MostSec is how long its clip may last, or zero if it may take its time.
	MostSec float64
}

// Script lists every line that the game can say, once each.
func Script() (script []Scripted) {
	add := func(line speech.Line, mostSec float64) {
		if !slices.ContainsFunc(script, func(s Scripted) bool { return s.Line == line }) {
			script = append(script, Scripted{line, mostSec})
		}
	}
	sayings := slices.Concat(skirmish.Sayings(catalogue.Builtin()), conquest.Sayings())
	for _, m := range mission.Builtin() {
		add(briefingOf(m), 0)
		sayings = append(sayings, m.Sayings()...)
	}
	for _, s := range sayings {
		add(speech.Line{Speaker: s.Speaker, Words: s.Speech}, float64(s.Time)/sim.TicksPerSecond-breathSec)
	}
	for _, c := range &radioCalls {
		for _, words := range c.words {
			add(speech.Line{Speaker: c.speaker, Words: words}, longestCallSec)
		}
	}
	return script
}

func briefingOf(m *mission.Mission) speech.Line {
	if m.Kind == mission.Lesson {
		return speech.Line{Speaker: "Instructor", Words: m.Briefing}
	}
	return speech.Line{Speaker: "Mother", Words: m.Briefing}
}
