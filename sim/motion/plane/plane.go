// Package plane flies planes. A wing, an engine and three sprung wheels move the body; the pilot works their
// [Controls], either directly or through an autopilot that flies where the aim points.
package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
	"voxelstrike/sim/pilot"
)

// Plane is a plane's own state. Its zero value is in flight with the gear up.
type Plane struct {
	air.Flight
	// Power is the engine's: 1 at full throttle, 2 on the afterburner, and down to -1 for the brakes.
	Power fixed.Num
	// Attack is the wing's angle of attack.
	Attack fixed.Angle
	// Stall is from 0 with the flow attached to 1 with all of it gone.
	Stall fixed.Num
	// Clearance is what the autopilot keeps above the ground. It regains it gently.
	Clearance fixed.Metres
	// Gear is how far the wheels are lowered, from 0 to 1, and Pressed how far each strut is pressed in.
	Gear    fixed.Num
	Pressed [3]fixed.Metres
	Carrier Carrier
	Pass    Pass
	// The surfaces and the throttle lever, as they were last set.
	Elevator, Aileron, Rudder, Lever pilot.Axis
	// GearDown is where the gear is going, and Acted whether its button was held a tick ago.
	GearDown, Acted bool
	Phase           Phase
}

// Phase is what a plane is doing.
type Phase uint8

// The phases. From Arrested on, a ship holds the plane.
const (
	Flying Phase = iota
	// Rolling has a wheel or the belly on something, and Parked stands still on the land.
	Rolling
	Parked
	// Circuit is the autopilot's way to the stern of a carrier, and Final its way down to the wires.
	Circuit
	Final
	Arrested
	// Towed is on its way to the catapult, Ready waits there for full throttle, and Launching is on the stroke.
	Towed
	Ready
	Launching
)

// Controls are all that a pilot has to fly with.
type Controls struct {
	// These are from -1 to 1, and raise the nose, roll right and yaw right. The rudder also steers the nose wheel.
	Elevator, Aileron, Rudder fixed.Num
	// Power is what the plane's own is to become.
	Power fixed.Num
}

// craft is a plane with all that it needs for a tick.
type craft struct {
	*Plane
	motion.Machine
	wing
}

func (p *Plane) craft(m motion.Machine) craft {
	return craft{p, m, wing{spec: m.Vehicle.Plane}}
}

// Place implements [motion.Mover]. With no height, the plane is parked.
func (p *Plane) Place(m motion.Machine, height fixed.Metres) bool {
	c := p.craft(m)
	if height == 0 {
		return c.park()
	}
	m.Velocity = m.Attitude.Ahead().Scale(c.spec.CruiseSpeed)
	p.Power = c.spec.ParasiticDrag(c.spec.CruiseSpeed).Div(c.spec.Thrust)
	p.Lever, p.Clearance = pilot.AxisOf(p.Power), c.spec.Clearance
	p.Launch(m, &c.spec.Airframe, height)
	return true
}

// Move implements [motion.Mover].
func (p *Plane) Move(m motion.Machine) motion.Outcome {
	c := p.craft(m)
	if m.Has(motion.Wrecked) {
		return c.fall()
	}
	if deck := c.holder(); deck != nil {
		return c.ride(deck)
	}
	if c.asleep() {
		return c.standing()
	}
	c.feel(m.Body, &p.Stall)
	var controls Controls
	look := c.lookout()
	if m.Input.Holds(pilot.Manual) {
		controls = c.byHand()
	} else {
		controls = c.byAutopilot(&look)
	}
	c.work(&controls)
	c.accelerate(&controls)
	load := c.useWheels()
	outcome := p.Fly(m, c.airframe(), &look)
	return c.meetSurface(load > 0, outcome.Impact)
}

// work moves the engine, the gear and the surfaces.
func (c *craft) work(controls *Controls) {
	const spool fixed.PerSecond = 5 * fixed.One
	const gearRate = fixed.One
	if c.Has(motion.EngineOut) {
		controls.Power = min(controls.Power, 0)
	}
	c.Power, c.Attack = motion.Ease(c.Power, controls.Power, spool), c.attack
	c.Elevator, c.Aileron, c.Rudder = pilot.AxisOf(controls.Elevator), pilot.AxisOf(controls.Aileron), pilot.AxisOf(controls.Rudder)
	if c.Acted = c.Input.Holds(pilot.Act); c.GearDown {
		c.Gear += motion.Slew(fixed.One-c.Gear, gearRate)
	} else {
		c.Gear += motion.Slew(-c.Gear, gearRate)
	}
}

// fall moves a wreck.
func (c *craft) fall() motion.Outcome {
	c.Position.Y -= c.Heave
	*c.Plane = Plane{Flight: c.Flight}
	outcome := c.Fall(c.Machine)
	c.Float(c.Machine)
	return outcome
}

// asleep reports whether a parked plane has no reason to move.
func (c *craft) asleep() bool {
	return c.Phase == Parked && c.Velocity == fixed.Vec3{} && !c.wantsToGo() &&
		c.Position.Y-c.Vehicle.Stance-c.Height == c.Land.Footing(c.Position)
}

// wantsToGo reports whether the pilot is opening the throttle.
func (c *craft) wantsToGo() bool {
	if c.Input.Holds(pilot.Manual) {
		return c.Input.Up > 0 || c.Input.Holds(pilot.Boost)
	}
	return c.Input.Forward > 0 || c.Input.Holds(pilot.Boost)
}
