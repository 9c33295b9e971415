package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

const (
	// grip is the hardest that the tyres turn a plane, and tightestTurn the radius at full lock.
	grip         fixed.MetresPerSecond2 = 14 * fixed.One
	tightestTurn fixed.Metres           = 8 * fixed.One
	// These slow a plane that rolls freely, and one on its belly.
	rollingDrag fixed.MetresPerSecond2 = fixed.One / 2
	scraping    fixed.MetresPerSecond2 = 12 * fixed.One
	// ditching is the impact that the water counts as. No plane floats.
	ditching fixed.MetresPerSecond = 200 * fixed.One
)

func (p *Plane) grounded() bool { return p.Phase == Rolling || p.Phase == Parked }

// steering returns the rate at which the nose wheel turns the plane to the right.
func (c *craft) steering(rudder fixed.Num) fixed.Num {
	return rudder.Mul(min(c.speed.Div(tightestTurn), grip.Div(c.speed)))
}

// park stands a plane on the catapult of a deck that is there, or else on the nearest open and level ground.
func (c *craft) park() bool {
	gear := &c.spec.Gear
	c.Gear, c.GearDown, c.Height = fixed.One, true, gear.Leg-gear.Sag
	c.Pressed = [...]fixed.Metres{gear.Sag, gear.Sag, gear.Sag}
	if c.parkAboard() {
		return true
	}
	const level = fixed.One / 12
	heading := c.Attitude.Yaw()
	site, found := c.Nearest(c.Position, func(site fixed.Vec3) bool { return c.Open(site) && c.GradeAlong(site, heading) < level })
	c.Position, c.Phase = site.Add(motion.Up(c.Vehicle.Stance+c.Height)), Rolling
	return found
}

// useWheels has the wheels that touch anything bear and guide the plane. It returns their load, as a share of
// its weight.
func (c *craft) useWheels() (load fixed.Num) {
	if gear := &c.spec.Gear; c.Gear == 0 || c.Height > gear.Leg+gear.Nose/2 || c.up.Y < fixed.Half {
		c.Pressed = [3]fixed.Metres{}
		return 0
	}
	deck, aboard := c.DeckUnder(c.Position)
	if load = c.bear(deck); load > 0 {
		c.roll(c.overGround(deck, aboard), load)
	}
	return load
}

// meetSurface sees what a plane that has just moved is on: its wheels, if they bore it, or its belly, which met
// something at a speed.
func (c *craft) meetSurface(borne bool, impact fixed.MetresPerSecond) motion.Outcome {
	if !borne && c.Height > 0 {
		if c.grounded() && c.Height > c.spec.Gear.Leg.Mul(c.Gear)+fixed.Half {
			c.Phase = Flying
		}
		return motion.Outcome{Impact: impact}
	}
	deck, aboard := c.DeckUnder(c.Position)
	if deck == nil && c.Height < 2*c.spec.Gear.Leg && c.onWater() {
		return motion.Outcome{Impact: ditching}
	}
	c.Phase = Rolling
	if c.Height <= 0 {
		impact = max(impact, c.scrape(c.overGround(deck, aboard).Flat()))
	}
	if deck != nil {
		c.catch(deck, aboard)
	} else if !c.wantsToGo() && c.Lever == 0 && c.still() {
		c.Phase, c.Velocity, c.Spin, c.Power, c.Attack = Parked, fixed.Vec3{}, fixed.Vec3{}, 0, 0
		return c.standing()
	}
	return motion.Outcome{Impact: impact}
}

// overGround returns the velocity over a point of a deck or, with none, over the land.
func (c *craft) overGround(deck *motion.Deck, aboard fixed.Vec3) fixed.Vec3 {
	if deck == nil {
		return c.Velocity
	}
	return c.Velocity.Sub(deck.VelocityAt(aboard))
}

func (c *craft) onWater() bool {
	return c.Land.Depth(c.Position.X, c.Position.Z) > fixed.Half && c.Land.Footing(c.Position) <= c.GroundUnder(c.Position)
}

// still reports whether a plane has stopped, and its springs with it.
func (c *craft) still() bool {
	const stirring = fixed.One / 64
	return c.Gear == fixed.One && c.Velocity.Flat().Length() < 16*stirring && c.Velocity.Y.Abs() < stirring && c.Spin.Length() < stirring
}

// standing services a plane that has stopped on a runway, or on any other paving.
func (c *craft) standing() motion.Outcome {
	return motion.Outcome{Serviced: c.Land.Surface(c.Position.X, c.Position.Z) == world.Road}
}

// bear has each strut push on the body, and returns their load as a share of its weight.
func (c *craft) bear(deck *motion.Deck) (load fixed.Num) {
	const briskest fixed.MetresPerSecond = 12 * fixed.One // at which a damper's valve opens
	gear := &c.spec.Gear
	for i := range gear.Wheels {
		strut := &gear.Wheels[i]
		foot := strut.At.Add(motion.Up(gear.Leg.Mul(fixed.One - c.Gear)))
		pressed := c.sunk(deck, c.ToWorld(foot)).Clamp(0, gear.Leg)
		rate := ((pressed - c.Pressed[i]) * catalogue.TicksPerSecond).Clamp(-briskest, briskest)
		if c.Pressed[i] = pressed; pressed > 0 {
			push := motion.PerTick(max(strut.Stiffness.Mul(pressed)+strut.Damping.Mul(rate), 0))
			c.Velocity.Y += push
			c.Spin = c.Spin.Add(fixed.Vec3{X: -foot.Z, Z: foot.X}.Scale(push.Mul(gear.Nimbleness)))
			load += push
		}
	}
	return load.Div(motion.PerTick(ballistics.Gravity))
}

// sunk returns how far a point is below a deck or, with none, below the land.
func (c *craft) sunk(deck *motion.Deck, point fixed.Vec3) fixed.Metres {
	if deck != nil {
		return deck.Layout.Slab.Max.Y - deck.ToBody(point).Y
	}
	return c.Land.Footing(point.Add(motion.Up(c.spec.Gear.Leg))) - point.Y
}

// roll has the tyres stop a slide and the brakes a run, as far as their load lets them. Braking dips the nose.
func (c *craft) roll(slip fixed.Vec3, load fixed.Num) {
	const dive = fixed.One / 8 // of the nose, in rad/s for each m/s that the brakes take
	ahead, right := motion.Compass(c.ahead.Yaw())
	load = min(2*load, fixed.One)
	braking := motion.Slew(slip.Dot(ahead), (rollingDrag + c.spec.Gear.Brakes.Mul(c.Braking())).Mul(load))
	c.Velocity = c.Velocity.Sub(ahead.Scale(braking)).Sub(right.Scale(motion.Slew(slip.Dot(right), 2*grip.Mul(load))))
	c.Spin.X -= braking.Mul(dive)
}

// scrape slides a plane on its belly and lays it flat. It returns the impact that comes of a nose or a wing
// digging in.
func (c *craft) scrape(slip fixed.Vec3) fixed.MetresPerSecond {
	const flat, righting = fixed.One * 9 / 10, fixed.One / 2
	c.Velocity = c.Velocity.Sub(slip.Limit(motion.PerTick(scraping)))
	c.Spin = c.Spin.Add(fixed.Vec3{X: -c.ahead.Y, Z: -c.right.Y}.Scale(righting))
	if c.up.Y < 0 {
		return ditching
	}
	return slip.Length().Mul(max(flat-c.up.Y, 0))
}
