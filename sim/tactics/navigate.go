package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/route"
)

// navigate returns the next place on its way. It goes straight if the chart allows, and otherwise follows a path. One
// that has come as near as it can waits there, and looks again now and then.
func (c *crew) navigate() route.Waypoint {
	const retry = 20 * sim.TicksPerSecond
	traveller, lead := c.finder.For(c.vehicle), 20*fixed.One+2*c.vehicle.Radius
	if c.Path.Serves(c.u.Position, c.Goal) {
		next := traveller.Follow(&c.Path, c.u.Position, lead)
		if lost := c.distanceTo(next.At) > 4*lead; !lost && (!next.Last || c.Path.Short && c.machine.Turn(retry) >= lookTicks) {
			return next
		}
	}
	if c.findPath(&traveller); c.Path.Serves(c.u.Position, c.Goal) {
		if next := traveller.Follow(&c.Path, c.u.Position, lead); !next.Last || c.Path.Short {
			return next
		}
	}
	// One that must wait for its path goes on only as far as the way is clear.
	waiting := c.now < c.g.State.Searched && !c.Path.Serves(c.u.Position, c.Goal) && c.Plan == sim.Advancing
	ahead := c.u.Position.Add(c.Goal.Sub(c.u.Position).Flat().Limit(2 * lead))
	return route.Waypoint{At: c.Goal, Last: waiting && !traveller.Direct(c.u.Position, ahead)}
}

// findPath gives it a new path, unless it needs none or must wait: all units share one ration of searching.
func (c *crew) findPath(traveller *route.Traveller) {
	const (
		lookFar                  = 1000 * fixed.One
		cellsATick, unitsForCell = 60, 4
	)
	here, effort := c.u.Position, c.effort()
	if c.Path = (route.Path{}); c.now < c.g.State.Searched ||
		!effort.Roads && traveller.Direct(here, here.Add(c.Goal.Sub(here).Flat().Limit(lookFar))) {
		return
	}
	path, looked := traveller.Find(here, c.Goal, effort)
	c.Path, c.g.State.Searched = path, c.now+sim.Tick(looked/(cellsATick+len(c.g.State.Units)/unitsForCell))
}

// effort is great for a journey, and small for a move in a fight. Ground vehicles take to the roads in a convoy, and
// on any long journey.
func (c *crew) effort() route.Effort {
	const sortie, journey, short, long = 1200, 16_000, 300 * fixed.One, 1200 * fixed.One
	if c.Plan != sim.Advancing || c.Orders != sim.Attack && c.fighting() {
		return route.Effort{Cells: sortie}
	}
	distance := c.distanceTo(c.Goal)
	return route.Effort{Cells: journey, Roads: c.is(catalogue.GroundVehicles) && (distance > long || distance > short && c.Orders == sim.Travel)}
}
