package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

const (
	// runOut is how far a wire lets a plane run that comes in at its slow speed.
	runOut fixed.Metres = 50 * fixed.One
	// A plane is towed at up to towSpeed, which it gains and loses at towPull.
	towSpeed fixed.MetresPerSecond  = 30 * fixed.One
	towPull  fixed.MetresPerSecond2 = 22 * fixed.One
	// settling is how eagerly a plane that a ship holds comes level and straight.
	settling fixed.PerSecond = 5 * fixed.One
)

// Carrier is a plane's place on the ship that holds it, in the ship's own space.
type Carrier struct {
	// Ship is the serial of that ship, or of the one that the plane is landing on.
	Ship             uint32
	At               fixed.Vec3
	Yaw, Pitch, Roll fixed.Angle
	// Speed is over the deck.
	Speed fixed.MetresPerSecond
	// Wire is how far along the wires it was caught.
	Wire fixed.Metres
}

// holder returns the deck that holds the plane, if any. A ship that is wrecked or gone lets it go.
func (c *craft) holder() *motion.Deck {
	if c.Phase < Arrested {
		return nil
	}
	for i := range c.Decks {
		if deck := &c.Decks[i]; deck.Serial == c.Carrier.Ship && !deck.Has(motion.Wrecked) {
			return deck
		}
	}
	c.Phase = Rolling
	return nil
}

// parkAboard puts a new plane on the catapult of a deck at its place on the map, if there is one.
func (c *craft) parkAboard() bool {
	const overhead fixed.Metres = 50 * fixed.One
	for i := range c.Decks {
		deck := &c.Decks[i]
		over := fixed.Vec3{X: c.Position.X, Y: deck.Position.Y + overhead, Z: c.Position.Z}
		if catapult := deck.Layout.Catapult; catapult != nil && deck.Layout.Covers(deck.ToBody(over)) {
			c.Phase, c.Carrier = Ready, Carrier{Ship: deck.Serial, At: catapult.Start.Add(motion.Up(c.standingHeight())), Yaw: catapult.Heading.Radians()}
			c.seat(deck)
			return true
		}
	}
	return false
}

// standingHeight returns that of the origin of a plane at rest on its wheels.
func (c *craft) standingHeight() fixed.Metres {
	return c.Vehicle.Stance + c.spec.Gear.Leg - c.spec.Gear.Sag
}

// catch has a ship take hold of a plane that is rolling on its deck: by the hook if it is running through the
// wires, and to be towed if it has stopped.
func (c *craft) catch(deck *motion.Deck, aboard fixed.Vec3) {
	const straight = fixed.One * 3 / 4 // the cosine of the widest angle at which a hook catches
	layout := deck.Layout
	if layout.Catapult == nil || deck.Has(motion.Wrecked) {
		return
	}
	run := deck.Attitude.Inverse().Rotate(c.overGround(deck, aboard)).Flat()
	var wire fixed.Metres
	switch speed, wires := run.Length(), layout.Wires; {
	case speed < crawlingPace && !c.wantsToGo():
		c.Phase = Towed
	case wires != nil && c.Gear == fixed.One && wires.Holds(aboard) && run.Dot(wires.Along) > speed.Mul(straight) && speed < 2*c.spec.SlowSpeed:
		c.Phase = Arrested
		wire, _ = wires.Locate(aboard)
	default:
		return
	}
	turn := deck.Attitude.Inverse().Mul(c.Attitude)
	c.Carrier = Carrier{Ship: deck.Serial, At: aboard, Yaw: turn.Yaw(), Pitch: turn.Pitch(), Roll: turn.Roll(), Speed: run.Length(), Wire: wire}
}

// ride moves a plane that a ship holds.
func (c *craft) ride(deck *motion.Deck) motion.Outcome {
	held, controls := &c.Carrier, Controls{}
	way, pitch := fixed.Direction(held.Yaw, 0), fixed.Angle(0)
	switch c.Phase {
	case Arrested:
		pitch = c.arrest(deck)
	case Towed:
		way = c.tow(deck)
	case Ready:
		if c.wantsToGo() {
			controls.Power = afterburner
		}
		if c.Afterburner() > fixed.One*4/5 {
			c.Phase = Launching
		}
	default:
		controls = Controls{Elevator: fixed.Half, Power: afterburner}
		c.shoot(deck)
	}
	held.At = held.At.Add(way.Scale(motion.PerTick(held.Speed)))
	held.At.Y = motion.Ease(held.At.Y, deck.Layout.Slab.Max.Y+c.standingHeight(), 3*settling)
	held.Pitch, held.Roll = motion.Ease(held.Pitch, pitch, 2*settling), motion.Ease(held.Roll, 0, 2*settling)
	c.GearDown, c.Lever, c.Stall, c.Clearance = true, pilot.AxisOf(controls.Power), 0, 0
	c.work(&controls)
	c.seat(deck)
	c.Velocity = c.Velocity.Add(deck.Attitude.Rotate(way.Scale(held.Speed)))
	return motion.Outcome{Serviced: deck.Side == c.Side && (c.Phase == Towed || c.Phase == Ready)}
}

// seat puts the body where the ship holds it, moving with the deck.
func (c *craft) seat(deck *motion.Deck) {
	held, gear := &c.Carrier, &c.spec.Gear
	c.Position, c.Velocity, c.Spin = deck.ToWorld(held.At), deck.VelocityAt(held.At), fixed.Vec3{}
	c.Attitude = deck.Attitude.Mul(fixed.Euler(held.Yaw, held.Pitch, held.Roll))
	c.Height = max(held.At.Y-c.Vehicle.Stance-deck.Layout.Slab.Max.Y, 0)
	for i := range gear.Wheels {
		c.Pressed[i] = c.sunk(deck, c.ToWorld(gear.Wheels[i].At)).Clamp(0, gear.Leg)
	}
}

// arrest has the wire slow a plane and pull it straight. It returns how far that dips the nose.
func (c *craft) arrest(deck *motion.Deck) fixed.Angle {
	const dip = -fixed.Pi / 60
	held := &c.Carrier
	held.Speed -= motion.Slew(held.Speed, c.spec.SlowSpeed.Mul(c.spec.SlowSpeed).Div(2*runOut))
	if held.Yaw = motion.Ease(held.Yaw, deck.Layout.Wires.Heading.Radians(), settling); held.Speed == 0 {
		c.Phase = Towed
	}
	return dip
}

// tow draws a plane to the start of the catapult and turns it along the stroke. It returns the way that it goes.
func (c *craft) tow(deck *motion.Deck) fixed.Vec3 {
	const there = fixed.One / 16
	held, catapult := &c.Carrier, deck.Layout.Catapult
	left := catapult.Start.Sub(held.At).Flat()
	distance, off := left.Length(), fixed.WrapAngle(catapult.Heading.Radians()-held.Yaw)
	held.Speed = min(held.Speed+motion.PerTick(towPull), towSpeed, (2 * towPull).Mul(distance).Sqrt(), 15*distance)
	held.Yaw += motion.Slew(off, fixed.One)
	if distance < there && off == 0 {
		c.Phase, held.Speed = Ready, 0
	}
	return left.Unit()
}

// shoot gives a plane a tick of the steady push that leaves it, at the end of the stroke, well above its slow speed.
func (c *craft) shoot(deck *motion.Deck) {
	held, catapult := &c.Carrier, deck.Layout.Catapult
	end := c.spec.SlowSpeed * 4 / 3
	held.Speed += motion.PerTick(end.Mul(end).Div(2 * catapult.Length))
	if along, _ := catapult.Locate(held.At); along >= catapult.Length {
		c.Phase = Flying
	}
}
