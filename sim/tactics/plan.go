package tactics

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// adopt begins a plan, which stands for about a time.
func (c *crew) adopt(plan sim.Plan, goal fixed.Vec3, lasts sim.Tick) {
	c.Plan, c.Goal, c.Until = plan, goal, c.now+lasts*sim.Tick(6+c.dice.Uint64()%5)/8
}

// plan decides whether to keep to what it is doing, and if not, what to do.
func (c *crew) plan() {
	current := c.now < c.Until && (c.Plan == sim.Standing || !c.reached())
	switch {
	case c.is(catalogue.Emplacements):
		c.adopt(sim.Standing, c.u.Position, 0)
	case c.Orders == sim.Travel && (!current || c.Plan != sim.Repositioning):
		c.march()
	case c.flinches():
		c.Retreated = true
		c.adopt(sim.Withdrawing, c.pick(c.u.Position, c.awayFromDanger(), fixed.Pi/4, c.run(c.rules.Retreat)), c.rules.Retreat)
	case current && (c.Plan == sim.Withdrawing || c.Plan == sim.Regrouping):
	case c.Plan == sim.Withdrawing:
		c.regroup()
	case c.strayed():
		c.adopt(sim.Regrouping, c.station(), c.rules.Move)
	case c.fighting():
		c.fight(current)
	case !current || c.Plan != sim.Repositioning && (c.Plan != sim.Standing || c.Orders != sim.Patrol):
		c.march()
	}
}

// followSubject keeps the post on the unit that its orders are about.
func (c *crew) followSubject() {
	if subject := c.subject(); subject != nil {
		c.Post = subject.Position
	}
}

func (c *crew) subject() *sim.Unit {
	if c.Orders != sim.Escort && c.Orders != sim.Attack {
		return nil
	}
	if subject := c.g.State.Unit(c.Subject); subject != nil && subject.Alive() {
		return subject
	}
	return nil
}

// station returns the post or, for an escort, its own place beside where its subject is about to be.
func (c *crew) station() fixed.Vec3 {
	const places, gap, foresight = 7, 15 * fixed.One, 3 * fixed.One
	subject := c.subject()
	if subject == nil || c.Orders != sim.Escort {
		return c.Post
	}
	bearing := fixed.Turn * fixed.Num(c.u.ID*3%places) / places
	return toward(c.Post.Add(subject.Velocity.Scale(foresight)), bearing, gap+2*(c.vehicle.Radius+c.g.Vehicle(subject).Radius))
}

// march carries out its orders, with no enemy in mind.
func (c *crew) march() {
	station, there := c.station(), sim.Arrival(c.vehicle)*2/3
	roams := c.Orders == sim.Patrol || c.Orders == sim.Advance || c.Orders != sim.Hold && c.Orders != sim.Travel && c.subject() == nil
	if roams {
		there = max(there, c.beat()+c.vehicle.Radius)
	} else if c.Plan == sim.Standing || c.Balked > 0 {
		there = sim.Arrival(c.vehicle)
	}
	switch {
	case c.distanceTo(station) > there || c.Orders == sim.Escort && !roams && c.subject().Velocity.Length() > fixed.One:
		c.adopt(sim.Advancing, station, 0)
	case !roams || c.is(catalogue.Planes):
		c.adopt(sim.Standing, station, 0)
	case c.Plan != sim.Standing && c.chance(c.rules.Steadiness.Of(c.vehicle.Class)/2):
		c.adopt(sim.Standing, c.u.Position, c.rules.Hold)
	default:
		c.adopt(sim.Repositioning, c.pick(station, c.u.Position.Sub(station).Yaw()+fixed.HalfPi, fixed.Pi/3, c.beat()), 3*c.rules.Move)
	}
}

// beat returns how far from its post it wanders. A ship needs room to turn.
func (c *crew) beat() fixed.Metres {
	if c.is(catalogue.Ships) {
		return max(c.Radius, 6*c.vehicle.Radius)
	}
	return cmp.Or(c.Radius, c.rules.PatrolRadius)
}

// run returns how far it could go in a time.
func (c *crew) run(time sim.Tick) fixed.Metres { return c.vehicle.TopSpeed.Mul(time.Seconds()) }

func (c *crew) reached() bool { return c.distanceTo(c.Goal) < c.halt() }

// halt is how near to a goal it stops.
func (c *crew) halt() fixed.Metres { return c.vehicle.Radius + c.vehicle.TopSpeed/4 }

// strayed reports whether a fight has drawn it too far from what it guards.
func (c *crew) strayed() bool {
	guards := c.Orders == sim.Patrol || c.Orders == sim.Escort || c.Orders == sim.Hold && c.is(catalogue.Planes)
	return guards && c.target != nil && c.distanceTo(c.Post) > c.beat()+c.vehicle.TopSpeed.Mul(c.rules.Leash)
}

// flinches reports whether it breaks off now. Whether a unit is of the kind that does is settled by the seed.
func (c *crew) flinches() bool {
	if c.Retreated || c.Orders == sim.Hold || !c.stung(c.rules.Memory) || fixed.Int(int(c.u.Health)) >= c.rules.BadlyHurt*fixed.Num(c.vehicle.Health) {
		return false
	}
	nerve := fixed.NewStream(c.g.State.Seed, uint64(sim.ForDriving), uint64(c.u.ID))
	return nerve.Between(0, fixed.One-1) < c.sharp.Retreating
}

func (c *crew) awayFromDanger() fixed.Angle {
	if danger := cmp.Or(c.enemy(c.Assailant), c.target); danger != nil {
		return c.u.Position.Sub(danger.Position).Yaw()
	}
	return c.Heading + fixed.Pi
}

// regroup goes to a friend of its own class, or else back to its post.
func (c *crew) regroup() {
	goal := c.station()
	if friend := c.g.NearestOfClass(c.u, c.run(4*c.rules.Move), true); friend != nil {
		goal = toward(friend.Position, c.u.Position.Sub(friend.Position).Yaw(), sim.Arrival(c.vehicle))
	}
	c.adopt(sim.Regrouping, goal, c.rules.Move)
}

// pick returns a place at a distance from a centre and within a spread of a bearing: if it can, one that it can go
// straight to.
func (c *crew) pick(centre fixed.Vec3, bearing, spread fixed.Angle, distance fixed.Metres) (place fixed.Vec3) {
	const tries = 5
	for try := range fixed.Num(tries) {
		wider := spread + try*fixed.Pi/(2*tries)
		if place = toward(centre, bearing+c.dice.Between(-wider, wider), distance); c.vehicle.Flies() {
			break
		}
		if traveller := c.finder.For(c.vehicle); traveller.Direct(c.u.Position, place) {
			break
		}
	}
	return place
}
