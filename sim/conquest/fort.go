package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

func (d *director) emplaced(u *sim.Unit) bool {
	return d.catalogue.Vehicles[u.Vehicle].Class == catalogue.Emplacements
}

// fortify builds the emplacements that a base lacks, unless an enemy player is there to watch. They face the enemy's
// headquarters from the ring of flags, or the sea from the shore.
func (l *levy) fortify(base int) {
	b, rosters := &l.bases[base], &l.rules.Rosters
	if !b.dry || l.playerWithin(&l.game.State, b.at, l.rules.Witness, l.team.Enemy()) {
		return
	}
	landward := l.bases[headquarters(l.team.Enemy())].at.Sub(b.at).Yaw()
	l.build(l.roster(base), base, landward, l.rules.Radius)
	if base == headquarters(l.team) {
		l.build(&rosters.Headquarters, base, landward, l.rules.Radius/2)
	}
	if b.coastal {
		l.build(&rosters.Navy, base, b.wharf.Sub(b.at).Yaw(), l.rules.Alarm*3/4)
	}
}

// build stands each of a roster's emplacements as far out from a base as the land allows, about a bearing.
func (l *levy) build(roster *catalogue.Roster, base int, bearing fixed.Angle, reach fixed.Metres) {
	const fan, rings, elbowRoom = 7, 4, 30 * m
	g := l.game
	for _, id := range roster.Builds[l.step] {
		for try := 0; try < fan*rings && !l.stands(id, base); try++ {
			ahead, _ := motion.Compass(bearing + fanned(try%fan, fixed.Pi/8))
			at := g.World().OnGround(l.bases[base].at.Add(ahead.Scale(reach * fixed.Num(rings-try/fan) / rings)))
			if !g.Vacant(at, elbowRoom) || !g.Suits(&l.catalogue.Vehicles[id], at) {
				continue
			}
			built := g.AddUnit(sim.Placement{Vehicle: id, Team: l.team, X: at.X, Z: at.Z, Yaw: bearing, Orders: sim.Hold})
			if !l.stands(id, base) { // it found no footing near enough
				g.RemoveUnits(func(u *sim.Unit) bool { return u.ID == built })
			}
		}
	}
}

// stands reports whether a base has an emplacement of a kind. A wreck counts, so one is replaced only when it has burnt out.
func (l *levy) stands(id catalogue.VehicleID, base int) bool {
	units := l.game.State.Units
	for i := range units {
		if u := &units[i]; u.Vehicle == id && u.Team == l.team && l.guards(u, base) {
			return true
		}
	}
	return false
}

func (d *director) guards(u *sim.Unit, base int) bool {
	nearest, _ := d.nearest(u.Position)
	return nearest == base
}

// spike has a team blow up its emplacements at a base that it has lost.
func (d *director) spike(s *sim.State, base int, team sim.Team) {
	for i := range s.Units {
		if u := &s.Units[i]; u.Team == team && u.Alive() && d.emplaced(u) && d.guards(u, base) {
			u.Doomed = s.Tick + 1
		}
	}
}
