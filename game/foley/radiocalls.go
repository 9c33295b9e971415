package foley

import (
	"voxelstrike/audio/speech"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// radioCall is a short remark on the fight, which the simulation knows nothing of. The most urgent comes first.
type radioCall uint8

const (
	callMissile radioCall = iota
	callTorpedo
	callBounds
	callHull
	callWon
	callLost
	callDown
	callLevel
	callAhead
	callBehind
	callKill
	radioCallCount
)

// longestCallSec is the longest that a call keeps one of the game's own lines waiting.
const longestCallSec = 2

var radioCalls = [radioCallCount]struct {
	speaker string
	// words are taken in turn.
	words []string
	// It is dropped once it has waited for freshSec, and is not made again for restSec.
	freshSec, restSec float64
	// chatter is made only after the radio has been quiet for a while.
	chatter bool
}{
	callMissile: {"Cockpit", []string{"Missile inbound.", "Missile. Missile."}, 1, 20, false},
	callTorpedo: {"Cockpit", []string{"Torpedo in the water."}, 2, 20, false},
	callBounds:  {"Cockpit", []string{"Out of bounds."}, 2, 15, false},
	callHull:    {"Cockpit", []string{"Hull critical.", "Heavy damage."}, 3, 30, false},
	callWon:     {"Control", []string{"That's a win. Well done."}, 1, 10, false},
	callLost:    {"Control", []string{"It's over. Pull back."}, 1, 10, false},
	callDown:    {"Control", []string{"Machine down.", "We've lost your signal."}, 1.5, 30, false},
	callLevel:   {"Control", []string{"The scores are level."}, 3, 60, true},
	callAhead:   {"Control", []string{"We have the lead."}, 3, 45, true},
	callBehind:  {"Control", []string{"They have the lead."}, 3, 45, true},
	callKill:    {"Control", []string{"Good kill.", "Target destroyed.", "That's one less.", "Kill confirmed.", "Nice shooting."}, 1, 30, true},
}

// caller chooses the calls. Each is due when something becomes true, and lapses if that stops being so.
type caller struct {
	calls [radioCallCount]struct {
		holds               bool
		dueUntil, restUntil float64
		made                int
	}
	// kills is the most that the player has been seen with, which a rollback does not lower.
	kills    uint32
	watching bool
}

// watch takes in how things stand for a player, at a time in seconds.
func (c *caller) watch(now float64, state *sim.State, report *sim.Report, definitions *catalogue.Catalogue, id sim.PlayerID) {
	var holds [radioCallCount]bool
	player := state.Player(id)
	if player.Present && report.Verdict == sim.Undecided {
		own := state.PlayerUnit(id)
		if holds[callDown] = own == nil && player.Spawns > 0; own != nil {
			noteDangers(&holds, state, definitions, own)
		}
		if ours, theirs := report.Scores[player.Team], report.Scores[player.Team.Enemy()]; report.Racing {
			holds[callAhead], holds[callLevel], holds[callBehind] = ours > theirs, ours == theirs, ours < theirs
		}
		holds[callKill] = own != nil
	}
	holds[callWon], holds[callLost] = player.Present && report.Verdict == sim.Won, player.Present && report.Verdict == sim.Lost
	for i := range c.calls {
		call := &c.calls[i]
		begun := !call.holds
		if radioCall(i) == callKill {
			begun = player.Kills > c.kills
		}
		if call.holds = holds[i]; !call.holds {
			call.dueUntil = 0
		} else if begun && c.watching && now >= call.restUntil {
			call.dueUntil = now + radioCalls[i].freshSec
		}
	}
	c.kills, c.watching = max(c.kills, player.Kills), true
}

func noteDangers(holds *[radioCallCount]bool, state *sim.State, definitions *catalogue.Catalogue, own *sim.Unit) {
	if hunter := state.Hunter(own); hunter != nil {
		holds[callTorpedo] = definitions.Weapons[hunter.Weapon].Look == catalogue.Torpedo
		holds[callMissile] = !holds[callTorpedo]
	}
	holds[callBounds] = own.Doomed != 0
	holds[callHull] = stage.Failing(own, &definitions.Vehicles[own.Vehicle])
}

// take gives the most urgent call that is due, on a radio that has been quiet for some seconds.
func (c *caller) take(now, quietSec float64) (line speech.Line, due bool) {
	const beforeChatterSec = 3
	for i := range c.calls {
		if call, kind := &c.calls[i], &radioCalls[i]; now < call.dueUntil && (!kind.chatter || quietSec >= beforeChatterSec) {
			line = speech.Line{Speaker: kind.speaker, Words: kind.words[call.made%len(kind.words)]}
			call.dueUntil, call.restUntil, call.made = 0, now+kind.restSec, call.made+1
			return line, true
		}
	}
	return line, false
}
