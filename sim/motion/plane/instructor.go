package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/motion"
)

// course is where the autopilot has decided to go.
type course struct {
	yaw, pitch fixed.Angle
	// floor is the least pitch that clears the ground. Keeping above it comes before turning.
	floor fixed.Angle
	speed fixed.MetresPerSecond
	// roll, if any, is the aileron to hold instead of banking for the turn.
	roll fixed.Num
}

// horizon is the frame of a plane's path: level to its right, and square to both above it.
type horizon struct {
	yaw, pitch fixed.Angle
	side, top  fixed.Vec3
}

func horizonOf(path fixed.Vec3) horizon {
	h := horizon{yaw: path.Yaw(), pitch: path.Pitch()}
	_, h.side = motion.Compass(h.yaw)
	h.top = h.side.Cross(path)
	return h
}

const (
	// The autopilot asks for no more than these shares of the stall angle, pulling, pushing and slipping.
	mostPull, mostPush, mostSlip = fixed.One * 17 / 20, fixed.One * 3 / 5, fixed.One * 2 / 5
	// laziest is the least eagerness with which the path follows the course, however slow the plane.
	laziest fixed.PerSecond = fixed.One * 8 / 5
	// levelling is the pull, as an angle of attack, that always counts towards keeping the wings level. Much smaller
	// corrections are therefore made with the rudder, and larger ones by banking.
	levelling fixed.Angle = fixed.One / 12
)

// follow returns the stick and rudder that bring the path on to a course. It works out the acceleration that is
// wanted, banks to put the lift there, and inverts the plane's own dynamics to hold the angles that give it.
func (c *craft) follow(way *course) Controls {
	h := horizonOf(c.path)
	pull := c.mostAttack()
	across, above := c.demand(way, &h, pull)
	want := h.side.Scale(across).Add(h.top.Scale(above))

	critical := c.spec.StallAngle.Radians()
	attack := want.Dot(c.up).Clamp(-critical.Mul(mostPush), pull)
	slip := -want.Dot(c.right).Clamp(-critical.Mul(mostSlip), critical.Mul(mostSlip))
	// The nose turns with the path, and closes on those angles as fast as it can without overshooting.
	eagerness := c.spec.Response / 2
	bending := c.flow.Cross(c.force.Add(c.down().Scale(ballistics.Gravity))).Scale(fixed.One.Div(c.speed))
	pitchRate := bending.X + eagerness.Mul(attack-c.attack)
	yawRate := bending.Y + eagerness.Mul(slip-c.flow.X)

	controls := Controls{
		Elevator: c.deflection(pitchRate, weathervane.Mul(c.attack), c.spec.PitchRate.Radians()),
		Rudder:   -c.deflection(yawRate, weathervane.Mul(c.flow.X), c.spec.YawRate.Radians()),
		Aileron:  way.roll,
	}
	if way.roll == 0 {
		controls.Aileron = c.deflection(eagerness.Mul(c.bankError(&h, across, above))*4/5, 0, c.spec.RollRate.Radians())
	}
	return controls
}

// mostAttack returns the greatest angle of attack that is both clear of the stall and within the elevator's power.
func (w *wing) mostAttack() fixed.Angle {
	held := w.authority.Mul(w.spec.PitchRate.Radians()).Div(w.slope.Div(w.speed) + w.authority.Mul(weathervane))
	return min(held, w.spec.StallAngle.Radians().Mul(mostPull))
}

// demand returns the acceleration that is wanted across the path and above it, as the angles of attack that would
// give it. At speed those are the path's own errors, so the nose points at the aim before the path has come round.
func (c *craft) demand(way *course, h *horizon, pull fixed.Angle) (across, above fixed.Angle) {
	const widest = fixed.Pi / 3
	turn := fixed.WrapAngle(way.yaw - h.yaw)
	if c.path.Y < fixed.Half {
		turn = turn.Clamp(-widest, widest) // what is behind is reached by a turn, and not by half a loop downward
	}
	goal := fixed.Direction(h.yaw+turn, way.pitch)
	// Any more eager, and the plane could not ease its pull or roll out in time.
	natural, keenest := c.slope.Div(c.speed), min(c.spec.Response/5, c.spec.RollRate.Radians()*4/5)
	gain := min(max(natural, laziest), keenest).Div(natural)
	bend := fixed.Vec3{X: goal.Dot(h.side), Y: goal.Dot(h.top)}
	if goal.Dot(c.path) < 0 {
		bend = bend.Unit()
	}
	bend = bend.Scale(gain).Limit(pull)
	if keep := pull / 2; c.path.Y.Abs() < fixed.Half && bend.Y.Abs() < keep {
		bend.Y = gain.Mul(way.pitch-h.pitch).Clamp(-keep, keep) // however hard the turn, it holds its pitch
	}

	weight := ballistics.Gravity.Mul(h.top.Y).Div(c.slope)
	above = min(max(bend.Y, gain.Mul(way.floor-h.pitch))+weight, pull)
	spare := max((pull - above).Mul(pull+above), pull.Mul(pull)/16).Sqrt()
	if h.pitch < 0 {
		spare = spare.Mul((fixed.One - 8*(way.floor-h.pitch)).Clamp(0, fixed.One)) // too low, it rolls level first
	}
	return bend.X.Clamp(-spare, spare), above
}

// bankError returns how far to roll right to put the lift where it is wanted. To go down the plane pushes, unless
// it is climbing so steeply, or is already so far over, that it is better off on its back.
func (c *craft) bankError(h *horizon, across, above fixed.Angle) fixed.Angle {
	const steep, shallowDive = fixed.One * 9 / 10, -fixed.One / 5 // sines of the path's pitch
	over := c.up.Dot(h.top) < -fixed.Half && c.path.Y > shallowDive && above < -levelling
	if above < 0 && c.path.Y < steep && !over {
		above = 2 * max(-above-across.Abs(), 0)
	}
	// The bias fades in a hard turn, which needs all of its bank.
	bias := levelling.Mul(h.top.Y)
	above += bias.Mul(bias).Div(bias + across.Abs() + fixed.One/1024)
	lift := h.side.Scale(across).Add(h.top.Scale(above))
	if sideways, upward := lift.Dot(c.right), lift.Dot(c.up); sideways.Abs()+upward.Abs() > levelling/8 {
		return fixed.Atan2(sideways, upward)
	}
	return 0
}

// deflection returns the share of a control that gives a rate of turn against the tail's own.
func (w *wing) deflection(rate, tail, full fixed.Num) fixed.Num {
	return (rate.Div(w.authority) + tail).Div(full).Clamp(-fixed.One, fixed.One)
}

// powerFor returns the throttle, or the airbrake, that closes on a speed.
func (c *craft) powerFor(speed fixed.MetresPerSecond) fixed.Num {
	const eagerness fixed.PerSecond = 3 * fixed.One / 2
	need := c.drag + gearDrag.Mul(c.Gear).Mul(c.speed) + ballistics.Gravity.Mul(c.path.Y) + eagerness.Mul(speed-c.speed)
	if need < 0 {
		return max(need.Div(c.spec.Airbrake.Mul(c.speed)), -fixed.One)
	}
	return min(need.Div(c.spec.Thrust), fixed.One)
}
