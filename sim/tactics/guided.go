package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// launches reports whether to send a missile or a torpedo: one at a time, and only after its lock has given warning.
func (c *crew) launches(slot int, weapon *catalogue.Weapon) bool {
	seeker := weapon.Seeker
	if !c.rested(slot, c.sharp.Salvo) || c.u.Aim.Range < seeker.Arming*5/4 || !c.linedUp(slot, weapon) {
		return false
	}
	if c.Shelling {
		return true
	}
	warned := c.now-c.Sighted >= c.sharp.Reaction+seeker.LockTime+c.sharp.Warning
	return warned && c.u.Lock.Locked() && c.u.Lock.Target == c.Target && c.g.State.Threat(c.target) != sim.Incoming &&
		(weapon.Look != catalogue.Torpedo || c.g.Land.Depth(c.u.Position.X, c.u.Position.Z) > 0) &&
		(seeker.Drop == 0 || c.u.Position.Y-c.g.World().GroundUnder(c.u.Position) < seeker.Drop*9/10)
}

// stiff reports whether a weapon's shot steers, but cannot turn about in all of its life.
func stiff(weapon *catalogue.Weapon) bool {
	return weapon.Seeker != nil && weapon.Seeker.TurnRate.Radians().Mul(weapon.Lifetime.Seconds()) < fixed.Pi
}

// makesARun reports whether it has such a shot ready for its target, and so must point itself there.
func (c *crew) makesARun() bool {
	for slot := range c.vehicle.Mounts {
		weapon := &c.g.Catalogue.Weapons[c.vehicle.Mounts[slot].Weapon]
		if stiff(weapon) && c.match().Mounts&(1<<slot) != 0 && c.rested(slot, c.sharp.Salvo) {
			return true
		}
	}
	return false
}

// linedUp reports whether a shot would leave near enough to its aim to come round on to it.
func (c *crew) linedUp(slot int, weapon *catalogue.Weapon) bool {
	if !stiff(weapon) {
		return true
	}
	turn := weapon.Seeker.TurnRate.Radians()
	_, axis := c.u.Muzzle(c.vehicle, slot)
	astray := fixed.WrapAngle(c.u.Velocity.Add(axis.Scale(weapon.MuzzleSpeed)).Yaw() - c.u.Input.AimYaw()).Abs()
	return astray < turn.Mul(c.u.Aim.Range.Div(weapon.Seeker.TopSpeed))/2+c.vehicle.Mounts[slot].Cone.Radians()/4
}

// shines reports whether this is the moment for a beam. It renews a mark that is about to lapse, does not let go of
// what it has hold of or is growing on, and is otherwise fired in bursts.
func (c *crew) shines(slot int, ray *catalogue.Ray, bursting bool) bool {
	switch {
	case ray.Marks > 0 && c.target != nil:
		return c.target.Tag.Until-c.now < ray.Marks/3
	case ray.Ramp > 0 || ray.Lifts > 0:
		return bursting || c.u.Mounts[slot].Touched != sim.NoUnit
	}
	return bursting
}

// assist works the weapons that need no target. It sends no decoy while the last may still be at work, or for as long again.
func (c *crew) assist() {
	c.Holds = 0
	for slot := range c.vehicle.Mounts {
		spec := &c.vehicle.Mounts[slot]
		switch weapon := &c.g.Catalogue.Weapons[spec.Weapon]; {
		case weapon.Aimed() || c.u.Mounts[slot].Overheated || c.Truce && weapon.Field != nil:
		case weapon.Ray == nil && !c.rested(slot, max(2*weapon.Lifetime, weapon.Interval)):
		case c.g.Needs(c.u, weapon):
			c.Holds |= spec.Button
		}
	}
}

// menaced reports whether it is fighting what a mine that hangs or leaps is for.
func (c *crew) menaced(fuse *catalogue.Fuse) bool {
	return (fuse.Hangs || fuse.Leap > 0) && c.target != nil && c.Sighted != 0 && c.g.Vehicle(c.target).Flies()
}
