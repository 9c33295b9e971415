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
	// Ahead is the height of the land at each probe along its course. Land off
	// the tile cache is dear, so one probe is refreshed in each tick.
	Ahead [probeCount]fixed.Metres
}

// probeTime returns how far ahead a probe lies. The spacing widens with distance.
func probeTime(frame *catalogue.Airframe, probe int) fixed.Seconds {
	n := fixed.Num(probe + 1)
	return frame.LookAhead * n * (n + 3) / (probeCount * (probeCount + 3))
}

func (g *Game) probe(u *Unit, frame *catalogue.Airframe, probe int) {
	u.Flight.Ahead[probe] = g.groundUnder(u.Position.Add(u.Velocity.Scale(probeTime(frame, probe))))
}

// climbToClear returns the lowest vertical speed that keeps u's underside at a
// height above the ground below it and at every probe.
func climbToClear(u *Unit, vehicle *catalogue.Vehicle, frame *catalogue.Airframe, height fixed.Metres) fixed.MetresPerSecond {
	climb := (height - u.Flight.Height).Div(frame.Flare)
	for probe, ground := range u.Flight.Ahead {
		shortfall := ground + height + vehicle.Stance - u.Position.Y
		// A rise may be spread over the time left to reach it; a descent may not.
		within := frame.Flare
		if shortfall > 0 {
			within = max(within, probeTime(frame, probe))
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

// advance moves an aircraft by its velocity, but not into the ground. It returns
// the speed at which the two met.
func (g *Game) advance(u *Unit, vehicle *catalogue.Vehicle) (impact fixed.MetresPerSecond) {
	before := u.Flight.Height
	u.Position = u.Position.Add(travel(u.Velocity))
	u.Flight.Height = u.Position.Y - vehicle.Stance - g.groundUnder(u.Position)
	if u.Flight.Height < 0 {
		impact = (before - u.Flight.Height) * TicksPerSecond
		u.Position.Y -= u.Flight.Height
		u.Flight.Height = 0
		u.Velocity.Y = max(u.Velocity.Y, 0)
	}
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
