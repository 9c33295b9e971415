package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// workClass adds the controls that only some classes have.
func (c *crew) workClass(rethinking bool) {
	in := &c.u.Input
	switch c.vehicle.Class {
	case catalogue.Helicopters:
		in.Up = c.collective()
	case catalogue.Robots:
		if c.leaps() {
			in.Up = pilot.FullAxis
		}
	case catalogue.GroundVehicles:
		if c.Plan == sim.Withdrawing && c.Throttle > fixed.Half {
			in.Buttons |= pilot.Boost
		}
	}
	if rethinking && (c.is(catalogue.Robots) || c.vehicle.Folded) && c.changesForm() {
		in.Buttons |= pilot.Act
	}
}

// collective pops a helicopter up to look for a hidden target or to get over an obstacle, and lets it down again when
// it hovers with nothing to look for.
func (c *crew) collective() pilot.Axis {
	held, usual := c.u.Helicopter.Held, c.vehicle.SpawnHeight
	switch {
	case (c.target != nil && c.Sighted == 0 && c.Plan != sim.Withdrawing || c.Balked > 1) && held < 3*usual, held < usual/2 && c.Throttle > 0:
		return pilot.FullAxis / 2
	case c.Plan == sim.Standing && c.Orders != sim.Hold && held > 2*usual && c.u.Height > 2*usual:
		return -pilot.FullAxis / 3
	}
	return 0
}

// leaps reports whether a robot jumps: out of the way of fire, or over what has stopped it.
func (c *crew) leaps() bool {
	dodging := c.Plan == sim.Repositioning && c.stung(lookTicks) || c.g.State.Threat(c.u) == sim.Incoming
	return dodging && c.u.Robot.Fuel() > fixed.One*3/4 || c.Balked > 1
}

// changesForm reports whether a robot should fold, to cover ground, or unfold, to fight or because it has arrived.
func (c *crew) changesForm() bool {
	const far = 700 * fixed.One
	left, threatened := c.distanceTo(c.Goal), false
	if c.target != nil || c.Shelling {
		threatened = c.Orders != sim.Travel && c.distanceTo(c.mark()) < min(c.match().Reach, far*3/4)
	}
	if c.vehicle.Folded {
		depth := c.g.Land.Depth(c.u.Position.X, c.u.Position.Z)
		ahead := c.u.Position.Add(c.u.Velocity)
		ford := c.g.Catalogue.Vehicles[c.vehicle.Unfolds].Ford
		stands := depth < ford && c.g.Land.Depth(ahead.X, ahead.Z) < ford
		return stands && (c.Plan != sim.Withdrawing && (threatened || left < far/3 || c.Plan == sim.Standing) || c.Balked > 1 || c.Path.Short)
	}
	travelling := c.Plan == sim.Advancing && left > far && !threatened && c.Sighted == 0 && !c.Path.Short && c.Pace == 0
	return (travelling || c.Plan == sim.Withdrawing) && c.Balked == 0 && c.u.Robot.Folded == 0 && c.u.Robot.CanFold(c.machine)
}
