package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// levy is one army's raising of units in one tick.
type levy struct {
	*director
	game *sim.Game
	team sim.Team
	army *sim.Army
	// step is how often the army has escalated.
	step int
	// room is how many more units the army may have, and serving how many of each class it has.
	room    catalogue.Count
	serving [catalogue.Emplacements]catalogue.Count
	// garrisons counts its infantry at each base.
	garrisons [sim.Bases]int
}

func (d *director) newLevy(g *sim.Game, team sim.Team) levy {
	l := levy{director: d, game: g, team: team, army: &g.State.War.Armies[team], room: d.strength(&g.State, team)}
	l.step = d.escalation(l.army.Reserves)
	for i := range g.State.Units {
		if u := &g.State.Units[i]; u.Team == team && u.Alive() && u.Holder == 0 && !d.emplaced(u) {
			l.count(u)
		}
	}
	return l
}

func (l *levy) count(u *sim.Unit) {
	vehicle := l.game.Vehicle(u)
	if vehicle.Folded {
		vehicle = &l.catalogue.Vehicles[vehicle.Unfolds]
	}
	l.room--
	if l.serving[vehicle.Class]++; vehicle.Class == catalogue.Infantry {
		base, _ := l.nearest(u.Position)
		l.garrisons[base]++
	}
}

// reinforce raises a wave at the base that is best placed, one unit from farther back, and what the garrisons lack.
func (d *director) reinforce(g *sim.Game, team sim.Team) {
	l := d.newLevy(g, team)
	l.raiseGarrisons()
	l.raiseSupport()
	if staging := l.staging(); staging != noBase {
		for range max(d.rules.Wave, l.room*2/3) {
			l.raise(d.roster(staging), staging, 0)
		}
	}
}

// raiseVanguard fills an army at the opening: its first waves are already most of the way to the middle.
func (d *director) raiseVanguard(g *sim.Game, team sim.Team) {
	const nearest, farthest = 45 * fixed.One / 100, 65 * fixed.One / 100 // of the way there
	l := d.newLevy(g, team)
	l.raiseGarrisons()
	for try, units := 0, int(l.room); try < units; try++ {
		base := middle + (1+try%2)*(2*int(team)-1)
		l.raise(d.roster(base), base, fixed.Lerp(farthest, nearest, fixed.Ratio(try, units))*fixed.Num(worthIf(try < units*2/3, 1)))
	}
}

// quiet reports whether the army holds a base that can raise units. A headquarters can until its flag starts down.
func (l *levy) quiet(base int) bool {
	h := &l.game.State.War.Holdings[base]
	return h.HeldBy(l.team) && (h.Near[l.team.Enemy()] == 0 || base == headquarters(l.team) && h.Share == 0)
}

// staging returns the quiet base from which a wave would soonest be at the target, or noBase.
func (l *levy) staging() (staging int) {
	staging, least := noBase, fixed.Max
	for base := range l.bases {
		distance := fixed.Apart(l.bases[base].at, l.bases[l.army.Target].at)
		if next := l.hop[base][l.army.Target]; next == noBase {
			distance *= 3
		} else if next != int8(l.army.Target) {
			distance = fixed.Apart(l.bases[base].at, l.bases[next].at) + fixed.Apart(l.bases[next].at, l.bases[l.army.Target].at)
		}
		if l.quiet(base) && distance < least {
			staging, least = base, distance
		}
	}
	return staging
}

func (l *levy) raiseGarrisons() {
	for base := range l.bases {
		if !l.quiet(base) || !frontLine(&l.game.State.War, base, l.team) {
			continue
		}
		for range int(l.rules.Garrison) - l.garrisons[base] {
			l.raise(&l.rules.Rosters.Garrison, base, 0)
		}
		l.fortify(base)
	}
}

// raiseSupport raises a unit at each town behind the lines that is near enough, one from the headquarters' roster, and
// a ship where the front meets the water.
func (l *levy) raiseSupport() {
	const support, onTheWay = 4, 3 // bases from the target
	target := int(l.army.Target)
	for base := range l.bases {
		if !l.quiet(base) || max(base-target, target-base) > support {
			continue
		}
		if l.bases[base].kind != outpost {
			l.raise(l.roster(base), base, 0)
		}
		if depth(target, l.team)-depth(base, l.team) == min(onTheWay, depth(target, l.team)) {
			l.raise(&l.rules.Rosters.Headquarters, base, 0)
		}
		if frontLine(&l.game.State.War, base, l.team) {
			l.raise(&l.rules.Rosters.Navy, base, 0)
		}
	}
}

// raise adds the next vehicle of a roster that suits a base, a share of the way from it to the target.
func (l *levy) raise(roster *catalogue.Roster, base int, share fixed.Num) {
	vehicles := roster.Raises[l.step]
	for try := 0; try < len(vehicles) && l.room > 0; try++ {
		l.army.Raised++
		id := vehicles[int(l.army.Raised)%len(vehicles)]
		at, suits := l.site(&l.catalogue.Vehicles[id], base, share)
		if !suits {
			continue
		}
		s := &l.game.State
		yaw := l.bases[l.army.Target].at.Sub(at).Yaw()
		if u := s.Unit(l.game.AddUnit(sim.Placement{Vehicle: id, Team: l.team, X: at.X, Z: at.Z, Yaw: yaw})); u != nil {
			l.count(u)
			if u.Give(l.orders(s, u)); share > 0 && !l.game.Vehicle(u).Flies() {
				u.Give(l.advance(u, int(l.army.Target)))
			}
			return
		}
	}
}

// site says where a base would raise a vehicle, unless the army has enough of its class or it could not reach the fight.
func (l *levy) site(vehicle *catalogue.Vehicle, base int, share fixed.Num) (at fixed.Vec3, suits bool) {
	b, target := &l.bases[base], int(l.army.Target)
	next, most := int(l.hop[base][target]), l.rules.Branch(vehicle.Class).Most
	if vehicle.Class == catalogue.Helicopters && next == noBase {
		most *= 3 // nothing else can take the target
	}
	if l.serving[vehicle.Class] >= most {
		return at, false
	}
	at = b.post(uint64(l.army.Raised), l.rules.Radius)
	switch vehicle.Class {
	case catalogue.Planes:
		return at, true
	case catalogue.Infantry:
		return at, b.dry
	case catalogue.Ships:
		at = b.wharf.Add(at.Sub(b.at))
		return at, b.coastal && share == 0 && l.game.Vacant(at, 3*vehicle.Radius) && l.game.Suits(vehicle, at)
	}
	if vehicle.Flies() || next == target {
		at = at.Add(l.bases[target].at.Sub(b.at).Scale(share))
	}
	return at, vehicle.Flies() || next != noBase
}

// recall takes away the units that the war has left behind, so that others can be raised: garrisons and forts in the rear, and
// whatever has long had nothing to fire at. No player is near enough to miss them.
func (d *director) recall(g *sim.Game, team sim.Team) {
	s := &g.State
	g.RemoveUnits(func(u *sim.Unit) bool {
		if u.Team != team || !u.Alive() || u.Holder != 0 {
			return false
		}
		base, distance := d.nearest(u.Position)
		spent := s.Tick-max(u.Born, u.LastShot) > d.rules.Idle && (distance > d.rules.Alarm || !borders(&s.War, base, team))
		if g.Vehicle(u).Class == catalogue.Infantry || d.emplaced(u) {
			spent = !frontLine(&s.War, base, team) && !borders(&s.War, base, team)
		}
		return spent && !d.playerWithin(s, u.Position, d.rules.Witness, sim.Blue) && !d.playerWithin(s, u.Position, d.rules.Witness, sim.Red)
	})
}
