package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
)

// Flight is an aircraft's memory of the ground.
type Flight struct {
	// Height is that of its underside above the ground, or a roof or the water, and
	// Held the height that a helicopter keeps.
	Height, Held fixed.Metres
	// Heave is how far the waves have lifted it, which is part of its position and not of its Height.
	Heave fixed.Metres
	// Ahead watches the land along its course, nearest first. Land off the tile
	// cache is dear, so one probe is refreshed in each tick.
	Ahead [probeCount]Probe
	// Down says that it has had its one crash.
	Down bool
}

// turnRate returns the rate, in radians a second, at which the nose closes a gap.
func turnRate(gap fixed.Angle, frame *catalogue.Airframe) fixed.Num {
	limit := frame.TurnRate.Radians()
	return fixed.WrapAngle(gap).Mul(frame.TurnResponse).Clamp(-limit, limit)
}

// fly moves an aircraft by its velocity. If it meets something too hard, both are
// damaged.
func (g *Game) fly(u *Unit, frame *catalogue.Airframe, look *lookout) {
	if excess := g.advance(u) - frame.SafeImpact; excess > 0 {
		damage := g.hurt(u, int32((excess * fixed.Num(frame.CrashDamage)).Floor()), cause{})
		u.Flight.Down = !u.Alive()
		g.bursts = append(g.bursts, burst{
			Blast: catalogue.Blast{BlastDamage: catalogue.Count(damage), BlastRadius: g.Vehicle(u).Radius},
			at:    u.Position, by: cause{shooter: u.ID, team: u.Team},
		})
	}
	g.probe(u, frame, look, int(u.turn(g.State.Tick, probeCount)))
}

// advance moves an aircraft by its velocity, but not into anything, and returns the
// speed at which it met something. Near a structure it moves by less than its
// bumper's step at a time, so nothing is thin enough to pass through.
func (g *Game) advance(u *Unit) (impact fixed.MetresPerSecond) {
	distance, pieces := perTick(u.Velocity.Length()), fixed.Num(1)
	if g.gatherWalls(u, distance); len(g.solids) > 0 {
		pieces += distance / g.Vehicle(u).Bumper.Step
	}
	for range pieces {
		from, rate := u.Position, pieces*TicksPerSecond
		impact = max(impact, g.glance(u, rate), g.settle(u, from, rate))
	}
	return impact
}

// glance moves an aircraft for one of so many parts of a second, sliding along the
// gathered walls. It returns the speed that they took from it.
func (g *Game) glance(u *Unit, rate fixed.Num) (impact fixed.MetresPerSecond) {
	step := fixed.Vec3{X: u.Velocity.X / rate, Y: u.Velocity.Y / rate, Z: u.Velocity.Z / rate}
	b := bumperAt(u.Position, g.Vehicle(u))
	b.flies, b.roomBelow = true, u.Flight.Height
	slid := g.slide(b, step)
	u.Position = u.Position.Add(slid)
	if slid == step {
		return 0
	}
	normal := slid.Sub(step).Unit()
	impact = max(-u.Velocity.Dot(normal), 0)
	u.Velocity = u.Velocity.Add(normal.Scale(impact))
	return impact
}

// settle takes an aircraft that has just moved out of what is under it: a slope
// lifts it and a cliff sends it back. It returns the speed at which the two met.
func (g *Game) settle(u *Unit, from fixed.Vec3, rate fixed.Num) (impact fixed.MetresPerSecond) {
	const cliffGrade = 3
	vehicle := g.Vehicle(u)
	floorUnder := func(at fixed.Vec3) fixed.Metres {
		return g.Land.Footing(at.Add(up(vehicle.Bumper.Step-vehicle.Stance))) + vehicle.Stance
	}
	floor := floorUnder(u.Position)
	if depth := floor - u.Position.Y; depth > 0 {
		impact = min((u.Flight.Height+depth)*rate, u.Velocity.Length())
		if depth > max(cliffGrade*u.Position.Sub(from).Length(), vehicle.Bumper.Step) {
			u.Position, u.Velocity, floor = from, fixed.Vec3{}, floorUnder(from)
		}
		u.Position.Y, u.Velocity.Y = max(u.Position.Y, floor), max(u.Velocity.Y, 0)
	}
	u.Flight.Height = u.Position.Y - floor
	return impact
}

const (
	// A falling wreck spins at wreckSpin radians a second and is slowed by
	// wreckDrag; on the ground it is stopped by wreckFriction.
	wreckSpin                     = 2 * fixed.One
	wreckDrag     fixed.PerSecond = fixed.One / 10
	wreckFriction fixed.PerSecond = 6 * fixed.One
	// crashSpeed is the least at which a wreck blows up where it comes down.
	crashSpeed fixed.MetresPerSecond = 12 * fixed.One
)

// fall moves the wreck of an aircraft.
func (g *Game) fall(u *Unit) {
	drag := wreckDrag
	if u.Flight.Height > 0 {
		u.Yaw = fixed.WrapAngle(u.Yaw + perTick(wreckSpin))
	} else {
		drag = wreckFriction
		u.Pitch = ease(u.Pitch, 0, wreckFriction)
	}
	u.Velocity = u.Velocity.Sub(travel(u.Velocity.Scale(drag)))
	u.Velocity.Y -= perTick(ballistics.Gravity)
	if g.advance(u) > crashSpeed && !u.Flight.Down {
		u.Flight.Down = true
		g.blowUp(u, Crashed, cause{})
	}
}
