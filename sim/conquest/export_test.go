package conquest

import (
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// Seat is [Resume] into an empty game, which may have any catalogue.
func Seat(g *sim.Game, r *Record) { r.seat(g) }

// Join adds a player between ticks.
func Join(g *sim.Game, team sim.Team, vehicle catalogue.VehicleID) sim.PlayerID {
	id := g.Enlist(team)
	g.Director.Obey(g, id, sim.Control{Command: sim.JoinAs(team, vehicle)})
	return id
}
