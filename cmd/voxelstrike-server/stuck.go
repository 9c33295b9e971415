package main

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// A unit is stuck if it lives through stuckTicks, works its controls to move for
// most of them, and never gets stuckDistance from where it began.
const (
	stuckTicks                 = 20 * sim.TicksPerSecond
	stuckDistance fixed.Metres = 5 * fixed.One
)

// stuckWatch follows every unit through the last stuckTicks of a battle.
type stuckWatch map[sim.UnitID]journey

type journey struct {
	start                   fixed.Vec3
	farthest                fixed.Metres
	ticksAlive, ticksTrying int
}

func (w stuckWatch) observe(state *sim.State) {
	for i := range state.Units {
		u := &state.Units[i]
		if !u.Alive() {
			continue
		}
		j, known := w[u.ID]
		if !known {
			j.start = u.Position
		}
		j.farthest = max(j.farthest, u.Position.Sub(j.start).Length())
		j.ticksAlive++
		if u.Input.Forward != 0 || u.Input.Right != 0 {
			j.ticksTrying++
		}
		w[u.ID] = j
	}
}

func (w stuckWatch) stuck() (count int) {
	for _, j := range w {
		if j.ticksAlive >= stuckTicks && j.ticksTrying > stuckTicks/2 && j.farthest < stuckDistance {
			count++
		}
	}
	return count
}
