package conquest

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// command chooses what an army attacks and defends, and gives every unit its orders.
func (d *director) command(g *sim.Game, team sim.Team) {
	s := &g.State
	army := &s.War.Armies[team]
	if target := d.chooseTarget(s, team); target != noBase && target != int(army.Target) {
		if army.Target = uint8(target); exposed(&s.War, target, team) {
			call(s, team, attack, target)
		}
	}
	guard := chooseGuard(&s.War, team)
	army.Guard, army.Guarding = uint8(max(guard, 0)), guard != noBase
	for i := range s.Units {
		if u := &s.Units[i]; u.Team == team && u.Alive() {
			u.Give(d.orders(s, u))
		}
	}
}

// chooseTarget weighs the bases that an army may take. It keeps to its choice, finishes what is begun, follows its
// players' lead, and in time tries another way. With none to take, it gathers at the base that is nearest to secure.
func (d *director) chooseTarget(s *sim.State, team sim.Team) (target int) {
	const (
		settled, begun, led, byRoad = 60, 80, 70, 50
		perNeighbour, perDefender   = 15, -4
		headquartersWorth, whim     = 60, 90
	)
	target, best := noBase, math.MinInt
	for base := range d.bases {
		h := &s.War.Holdings[base]
		if gathering := -sim.TicksPerSecond - int(h.Securing); h.HeldBy(team) && h.Securing > 0 && gathering > best {
			target, best = base, gathering
		}
		if !exposed(&s.War, base, team) {
			continue
		}
		dice := fixed.NewStream(s.Seed, uint64(team), uint64(base), uint64(s.Tick/d.rules.Patience))
		worth := int(dice.Uint64()%whim) + perNeighbour*neighboursHeld(&s.War, base, team) + perDefender*min(int(h.Near[team.Enemy()]), 10) +
			worthIf(base == int(s.War.Armies[team].Target), settled) + worthIf(h.Share > 0 && h.Taker == team, begun) +
			worthIf(d.playerWithin(s, d.bases[base].at, d.rules.Radius, team), led) + worthIf(d.reachable(&s.War, base, team), byRoad) +
			worthIf(base == headquarters(team.Enemy()), headquartersWorth) + worthIf(h.Neutral, begun)
		if worth > best {
			target, best = base, worth
		}
	}
	return target
}

func worthIf(holds bool, worth int) int {
	if holds {
		return worth
	}
	return 0
}

// reachable reports whether a team can drive straight to a base from one of its own.
func (d *director) reachable(war *sim.War, base int, team sim.Team) bool {
	for from := range neighbours(base) {
		if war.Holdings[from].HeldBy(team) && int(d.hop[from][base]) == base {
			return true
		}
	}
	return false
}

// playerWithin reports whether a living player of a team is within a level distance of a point.
func (d *director) playerWithin(s *sim.State, point fixed.Vec3, distance fixed.Metres, team sim.Team) bool {
	for id := range sim.PlayerID(len(s.Players)) {
		if u := s.PlayerUnit(id); u != nil && u.Team == team && fixed.Apart(u.Position, point) < distance {
			return true
		}
	}
	return false
}

// chooseGuard returns the base of a team that is in the most danger, or noBase.
func chooseGuard(war *sim.War, team sim.Team) (guard int) {
	guard, worst := noBase, 0
	for base := range war.Holdings {
		h := &war.Holdings[base]
		danger := int(h.Near[team.Enemy()]) + int(h.Inside[team.Enemy()]) + worthIf(h.Share > 0, 4)
		if danger *= 1 + worthIf(base == headquarters(team), 3); frontLine(war, base, team) && danger > worst {
			guard, worst = base, danger
		}
	}
	return guard
}

// orders sends a unit to the army's target, or to the base that it guards. Garrisons stay where they were raised.
func (d *director) orders(s *sim.State, u *sim.Unit) sim.Order {
	army, vehicle := &s.War.Armies[u.Team], &d.catalogue.Vehicles[u.Vehicle]
	here, _ := d.nearest(u.Position)
	goal := int(army.Target)
	if army.Guarding && d.defends(u, army, here) {
		goal = int(army.Guard)
	}
	switch vehicle.Class {
	case catalogue.Infantry, catalogue.Emplacements:
		return d.station(u, here)
	case catalogue.Ships:
		return d.sail(u, goal)
	case catalogue.Planes:
		return sim.Order{Orders: sim.Advance, Post: d.bases[goal].at}
	case catalogue.Helicopters:
		return d.advance(u, goal)
	}
	return d.march(u, here, goal)
}

// defends reports whether a unit is one of those that go to the base in danger: all that are at it, and a share of
// the rest unless they are already at the target. For the headquarters that share is all.
func (d *director) defends(u *sim.Unit, army *sim.Army, here int) bool {
	const share = 4
	return here == int(army.Guard) || here != int(army.Target) && (u.ID%share == 0 || int(army.Guard) == headquarters(u.Team))
}

// march takes a unit overland from base to base. It finishes one leg before it begins another, since only the legs are
// known to be passable.
func (d *director) march(u *sim.Unit, here, goal int) sim.Order {
	bound, _ := d.nearest(u.Driver.Post)
	onLeg := u.Driver.Orders == sim.Advance && fixed.Apart(u.Position, d.bases[bound].at) > d.rules.Alarm && fixed.Apart(u.Position, d.bases[here].at) > d.rules.Alarm
	switch next := int(d.hop[here][goal]); {
	case onLeg && here != goal:
		return d.advance(u, bound)
	case next == noBase:
		return d.station(u, here)
	default:
		return d.advance(u, next)
	}
}

func (d *director) advance(u *sim.Unit, base int) sim.Order {
	return sim.Order{Orders: sim.Advance, Post: d.bases[base].post(uint64(u.ID), d.rules.Radius)}
}

func (d *director) station(u *sim.Unit, base int) sim.Order {
	return sim.Order{Orders: sim.Hold, Post: d.bases[base].post(uint64(u.ID), d.rules.Radius)}
}

// sail takes a ship to the wharf of a goal if there is a seaway, and otherwise keeps it about its own.
func (d *director) sail(u *sim.Unit, goal int) sim.Order {
	bound, _ := d.nearest(u.Position)
	if to := &d.bases[goal]; to.coastal && (bound == goal || d.seaway[bound][goal]) {
		return sim.Order{Orders: sim.Advance, Post: to.wharf}
	}
	return sim.Order{Orders: sim.Patrol, Post: u.Driver.Post}
}
