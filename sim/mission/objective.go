package mission

import (
	"fmt"
	"maps"
	"slices"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/world/structure"
)

// task is one kind of objective.
type task interface {
	// check demands the fields that the kind needs.
	check(l *lint, o *Objective)
	// judge brings a goal up to date, in every tick until it has a verdict.
	judge(r run, o *Objective, goal *sim.Goal) sim.Verdict
	// show adds the beacons of an undecided goal.
	show(v view, o *Objective, goal *sim.Goal)
}

const destroyKind, protectKind = "destroy", "protect"

// tasks has every kind of objective, by its name in a file.
var tasks = map[string]task{
	destroyKind: destroy{}, protectKind: protect{}, "escort": escort{},
	"hold": hold{}, "reach": reach{}, "course": course{}, "land": land{}, "drill": drill{},
}

// grace is how long a ceiling may be broken. It is earned back as fast below.
const grace = 8 * sim.TicksPerSecond

func (l *lint) objective(o *Objective) {
	kinds := slices.Sorted(maps.Keys(tasks))
	o.task = tasks[kinds[exact.OneOf(&l.Lint, &o.Kind, kinds...)]]
	for i, key := range o.Groups {
		o.groups = append(o.groups, l.groupCalled(&o.Groups[i], key))
	}
	var built []string
	for kind := range structure.Kinds {
		built = append(built, kind.String())
	}
	for i := range o.Structures {
		demand(l, slices.Contains(built, o.Structures[i]), &o.Structures[i], fmt.Sprintf("must be one of %q", built))
	}
	if len(o.Structures) > 0 {
		l.needCircle(o, atPlace)
	} else {
		l.spot(&o.At, atGroup)
	}
	for i := range o.Gates {
		l.spot(&o.Gates[i], atGroup)
	}
	if o.Limit > 0 {
		l.needFailure(o)
	}
	if tasks[o.Kind] != nil {
		o.task.check(l, o)
	}
}

func (l *lint) needCircle(o *Objective, freest anchor) {
	l.needSpot(&o.At, freest)
	demand(l, o.Radius > 0, &o.Radius, "is missing")
}

func (o *Objective) endsStage() bool { return !o.Optional && !o.Lasting && o.Kind != protectKind }

// isSet reports whether an objective is one of the present ones.
func (o *Objective) isSet(now *sim.Mission) bool {
	return o.stage == int(now.Stage) || o.Lasting && o.stage < int(now.Stage)
}

// judgeAll judges the present objectives, and reports whether the stage is over. It ends the mission if one that
// is needed is lost.
func (r run) judgeAll() (over bool) {
	over = true
	for _, o := range r.objectives {
		goal := &r.now.Goals[o.index]
		if !o.isSet(r.now) || goal.Verdict != sim.Undecided {
			continue
		}
		count := goal.Count
		if goal.Verdict = o.task.judge(r, o, goal); goal.Verdict == sim.Undecided && r.forfeits(o, goal) {
			goal.Verdict = sim.Lost
		}
		if goal.Count > count {
			r.now.Checkpoint = r.leader()
		}
		if goal.Verdict == sim.Lost && !o.Optional {
			r.now.Failed = uint8(o.index + 1)
			r.end(sim.Lost)
			return false
		}
		over = over && (goal.Verdict == sim.Won || !o.endsStage())
	}
	return over
}

// forfeits reports whether an objective is out of time, or its ceiling has been broken for too long by a lone player.
func (r run) forfeits(o *Objective, goal *sim.Goal) bool {
	if o.Ceiling > 0 && r.State.Headcount() == 1 && r.anyPlayer(func(u *sim.Unit) bool { return u.Height > o.Ceiling }) {
		goal.Exposed++
	} else {
		goal.Exposed = max(goal.Exposed-1, 0)
	}
	return goal.Exposed > grace || o.Limit > 0 && r.State.Tick-goal.Began >= o.Limit
}

func verdictOf(won, lost bool) sim.Verdict {
	if won {
		return sim.Won
	} else if lost {
		return sim.Lost
	}
	return sim.Undecided
}
