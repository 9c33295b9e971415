package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// fighting reports whether it manoeuvres against its target, rather than firing as it goes about its orders.
func (c *crew) fighting() bool {
	switch {
	case c.Shelling:
		return true
	case c.target == nil || c.Orders == sim.Hold && !c.is(catalogue.Planes):
		return false
	case c.Orders == sim.Attack && c.Target != c.Subject && c.subject() != nil, c.Orders == sim.Bombard:
		return false
	case c.Orders == sim.Escort && !c.vehicle.Flies() && c.subject() != nil:
		return c.subject().Velocity.Length() < fixed.One
	case c.vehicle.Flies():
		return true
	}
	// What it cannot follow is fought only while it is in sight and in range.
	other := c.g.Vehicle(c.target)
	follows := !other.Flies() && (other.Class == catalogue.Ships) == c.is(catalogue.Ships)
	return follows || other.Class != catalogue.Planes && c.Sighted != 0 && c.distanceTo(c.target.Position) < c.match().Reach
}

// fight chooses the next manoeuvre when the last is over, or has been overtaken by events.
func (c *crew) fight(current bool) {
	if c.is(catalogue.Planes) {
		c.flyPasses(current)
		return
	}
	mark, match := c.mark(), c.match()
	distance, seen := c.distanceTo(mark), c.Sighted != 0
	inRange := seen && distance < min(match.StandOff*7/4, match.Reach*9/10)
	evading := c.Plan == sim.Standing && !c.is(catalogue.Infantry) && (c.stung(c.sharp.Rethink) || c.g.State.Threat(c.u) == sim.Incoming)
	switch {
	case evading:
		c.sidestep(mark)
	case current && c.Plan == sim.Advancing && !inRange:
		c.Goal = mark
	case current && c.Plan != sim.Advancing && (seen || c.Plan != sim.Standing):
	case !inRange && c.alone():
		c.regroup()
	case !inRange && c.Plan != sim.Flanking && c.chance(fixed.One/3):
		c.flank(mark, min(distance*3/4, max(match.StandOff, distance/2)))
	case !inRange:
		c.adopt(sim.Advancing, mark, c.rules.Move)
	case distance < match.StandOff/2 && !c.is(catalogue.Infantry):
		c.adopt(sim.Repositioning, c.pick(mark, c.u.Position.Sub(mark).Yaw(), fixed.Pi/4, match.StandOff), c.rules.Move)
	case (c.Plan != sim.Standing || c.is(catalogue.Infantry)) && c.chance(c.rules.Steadiness.Of(c.vehicle.Class)):
		c.adopt(sim.Standing, c.u.Position, c.rules.Hold)
	case c.is(catalogue.Ships) || c.chance(fixed.Half):
		c.flank(mark, (distance+match.StandOff)/2)
	default:
		c.sidestep(mark)
	}
}

// alone reports, now and then, whether it has run ahead of friends that it could wait for.
func (c *crew) alone() bool {
	if c.Plan == sim.Regrouping || c.Orders != sim.Advance || !c.chance(fixed.One/4) {
		return false
	}
	friend := c.g.NearestFriend(c.u, c.run(3*c.rules.Move))
	return friend != nil && c.distanceTo(friend.Position) > c.run(c.rules.Move*3/2)
}

// flank works round a mark, the way that it is going already. That also brings a ship's broadside to bear.
func (c *crew) flank(mark fixed.Vec3, distance fixed.Metres) {
	const swing = fixed.Pi / 4
	offset, turn := c.u.Position.Sub(mark), c.either(swing)
	if across := c.u.Velocity.Cross(offset.Unit()).Y; across.Abs() > c.vehicle.TopSpeed/4 {
		turn = swing * across.Clamp(-1, 1)
	}
	c.adopt(sim.Flanking, c.pick(mark, offset.Yaw()+turn, swing/4, distance), c.rules.Move)
}

// sidestep dashes across the line of fire.
func (c *crew) sidestep(mark fixed.Vec3) {
	bearing := mark.Sub(c.u.Position).Yaw() + c.either(fixed.Pi*2/5)
	c.adopt(sim.Repositioning, c.pick(c.u.Position, bearing, fixed.Pi/8, c.halt()+c.run(c.rules.Move/3)), c.rules.Move/2)
}

// flyPasses runs in on a mark, flies out beyond it far enough to see it for the whole of the next run, and comes round
// from another side. It breaks away from a missile. Against an aircraft it goes less far.
func (c *crew) flyPasses(current bool) {
	mark, cruise := c.mark(), c.vehicle.Plane.CruiseSpeed
	out := c.rules.Move / 3
	if c.target != nil && c.g.Vehicle(c.target).Class == catalogue.Planes {
		out /= 2
	}
	track := c.u.Velocity.Yaw()
	switch {
	case c.Plan == sim.Advancing && c.g.State.Threat(c.u) == sim.Incoming && c.chance(2*c.sharp.Wariness):
		c.adopt(sim.Flanking, toward(c.u.Position, track+c.either(fixed.HalfPi), c.run(c.rules.Move)), out)
	case c.Plan == sim.Advancing && (c.now < c.u.Plane.Pass.Until || c.Sighted == 0 && c.distanceTo(mark) < 2*cruise):
		c.adopt(sim.Repositioning, toward(c.u.Position, track+c.either(fixed.Pi/8), c.run(c.rules.Move)), out)
	case current && c.Plan != sim.Advancing && c.Plan != sim.Standing:
	case c.Plan == sim.Repositioning && c.chance(fixed.One/3):
		c.adopt(sim.Flanking, toward(c.u.Position, track+c.either(fixed.HalfPi), c.run(c.rules.Move)), out)
	default:
		c.adopt(sim.Advancing, mark, c.rules.Move)
	}
}

// breakOff ends a pass that would run into a target that is off the ground.
func (c *crew) breakOff() {
	const notice = fixed.One // seconds
	offset, closing := c.target.Position.Sub(c.u.Position), c.u.Velocity.Sub(c.target.Velocity)
	room := c.vehicle.Radius + c.g.Vehicle(c.target).Radius
	if c.g.Vehicle(c.target).Flies() && offset.Length() < 3*room+closing.Dot(offset.Unit()).Mul(notice) {
		c.Heading = fixed.WrapAngle(offset.Yaw() + fixed.Pi/4)
		c.adopt(sim.Repositioning, toward(c.u.Position, c.Heading, c.run(c.rules.Move)), c.rules.Move/5)
	}
}
