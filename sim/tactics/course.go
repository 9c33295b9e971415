package tactics

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/route"
)

// patience is the seconds for which it tries a way that it cannot make. A ground vehicle spends half of them reversing.
const patience = 4

// chooseCourse sets the heading and the throttle that take it to its goal, round the land and round other units.
func (c *crew) chooseCourse() {
	switch {
	case c.is(catalogue.Planes):
		c.Heading, c.Throttle = c.mover.Route(c.machine, c.circling()), c.pace()
		c.breakOff(c.target)
		c.breakOff(c.g.NearestOfClass(c.u, 4*c.vehicle.Plane.CruiseSpeed, false))
	case c.Plan == sim.Standing || c.is(catalogue.Emplacements) || c.reached():
		c.stand()
	case c.vehicle.Flies():
		c.makeFor(route.Waypoint{At: c.Goal})
	default:
		c.makeFor(c.navigate())
	}
}

// stand halts. A tank swings its thickest armour towards its target.
func (c *crew) stand() {
	const askew = fixed.Pi / 6
	c.Throttle, c.Balked = 0, 0
	if !c.is(catalogue.GroundVehicles) && !c.is(catalogue.Ships) {
		return
	}
	c.Heading = c.u.Attitude.Yaw()
	if c.Sighted != 0 && c.vehicle.Ground != nil && c.vehicle.Ground.Tracked && (c.Shelling || !c.g.Vehicle(c.target).Flies()) {
		if bearing := c.mark().Sub(c.u.Position).Yaw(); fixed.WrapAngle(bearing-c.Heading).Abs() > askew {
			c.Heading = bearing
		}
	}
}

// makeFor steers for a waypoint, and slows as it nears its goal.
func (c *crew) makeFor(next route.Waypoint) {
	const creep, wary = fixed.One / 5, motion.LookAhead * 3 / 4 // the least throttle, and m/s at which it can act on what it sees
	if next.Last {
		c.stand()
		return
	}
	c.watchProgress()
	braking := c.vehicle.TopSpeed*3/2 + 2*c.vehicle.Radius
	if c.is(catalogue.Ships) {
		braking *= 2
	}
	c.Throttle = min(c.pace(), max(c.distanceTo(c.Goal).Div(braking), creep))
	if c.is(catalogue.GroundVehicles) && c.Balked%patience >= patience/2 {
		c.Throttle = -fixed.One
	}
	wanted := next.At.Sub(c.u.Position).Yaw()
	c.Heading = c.giveWay(wanted)
	switch traveller := c.finder.For(c.vehicle); {
	case c.vehicle.Flies() || c.is(catalogue.Ships):
		c.Heading = c.mover.Route(c.machine, c.Heading)
	case next.Bridge:
		const elbowRoom = fixed.Pi / 16
		c.Heading, c.Throttle = wanted+fixed.WrapAngle(c.Heading-wanted).Clamp(-elbowRoom, elbowRoom), min(c.Throttle, wary.Div(c.vehicle.TopSpeed))
	case !traveller.Plain(c.u.Position, toward(c.u.Position, c.Heading, motion.LookAhead+c.u.Velocity.Length())):
		c.Heading, c.Throttle = c.mover.Route(c.machine, c.Heading), min(c.Throttle, wary.Div(c.vehicle.TopSpeed))
	}
	if c.is(catalogue.GroundVehicles) {
		c.shy()
	}
}

// shy throws a vehicle into the other gear if it is rolling towards deep water or a drop, whichever way it means to go.
func (c *crew) shy() {
	const foresight, sheer = fixed.One, fixed.One * 4 / 5 // seconds, and fall over run
	roll := c.u.Velocity.Flat()
	if roll.Length() < fixed.Half {
		return
	}
	run := roll.Scale(foresight).Add(roll.Unit().Scale(c.vehicle.Radius))
	if traveller := c.finder.For(c.vehicle); traveller.Plain(c.u.Position, c.u.Position.Add(run)) {
		return
	}
	here, at := c.machine.BedAt(c.u.Position, true), c.u.Position.Add(run)
	at.Y += run.Length() / 4 // a ramp may rise ahead
	there := c.machine.BedAt(at, true)
	if there.Depth > max(c.vehicle.Ford, here.Depth) || !here.Built && here.Height-there.Height > run.Length().Mul(sheer) {
		c.Throttle = -fixed.One * roll.Dot(c.u.Attitude.Ahead()).Clamp(-1, 1)
	}
}

func (c *crew) pace() fixed.Num {
	switch {
	case c.Plan == sim.Withdrawing:
		return fixed.One
	case c.target == nil && (c.Orders == sim.Patrol || c.Plan == sim.Standing || c.Plan == sim.Repositioning && c.distanceTo(c.Post) < 2*c.beat()):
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
	if c.machine.Turn(sim.TicksPerSecond) >= lookTicks || c.is(catalogue.Ships) {
		return
	}
	const away = 6 * fixed.One
	if c.distanceTo(c.Anchor) > min(away, c.vehicle.TopSpeed.Mul(c.Throttle.Abs())/2) || c.Throttle == 0 {
		c.Anchor, c.Balked = c.u.Position, 0
	} else if c.Balked++; c.Balked%patience == 0 {
		c.Path = route.Path{}
		c.adopt(sim.Repositioning, c.pick(c.u.Position, c.Heading+fixed.Pi, fixed.HalfPi, 2*motion.LookAhead), c.rules.Move/2)
	}
}
