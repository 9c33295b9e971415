package skirmish

import (
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// line is something that the radio says.
type line uint8

const (
	// waveCall is the wave's own.
	waveCall line = iota
	moreComing
	bossHere
	waveBeaten
	wingmanDown
	lastLife
	encore
	// From here on they are the reasons for a verdict, and are only written.
	victory
	wipedOut
	tooSlow
)

var lines = [...]string{
	moreComing:  "More of them coming.",
	bossHere:    "There it is. Give it everything.",
	waveBeaten:  "All clear. Repairing and rearming you now.",
	wingmanDown: "You have lost a wingman.",
	lastLife:    "The next machine is our last. Make it count.",
	encore:      "They are not done, and now they will never stop.",
	victory:     "You beat every wave.",
	wipedOut:    "Your last machine was destroyed.",
	tooSlow:     "Time ran out with the enemy still in the field.",
}

const (
	speaker     = "Control"
	roamWelcome = "Go where you like, in any machine. Nobody here fires first."
	// speechTime is how long a line stays up, and lastCall how long before the deadline it is counted down.
	speechTime, lastCall sim.Tick = 6 * sim.TicksPerSecond, 60 * sim.TicksPerSecond
)

// Sayings lists all that instant action and free roam can say, some of it more than once.
func Sayings(c *catalogue.Catalogue) (all []sim.Saying) {
	speeches := append([]string{roamWelcome}, lines[moreComing:victory]...)
	for _, muster := range c.Platoon.Musters {
		for _, wave := range muster.Waves {
			if speeches = append(speeches, wave.Call); wave.Advice != "" {
				speeches = append(speeches, wave.Advice)
			}
		}
	}
	for _, speech := range speeches {
		all = append(all, sim.Saying{Speaker: speaker, Speech: speech, Time: speechTime})
	}
	return all
}

func (f fight) say(what line) { f.Line, f.Said = uint8(what), f.now }

func (d instant) Report(s *sim.State, player sim.PlayerID, into *sim.Report) {
	p, rules := &s.Platoons, &d.catalogue.Platoon
	into.Title, into.Verdict, into.Lives, into.Encore = "Instant action", p.Verdict, p.Lives, p.Verdict == sim.Won
	reportScore(&rules.Scoring, s, into)
	wave, extra := waveOf(rules, p)
	if p.Endless {
		into.Objectives = append(into.Objectives, sim.Objective{Text: "Hold out for as long as you can", Verdict: p.Verdict})
	} else {
		waves := int32(len(rules.Musters[p.Muster].Waves))
		into.Objectives = append(into.Objectives, sim.Objective{Text: "Beat every wave", Verdict: p.Verdict, Count: int32(p.Wave), Of: waves})
	}
	if p.Verdict != sim.Undecided {
		into.Reason = lines[p.Line]
		return
	}
	into.Objectives = append(into.Objectives, waveObjective(s, rules, wave, extra))
	if s.Tick-p.Said < speechTime {
		if into.Speaker, into.Speech = speaker, lines[p.Line]; line(p.Line) == waveCall {
			into.Speech = d.catalogue.CallFor(wave, p.Machines[player%sim.MaxPlayers])
		}
	}
	for i := range s.Units {
		if u := &s.Units[i]; hostile(u) {
			beacon := sim.Beacon{Kind: sim.Destroy, Position: u.Position, Unit: u.ID, Team: u.Team}
			if u.ID == p.Boss {
				beacon.Label = d.catalogue.Vehicles[u.Vehicle].Name
			}
			into.Beacons = append(into.Beacons, beacon)
		}
	}
	switch {
	case !s.Player(player).Present:
	case mayReturn(s, player):
		offerVehicles(d.catalogue, p.Machines[player], into)
	case s.PlayerUnit(player) == nil:
		into.Prompt = sim.NoSpare
	}
}

func waveObjective(s *sim.State, rules *catalogue.Platoon, wave *catalogue.Wave, extra int) sim.Objective {
	p := &s.Platoons
	if s.Tick < p.Began {
		return sim.Objective{Text: "Next wave in", Left: p.Began - s.Tick}
	}
	objective := sim.Objective{Text: wave.Name, Count: p.Routed, Of: p.Called}
	for _, platoon := range wave.Platoons[min(int(p.Sent), len(wave.Platoons)):] {
		size := platoonSize(platoon, extra)
		objective.Of += int32(size + company(s, size))
	}
	if left := deadline(rules, p) - s.Tick; left < lastCall {
		objective.Left = left
	}
	return objective
}
