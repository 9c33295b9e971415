package deathmatch

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
)

const (
	// protection is how long a player's new machine cannot be harmed, unless it fires.
	protection = 4 * sim.TicksPerSecond
	// leash is how long a player may be out of the arena.
	leash = 12 * sim.TicksPerSecond
	// lull is how long a player must neither fire nor be hit, to be repaired and rearmed.
	lull = 12 * sim.TicksPerSecond
)

// tend applies the rules that hold for a living player.
func (d *director) tend(g *sim.Game, u *sim.Unit) {
	now := g.State.Tick
	if u.Shots > 0 {
		u.Immune = 0
	}
	u.Warn(!d.holds(u), now+leash)
	if resting(now, u) {
		g.Service(u)
	}
}

// holds reports whether a unit is within the arena's bounds for its vehicle.
func (d *director) holds(u *sim.Unit) bool {
	radius, height := d.bounds(&d.catalogue.Vehicles[u.Vehicle])
	return fixed.Apart(u.Position, d.centre) <= radius && u.Height <= height
}

func resting(now sim.Tick, u *sim.Unit) bool {
	return u.Doomed == 0 && now-max(u.Born, u.LastShot, u.Driver.Stung) >= lull
}
