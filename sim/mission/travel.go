package mission

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion/plane"
)

// reach is won by a player in its circle.
type reach struct{}

func (reach) check(l *lint, o *Objective) { l.needCircle(o, atGroup) }

func (reach) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	goal.Mark = r.locate(&o.At).Position
	return verdictOf(r.playerWithin(goal.Mark, o.Radius) != nil, false)
}

func (reach) show(v view, o *Objective, goal *sim.Goal) {
	v.mark(o, sim.Beacon{Kind: sim.GoTo, Position: goal.Mark, Radius: o.Radius})
}

// hold is won after a time. If it has a circle, the clock runs only while a player is in it.
type hold struct{}

func (hold) check(l *lint, o *Objective) {
	if demand(l, o.For > 0, &o.For, "is missing"); o.At.given {
		l.needCircle(o, atGroup)
	}
}

func (hold) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	if !o.At.given || (reach{}).judge(r, o, goal) == sim.Won {
		goal.Held++
	}
	return verdictOf(goal.Held >= o.For, false)
}

func (hold) show(v view, o *Objective, goal *sim.Goal) {
	if o.At.given {
		v.mark(o, sim.Beacon{Kind: sim.GoTo, Position: goal.Mark, Radius: o.Radius, Share: o.share(goal)})
	}
}

// course is won by passing its gates in order.
type course struct{}

func (course) check(l *lint, o *Objective) {
	demand(l, len(o.Gates) > 0, &o.Gates, "is missing")
	demand(l, o.Radius > 0, &o.Radius, "is missing")
}

func (course) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	goal.Of = int32(len(o.Gates))
	gate := func(n int32) sim.Pose { return r.locate(&o.Gates[min(n, goal.Of-1)]) }
	if goal.Count < goal.Of && r.playerWithin(gate(goal.Count).Position, o.Radius) != nil {
		goal.Count++
	}
	goal.Mark, goal.Next = gate(goal.Count).Position, gate(goal.Count+1).Position
	return verdictOf(goal.Count == goal.Of, false)
}

func (course) show(v view, o *Objective, goal *sim.Goal) {
	aloft := fixed.Vec3{Y: o.Ceiling / 2}
	v.mark(o, sim.Beacon{Kind: sim.GoTo, Position: goal.Mark.Add(aloft), Radius: o.Radius})
	if goal.Count+1 < goal.Of {
		v.mark(o, sim.Beacon{Kind: sim.GoTo, Label: "Next", Position: goal.Next.Add(aloft), Radius: o.Radius, Optional: true})
	}
}

// land is won by a player who stays down in its circle, on the ground or a deck, for its time. Its groups then go aboard.
type land struct{}

func (land) check(l *lint, o *Objective) { l.needCircle(o, atGroup) }

func (land) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	goal.Mark = r.locate(&o.At).Position
	if !r.anyPlayer(func(u *sim.Unit) bool { return fixed.Apart(u.Position, goal.Mark) <= o.Radius && r.isDown(u) }) {
		goal.Held = max(goal.Held-1, 0)
		return sim.Undecided
	}
	if goal.Held++; goal.Held < o.For {
		return sim.Undecided
	}
	for _, group := range o.groups {
		r.withdraw(group)
	}
	return sim.Won
}

func (land) show(v view, o *Objective, goal *sim.Goal) {
	beacon := sim.Beacon{Kind: sim.LandAt, Position: goal.Mark, Radius: o.Radius, Share: o.share(goal)}
	if o.At.anchor == atGroup && o.At.step == (fixed.Vec3{}) && o.At.stride == (fixed.Vec3{}) {
		for _, u := range v.members(v.state, o.At.index) {
			beacon.Unit, beacon.Position = u.ID, u.Position
			break
		}
	}
	v.mark(o, beacon)
}

// isDown reports whether a unit is at rest on something, or as near as makes no odds to those who climb aboard.
func (r run) isDown(u *sim.Unit) bool {
	const step, walk = 3 * fixed.One, 6 * fixed.One
	if r.Vehicle(u).Plane != nil {
		return u.Plane.Phase == plane.Parked || u.Plane.Phase >= plane.Arrested
	}
	deck, _ := r.World().DeckUnder(u.Position)
	return u.Height < step && (deck != nil || u.Velocity.Length() < walk)
}

// share is how much of its time an objective has been held for.
func (o *Objective) share(goal *sim.Goal) fixed.Num {
	return fixed.Ratio(int(goal.Held), int(max(o.For, goal.Held, 1)))
}
