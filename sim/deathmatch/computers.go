package deathmatch

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// rosterOf is the mix of a pitched battle for Mixed, and otherwise all that is offered.
func rosterOf(c *catalogue.Catalogue, machines Machines, offered []catalogue.VehicleID) []catalogue.VehicleID {
	mix := slices.DeleteFunc(slices.Clone(c.Battle.Roster), func(id catalogue.VehicleID) bool { return !slices.Contains(offered, id) })
	if len(mix) > 0 && (machines == Mixed || machines == "") {
		return mix
	}
	return offered
}

// strength is how many computer units a team keeps. If there are any at all, they make up for the players that it is short of.
func (d *director) strength(s *sim.State, team sim.Team) int {
	if d.Computers == 0 {
		return 0
	}
	return d.Computers + max(s.Manning(team.Enemy())-s.Manning(team), 0)
}

func isComputer(u *sim.Unit) bool { return u.Alive() && u.Holder == 0 }

// reinforce gives a team one more computer unit, if it is short and there is room.
func (d *director) reinforce(g *sim.Game, team sim.Team) {
	s := &g.State
	short := d.strength(s, team)
	for i := range s.Units {
		if u := &s.Units[i]; u.Team == team && isComputer(u) {
			short--
		}
	}
	if short <= 0 {
		return
	}
	dice := s.Random(sim.ForDirecting, uint64(s.Placed)<<1|uint64(team))
	vehicle := d.roster[s.Bout.Raised[team]%uint32(len(d.roster))]
	s.Bout.Raised[team]++
	if p, found := d.findRoom(g, team, int(dice.Uint64()%uint64(len(berths))), vehicle, &dice); found {
		p.Orders, p.Reach = sim.Advance, fixed.Apart(d.centre, fixed.Vec3{X: p.X, Z: p.Z})
		g.AddUnit(p)
	}
}

// command sends each computer unit, in its turn, towards the nearest enemy, but not out of the arena.
func (d *director) command(g *sim.Game) {
	const turnTicks = 4 * sim.TicksPerSecond
	s := &g.State
	for i := range s.Units {
		u := &s.Units[i]
		if (uint32(s.Tick)+uint32(u.ID))%turnTicks != 0 || !isComputer(u) {
			continue
		}
		order := sim.Order{Orders: sim.Travel, Post: d.centre}
		if enemy, _ := s.NearestEnemy(u.Team, u.Position); enemy != nil && d.holds(u) {
			order = sim.Order{Orders: sim.Advance, Post: d.centre.Add(enemy.Position.Sub(d.centre).Flat().Limit(d.radius * 3 / 4))}
		}
		u.Give(order)
	}
}

// sweep takes away, for no score, computer units that have long been out of the fight and that no enemy sees. It
// takes the computer's wrecks early too, while they crowd the arena.
func (d *director) sweep(g *sim.Game) {
	const idle, smouldering, mostWrecks = 75 * sim.TicksPerSecond, 10 * sim.TicksPerSecond, 32
	s, wrecks := &g.State, 0
	g.RemoveUnits(func(u *sim.Unit) bool {
		switch {
		case u.Holder != 0:
			return false
		case u.Alive():
			return s.Tick-max(u.Born, u.LastShot) > idle && !s.Spotted(u, u.Team.Enemy())
		}
		wrecks++
		return wrecks > mostWrecks && s.Tick-u.Died > smouldering
	})
}
