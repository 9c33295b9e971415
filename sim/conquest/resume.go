package conquest

import (
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// Resume seats a recorded war on a land as it now is. If the record's front was decided, it returns the next after a
// win, and the same one afresh after a loss. It fails only if the record fails [Record.Check].
func Resume(source world.Source, r *Record) (*sim.Game, error) {
	if err := r.Check(); err != nil {
		return nil, fmt.Errorf("the saved conquest is damaged: %w", err)
	}
	setup := sim.Setup{Seed: r.Seed, Difficulty: r.Difficulty, Gloom: r.Gloom, Sea: world.Sea{Height: r.WaveHeight, Heading: r.WaveYaw}}
	g := tactics.NewGame(source, setup)
	r.seat(g)
	return g, nil
}

// seat fills an empty game.
func (r *Record) seat(g *sim.Game) {
	var places [sim.Bases]place
	for i, b := range r.Bases {
		places[i] = place{name: b.Name, kind: outpost, at: b.point(), yaw: b.Yaw}
		for k := range outpost { // one of a kind that this release lacks is an outpost
			if k.String() == b.Kind {
				places[i].kind = k
			}
		}
	}
	for id, p := range r.Players {
		g.Enlist(p.Side.team())
		g.State.Players[id].Deaths = uint32(p.Losses)
		g.State.Players[id].Kills, g.State.War.Deeds[id] = uint32(p.Kills), sim.Deeds{Captures: p.Captures, Losses: p.Losses}
	}
	var d *director
	switch r.Victor {
	case "":
		d = r.restore(g, places)
	case r.Players[0].Side:
		d = direct(g, nextFront(g, &places, r.Victor.team(), r.Front+1), min(r.Front+1, mostCounted))
		d.open(g)
	default:
		d = direct(g, places, r.Front)
		d.open(g)
	}
	for id := range r.Players {
		r.seatPlayer(g, d, sim.PlayerID(id))
	}
}

// nextFront lays out a front beyond the headquarters that a team has taken.
func nextFront(g *sim.Game, old *[sim.Bases]place, victor sim.Team, number int32) [sim.Bases]place {
	const edge = worldsEdge / 2
	centre, prize := old[middle].at, old[headquarters(victor.Enemy())].at
	ahead := prize.Add(prize.Sub(centre).Scale(fixed.One * 5 / 4))
	ahead.X, ahead.Z = ahead.X.Clamp(-edge, edge), ahead.Z.Clamp(-edge, edge)
	return layOut(g, ahead, old[last].at.Sub(old[0].at), number)
}

// restore takes up a front where it was left.
func (r *Record) restore(g *sim.Game, places [sim.Bases]place) *director {
	const longAgo = 60 * sim.TicksPerSecond // so that no ruin is still falling
	s := &g.State
	g.Land.Redo(r.Edits)
	s.Tick, s.Land = longAgo, g.Land.Mark()
	d := direct(g, places, r.Front)
	for i, b := range r.Bases {
		s.War.Holdings[i] = sim.Holding{
			Team: b.Holder.team(), Neutral: b.Holder == "", Taker: b.Taker.team(), Share: b.Share,
			Securing: sim.Tick((b.Securing * sim.TicksPerSecond).Round()),
		}
	}
	for i := range r.Units {
		if p, known := r.Units[i].placement(g, d); known {
			r.Units[i].wear(g, s.Unit(g.AddUnit(p)))
		}
	}
	d.takeCensus(g)
	for _, team := range teams {
		s.War.Armies[team].Reserves = int32((r.Reserves[team] * fixed.Num(d.rules.Reserves)).Round())
		d.command(g, team)
		clear(s.War.Armies[team].Radio[:])
		call(s, team, resumed, int(s.War.Armies[team].Target))
	}
	return d
}

// placement puts a unit where it was. It has none if the catalogue lacks its vehicle, if it was far from the front, or if
// land has become water under it or water land.
func (u *SavedUnit) placement(g *sim.Game, d *director) (p sim.Placement, found bool) {
	id, err := g.Catalogue.FindVehicle(u.Vehicle)
	if _, distance := d.nearest(u.point()); err != nil || distance > widestFront {
		return p, false
	}
	p = sim.Placement{Vehicle: id, Team: u.Side.team(), X: u.X, Z: u.Z, Yaw: u.Yaw}
	switch vehicle, depth := &g.Catalogue.Vehicles[id], g.Land.Depth(u.X, u.Z); vehicle.Class {
	case catalogue.Planes:
		p.Height = max(u.Height, vehicle.SpawnHeight)
	case catalogue.Helicopters:
		p.Height = u.Height
	case catalogue.Ships:
		return p, depth > 0
	default:
		return p, depth <= vehicle.Ford || g.Land.Footing(fixed.Vec3{X: u.X, Y: highest, Z: u.Z}) > g.Land.Height(u.X, u.Z)
	}
	return p, true
}

// wear takes from a new unit, if there is one, the health that it had lost.
func (u *SavedUnit) wear(g *sim.Game, unit *sim.Unit) {
	if unit != nil {
		unit.Health = max(int32((u.Health * fixed.Num(g.Vehicle(unit).Health)).Round()), 1)
	}
}

// seatPlayer puts a player back in their unit, or else brings them in as after a death.
func (r *Record) seatPlayer(g *sim.Game, d *director, id sim.PlayerID) {
	saved := &r.Players[id]
	choice, err := g.Catalogue.Choose(saved.Vehicle)
	if err != nil {
		choice = d.usual
	}
	g.State.War.Deeds[id].Vehicle = uint16(choice) + 1
	if saved.Unit != nil && r.Victor == "" {
		if p, found := saved.Unit.placement(g, d); found {
			p.Team = saved.Side.team()
			g.Seat(id, p)
			saved.Unit.wear(g, g.State.PlayerUnit(id))
		}
	}
	if g.State.PlayerUnit(id) == nil {
		d.deploy(g, id, anyBerth, choice)
	}
}
