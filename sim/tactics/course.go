package tactics

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/route"
)

// How hard it searches for a way to its post, and to a place in a fight.
var (
	journey = route.Effort{Cells: 16_000}
	convoy  = route.Effort{Cells: 16_000, Roads: true}
	sortie  = route.Effort{Cells: 1200}
)

// chooseCourse sets the heading and the throttle that take it to its goal, round the land and round other units.
func (c *crew) chooseCourse() {
	switch {
	case c.is(catalogue.Planes):
		c.Heading, c.Throttle = c.mover.Route(c.machine, c.giveWay(c.circling())), c.pace()
		return
	case c.Plan == sim.Standing || c.reached():
		c.Throttle, c.Balked = 0, 0
		return
	}
	next := route.Waypoint{At: c.Goal}
	if !c.vehicle.Flies() {
		next = c.navigate()
	}
	if next.Last {
		c.Throttle, c.Balked = 0, 0
		return
	}
	c.watchProgress()
	const braking, creep = 3 * fixed.One / 2, fixed.One / 5 // seconds at top speed, and the least throttle
	c.Throttle = min(c.pace(), max(c.distanceTo(c.Goal).Div(c.vehicle.TopSpeed.Mul(braking)), creep))
	wanted := next.At.Sub(c.u.Position).Yaw()
	if next.Bridge {
		c.giveWay(wanted)
		c.Heading = wanted
		return
	}
	c.Heading = c.giveWay(wanted)
	if traveller := c.finder.For(c.vehicle); c.vehicle.Flies() || c.is(catalogue.Ships) || !traveller.Plain(c.u.Position, toward(c.u.Position, c.Heading, motion.LookAhead)) {
		c.Heading = c.mover.Route(c.machine, c.Heading)
	}
}

func (c *crew) pace() fixed.Num {
	switch {
	case c.Plan == sim.Withdrawing:
		return fixed.One
	case c.target == nil && (c.Orders == sim.Patrol || c.Plan == sim.Repositioning || c.Plan == sim.Standing):
		return cmp.Or(c.Pace, c.rules.PatrolPace)
	case c.vehicle.Flies() && c.Orders != sim.Travel && c.Orders != sim.Escort && c.target != nil:
		return cmp.Or(c.Pace, fixed.One*3/5)
	}
	return cmp.Or(c.Pace, fixed.One)
}

// circling returns a plane's heading for its goal, or round it if it is holding there.
func (c *crew) circling() fixed.Angle {
	bearing := c.Goal.Sub(c.u.Position).Yaw()
	if c.Plan != sim.Standing {
		return bearing
	}
	radius := max(sim.Arrival(c.vehicle)*3/5, c.Radius)
	return bearing + (fixed.Pi - fixed.HalfPi.Mul(min(c.distanceTo(c.Goal).Div(radius), 2*fixed.One)))
}

// navigate returns the next place on its way. It goes straight if the chart allows, and otherwise follows a path. Units
// share a ration of searching, and one that must wait for its path goes straight meanwhile.
func (c *crew) navigate() route.Waypoint {
	const lookFar, worthARoad = 1000 * fixed.One, 300 * fixed.One
	traveller, here, straight := c.finder.For(c.vehicle), c.u.Position, route.Waypoint{At: c.Goal}
	if c.Path.Serves(here, c.Goal) {
		lead := 20*fixed.One + 2*c.vehicle.Radius
		next := traveller.Follow(&c.Path, here, lead)
		const retry = 30 * lookTicks
		lost := c.distanceTo(next.At) > 4*lead
		if !lost && (!next.Last || c.Path.Short && c.machine.Turn(retry) >= lookTicks) {
			return next
		}
	}
	c.Path = route.Path{}
	effort, distance := sortie, c.distanceTo(c.Goal)
	if c.Plan == sim.Advancing && (c.target == nil || !c.fighting() || c.Orders == sim.Attack) {
		if effort = journey; c.target == nil && distance > worthARoad && c.is(catalogue.GroundVehicles) && c.Orders == sim.Travel {
			effort = convoy
		}
	}
	if c.now < c.g.State.Searched || !effort.Roads && traveller.Direct(here, here.Add(c.Goal.Sub(here).Flat().Limit(lookFar))) {
		return straight
	}
	path, looked := traveller.Find(here, c.Goal, effort)
	const cellsATick = 30
	c.Path, c.g.State.Searched = path, c.now+sim.Tick(looked/(cellsATick+len(c.g.State.Units)/4))
	if !path.Serves(here, c.Goal) {
		return straight
	}
	return c.navigated(&traveller)
}

func (c *crew) navigated(traveller *route.Traveller) route.Waypoint {
	next := traveller.Follow(&c.Path, c.u.Position, 20*fixed.One+2*c.vehicle.Radius)
	if next.Last && !c.Path.Short {
		return route.Waypoint{At: c.Goal}
	}
	return next
}

// giveWay returns a heading that passes clear of the units and wrecks ahead, and slows behind a friend who is going
// the same way.
func (c *crew) giveWay(wanted fixed.Angle) fixed.Angle {
	const foresight, spare = 3 * fixed.One / 2, 2 * fixed.One
	ahead, right := motion.Compass(wanted)
	reach := 3*c.vehicle.Radius + c.u.Velocity.Length().Mul(foresight)
	if c.is(catalogue.Ships) {
		reach *= 2
	}
	var swerve fixed.Angle
	for _, i := range c.g.Near(c.u.Position.Add(ahead.Scale(reach/2)), reach/2) {
		other := &c.g.State.Units[i]
		offset, room := other.Position.Sub(c.u.Position), c.vehicle.Radius+c.g.Vehicle(other).Radius+spare
		along, aside := offset.Dot(ahead), offset.Dot(right)
		trodden := c.g.Vehicle(other).Class == catalogue.Infantry && (other.Team != c.u.Team || !other.Alive())
		if other == c.u || trodden || along <= 0 || aside.Abs() > room || offset.Y.Abs() > room || c.is(catalogue.Ships) && c.g.Vehicle(other).Flies() {
			continue
		}
		if speed := other.Velocity.Dot(ahead); other.Team == c.u.Team && speed > c.vehicle.TopSpeed/8 && !c.vehicle.Flies() {
			if along < 2*room {
				c.Throttle = min(c.Throttle, speed.Div(c.vehicle.TopSpeed)*4/5)
			}
			continue
		}
		// Two that meet head on both bear to the right.
		turn := fixed.Atan2(room-aside.Abs(), along) * 3 / 2
		if aside > room/8 {
			turn = -turn
		}
		if turn.Abs() > swerve.Abs() {
			swerve = turn
		}
	}
	return fixed.WrapAngle(wanted + swerve.Clamp(-fixed.Pi/3, fixed.Pi/3))
}

// watchProgress gives up on a way along which it has long got nowhere, and tries a little way in another direction.
func (c *crew) watchProgress() {
	const patience, window = 4, 3 * lookTicks // in windows
	if c.machine.Turn(window) >= lookTicks || c.is(catalogue.Ships) {
		return
	}
	if c.distanceTo(c.Anchor) > c.vehicle.Radius+3*fixed.One || c.Throttle == 0 {
		c.Anchor, c.Balked = c.u.Position, 0
	} else if c.Balked++; c.Balked%patience == 0 {
		c.Path = route.Path{}
		c.adopt(sim.Repositioning, c.pick(c.u.Position, c.Heading+fixed.Pi, fixed.HalfPi, 2*motion.LookAhead), c.rules.Move/2)
	}
}
