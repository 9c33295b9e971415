package deathmatch

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// Title names the mode.
const Title = "Team deathmatch"

// What a player's own score is made of, in points for each.
const pointsPerKill, pointsPerDeath = 100, -50

var teamNames = [...]string{sim.Blue: "Blue kills", sim.Red: "Red kills"}

// Report implements [sim.Director]. Its first two objectives are the scores of the player's team and of the other.
func (d *director) Report(s *sim.State, id sim.PlayerID, into *sim.Report) {
	player := s.Player(id)
	into.Title, into.Racing, into.Scores = Title, true, s.Bout.Kills
	d.reportVerdict(&s.Bout, player.Team, into)
	d.reportScores(&s.Bout, &player, into)
	into.Beacons = append(into.Beacons, sim.Beacon{Kind: sim.Base, Label: "Arena", Position: d.centre, Radius: d.radius, Neutral: true, Optional: true})
	if s.Bout.Decided || !player.Present {
		return
	}
	if u := s.PlayerUnit(id); u != nil {
		d.guide(s, u, into)
		return
	}
	into.Berths = d.berthsOf(into.Berths, s, player.Team)
	first := max(slices.Index(d.offered, s.Bout.Machines[id]), 0)
	into.Vehicles = append(append(into.Vehicles, d.offered[first:]...), d.offered[:first]...)
}

func (d *director) reportVerdict(b *sim.Bout, team sim.Team, into *sim.Report) {
	switch {
	case !b.Decided:
	case b.Victor == team && d.reached(b, team):
		into.Verdict, into.Reason = sim.Won, "Your team reached the kill limit first."
	case b.Victor == team:
		into.Verdict, into.Reason = sim.Won, "Time ran out with your team ahead."
	case d.reached(b, b.Victor):
		into.Verdict, into.Reason = sim.Lost, "The other team reached the kill limit first."
	default:
		into.Verdict, into.Reason = sim.Lost, "Time ran out with the other team ahead."
	}
}

func (d *director) reportScores(b *sim.Bout, player *sim.Player, into *sim.Report) {
	own, other := player.Team, player.Team.Enemy()
	into.Objectives = append(into.Objectives,
		sim.Objective{Text: teamNames[own], Count: b.Kills[own], Of: int32(d.Kills), Verdict: into.Verdict},
		sim.Objective{Text: teamNames[other], Count: b.Kills[other], Of: int32(d.Kills)},
	)
	switch {
	case b.Decided:
	case d.timeIsUp(b) || d.reached(b, own):
		into.Objectives = append(into.Objectives, sim.Objective{Text: "Sudden death: the next kill wins"})
	case d.Minutes > 0:
		into.Objectives = append(into.Objectives, sim.Objective{Text: "Time left", Left: d.length() - b.Played})
	}
	kills, deaths := int32(player.Kills), int32(player.Deaths)
	into.Tally = append(into.Tally,
		sim.Tally{Label: teamNames[own], Count: b.Kills[own]}, sim.Tally{Label: teamNames[other], Count: b.Kills[other]},
		sim.Tally{Label: "Your kills", Count: kills, Points: kills * pointsPerKill},
		sim.Tally{Label: "Machines lost", Count: deaths, Points: deaths * pointsPerDeath},
	)
	into.Score = max(kills*pointsPerKill+deaths*pointsPerDeath, 0)
}

// guide points a living player to the nearest enemy, or back to the arena, and says what the rules are doing to them.
func (d *director) guide(s *sim.State, u *sim.Unit, into *sim.Report) {
	vehicle := &d.catalogue.Vehicles[u.Vehicle]
	if radius, _ := d.bounds(vehicle); u.Doomed != 0 {
		if into.Prompt = "You have left the arena. Turn back!"; fixed.Apart(u.Position, d.centre) <= radius {
			into.Prompt = "You are above the arena. Get down!"
		}
		into.Objectives = append(into.Objectives, sim.Objective{Text: "Return to the arena", Left: u.Doomed - s.Tick})
		into.Beacons = append(into.Beacons, sim.Beacon{Kind: sim.GoTo, Label: "Return", Position: d.centre})
		return
	}
	if enemy, _ := s.NearestEnemy(u.Team, u.Position); enemy != nil {
		into.Beacons = append(into.Beacons, sim.Beacon{Kind: sim.Destroy, Position: enemy.Position, Unit: enemy.ID, Team: enemy.Team})
	}
	switch {
	case !d.contested(s):
		into.Prompt = "The match begins when the other team has a player"
	case s.Tick < u.Immune:
		into.Prompt = "Protected for a moment, or until you fire"
	case resting(s.Tick, u) && u.Health < int32(vehicle.Health):
		into.Prompt = "Repairing and rearming"
	}
}
