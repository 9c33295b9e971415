package conquest

import (
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// Report implements [sim.Director].
func (d *director) Report(s *sim.State, player sim.PlayerID, into *sim.Report) {
	team := s.Player(player).Team
	into.Title = d.title
	d.reportVerdict(&s.War, team, into)
	d.reportObjectives(&s.War, team, into)
	if d.reportBases(&s.War, team, into); !s.Player(player).Present {
		return
	}
	d.reportTally(s, player, into)
	if into.Verdict != sim.Undecided {
		return
	}
	d.listen(s, team, into)
	into.Possession, into.Berths = true, d.berths(into.Berths, &s.War, team)
	d.reportVehicles(s, player, into)
	if u := s.PlayerUnit(player); u != nil {
		into.Prompt = d.prompt(s, u)
	}
}

func (d *director) reportVerdict(war *sim.War, team sim.Team, into *sim.Report) {
	switch {
	case war.Ending == undecided:
	case war.Victor == team:
		into.Verdict = sim.Won
		into.Reason = [...]string{overrun: "You took their headquarters.", exhausted: "Their reserves ran out: you held more, and lost less."}[war.Ending]
	default:
		into.Verdict = sim.Lost
		into.Reason = [...]string{overrun: "They took your headquarters.", exhausted: "Your reserves ran out. Each base that they hold drains them, and so does each loss."}[war.Ending]
	}
}

// reportObjectives gives what to do now, the two ways to win, and how near defeat is.
func (d *director) reportObjectives(war *sim.War, team sim.Team, into *sim.Report) {
	verdict := func(ending uint8, victor sim.Team) sim.Verdict {
		if war.Ending == ending && war.Victor == victor {
			return into.Verdict
		}
		return sim.Undecided
	}
	if base := focus(war, team); war.Ending == undecided {
		into.Objectives = append(into.Objectives, task(&war.Holdings[base], &d.bases[base].words, team))
	}
	full := int32(d.rules.Reserves)
	percent := func(team sim.Team) int32 { return (100*war.Armies[team].Reserves + full - 1) / full }
	into.Objectives = append(into.Objectives,
		sim.Objective{Text: d.bases[headquarters(team.Enemy())].words.win, Verdict: verdict(overrun, team)},
		sim.Objective{Text: "Or drain their reserves", Count: 100 - percent(team.Enemy()), Of: 100, Verdict: verdict(exhausted, team)},
		sim.Objective{Text: "Our reserves", Count: percent(team), Of: 100, Verdict: verdict(exhausted, team.Enemy())},
	)
}

func task(h *sim.Holding, w *words, team sim.Team) sim.Objective {
	switch {
	case !h.HeldBy(team):
		return sim.Objective{Text: w.take}
	case h.Securing > 0:
		return sim.Objective{Text: w.hold, Left: h.Securing}
	}
	return sim.Objective{Text: w.defend}
}

// reportTally counts all of the war, over every front.
func (d *director) reportTally(s *sim.State, player sim.PlayerID, into *sim.Report) {
	points, deeds, fronts := &d.rules.Points, &s.War.Deeds[player], d.number-1
	if into.Verdict == sim.Won {
		fronts++
	}
	add := func(label string, count int32, each catalogue.Count) {
		const most = 100_000_000
		earned := int32(min(max(int64(count)*int64(each), -most), most))
		into.Tally, into.Score = append(into.Tally, sim.Tally{Label: label, Count: count, Points: earned}), into.Score+earned
	}
	add("Fronts won", fronts, points.Front)
	add("Bases taken", deeds.Captures, points.Capture)
	add("Enemies destroyed", int32(s.Players[player].Kills), points.Kill)
	add("Machines lost", deeds.Losses, points.Loss)
	into.Score = max(into.Score, 0)
}

// reportBases gives a beacon for each base. A neutral one has the team that is taking it, and all but the focus are
// optional.
func (d *director) reportBases(war *sim.War, team sim.Team, into *sim.Report) {
	for base := range d.bases {
		b, h := &d.bases[base], &war.Holdings[base]
		beacon := sim.Beacon{Kind: sim.Base, Label: b.words.label, Position: b.at, Radius: d.rules.Radius, Share: h.Share, Team: h.Team, Neutral: h.Neutral}
		if beacon.Optional = base != focus(war, team); h.Neutral {
			beacon.Team = h.Taker
		}
		into.Beacons = append(into.Beacons, beacon)
	}
}

// reportVehicles puts the player's last choice first, and then the rest by class.
func (d *director) reportVehicles(s *sim.State, player sim.PlayerID, into *sim.Report) {
	team, first := s.Players[player].Team, d.lastChoice(&s.War, player)
	if !d.offers(&s.War, team, first) {
		first = d.usual
	}
	into.Vehicles = append(into.Vehicles, first)
	for class := range catalogue.Infantry + 1 {
		for i := range d.catalogue.Vehicles {
			if id := catalogue.VehicleID(i); d.catalogue.Vehicles[i].Class == class && id != first && d.offers(&s.War, team, id) {
				into.Vehicles = append(into.Vehicles, id)
			}
		}
	}
}

func (d *director) lastChoice(war *sim.War, player sim.PlayerID) catalogue.VehicleID {
	if chosen := war.Deeds[player].Vehicle; chosen != 0 {
		return catalogue.VehicleID(chosen - 1)
	}
	return d.usual
}

// prompt explains what a base is doing for a player who is at it, or why it is not.
func (d *director) prompt(s *sim.State, u *sim.Unit) string {
	base, distance := d.nearest(u.Position)
	h, vehicle := &s.War.Holdings[base], &d.catalogue.Vehicles[u.Vehicle]
	switch hurt := u.Health < int32(vehicle.Health); {
	case hurt && d.serviced(s, u):
		return "Repairing and rearming"
	case distance >= d.rules.Radius || vehicle.Class == catalogue.Planes:
		return ""
	case h.HeldBy(u.Team) && hurt && h.Near[u.Team.Enemy()] == 0:
		return "Slow down and hold your fire here for repairs"
	case h.HeldBy(u.Team):
		return ""
	case !borders(&s.War, base, u.Team):
		return d.bases[base].words.tooDeep
	case !exposed(&s.War, base, u.Team):
		return d.bases[base].words.tooSoon
	case !d.holdsGround(u, distance):
		return "Come lower to take the base"
	case h.Inside[u.Team] <= h.Inside[u.Team.Enemy()]:
		return "Too many defenders: clear them out"
	}
	return d.bases[base].words.taking
}
