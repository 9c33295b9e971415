package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
	"voxelstrike/sim/pilot"
)

const (
	// sidestep is how far to one side of the aim the plane flies when it is asked to: within its guns' cone.
	sidestep fixed.Angle = fixed.Pi / 15
	// zoom is how far above the aim it flies when it is asked to climb.
	zoom fixed.Angle = fixed.Pi / 9
	// treetops is the least height to keep over the floor of a wood.
	treetops fixed.Metres = 26 * fixed.One
	// regaining is how fast it goes back up to its clearance after taking off or flying low.
	regaining fixed.MetresPerSecond = 14 * fixed.One
	// touchdown is the sink at which it means to meet a runway.
	touchdown fixed.MetresPerSecond = 2 * fixed.One
)

// byAutopilot flies where the aim points, as far as the ground and the wing allow. It says where to look next.
func (c *craft) byAutopilot(look *air.Lookout) (controls Controls) {
	frame := c.airframe()
	c.Clearance = min(c.Clearance+motion.PerTick(regaining), frame.Clearance)
	if c.grounded() {
		controls, c.Clearance = c.taxi(), 0
	} else {
		way := c.chooseCourse(frame)
		controls = c.follow(&way)
		if controls.Power = c.powerFor(way.speed); c.Input.Holds(pilot.Boost) {
			controls.Power = afterburner
		}
		look.Course = c.watchedCourse(way.yaw)
	}
	c.Lever = pilot.AxisOf(max(controls.Power, 0))
	return controls
}

// airframe returns how near to the ground the pilot wants to be.
func (c *craft) airframe() *catalogue.Airframe {
	if c.Input.Up < 0 || c.Phase == Final {
		return &c.spec.Low
	}
	return &c.spec.Airframe
}

// lookout returns how to watch the ground.
func (c *craft) lookout() air.Lookout {
	return air.Lookout{Course: c.Velocity, Height: c.airframe().Clearance, Watchful: air.ProbeCount, Treetops: treetops}
}

// watchedCourse returns the velocity along which to look for ground: level however steep the path, and leaning
// into the turn for every other round of the probes.
func (c *craft) watchedCourse(yaw fixed.Angle) fixed.Vec3 {
	const widest = fixed.Pi / 4
	heading := c.path.Yaw()
	if c.Turn(2*air.ProbeCount) < air.ProbeCount {
		heading += fixed.WrapAngle(yaw-heading).Clamp(-widest, widest) * 3 / 4
	}
	ahead, _ := motion.Compass(heading)
	return ahead.Scale(c.speed)
}

// chooseCourse turns the pilot's wishes into a course that is safe, and works the gear.
func (c *craft) chooseCourse(frame *catalogue.Airframe) course {
	in := c.Input
	way := course{
		yaw: in.AimYaw() + sidestep.Mul(in.Right.Share()), pitch: min(in.AimPitch()+zoom.Mul(max(in.Up.Share(), 0)), fixed.HalfPi),
		speed: c.wishedSpeed(),
	}
	if c.circling() {
		way.yaw, way.pitch = in.AimYaw()+c.beamAngle(), pitchToUsualHeight(c.Machine)
	}
	climb := c.ClimbToClear(c.Machine, frame, c.Clearance+c.manoeuvringRoom())
	switch deck := c.landingDeck(); {
	case deck != nil:
		way, c.GearDown = c.approach(deck), c.Phase == Final
		if c.Phase == Final {
			c.Clearance = 0
		}
		if under, _ := c.DeckUnder(c.Position); climb < 0 || c.Phase == Final && under == deck {
			climb = min(climb, -c.speed/6) // a deck is flown on to with no flare, however its bow rises
		}
	case c.landing():
		climb, c.GearDown = -touchdown-max(c.Height-c.spec.Gear.Leg, 0).Div(2*frame.Flare), true
		way.pitch, c.Clearance = min(way.pitch, c.pitchFor(-2*touchdown)), 0
	default:
		c.GearDown = c.GearDown && c.Height < c.spec.LowClearance || c.slowing() && c.speed < 2*c.spec.StallSpeed && c.path.Y < fixed.One/8
		if in.Holds(pilot.Boost) && in.Up >= 0 && c.Height+3*min(c.Velocity.Y, 0) > c.spec.Clearance*3/4 && climb < c.Velocity.Y+touchdown {
			way.roll = in.Right.Share()
		}
	}
	c.protect(&way, frame, climb)
	return way
}

// wishedSpeed returns what the throttle asks for. A hard turn keeps enough speed to be a quick one.
func (c *craft) wishedSpeed() fixed.MetresPerSecond {
	throttle := c.Input.Forward.Share()
	if throttle < 0 {
		turning := (2*(fixed.One-c.Input.Direction().Dot(c.path)) - fixed.One/8).Clamp(0, fixed.Half)
		return fixed.Lerp(c.spec.CruiseSpeed, c.spec.SlowSpeed, -throttle.Mul(fixed.One-turning))
	}
	return fixed.Lerp(c.spec.CruiseSpeed, c.Vehicle.TopSpeed, throttle)
}

// landing reports whether the pilot is pointing a slow plane down at ground that is dry, level and clear for as
// far as it looks. With a dead engine, any ground has to do.
func (c *craft) landing() bool {
	const bumps, scrub = 3 * fixed.One / 2, fixed.One / 4 // metres, and the share of the ground under trees
	if c.Has(motion.EngineOut) {
		return c.Height < 2*c.spec.Clearance
	}
	if !c.slowing() || c.speed > c.spec.SlowSpeed*9/8 || c.Input.Pitch >= 0 {
		return false
	}
	below := c.Position.Y - c.Vehicle.Stance - c.Height
	for index, probe := range c.Ahead {
		if (probe.Ground - below).Abs() > bumps+bumps*fixed.Num(index)/4 {
			return false
		}
	}
	open := func(at fixed.Vec3) bool { return c.Land.Depth(at.X, at.Z) == 0 && c.Land.Canopy(at.X, at.Z) < scrub }
	return open(c.Position) && open(c.Position.Add(c.Velocity.Scale(c.spec.LookAhead)))
}
