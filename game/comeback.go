package game

import (
	"slices"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// A dead player is brought back after WreckTicks, or after ChoiceTicks if there is a choice of where or in what.
const (
	WreckTicks  = 3 * sim.TicksPerSecond
	ChoiceTicks = 9 * sim.TicksPerSecond / 2
)

// HasChoice reports whether a dead player has anything to choose.
func HasChoice(r *sim.Report) bool { return len(r.Berths) > 1 || len(r.Vehicles) > 1 || r.Possession }

// comeback brings back a dead player who does not choose for themselves.
type comeback struct {
	lost      sim.Command // asks for the vehicle that they last had
	deadTicks sim.Tick
	report    sim.Report
}

// next is this tick's command, if any. One that is ignored is asked again.
func (c *comeback) next(game *sim.Game, player sim.PlayerID, choosing bool, favourite *catalogue.VehicleID) sim.Command {
	const askEvery = sim.TicksPerSecond / 2
	if !game.State.Player(player).Present {
		c.deadTicks = 0
		return sim.Command{}
	}
	if u := game.State.PlayerUnit(player); u != nil {
		c.lost, c.deadTicks = sim.Command{Kind: sim.Respawn, Vehicle: u.Vehicle}, 0
		return sim.Command{}
	}
	if c.deadTicks++; choosing || c.deadTicks < WreckTicks || c.deadTicks%askEvery != 0 {
		return sim.Command{}
	}
	if c.report.Clear(); game.Director != nil {
		game.Director.Report(&game.State, player, &c.report)
	}
	if c.report.Verdict != sim.Undecided || HasChoice(&c.report) && c.deadTicks < ChoiceTicks {
		return sim.Command{}
	}
	return Respawn(&c.report, c.lost, favourite)
}

// Respawn is the command for the best place and vehicle that a report offers, which is any favourite that it offers. It keeps
// what a wish has if there is no choice.
func Respawn(r *sim.Report, wish sim.Command, favourite *catalogue.VehicleID) sim.Command {
	if wish.Kind = sim.Respawn; len(r.Berths) > 0 {
		wish.Target = r.Berths[0].Site
	}
	if favourite != nil && slices.Contains(r.Vehicles, *favourite) {
		wish.Vehicle = *favourite
	} else if len(r.Vehicles) > 0 {
		wish.Vehicle = r.Vehicles[0]
	}
	return wish
}
