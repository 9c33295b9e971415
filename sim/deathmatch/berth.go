package deathmatch

import (
	"cmp"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// A berth's site is one more than its index, so that a command which names none gets the safest.
const anyBerth = 0

// Each team has these berths on its own side of the arena, named as one who faces the centre has them.
var berths = [...]struct {
	label   string
	bearing fixed.Angle
}{{"Centre", 0}, {"Left flank", fixed.Pi / 4}, {"Right flank", -fixed.Pi / 4}}

// berth returns where a team's berth is, in an arena of some radius.
func (a *arena) berth(team sim.Team, index int, radius fixed.Metres) fixed.Vec3 {
	return a.point(a.axis+fixed.Pi*fixed.Num(team)+berths[index].bearing, radius*2/3)
}

// berthsOf appends a team's berths, the farthest from the enemy first.
func (d *director) berthsOf(dst []sim.Berth, s *sim.State, team sim.Team) []sim.Berth {
	var room [len(berths)]fixed.Metres
	for i := range berths {
		at := d.berth(team, i, d.radius)
		dst = append(dst, sim.Berth{Site: uint32(i + 1), Label: berths[i].label, Position: at})
		_, room[i] = s.NearestEnemy(team, at)
	}
	slices.SortStableFunc(dst, func(a, b sim.Berth) int { return cmp.Compare(room[b.Site-1], room[a.Site-1]) })
	return dst
}

// seat brings a player in at a berth, under protection. A vehicle that is not offered is replaced by the first that is.
func (d *director) seat(g *sim.Game, id sim.PlayerID, site uint32, vehicle catalogue.VehicleID) {
	s, team := &g.State, g.State.Players[id].Team
	if site == anyBerth || site > uint32(len(berths)) {
		var room [len(berths)]sim.Berth
		site = d.berthsOf(room[:0], s, team)[0].Site
	}
	vehicle = d.offered[max(slices.Index(d.offered, d.catalogue.Unfolded(vehicle)), 0)]
	dice := s.Random(sim.ForDirecting, uint64(id)+1<<32)
	p, _ := d.findRoom(g, team, int(site-1), vehicle, &dice)
	if u := g.SeatApart(id, p); u != nil {
		s.Bout.Machines[id], u.Immune = vehicle, s.Tick+protection
	}
}

// findRoom places a vehicle round a berth, facing the centre. If the enemy is there, it looks all over the arena for
// the place that is farthest from them. With none that suits, it gives the berth itself.
func (d *director) findRoom(g *sim.Game, team sim.Team, berth int, id catalogue.VehicleID, dice *fixed.Stream) (p sim.Placement, found bool) {
	const triesAtBerth, tries = 8, 24
	vehicle := &d.catalogue.Vehicles[id]
	radius, _ := d.bounds(vehicle)
	home := d.berth(team, berth, radius)
	best, most := home, fixed.Metres(-1)
	for try := 0; try < tries && most < radius*2/3; try++ {
		bearing, share := dice.Between(-fixed.Pi, fixed.Pi), dice.Between(0, fixed.One).Sqrt()
		site := home.Add(fixed.Direction(bearing, 0).Scale(share.Mul(radius / 4)))
		if try >= triesAtBerth {
			site = d.point(bearing, share.Mul(radius*7/8))
		}
		if _, room := g.State.NearestEnemy(team, site); room > most && g.Vacant(site, 2*vehicle.Radius) && g.Suits(vehicle, g.World().OnGround(site)) {
			best, most = site, room
		}
	}
	return sim.Placement{Vehicle: id, Team: team, X: best.X, Z: best.Z, Yaw: d.centre.Sub(best).Yaw()}, most >= 0
}
