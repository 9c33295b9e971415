package mission

import (
	"cmp"
	"iter"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// orderNames is indexed by [sim.Orders].
var orderNames = []string{
	sim.NoDriver: "none", sim.Patrol: "patrol", sim.Advance: "advance", sim.Hold: "hold", sim.Travel: "travel",
	sim.Escort: "escort", sim.Attack: "attack", sim.Bombard: "bombard",
}

// noTarget is a duty's target when it has none, or when that is the nearest player.
const noTarget = -1

func (l *lint) duty(d *Duty) {
	const longestRoute = 64
	d.number, l.mission.duties = len(l.mission.duties), append(l.mission.duties, d)
	d.orders, d.target = sim.Patrol, noTarget
	if d.Orders != "" {
		d.orders = sim.Orders(exact.OneOf(&l.Lint, &d.Orders, orderNames...))
	}
	demand(l, len(d.Route) <= longestRoute, &d.Route, "may have 64 spots")
	for i := range d.Route {
		l.spot(&d.Route[i], atPlayer)
	}
	switch follows := d.orders == sim.Escort || d.orders == sim.Attack; {
	case follows && d.Target != playerName:
		d.target = l.groupCalled(&d.Target, d.Target)
	case d.orders == sim.Bombard && len(d.Route) == 0:
		d.target = l.objectiveCalled(&d.Target, d.Target)
	default:
		demand(l, follows || d.Target == "", &d.Target, "is only for the orders escort, attack and bombard")
	}
}

// members yields the living units of a group, each with its place in it.
func (m *Mission) members(s *sim.State, group int) iter.Seq2[int, *sim.Unit] {
	return func(yield func(int, *sim.Unit) bool) {
		first := s.Mission.Squads[group].First
		for i := 0; first != sim.NoUnit && i < len(m.groups[group].vehicles); i++ {
			if u := s.Unit(first + sim.UnitID(i)); u != nil && u.Alive() && !yield(i, u) {
				return
			}
		}
	}
}

// deploy brings a group into the game, facing the way that it is to go or else the players.
func (r run) deploy(group *Group) {
	squad, at := &r.now.Squads[group.index], r.locate(&group.At)
	if len(group.Route) > 0 && !group.At.faces {
		at.Yaw = r.locate(&group.Route[0]).Position.Sub(at.Position).Yaw()
	} else if !group.At.faces && !group.Friendly {
		at.Yaw = r.leader().Position.Sub(at.Position).Yaw()
	}
	team := sim.Red
	if group.Friendly {
		team = sim.Blue
	}
	*squad = sim.Squad{First: sim.UnitID(r.State.Placed + 1), Lead: at, Duty: uint8(group.number)}
	for i, vehicle := range group.vehicles {
		site := r.station(group, i, at, group.orders == sim.Travel)
		id := r.AddUnit(sim.Placement{Vehicle: vehicle, Team: team, X: site.X, Z: site.Z, Yaw: at.Yaw, Height: group.Height, Parked: group.Parked})
		if u := r.State.Unit(id); u != nil {
			u.Health = r.freshHealth(group, i)
			u.Give(sim.Order{Orders: group.orders, Post: u.Position})
		}
	}
	r.muster(group)
	r.lead(group)
}

func (r run) freshHealth(group *Group, member int) int32 {
	whole := fixed.Num(r.Catalogue.Vehicles[group.vehicles[member]].Health)
	return max(int32((cmp.Or(group.Health, fixed.One) * whole).Round()), 1)
}

// station is a member's place in a column behind a pose, or else in a wedge.
func (r run) station(group *Group, member int, at sim.Pose, column bool) fixed.Vec3 {
	const elbowRoom = 12 * fixed.One
	spacing := cmp.Or(group.Spacing, elbowRoom+4*r.Catalogue.Vehicles[group.vehicles[0]].Radius)
	if column {
		return offset(at, 0, -spacing*fixed.Num(member))
	}
	rank := spacing * fixed.Num((member+1)/2)
	return offset(at, rank*fixed.Num(member%2*2-1), -rank/2)
}

// muster counts what is left of a group.
func (r run) muster(group *Group) {
	squad := &r.now.Squads[group.index]
	if squad.First == sim.NoUnit || squad.Left {
		return
	}
	var health, fresh int32
	squad.Alive = 0
	for _, u := range r.members(&r.State, group.index) {
		if squad.Alive++; squad.Alive == 1 {
			squad.Lead = poseOf(u)
		}
		health += u.Health
	}
	for i := range group.vehicles {
		fresh += r.freshHealth(group, i)
	}
	squad.Health = fixed.Ratio(int(health), int(fresh))
}

// reassign gives a group a new duty, from the beginning of its route.
func (r run) reassign(order *Order) {
	squad := &r.now.Squads[order.group]
	squad.Duty, squad.Legs = uint8(order.number), [sim.MaxSquadSize]uint8{}
	for _, u := range r.members(&r.State, order.group) {
		u.Driver.Post, u.Input = u.Position, pilot.Input{Yaw: u.Input.Yaw} // with no orders, nothing else would let go
	}
	r.lead(r.groups[order.group])
}

// lead keeps the orders of a group's members up with their route and their target.
func (r run) lead(group *Group) {
	squad := &r.now.Squads[group.index]
	duty := r.duties[squad.Duty]
	for i, u := range r.members(&r.State, group.index) {
		order := sim.Order{Orders: duty.orders, Post: u.Driver.Post, Truce: duty.Truce, Pace: duty.Pace, Radius: duty.Radius}
		switch {
		case duty.orders == sim.Escort || duty.orders == sim.Attack:
			if subject := r.subject(duty, u); subject != nil {
				order.Subject, order.Post = subject.ID, subject.Position
			}
		case len(duty.Route) > 0:
			order.Post = r.waypoint(group, i, u)
		case duty.orders == sim.Bombard:
			order.Post = r.nearestStanding(duty.target, u.Position, order.Post)
		}
		u.Give(order)
	}
}

// subject returns the nearest unit of a duty's target, or nil.
func (r run) subject(duty *Duty, to *sim.Unit) (nearest *sim.Unit) {
	if duty.target == noTarget {
		return r.playerWithin(to.Position, fixed.Max)
	}
	for _, u := range r.members(&r.State, duty.target) {
		if nearest == nil || fixed.Apart(u.Position, to.Position) < fixed.Apart(nearest.Position, to.Position) {
			nearest = u
		}
	}
	return nearest
}

// waypoint returns where on its route a member is bound, and moves it on when it is there.
func (r run) waypoint(group *Group, member int, u *sim.Unit) fixed.Vec3 {
	squad := &r.now.Squads[group.index]
	duty, leg := r.duties[squad.Duty], &squad.Legs[member]
	last := len(duty.Route) - 1
	post := r.locate(&duty.Route[min(int(*leg), last)])
	if int(*leg) >= last && !duty.Loop && duty.orders != sim.Bombard && duty.orders != sim.Travel {
		post.Position = r.station(group, member, post, false)
	}
	if int(*leg) <= last && fixed.Apart(u.Position, post.Position) <= sim.Arrival(r.Vehicle(u)) {
		if *leg++; duty.Loop {
			*leg %= uint8(len(duty.Route))
		}
	}
	return post.Position
}

// abandonStranded has an enemy group blow up its machines once it has long been unable to travel on, and has nothing to
// fire at. A fallen bridge could otherwise leave a mission that is neither won nor lost.
func (r run) abandonStranded(group *Group) {
	const patience, crawl = 60 * sim.TicksPerSecond, fixed.One
	squad := &r.now.Squads[group.index]
	duty := r.duties[squad.Duty]
	if group.Friendly || duty.orders != sim.Travel || squad.Alive == 0 {
		return
	}
	squad.Stalled++
	for i, u := range r.members(&r.State, group.index) {
		if int(squad.Legs[i]) >= len(duty.Route) || u.Velocity.Length() > crawl || u.LastShot == r.State.Tick {
			squad.Stalled = 0
		}
	}
	for _, u := range r.members(&r.State, group.index) {
		u.Warn(squad.Stalled >= patience, r.State.Tick)
	}
}

// withdraw takes a group out of the game unharmed.
func (r run) withdraw(group int) {
	squad, size := &r.now.Squads[group], sim.UnitID(len(r.groups[group].vehicles))
	squad.Left = squad.First != sim.NoUnit
	r.RemoveUnits(func(u *sim.Unit) bool { return squad.Left && u.Alive() && u.ID-squad.First < size })
}
