package mission

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// What a score is made of, in points for each.
const (
	pointsPerKill      = 100
	pointsPerObjective = 500
	pointsPerOption    = 1000
	pointsPerSurvivor  = 200
	pointsPerSecond    = 10
	pointsPerDeath     = -500
)

// view is a director at work on a report, for the length of a call.
type view struct {
	*director
	state *sim.State
	into  *sim.Report
	// own is the unit of the player that it is for, if they are alive.
	own *sim.Unit
}

// Report implements [sim.Director]. Once the mission is decided, it lists every objective that was set.
func (d *director) Report(state *sim.State, player sim.PlayerID, into *sim.Report) {
	v, now := view{d, state, into, state.PlayerUnit(player)}, &state.Mission
	into.Title, into.Verdict, into.Lives = d.Title, now.Verdict, d.livesLeft(state)
	if state.Tick < now.Silence {
		line := d.lines[now.Line]
		prompt, foreign := v.fitted(line.Prompt)
		if into.Prompt = prompt; !line.Advice || !foreign {
			into.Speaker, into.Speech = line.Speaker, line.Speech
		}
	}
	for _, optional := range [...]bool{false, true} {
		for _, o := range d.objectives {
			if o.Optional == optional && (o.isSet(now) || v.recalls(o)) {
				v.list(o, &now.Goals[o.index])
			}
		}
	}
	v.score(player)
	switch {
	case now.Verdict == sim.Undecided && v.own == nil && !d.hasSpare(state):
		into.Prompt = sim.NoSpare
	case now.Verdict == sim.Undecided:
		v.offerVehicles(player)
	case now.Verdict == sim.Won:
		into.Reason = d.Victory
	case now.Failed > 0 && now.Goals[now.Failed-1].Exposed > grace:
		into.Reason = "You flew too high, and their radar found you."
	case now.Failed > 0:
		into.Reason = d.objectives[now.Failed-1].Failure
	default:
		into.Reason = "You lost every machine that could be spared."
	}
}

// recalls reports whether an objective of a stage that is over is listed: just after that, for the player to see and hear
// it settled, and at the end.
func (v view) recalls(o *Objective) bool {
	now := &v.state.Mission
	if o.stage >= int(now.Stage) {
		return false
	}
	ended := now.Goals[v.Stages[o.stage+1].Objectives[0].index].Began
	return now.Verdict != sim.Undecided || v.state.Tick < ended+sim.SettledTicks
}

func (v view) list(o *Objective, goal *sim.Goal) {
	entry := sim.Objective{Text: o.Text, Verdict: goal.Verdict, Optional: o.Optional}
	if goal.Of > 1 {
		entry.Count, entry.Of = goal.Count, goal.Of
	} else if o.Kind == protectKind {
		entry.Health = v.healthOf(o)
	}
	if goal.Verdict == sim.Undecided && v.into.Verdict == sim.Undecided {
		if goal.Held > 0 && o.For > 0 {
			entry.Left = max(o.For-goal.Held, 0)
		} else if o.Limit > 0 {
			entry.Left = goal.Began + o.Limit - v.state.Tick
		}
		prompt, _ := v.fitted(o.promptFor(v.own))
		if v.into.Prompt = cmp.Or(v.into.Prompt, prompt); goal.Exposed > 0 || v.own != nil && v.own.Doomed != 0 {
			v.into.Prompt = "Too high: their radar has you. Get down!"
		}
		o.task.show(v, o, goal)
	}
	v.into.Objectives = append(v.into.Objectives, entry)
}

// healthOf returns the share that is left to an objective's first living unit, or zero.
func (v view) healthOf(o *Objective) fixed.Num {
	for _, group := range o.groups {
		for _, u := range v.members(v.state, group) {
			return fixed.Ratio(int(u.Health), int(v.catalogue.Vehicles[u.Vehicle].Health))
		}
	}
	return 0
}

func (v view) mark(o *Objective, b sim.Beacon) {
	b.Label, b.Optional, b.Ceiling = cmp.Or(b.Label, o.Label), b.Optional || o.Optional, o.Ceiling
	v.into.Beacons = append(v.into.Beacons, b)
}

func (v view) markSubjects(o *Objective, kind sim.BeaconKind) {
	for site := range v.standing(&v.state.Mission, o.index) {
		v.mark(o, sim.Beacon{Kind: kind, Position: site})
	}
	for _, group := range o.groups {
		for _, u := range v.members(v.state, group) {
			v.mark(o, sim.Beacon{Kind: kind, Position: u.Position, Unit: u.ID, Team: u.Team})
		}
	}
}

func (v view) score(player sim.PlayerID) {
	now := &v.state.Mission
	var needed, optional, survivors, seconds int32
	for _, o := range v.objectives {
		goal := &now.Goals[o.index]
		switch {
		case goal.Verdict != sim.Won:
		case o.Optional:
			optional++
		case o.Kind == protectKind && len(o.Groups) > 0:
			survivors += goal.Count
			fallthrough
		default:
			needed++
		}
	}
	if now.Verdict == sim.Won {
		seconds = int32(max(v.ParTime-now.Ended, 0) / sim.TicksPerSecond)
	}
	v.tally("Kills", int32(v.state.Player(player).Kills), pointsPerKill)
	v.tally("Objectives", needed, pointsPerObjective)
	v.tally("Optional objectives", optional, pointsPerOption)
	v.tally("Friends brought through", survivors, pointsPerSurvivor)
	v.tally("Seconds under par", seconds, pointsPerSecond)
	v.tally("Machines lost", now.Deaths, pointsPerDeath)
	v.into.Score = max(v.into.Score, 0)
}

func (v view) tally(label string, count, each int32) {
	if count > 0 {
		v.into.Tally = append(v.into.Tally, sim.Tally{Label: label, Count: count, Points: count * each})
		v.into.Score += count * each
	}
}
