package conquest

import "voxelstrike/sim"

// Seat is [Resume] into an empty game, which may have any catalogue.
func Seat(g *sim.Game, r *Record) { r.seat(g) }
