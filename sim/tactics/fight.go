package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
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
	case inRange && c.aimsWithHull():
		c.adopt(sim.Standing, c.u.Position, c.rules.Hold)
	case current && c.Plan == sim.Repositioning && c.hasBombs(): // it sees a bombing run through
	case seen && distance > match.StandOff/2 && c.makesARun():
		c.adopt(sim.Advancing, mark, c.rules.Move)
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
	case c.hasBombs() && c.chance(fixed.Half):
		c.overrun(mark)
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

// aimsWithHull reports whether it is on tracks and its main gun only points ahead, so that it fights by standing and pivoting.
func (c *crew) aimsWithHull() bool {
	const narrow = fixed.Pi / 4
	turret := c.vehicle.Mounts[catalogue.Primary].Turret
	return c.vehicle.Ground != nil && c.vehicle.Ground.Tracked && turret != nil && turret.Arc > 0 && turret.Arc.Radians() < narrow
}

// alone reports, now and then, whether it has run ahead of friends that it could wait for.
func (c *crew) alone() bool {
	if c.Plan == sim.Regrouping || c.Orders != sim.Advance || !c.chance(fixed.One/4) {
		return false
	}
	friend := c.g.NearestOfClass(c.u, c.run(3*c.rules.Move), true)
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

// flyPasses runs in on a mark, flies out beyond it far enough for a whole new run, and comes round from another side.
// It breaks away from a missile, and gives up a turning fight that gets nowhere.
func (c *crew) flyPasses(current bool) {
	const run, abeam = 3, fixed.Pi / 3 // seconds of flight
	mark, track := c.mark(), c.u.Velocity.Yaw()
	dogfight := c.target != nil && c.g.Vehicle(c.target).Class == catalogue.Planes
	circles := c.vehicle.Plane.Circling > 0
	cramped := !dogfight && !circles && c.distanceTo(mark) < run*c.vehicle.Plane.CruiseSpeed
	astray := fixed.WrapAngle(mark.Sub(c.u.Position).Yaw()-track).Abs() > abeam
	veer := func(plan sim.Plan, turn fixed.Angle) {
		c.adopt(plan, toward(c.u.Position, track+c.either(turn), c.run(c.rules.Move)), c.rules.Move/4)
	}
	switch {
	case c.Plan == sim.Advancing && c.g.State.Threat(c.u) == sim.Incoming && c.chance(2*c.sharp.Wariness):
		veer(sim.Flanking, fixed.HalfPi)
	case current && c.Plan != sim.Advancing && c.Plan != sim.Standing:
	case astray && (cramped || c.Plan == sim.Advancing && !current && dogfight):
		veer(sim.Repositioning, fixed.Pi/12)
	case c.Plan == sim.Repositioning && c.chance(fixed.One/3):
		veer(sim.Flanking, fixed.HalfPi)
	case current && c.Plan == sim.Advancing:
		c.Goal = mark
	default:
		c.adopt(sim.Advancing, mark, c.rules.Move)
	}
}

// breakOff turns a plane away from an aircraft or a tall machine that it is about to run into, judging by their
// closest point of approach. Two that meet head on both turn right.
func (c *crew) breakOff(other *sim.Unit) {
	const notice, tall = fixed.One * 3 / 2, 10 * fixed.One // seconds, and metres of radius
	if other == nil || !c.g.Vehicle(other).Flies() && c.g.Vehicle(other).Radius < tall {
		return
	}
	room := c.vehicle.Radius + c.g.Vehicle(other).Radius
	offset, closing := other.Position.Sub(c.u.Position), c.u.Velocity.Sub(other.Velocity)
	line := closing.Unit()
	along := offset.Dot(line)
	miss := offset.Sub(line.Scale(along))
	if along <= 0 || along > room+closing.Length().Mul(notice) || miss.Length() > room+along/8 {
		return
	}
	track, turn := c.u.Velocity.Yaw(), fixed.Pi/3
	if _, right := motion.Compass(track); miss.Dot(right) > room/4 {
		turn = -turn
	}
	c.Heading = fixed.WrapAngle(track + turn)
	c.adopt(sim.Repositioning, toward(c.u.Position, c.Heading, c.run(c.rules.Move)), c.rules.Move/5)
}
