package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
)

// hasBombs reports whether it has any left that are worth dropping on its mark.
func (c *crew) hasBombs() bool {
	for slot := range c.vehicle.Mounts {
		weapon := &c.g.Catalogue.Weapons[c.vehicle.Mounts[slot].Weapon]
		if weapon.Look == catalogue.Bomb && c.match().Mounts&(1<<slot) != 0 && (weapon.Magazine == 0 || c.u.Mounts[slot].Rounds > 0) {
			return true
		}
	}
	return false
}

// overrun takes a helicopter over a mark, or a boat close by it, and on beyond.
func (c *crew) overrun(mark fixed.Vec3) {
	const beyond = 120 * fixed.One
	if c.target != nil && !c.vehicle.Flies() {
		mark = toward(mark, mark.Sub(c.u.Position).Yaw()+c.either(fixed.HalfPi), c.g.Vehicle(c.target).Radius/2+c.vehicle.Radius)
	}
	c.adopt(sim.Repositioning, toward(mark, mark.Sub(c.u.Position).Yaw(), beyond), 3*c.rules.Move)
}

// overhead reports whether a bomb that is dropped now would fall on its aim, or the middle of a stick would. What
// does not fly drops one as it passes close by.
func (c *crew) overhead(slot int, weapon *catalogue.Weapon) bool {
	const (
		draggy = fixed.One / 5 // with more drag a second, its fall is not nearly a free one
		ample  = 32 * fixed.One
	)
	if !c.vehicle.Flies() {
		reach := weapon.BlastRadius
		if c.target != nil {
			reach += c.g.Vehicle(c.target).Radius / 4 // about half its beam
		}
		return c.distanceTo(c.u.Aim.Point.Add(c.Drift.Scale(weapon.Delay.Seconds()))) < reach
	}
	height, climb := c.u.Position.Y-c.u.Aim.Point.Y, c.u.Velocity.Y
	if height <= 0 || c.is(catalogue.Planes) && weapon.Bounce == nil && height < min(weapon.BlastRadius, ample) {
		return false
	}
	fall := (climb + (climb.Mul(climb) + 2*ballistics.Gravity.Mul(height)).Sqrt()).Div(ballistics.Gravity)
	lands := weapon.Flight(sim.Tick((fall * sim.TicksPerSecond).Round())).Position(c.u.Position, c.u.Velocity)
	if weapon.Drag > draggy || weapon.Bounce != nil {
		impact, _ := c.g.State.Impact(c.g.Land, c.g.Catalogue, c.u, slot)
		if impact.Unit != sim.NoUnit && impact.Unit == c.Target {
			return true
		}
		lands, fall = impact.Point, impact.Flight
	}
	if ripple := weapon.Ripple; ripple != nil {
		lands = lands.Add(c.u.Velocity.Scale((weapon.Interval * sim.Tick(ripple.Shots) / 2).Seconds()))
	}
	return lands.Sub(c.u.Aim.Point.Add(c.Drift.Scale(fall))).Flat().Length() < c.g.Catalogue.Footprint(weapon)/2
}
