// Package deathmatch is two teams in a small arena, which race to a number of kills.
package deathmatch

import (
	"cmp"
	"slices"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// director is the rules of one deathmatch.
type director struct {
	Rules
	arena
	catalogue *catalogue.Catalogue
	// offered is what players may choose, and roster what the computer fields in turn.
	offered, roster []catalogue.VehicleID
}

var teams = [...]sim.Team{sim.Blue, sim.Red}

// Start returns a deathmatch with player 0 in it for Blue, in the setup's vehicle if that is offered. It fails if the
// rules or the vehicle make no sense, or the world has no arena for the machines.
func Start(source world.Source, setup sim.Setup, rules Rules) (*sim.Game, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	g := tactics.NewGame(source, setup)
	g.State.Allies = setup.Difficulty // players may be on either side
	vehicle, err := g.Catalogue.Choose(cmp.Or(setup.Vehicle, sim.DefaultVehicle))
	if err != nil {
		return nil, err
	}
	d := &director{Rules: rules, catalogue: g.Catalogue}
	if d.arena, err = chooseArena(g, setup.Start, rules); err != nil {
		return nil, err
	}
	d.offered = slices.DeleteFunc(rules.Machines.Offered(g.Catalogue), func(id catalogue.VehicleID) bool { return !d.suits(&g.Catalogue.Vehicles[id]) })
	d.roster = rosterOf(g.Catalogue, rules.Machines, d.offered)
	g.Director = d
	d.seat(g, g.Enlist(sim.Blue), anyBerth, vehicle)
	for range rules.Computers + 1 {
		for _, team := range teams {
			d.reinforce(g, team)
		}
	}
	return g, nil
}

// Direct implements [sim.Director].
func (d *director) Direct(g *sim.Game, events []sim.Event) {
	const musterTicks = sim.TicksPerSecond / 6
	s := &g.State
	if s.Bout.Decided {
		return
	}
	if d.contested(s) {
		d.score(s, events)
	}
	for id := range sim.PlayerID(len(s.Players)) {
		if u := s.PlayerUnit(id); u != nil {
			d.tend(g, u)
		}
	}
	d.command(g)
	if s.Tick%musterTicks == 0 {
		d.sweep(g)
		d.reinforce(g, sim.Blue)
		d.reinforce(g, sim.Red)
	}
}

// contested reports whether some player has somebody to fight. Until then neither the clock nor the score moves.
func (d *director) contested(s *sim.State) bool {
	return s.Manning(sim.Blue) > 0 && s.Manning(sim.Red) > 0 || d.Computers > 0 && s.Headcount() > 0
}

// score gives a team a kill for each enemy that is lost, however that was, and ends the match at either limit. With
// the scores level it goes on until they are not.
func (d *director) score(s *sim.State, events []sim.Event) {
	b := &s.Bout
	b.Played++
	for i := range events {
		if events[i].Kind == sim.Destroyed {
			b.Kills[s.Unit(events[i].Victim).Team.Enemy()]++
		}
	}
	for _, team := range teams {
		if b.Kills[team] > b.Kills[team.Enemy()] && (d.reached(b, team) || d.timeIsUp(b)) {
			b.Decided, b.Victor = true, team
		}
	}
}

func (d *director) reached(b *sim.Bout, team sim.Team) bool {
	return d.Kills > 0 && int(b.Kills[team]) >= d.Kills
}

func (d *director) timeIsUp(b *sim.Bout) bool { return d.Minutes > 0 && b.Played >= d.length() }

func (r Rules) length() sim.Tick { return sim.Tick(r.Minutes) * 60 * sim.TicksPerSecond }

// Obey implements [sim.Director].
func (d *director) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) {
	if command := control.Command; command.AsksForUnit() && g.State.PlayerUnit(player) == nil && !g.State.Bout.Decided {
		d.seat(g, player, command.Berth(), command.Vehicle)
	}
}
