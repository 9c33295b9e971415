package main

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// A unit is stuck if, at any time, it lives through stuckTicks, works its controls to move for most of them, and never
// gets stuckDistance from where it began.
const (
	stuckTicks                 = 20 * sim.TicksPerSecond
	stuckDistance fixed.Metres = 5 * fixed.One
)

// stuckWatch follows every unit through a battle.
type stuckWatch map[sim.UnitID]journey

// journey is a unit's time since it last got away from a place.
type journey struct {
	start              fixed.Vec3
	ticks, ticksTrying int
	stuck              bool
}

func (w stuckWatch) observe(state *sim.State) {
	for i := range state.Units {
		u := &state.Units[i]
		if !u.Alive() {
			continue
		}
		j, trying := w[u.ID], u.Input.Forward != 0 || u.Input.Right != 0
		if j.ticks == 0 || j.ticks == stuckTicks || j.ticksTrying == 0 || u.Position.Sub(j.start).Length() >= stuckDistance {
			j = journey{start: u.Position, stuck: j.stuck}
		}
		if j.ticks++; trying {
			j.ticksTrying++
		}
		j.stuck = j.stuck || j.ticks == stuckTicks && j.ticksTrying > stuckTicks/2
		w[u.ID] = j
	}
}

func (w stuckWatch) stuck() (count int) {
	for _, j := range w {
		if j.stuck {
			count++
		}
	}
	return count
}
