package tactics

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

const triggers = pilot.FirePrimary | pilot.FireSecondary | pilot.FireSpecial

// inFront is the cosine of the widest angle between a unit's sight line and what it fires at.
const inFront = fixed.One * 9 / 10

// layWeapons decides which mounts may fire until its hands next move.
func (c *crew) layWeapons() {
	if c.Bears = 0; !c.u.Aim.Hit {
		return
	}
	if c.is(catalogue.Planes) && c.mark().Sub(c.u.Position).Unit().Dot(c.u.Input.Direction()) < inFront {
		c.u.Aim = sim.Aim{} // it is flying on, past its target
		return
	}
	firing, cycle := c.now-c.Sighted-c.sharp.Reaction, c.sharp.Burst+c.sharp.Pause
	if firing < 0 || !c.Cleared {
		return
	}
	for slot := range c.vehicle.Mounts {
		weapon := &c.g.Catalogue.Weapons[c.vehicle.Mounts[slot].Weapon]
		if c.match().Mounts&(1<<slot) != 0 && c.u.Aim.Range <= weapon.Engagement(c.vehicle) &&
			c.wants(slot, weapon, firing%cycle < c.sharp.Burst+weapon.Windup(), int(firing/cycle)) && c.points(slot, weapon) {
			c.Bears |= 1 << slot
		}
	}
}

// wants reports whether this is the moment for a weapon. Guns fire in bursts, and the heavier things join one in three.
func (c *crew) wants(slot int, weapon *catalogue.Weapon, bursting bool, burst int) bool {
	switch {
	case weapon.Look == catalogue.Bomb:
		return c.overhead(slot, weapon)
	case c.u.Aim.Range < 2*weapon.BlastRadius || c.afflicted(weapon):
		return false
	case weapon.Charge > 0 && c.u.Mounts[slot].Windup > 0:
		return true
	case weapon.Ray != nil:
		return c.shines(slot, weapon.Ray, bursting)
	case weapon.Seeker != nil:
		return c.launches(slot, weapon)
	case weapon.Field != nil:
		return c.u.Aim.Range > weapon.Field.Reach && c.Exposure > fixed.Half && c.rested(slot, 2*c.sharp.Salvo)
	case weapon.Look == catalogue.Rocket && slot != catalogue.Primary:
		return bursting && (burst%3 == 1 || c.is(catalogue.Planes))
	}
	return bursting
}

// afflicted reports whether its target already suffers all that a weapon is for.
func (c *crew) afflicted(weapon *catalogue.Weapon) bool {
	return c.target != nil && (weapon.Pulses() && c.now < c.target.Stunned || weapon.Tether != nil && c.target.Tethered.Holds(c.now))
}

func (c *crew) rested(slot int, pause sim.Tick) bool {
	fired := c.u.Mounts[slot].Fired
	return fired == 0 || c.now-fired >= pause
}

// points reports whether a fixed mount has the aim within its cone. A turret says so itself, in each tick.
func (c *crew) points(slot int, weapon *catalogue.Weapon) bool {
	const tolerance, steep = fixed.Pi / 90, fixed.Pi / 6
	spec := &c.vehicle.Mounts[slot]
	switch {
	case spec.Carrier != catalogue.NoCarrier || weapon.Look == catalogue.Bomb || weapon.Seeker != nil && c.is(catalogue.Ships):
		return true
	case weapon.Seeker != nil && spec.Pitch.Radians() > steep:
		return true // the missile climbs, and then turns any way
	case c.is(catalogue.Robots):
		return fixed.WrapAngle(c.u.Robot.Facing-c.u.Input.AimYaw()).Abs() < spec.Cone.Radians()/2
	}
	cone := max(spec.Cone.Radians()*4/5, tolerance)
	if weapon.Seeker != nil {
		cone = max(cone, 2*weapon.Seeker.LockCone.Radians())
	}
	_, cos := fixed.SinCos(cone)
	if weapon.Lobbed { // its line of fire is far above the sight line
		return c.u.Attitude.Rotate(spec.Axis).Flat().Unit().Dot(c.u.Input.Direction()) >= cos
	}
	return c.u.Attitude.Rotate(spec.Axis).Dot(c.u.Input.Direction()) >= cos
}

// pullTriggers fires the mounts that bear and are ready, after a last look: no shot leaves for a target that is hidden
// in that very tick.
func pullTriggers(g *sim.Game, u *sim.Unit) {
	d, now, mounts := &u.Driver, g.State.Tick, g.Vehicle(u).Mounts
	var ready, lit, guided pilot.Buttons
	for slot := range mounts {
		mount, weapon := &u.Mounts[slot], &g.Catalogue.Weapons[mounts[slot].Weapon]
		switch {
		case d.Bears&(1<<slot) == 0 || mount.OffTarget || mount.Masked || mount.Overheated:
		case now < mount.Ready && (weapon.Ray != nil || weapon.SpinUp > 0):
			lit |= mounts[slot].Button
		case now < mount.Ready || weapon.Magazine > 0 && mount.Rounds == 0:
		case weapon.Seeker != nil:
			guided |= mounts[slot].Button
		default:
			ready |= mounts[slot].Button
		}
	}
	if ready|guided != 0 && !d.Shelling {
		target := g.State.Unit(d.Target)
		if target == nil || !target.Alive() || !g.Sees(u, target) {
			d.Sighted, d.Bears = 0, 0
			return
		}
		if player, held := target.Player(); held && guided != 0 {
			if respite := &g.State.Players[player].Pressure.Respite; now < *respite {
				guided = 0
			} else {
				*respite = now + g.Sharpness(u.Team).Salvo
			}
		}
	}
	u.Input.Buttons |= ready | lit | guided
}

// defend answers a missile, or covers a retreat, with flares, smoke or mines. Smoke goes where it aims, so it needs
// an enemy in sight.
func (c *crew) defend() {
	hunted := c.g.State.Threat(c.u) == sim.Incoming && c.chance(c.sharp.Wariness)
	fleeing := c.Plan == sim.Withdrawing
	for slot := range c.vehicle.Mounts {
		weapon := &c.g.Catalogue.Weapons[c.vehicle.Mounts[slot].Weapon]
		switch payload := c.g.Catalogue.Payload(weapon); {
		case weapon.Decoy != nil && weapon.Decoy.Stops == 0 && hunted,
			weapon.Fuse != nil && c.menaced(weapon.Fuse) && c.rested(slot, c.rules.Retreat/3),
			payload.Screen != nil && (hunted || fleeing) && c.u.Aim.Hit && c.rested(slot, payload.Lifetime),
			weapon.Fuse != nil && fleeing && c.rested(slot, c.rules.Retreat/3):
			c.u.Input.Buttons |= c.vehicle.Mounts[slot].Button
		}
	}
}
