package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// takeCensus counts who is at each base. A plane is never at one, and an emplacement holds no ground.
func (d *director) takeCensus(g *sim.Game) {
	s := &g.State
	for i := range s.War.Holdings {
		h := &s.War.Holdings[i]
		h.Inside, h.Near = [2]uint8{}, [2]uint8{}
	}
	add := func(to *uint8, weight catalogue.Count) { *to = uint8(min(catalogue.Count(*to)+weight, 255)) }
	for i := range s.Units {
		u := &s.Units[i]
		if !u.Alive() || g.Vehicle(u).Class == catalogue.Planes || d.emplaced(u) {
			continue
		}
		base, distance := d.nearest(u.Position)
		h := &s.War.Holdings[base]
		if distance < d.rules.Alarm {
			add(&h.Near[u.Team], 1)
		}
		switch {
		case !d.holdsGround(u, distance):
		case u.Holder != 0:
			add(&h.Inside[u.Team], d.rules.PlayerWeight)
		default:
			add(&h.Inside[u.Team], 1)
		}
	}
}

// holdsGround reports whether a unit at some distance from a base counts toward its capture.
func (d *director) holdsGround(u *sim.Unit, distance fixed.Metres) bool {
	return distance < d.rules.Radius && u.Height < d.rules.Ceiling && d.catalogue.Vehicles[u.Vehicle].Class != catalogue.Planes
}

// contest moves each capture on by the lead of whoever has more on the ground. With nobody there it slowly comes undone.
func (d *director) contest(s *sim.State) {
	step := fixed.One / fixed.Num(d.rules.Capture)
	for base := range s.War.Holdings {
		h := &s.War.Holdings[base]
		leader, lead := sim.Blue, catalogue.Count(h.Inside[sim.Blue])-catalogue.Count(h.Inside[sim.Red])
		if lead < 0 {
			leader, lead = sim.Red, -lead
		}
		pace := step * fixed.Num(min(lead, d.rules.MostLead))
		if base == headquarters(leader.Enemy()) {
			pace /= fixed.Num(d.rules.Citadel)
		}
		switch {
		case lead > 0 && exposed(&s.War, base, leader) && (h.Share == 0 || h.Taker == leader):
			if h.Taker, h.Share = leader, h.Share+pace; h.Share >= fixed.One {
				d.capture(s, base, leader)
			}
		case h.Inside[h.Taker] == 0 || lead > 0:
			h.Share = max(h.Share-max(pace, step), 0)
		}
		d.raiseAlarm(s, base)
		secure(s, base)
	}
}

func (d *director) capture(s *sim.State, base int, by sim.Team) {
	h := &s.War.Holdings[base]
	h.Team, h.Neutral, h.Share, h.Securing, h.Alarmed = by, false, 0, d.rules.Securing, 0
	d.spike(s, base, by.Enemy())
	call(s, by, taken, base)
	call(s, by.Enemy(), fallen, base)
	for id := range sim.PlayerID(len(s.Players)) {
		if u := s.PlayerUnit(id); u != nil && u.Team == by && fixed.Apart(u.Position, d.bases[base].at) < d.rules.Alarm {
			s.War.Deeds[id].Captures++
		}
	}
}

// secure counts down to when a new base opens the way to its neighbours.
func secure(s *sim.State, base int) {
	h := &s.War.Holdings[base]
	if h.Securing == 0 {
		return
	}
	prize := headquarters(h.Team.Enemy())
	closed := !exposed(&s.War, prize, h.Team)
	switch h.Securing--; {
	case h.Securing > 0:
	case closed && exposed(&s.War, prize, h.Team):
		call(s, h.Team, lastPush, prize)
		call(s, h.Team.Enemy(), lastStand, prize)
	default:
		call(s, h.Team, secured, base)
	}
}

// raiseAlarm tells an army when the enemy begins to take one of its bases, but not over and over.
func (d *director) raiseAlarm(s *sim.State, base int) {
	if h := &s.War.Holdings[base]; h.Share > 0 && !h.Neutral && (h.Alarmed == 0 || s.Tick-h.Alarmed > d.rules.Capture) {
		h.Alarmed = s.Tick
		call(s, h.Team, attacked, base)
	}
}

// service rearms and mends the units that rest at a base of their own with no enemy near. A plane need only pass low.
func (d *director) service(g *sim.Game) {
	for i := range g.State.Units {
		if u := &g.State.Units[i]; u.Alive() && (u.Holder != 0 || u.Health < int32(g.Vehicle(u).Health)) && d.serviced(&g.State, u) {
			g.Service(u)
		}
	}
}

func (d *director) serviced(s *sim.State, u *sim.Unit) bool {
	const ceaseFire = 2 * sim.TicksPerSecond // or a magazine would never empty there
	base, distance := d.nearest(u.Position)
	if h := &s.War.Holdings[base]; !h.HeldBy(u.Team) || h.Near[u.Team.Enemy()] > 0 || u.Shots > 0 && s.Tick-u.LastShot < ceaseFire {
		return false
	}
	switch b := &d.bases[base]; d.catalogue.Vehicles[u.Vehicle].Class {
	case catalogue.Planes:
		return distance < d.rules.Alarm && u.Height < d.rules.Ceiling
	case catalogue.Ships:
		return b.coastal && fixed.Apart(u.Position, b.wharf) < d.rules.Alarm && u.Velocity.Length() < d.rules.ServiceSpeed
	}
	return d.holdsGround(u, distance) && u.Velocity.Length() < d.rules.ServiceSpeed
}
