package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// match returns what it can do to its post while it shells that, and otherwise to its target.
func (c *crew) match() *catalogue.Match {
	if c.Shelling {
		return &c.vehicle.Siege
	}
	return &c.vehicle.Matches[c.target.Vehicle]
}

// take changes target, which begins the wait to react and the aim anew.
func (c *crew) take(target *sim.Unit) {
	id := sim.NoUnit
	if target != nil {
		id = target.ID
	}
	if c.target = target; id != c.Target {
		c.Target, c.Sighted, c.Exposure, c.Cleared, c.Shelling = id, 0, 0, false, false
	}
}

// chooseTarget keeps to an enemy in sight unless there is one that matters far more. With none in sight, it hunts one
// that its team knows of or that it has heard.
func (c *crew) chooseTarget() {
	if c.Truce {
		c.take(nil)
		c.Shelling, c.Sighted = false, 0
		return
	}
	if c.shell() {
		return
	}
	var subject, assailant *sim.Unit
	if c.Orders == sim.Attack {
		subject = c.enemy(c.Subject)
	}
	if c.stung(2 * c.sharp.Rethink) {
		assailant = c.enemy(c.Assailant)
	}
	best, lucky := c.g.Prospects(c.u, c.dice.Uint64())
	if lucky == best {
		lucky = nil
	}
	var known *sim.Unit
	for _, other := range [...]*sim.Unit{subject, assailant, best, lucky} {
		switch {
		case other == nil || c.vehicle.Matches[other.Vehicle].Mounts == 0:
		case other == c.target && c.Sighted != 0:
			return
		case c.Sighted != 0 && other != subject && !c.outranks(other):
		case !c.notices(other):
		case c.g.Sees(c.u, other):
			c.take(other)
			c.sight()
			return
		case known == nil && (c.g.State.Spotted(other, c.u.Team) || c.g.Loud(other)):
			known = other
		}
	}
	if c.Sighted == 0 && (c.target == nil || known != nil || !c.g.State.Spotted(c.target, c.u.Team)) {
		c.take(known)
	}
}

// outranks reports whether an enemy is worth leaving a target in sight for.
func (c *crew) outranks(other *sim.Unit) bool {
	held, offered := c.match(), &c.vehicle.Matches[other.Vehicle]
	distance := c.distanceTo(c.target.Position)
	switch {
	case c.Orders == sim.Attack && c.Target == c.Subject && distance < held.Reach:
		return false
	case !c.Cleared || distance > held.Reach && !c.is(catalogue.Planes):
		return other.Holder == 0 || c.distanceTo(other.Position) < distance
	case c.is(catalogue.Planes):
		return c.Plan == sim.Repositioning && offered.Remoteness <= held.Remoteness
	}
	return 2*c.distanceTo(other.Position)*fixed.Num(offered.Remoteness) < distance*fixed.Num(held.Remoteness)
}

// notices reports whether an enemy would catch its eye, were there nothing in the way.
func (c *crew) notices(other *sim.Unit) bool {
	const behind = -fixed.Half // the cosine of the edge of its view
	offset := other.Position.Sub(c.u.Position)
	distance := offset.Length()
	switch {
	case other == c.target || other.ID == c.Assailant || other.Shots > 0 && c.now-other.LastShot < c.rules.Memory:
		return true
	case distance < (c.rules.NoticeRange + 2*c.vehicle.Radius).Mul(c.g.Clarity(other)):
		return true
	case c.Orders == sim.Patrol:
		return false
	}
	return c.g.State.Spotted(other, c.u.Team) || offset.Dot(c.u.Input.Direction()) > behind.Mul(distance) || c.Plan == sim.Standing && c.chance(fixed.One/4)
}

// shell takes the post for a target, if those are its orders and it can hit it from here.
func (c *crew) shell() bool {
	const wall = 60 * fixed.One // the farthest that a structure's face is from a point inside it
	able := c.Orders == sim.Bombard && c.vehicle.Siege.Mounts != 0 && c.distanceTo(c.Post) < c.vehicle.Siege.Reach*5/4
	if eye := c.g.Eye(c.u); able && !c.g.Catalogue.Weapons[c.vehicle.Mounts[catalogue.Primary].Weapon].Lobbed {
		share, blocked := c.g.Land.Trace(eye, c.Post)
		able = !blocked || c.Post.Sub(eye).Length().Mul(fixed.One-share) < wall
	}
	if able && !c.Shelling {
		c.take(nil)
		c.Shelling, c.Cleared, c.Sighted, c.Exposure, c.Drift = true, true, c.now, 0, fixed.Vec3{}
	} else if !able && c.Shelling {
		c.Shelling, c.Sighted = false, 0
	}
	return able
}

// look keeps its eye on its target.
func (c *crew) look() {
	switch {
	case c.Shelling:
		c.settle(c.Post, fixed.Vec3{}, 0)
	case c.target == nil || c.Sighted == 0 && c.machine.Turn(3*lookTicks) != 0:
	case c.g.Sees(c.u, c.target):
		c.sight()
	default:
		c.Sighted, c.Exposure = 0, c.Exposure/2
	}
}

// sight is a look that has found the target.
func (c *crew) sight() {
	if c.g.Spot(c.target); c.Sighted == 0 {
		c.Sighted, c.Drift = c.now, c.target.Velocity
	}
	c.settle(c.target.Position, c.target.Velocity, c.g.Vehicle(c.target).Radius)
	c.Cleared = c.target.Holder == 0 || c.takeTurn(&c.g.State.Players[c.target.Holder-1].Pressure)
}

// takeTurn reports whether it is among the few that may fire at a player. One whose turn ends sits out a look, in which
// any other that is waiting takes its place.
func (c *crew) takeTurn(pressure *sim.Pressure) bool {
	turns := pressure.Attackers[:c.sharp.Attackers]
	for i := range turns {
		if turn := &turns[i]; turn.Unit == c.u.ID {
			if c.now >= turn.Until {
				*turn = sim.Attacker{}
			}
			return turn.Unit == c.u.ID
		}
	}
	if c.distanceTo(c.target.Position) > c.match().Reach {
		return false
	}
	for i := range turns {
		other := c.g.State.Unit(turns[i].Unit)
		if other == nil || !other.Alive() || other.Holder != 0 || other.Driver.Orders == sim.NoDriver || other.Driver.Target != c.Target || other.Driver.Sighted == 0 {
			turns[i] = sim.Attacker{Unit: c.u.ID, Until: c.now + c.rules.Turn}
			return true
		}
	}
	return false
}
