package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// Course is where a player went in a recording, and what they destroyed. A nil one knows nothing.
type Course struct {
	first sim.Tick
	stops []stop // one for each tick
	kills []kill
}

type stop struct {
	unit sim.UnitID
	at   mgl64.Vec3
}

type kill struct {
	tick           sim.Tick
	victim, killer sim.UnitID
}

// Note adds the next tick.
func (c *Course) Note(state *sim.State, player sim.PlayerID, events []sim.Event) {
	if len(c.stops) == 0 {
		c.first = state.Tick
	}
	var here stop
	if u := state.PlayerUnit(player); u != nil {
		here = stop{u.ID, stage.Vector(u.Position)}
	}
	c.stops = append(c.stops, here)
	for i := range events {
		if e := &events[i]; e.Kind == sim.Destroyed && e.Shooter == here.unit && e.Victim != here.unit {
			c.kills = append(c.kills, kill{e.Tick, e.Victim, e.Shooter})
		}
	}
}

// place is where a unit is at a moment, if the player has it then.
func (c *Course) place(unit sim.UnitID, sec float64) (at mgl64.Vec3, known bool) {
	if c == nil {
		return at, false
	}
	i := int(math.Round(sec*sim.TicksPerSecond)) - int(c.first)
	if i < 0 || i >= len(c.stops) || unit == sim.NoUnit {
		return at, false
	}
	return c.stops[i].at, c.stops[i].unit == unit
}

// victim is the first that a unit destroys between two ticks, or sim.NoUnit.
func (c *Course) victim(killer sim.UnitID, from, to sim.Tick) sim.UnitID {
	if c != nil {
		for _, k := range c.kills {
			if k.killer == killer && k.tick >= from && k.tick <= to {
				return k.victim
			}
		}
	}
	return sim.NoUnit
}
