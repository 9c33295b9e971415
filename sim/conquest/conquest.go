// Package conquest is the war of two armies for the bases of a front. Each front is a game of its own, laid out
// beyond the last, so a war goes on across an endless world at the cost of one.
package conquest

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// director is the rules of the war on one front.
type director struct {
	front
	catalogue *catalogue.Catalogue
	rules     *catalogue.Conquest
	// usual is the vehicle of a player whose choice cannot be had.
	usual catalogue.VehicleID
	// number counts the fronts from one.
	number int32
	title  string
}

// The ways in which a front ends.
const (
	undecided uint8 = iota
	overrun
	exhausted
)

// Start returns the first front of a war, round the setup's start, with player 0 in it for Blue. It fails if the
// vehicle is unknown. A player whose ship has no water there gets [sim.DefaultVehicle].
func Start(source world.Source, setup sim.Setup) (*sim.Game, error) {
	g := tactics.NewGame(source, setup)
	vehicle, err := g.Catalogue.Choose(cmp.Or(setup.Vehicle, sim.DefaultVehicle))
	if err != nil {
		return nil, err
	}
	var start fixed.Vec3
	if start.X, start.Z = source.Start(); setup.Start != nil {
		start.X, start.Z = setup.Start.X, setup.Start.Z
	}
	d := direct(g, layOut(g, start, fixed.Vec3{}, 1), 1)
	d.open(g)
	d.deploy(g, g.Enlist(sim.Blue), anyBerth, vehicle)
	return g, nil
}

// direct puts a game under the rules of a front.
func direct(g *sim.Game, places [sim.Bases]place, number int32) *director {
	d := &director{front: survey(g, places), catalogue: g.Catalogue, rules: &g.Catalogue.Conquest, number: number, title: titleOf(number)}
	d.usual, g.Director = g.UsualVehicle(), d
	return d
}

// open shares the bases out, and sends both armies at the one in the middle.
func (d *director) open(g *sim.Game) {
	war := &g.State.War
	for i := range d.bases {
		war.Holdings[i] = sim.Holding{Neutral: i == middle}
		if i > middle {
			war.Holdings[i].Team = sim.Red
		}
		if b := &d.bases[i]; b.kind == outpost {
			g.Land.Dig(world.Crater{X: b.at.X, Z: b.at.Z, Radius: world.MaxCraterRadius}) // a clearing round the flag
		}
	}
	g.State.Land = g.Land.Mark()
	for _, team := range teams {
		war.Armies[team] = sim.Army{Reserves: int32(d.rules.Reserves), Target: middle}
		d.raiseVanguard(g, team)
		call(&g.State, team, welcome, middle)
	}
}

// Direct implements [sim.Director].
func (d *director) Direct(g *sim.Game, events []sim.Event) {
	s := &g.State
	if s.War.Ending != undecided {
		return
	}
	d.countLosses(s, events)
	d.takeCensus(g)
	d.contest(s)
	d.service(g)
	for _, team := range teams {
		// The armies take turns, which spreads the work.
		due := func(period sim.Tick) bool { return s.Tick%period == sim.Tick(team)%period }
		if due(d.rules.Council) {
			d.command(g, team)
		}
		if due(d.rules.Muster) && s.Tick >= d.rules.Muster {
			d.recall(g, team)
			d.reinforce(g, team)
		}
	}
	d.heraldTide(s)
	d.drain(s)
	d.judge(s)
}

// Obey implements [sim.Director].
func (d *director) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) {
	if g.State.Players[player].Team == sim.Red {
		g.State.Allies = g.State.Difficulty // Blue is now somebody's enemy too
	}
	switch command := control.Command; {
	case command.Kind == sim.Possess:
		g.Possess(player, sim.UnitID(command.Target))
	case command.AsksForUnit() && g.State.PlayerUnit(player) == nil && g.State.War.Ending == undecided:
		d.deploy(g, player, command.Berth(), command.Vehicle)
	}
}

var teams = [...]sim.Team{sim.Blue, sim.Red}
