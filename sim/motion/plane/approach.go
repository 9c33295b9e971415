package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

const (
	// glideRun is how far the glide path runs for each metre that it falls.
	glideRun = 9
	// circuitHeight is over the deck, and clears the ship's mast.
	circuitHeight fixed.Metres = 70 * fixed.One
	// groove is the last of the approach, which is flown at the slow speed.
	groove fixed.Metres = 200 * fixed.One
)

// landingDeck returns the deck that the autopilot is landing on, if any. A landing begins when the pilot points at
// a deck with the throttle back, and lasts for as long as it stays back.
func (c *craft) landingDeck() *motion.Deck {
	const reach, shipSize, leeway = 4000 * fixed.One, 150 * fixed.One, 6
	begun := c.Phase == Circuit || c.Phase == Final
	if c.slowing() && !c.Has(motion.EngineOut) {
		for i := range c.Decks {
			deck := &c.Decks[i]
			if deck.Layout.Wires == nil || deck.Side != c.Side || deck.Has(motion.Wrecked) {
				continue
			}
			if begun && deck.Serial == c.Carrier.Ship {
				return deck
			}
			aim, offset := c.Input.Direction(), deck.Position.Sub(c.Position)
			if along := offset.Dot(aim); !begun && along > 0 && along < reach && offset.Sub(aim.Scale(along)).Length() < shipSize+along/leeway {
				c.Phase, c.Carrier.Ship = Circuit, deck.Serial
				return deck
			}
		}
	}
	c.Phase = Flying
	return nil
}

// fix is where a plane is from the place at which it means to touch a deck. Its axes are level.
type fix struct {
	heading               fixed.Angle
	astern, across, above fixed.Metres
	// lined is the cosine of the angle between the plane's path and the landing line.
	lined fixed.Num
	// drift is the place's own velocity over the sea.
	drift fixed.Vec3
}

func (c *craft) fixOn(deck *motion.Deck) fix {
	wires := deck.Layout.Wires
	touch := wires.Start.Add(wires.Along.Scale(wires.Length / 2)).Add(motion.Up(c.Vehicle.Stance + c.spec.Gear.Leg))
	f := fix{heading: deck.Attitude.Yaw() + wires.Heading.Radians(), drift: deck.VelocityAt(touch).Flat()}
	ahead, right := motion.Compass(f.heading)
	offset := c.Position.Sub(deck.ToWorld(touch))
	f.astern, f.across, f.above, f.lined = -offset.Dot(ahead), offset.Dot(right), offset.Y, c.path.Dot(ahead)
	// From far off, chasing the stern up and down would only build up a wobble.
	f.above = fixed.Lerp(f.above, c.Position.Y-deck.Position.Y-touch.Y, (2*f.astern).Div(groove).Clamp(0, fixed.One))
	return f
}

// approach returns the course to a deck's wires from anywhere: down the glide path if the plane can make it, and
// otherwise downwind to where it can.
func (c *craft) approach(deck *motion.Deck) course {
	f := c.fixOn(deck)
	// The tightest turn has much the same radius at any speed.
	radius := c.spec.StallSpeed.Mul(c.spec.StallSpeed).Div(ballistics.Gravity) * 4 / 3
	gate := groove + 3*radius/2 + 2*max(f.above-circuitHeight, 0)
	switch {
	case c.Phase == Circuit && (f.astern > gate || c.inTheGroove(&f)):
		c.Phase = Final
	case c.Phase == Final && f.missed(deck.Layout.Wires.Length, deck.Layout.Wires.Width):
		c.Phase = Circuit
	}
	abeam, inward := 2*radius, -fixed.HalfPi
	if f.across < 0 {
		abeam, inward = -abeam, -inward
	}
	if c.Phase == Final {
		way := c.glide(&f)
		if f.lined < -fixed.Half && f.across.Abs() > radius/2 {
			way.yaw = f.heading + inward*5/4 // the shorter turn might be away from the line
		}
		return way
	}
	return course{
		yaw:   f.heading + fixed.Atan2(abeam-f.across, -radius),
		pitch: c.pitchFor(((circuitHeight - f.above) / 2).Clamp(-c.speed/2, c.speed/4)),
		speed: (c.spec.CruiseSpeed + c.spec.SlowSpeed) / 2,
	}
}

// inTheGroove reports whether a plane is near enough to the glide path, and slow enough, to go straight in.
func (c *craft) inTheGroove(f *fix) bool {
	return f.lined > fixed.One*9/10 && f.astern > groove/2 && f.across.Abs() < f.astern/4 &&
		f.above > 0 && f.above < f.astern/4 && c.speed < c.spec.SlowSpeed+f.astern/4
}

// missed reports whether an approach can no longer end in wires of some size.
func (f *fix) missed(length, width fixed.Metres) bool {
	return f.astern < -length/2 || f.astern < groove &&
		(f.across.Abs() > width/3+max(f.astern, 0)/2 || f.above > (f.astern+length/2)/3 || f.astern > length/2 && f.above < 0)
}

// glide returns the course down the glide path, which moves with the deck.
func (c *craft) glide(f *fix) course {
	const nearestLead, slowingRun = 90 * fixed.One, 5 // the second is the metres that it takes to lose 1 m/s
	line, _ := motion.Compass(f.heading - fixed.Atan2(f.across, max(f.astern*2/5, nearestLead)))
	closing := c.speed - f.drift.Dot(line)
	climb := -closing.Mul(max(f.lined, 0))/glideRun + (f.astern/glideRun - f.above)
	if f.astern > groove {
		climb = min(climb, max(circuitHeight-f.above, 0)/2)
	}
	return course{
		yaw: line.Scale(closing).Add(f.drift).Yaw(), pitch: c.pitchFor(climb.Clamp(-c.speed/2, c.speed/4)),
		speed: min(c.spec.SlowSpeed+f.drift.Length()/2+max(f.astern-groove, 0)/slowingRun, c.spec.CruiseSpeed),
	}
}

// slowing reports whether the pilot has the throttle back and is not fighting.
func (c *craft) slowing() bool {
	const busy = pilot.FirePrimary | pilot.FireSecondary | pilot.FireSpecial | pilot.Boost
	return c.Input.Forward < -pilot.FullAxis/2 && !c.Input.Holds(busy)
}
