package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
)

// probeCount is how many points of the ground ahead an aircraft watches.
const probeCount = 8

// Flight is an aircraft's memory of the ground.
type Flight struct {
	// Height is that of its underside above the ground, and Held the height that
	// a helicopter keeps.
	Height, Held fixed.Metres
	// Ahead watches the land along its course, nearest first. Land off the tile
	// cache is dear, so one probe is refreshed in each tick.
	Ahead [probeCount]Probe
}

// Probe watches one stretch of an aircraft's course by sampling its far end. It
// keeps a crest until the next nearer probe has reached it, so none slips between.
type Probe struct {
	Ground fixed.Metres
	Until  Tick
}

// probeStart returns how far ahead a probe's stretch begins, which is where the
// one before it ends. The stretches lengthen with distance.
func probeStart(frame *catalogue.Airframe, index int) fixed.Seconds {
	n := fixed.Num(index)
	return frame.LookAhead * n * (n + 3) / (probeCount * (probeCount + 3))
}

func (g *Game) probe(u *Unit, frame *catalogue.Airframe, index int) {
	probe, start, end := &u.Flight.Ahead[index], probeStart(frame, index), probeStart(frame, index+1)
	ground := g.groundUnder(u.Position.Add(u.Velocity.Scale(end)))
	if ground > probe.Ground {
		*probe = Probe{ground, g.State.Tick + Tick(((end - start) * TicksPerSecond).Round())}
	} else if g.State.Tick >= probe.Until {
		probe.Ground = ground
	}
}

// climbToClear returns the lowest vertical speed that keeps u's underside at a
// height above the ground below it and at every probe.
func climbToClear(u *Unit, vehicle *catalogue.Vehicle, frame *catalogue.Airframe, height fixed.Metres) fixed.MetresPerSecond {
	climb := (height - u.Flight.Height).Div(frame.Flare)
	for index, probe := range u.Flight.Ahead {
		shortfall := probe.Ground + height + vehicle.Stance - u.Position.Y
		// A rise may be spread over the time left to reach it; a descent may not.
		within := frame.Flare
		if shortfall > 0 {
			within = max(probeStart(frame, index), frame.Reflex)
		}
		if shortfall > climb.Mul(within) {
			climb = shortfall.Div(within)
		}
	}
	return climb
}

// turnRate returns the rate, in radians a second, at which the nose closes a gap.
func turnRate(gap fixed.Angle, frame *catalogue.Airframe) fixed.Num {
	limit := frame.TurnRate.Radians()
	return fixed.WrapAngle(gap).Mul(frame.TurnResponse).Clamp(-limit, limit)
}

// fly moves an aircraft by its velocity, and damages it if it meets the ground
// too hard.
func (g *Game) fly(u *Unit, vehicle *catalogue.Vehicle, frame *catalogue.Airframe) {
	impact := g.advance(u, vehicle)
	if excess := impact - frame.SafeImpact; excess > 0 {
		g.hurt(u, int32((excess * fixed.Num(frame.CrashDamage)).Floor()), nil)
	}
	g.probe(u, frame, int(u.turn(g.State.Tick, probeCount)))
}

// advance moves an aircraft by its velocity, but not into the ground: a slope
// lifts it and a wall stops it. It returns the speed at which the two met.
func (g *Game) advance(u *Unit, vehicle *catalogue.Vehicle) (impact fixed.MetresPerSecond) {
	const wallGrade = 3
	before, step := u.Flight.Height, travel(u.Velocity)
	u.Position = u.Position.Add(step)
	floor := g.groundUnder(u.Position) + vehicle.Stance
	if depth := floor - u.Position.Y; depth > 0 {
		impact = min((before+depth)*TicksPerSecond, u.Velocity.Length())
		if depth > wallGrade*step.Length() {
			u.Position, u.Velocity = u.Position.Sub(step), fixed.Vec3{}
			floor = g.groundUnder(u.Position) + vehicle.Stance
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
)

// fall moves the wreck of an aircraft.
func (g *Game) fall(u *Unit, vehicle *catalogue.Vehicle) {
	drag := wreckDrag
	if u.Flight.Height > 0 {
		u.Yaw = fixed.WrapAngle(u.Yaw + perTick(wreckSpin))
	} else {
		drag = wreckFriction
		u.Pitch = ease(u.Pitch, 0, wreckFriction)
	}
	u.Velocity = u.Velocity.Sub(travel(u.Velocity.Scale(drag)))
	u.Velocity.Y -= perTick(ballistics.Gravity)
	g.advance(u, vehicle)
}
