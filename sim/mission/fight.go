package mission

import (
	"cmp"
	"math/bits"

	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// destroy is won when Count of its units or structures are gone, or all of them. If it has groups and a circle too,
// it is lost when one of them gets there.
type destroy struct{}

func (destroy) check(l *lint, o *Objective) {
	if l.needSubjects(o); len(o.Groups) > 0 && o.At.given {
		l.needCircle(o, atGroup)
		l.needFailure(o)
	}
}

func (destroy) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	left, all := r.census(o, goal)
	goal.Of = cmp.Or(int32(o.Count), all)
	goal.Count = min(all-left, goal.Of)
	return verdictOf(goal.Count == goal.Of, o.At.given && r.arrivals(o) > 0)
}

func (destroy) show(v view, o *Objective, _ *sim.Goal) { v.markSubjects(o, sim.Destroy) }

// protect is lost when fewer than Count are left, or none, and won by outlasting its stage.
type protect struct{}

func (protect) check(l *lint, o *Objective) {
	l.needSubjects(o)
	l.needFailure(o)
}

func (protect) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	goal.Count, goal.Of = r.census(o, goal)
	return verdictOf(false, goal.Count < max(int32(o.Count), 1))
}

func (protect) show(v view, o *Objective, _ *sim.Goal) {
	const crowd = 6 // structures, whose beacons would hide the fight
	if len(v.sites[o.index]) < crowd {
		v.markSubjects(o, sim.Protect)
	}
}

// escort is won when Count of its units, or one, are in its circle, and lost when too few are left.
type escort struct{}

func (escort) check(l *lint, o *Objective) {
	demand(l, len(o.Groups) > 0, &o.Groups, "is missing")
	l.needSubjects(o)
	l.needCircle(o, atGroup)
	l.needFailure(o)
}

func (escort) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	needed := max(int32(o.Count), 1)
	goal.Count, goal.Of = r.census(o, goal)
	goal.Next = r.locate(&o.At).Position
	return verdictOf(r.arrivals(o) >= needed, goal.Count < needed)
}

func (escort) show(v view, o *Objective, goal *sim.Goal) {
	v.markSubjects(o, sim.Protect)
	v.mark(o, sim.Beacon{Kind: sim.Base, Label: "Destination", Position: goal.Next, Radius: o.Radius})
}

func (l *lint) needSubjects(o *Objective) {
	demand(l, (len(o.Groups) > 0) != (len(o.Structures) > 0), o, "needs either groups or structures")
}

func (l *lint) needFailure(o *Objective) {
	demand(l, o.Optional || o.Failure != "", &o.Failure, "is missing, and the objective can be lost")
}

// census counts an objective's units or structures, and marks one that is left. A group that is yet to appear is
// whole, and one that never did is not counted.
func (r run) census(o *Objective, goal *sim.Goal) (left, all int32) {
	all = int32(len(r.sites[o.index]))
	left = all - int32(bits.OnesCount32(goal.Fallen))
	goal.Mark = r.nearestStanding(o.index, r.now.Checkpoint.Position, fixed.Vec3{})
	for _, index := range o.groups {
		squad, size := &r.now.Squads[index], int32(len(r.groups[index].vehicles))
		switch {
		case squad.First != sim.NoUnit:
			if goal.Mark == (fixed.Vec3{}) && squad.Alive > 0 {
				goal.Mark = squad.Lead.Position
			}
			left, all = left+int32(squad.Alive), all+size
		case r.groups[index].stage >= int(r.now.Stage):
			left, all = left+size, all+size
		}
	}
	return left, all
}

// arrivals counts an objective's units that are in its circle.
func (r run) arrivals(o *Objective) (count int32) {
	at := r.locate(&o.At).Position
	for _, group := range o.groups {
		for _, u := range r.members(&r.State, group) {
			if fixed.Apart(u.Position, at) <= o.Radius {
				count++
			}
		}
	}
	return count
}
