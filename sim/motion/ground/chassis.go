// Package ground drives tracked and wheeled vehicles.
package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
)

// suspension is how eagerly a hull takes up the slope under it, and sinks when
// the ground is dug away.
const suspension fixed.PerSecond = 14 * fixed.One

// Chassis is a ground vehicle's own state.
type Chassis struct{}

// Place implements [motion.Mover].
func (*Chassis) Place(m motion.Machine, _ fixed.Metres) bool {
	m.Position, _ = m.Nearest(m.Position, m.Open) // with no dry land at all, it floats
	yaw := m.Attitude.Yaw()
	ahead, right := motion.Compass(yaw)
	height, pitch, roll := footing(m, m.SupportAt(m.Position), ahead, right)
	m.Position.Y, m.Attitude = height, fixed.Euler(yaw, pitch, roll)
	return true
}

// Route implements [motion.Mover].
func (*Chassis) Route(m motion.Machine, wanted fixed.Angle) fixed.Angle {
	return m.RouteOverland(wanted)
}

// Steer implements [motion.Mover].
func (*Chassis) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	const gain = 3 // the deflection for each radian off course
	offCourse := fixed.WrapAngle(heading - m.Attitude.Yaw())
	_, cos := fixed.SinCos(offCourse)
	in.Forward, in.Right = pilot.AxisOf(throttle.Mul(max(cos, 0))), pilot.AxisOf(offCourse*gain)
	return in
}

// Move moves a tank along its hull. A wreck has no input, so it rolls to a
// halt and goes on settling.
func (*Chassis) Move(m motion.Machine) motion.Outcome {
	vehicle, yaw := m.Vehicle, m.Attitude.Yaw()
	spec, from := vehicle.Ground, m.Position
	m.GatherWalls(fixed.One)
	under := m.SupportAt(from)
	lastAhead, _ := motion.Compass(yaw)
	speed := m.Velocity.Dot(lastAhead)
	speed += motion.Slew(wishedGroundSpeed(m, vehicle).Mul(pace(m, under))-speed, spec.Acceleration)
	yaw = fixed.WrapAngle(yaw + motion.PerTick(m.Input.Right.Share().Mul(spec.TurnRate.Radians())))
	ahead, right := motion.Compass(yaw)

	if speed != 0 {
		step := motion.Travel(ahead.Scale(speed))
		if under = roll(m, under, step); m.Position != from.Add(step) {
			// The tracks slip, so it scrapes along a wall and does not grind to a halt.
			most := vehicle.TopSpeed.Mul(min(m.Position.Sub(from).Length().Div(max(step.Length(), 1)), fixed.One))
			speed = speed.Clamp(-most, most)
		}
		m.Tread(from, m.Position)
	}

	height, pitch, roll := footing(m, under, ahead, right)
	freeFall := motion.PerTick(min(m.Velocity.Y, 0) - motion.PerTick(ballistics.Gravity))
	height = max(height, motion.Ease(from.Y, height, suspension), from.Y+freeFall)
	m.Velocity = ahead.Scale(speed).Add(motion.Up((height - from.Y) * catalogue.TicksPerSecond))
	m.Position.Y = height
	m.Attitude = fixed.Euler(yaw, motion.Ease(m.Attitude.Pitch(), pitch, suspension), motion.Ease(m.Attitude.Roll(), roll, suspension))
	return motion.Outcome{}
}

// roll moves a tank by a level step, as far as walls and deep water let it, and
// returns what then bears it. One that is afloat may go anywhere.
func roll(m motion.Machine, under motion.Support, step fixed.Vec3) motion.Support {
	vehicle, tracks := m.Vehicle, m.Position
	if tracks.Y < under.Height+motion.Ledge {
		// A bow that has ridden up on a parapet does not lift the rest over it.
		tracks.Y = under.Height
	}
	to := m.Position.Add(m.Slide(motion.BumperAt(tracks, vehicle), step))
	next := m.SupportAt(to)
	if ford := vehicle.Ford; next.Depth > ford && under.Depth <= ford {
		return under
	}
	m.Position = to
	return next
}

// wishedGroundSpeed returns the horizontal speed that the throttle asks for and
// the slope allows.
func wishedGroundSpeed(m motion.Machine, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	spec := vehicle.Ground
	speed, uphill := vehicle.TopSpeed, m.Attitude.Pitch()
	if m.Input.Forward < 0 {
		speed, uphill = spec.ReverseSpeed, -m.Attitude.Pitch()
	}
	strain := uphill.Div(spec.CrawlSlope.Radians()).Clamp(0, fixed.One)
	return speed.Mul(m.Input.Forward.Share()).Mul(fixed.Lerp(fixed.One, spec.CrawlShare, strain))
}

// pace returns the share of its speed that a tank makes on what bears it. A deck
// is road; what is built with no wall near is rubble, and counts as rock.
func pace(m motion.Machine, under motion.Support) fixed.Num {
	p := &m.Vehicle.Ground.Pace
	switch {
	case under.Built && len(m.Solids) > 0:
		return p.Road
	case under.Built:
		return p.Rock
	}
	return [...]fixed.Num{
		world.Grass: p.Grass, world.Sand: p.Sand, world.Rock: p.Rock, world.Road: p.Road, world.Snow: p.Snow, world.Water: p.Water,
	}[m.Land.Surface(m.Position.X, m.Position.Z)]
}

// footing returns the pose of a hull that rests on what is under the middle of each
// of its four sides.
func footing(m motion.Machine, under motion.Support, ahead, right fixed.Vec3) (height fixed.Metres, pitch, roll fixed.Angle) {
	vehicle := m.Vehicle
	side := func(offset fixed.Vec3) fixed.Metres {
		s := m.SupportAt(m.Position.Add(offset))
		if (s.Built || under.Built) && (s.Height-under.Height).Abs() > motion.Ledge {
			return under.Height
		}
		return s.Height
	}
	hull := vehicle.HitBoxes[0].Max
	bow, stern := side(ahead.Scale(hull.Z)), side(ahead.Scale(-hull.Z))
	port, starboard := side(right.Scale(-hull.X)), side(right.Scale(hull.X))
	height = (bow+stern+port+starboard)/4 + vehicle.Stance
	return height, fixed.Atan2(bow-stern, 2*hull.Z), fixed.Atan2(port-starboard, 2*hull.X)
}
