package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

const (
	// weathervane is how eagerly the tail turns the nose into the airflow.
	weathervane fixed.PerSecond = 3 * fixed.One
	// sideForce is what the fuselage makes of a sideslip, as a share of what the wing makes of the same angle.
	sideForce = fixed.Half
	// stalledLift is the share of its greatest lift that a fully stalled wing keeps.
	stalledLift = fixed.One * 11 / 20
	// noseDrop is the rate, in radians a second, at which a full stall drops the nose of a plane that has stopped.
	// It falls away to nothing at twice the stall speed.
	noseDrop = 3 * fixed.One / 2
	// gearDrag is the share of its speed that the lowered gear takes in a second.
	gearDrag fixed.PerSecond = fixed.One / 40
	// thinAir is the height above its greatest altitude at which an engine gives nothing.
	thinAir fixed.Metres = 1000 * fixed.One

	// Nothing that pushes a plane makes it go or spin faster than these.
	fastest      fixed.MetresPerSecond = 900 * fixed.One
	fastestSpin                        = 12 * fixed.One
	crawlingPace fixed.MetresPerSecond = fixed.One
)

// wing is the airflow over a plane at the start of a tick, and what comes of it. Forces are per unit mass.
type wing struct {
	spec *catalogue.Plane
	// right, up and ahead are the body's axes.
	right, up, ahead fixed.Vec3
	// speed is never below a crawl. path is the way that the plane goes, and flow the same along the body's axes.
	speed      fixed.MetresPerSecond
	path, flow fixed.Vec3
	attack     fixed.Angle
	// slope is the lift from each radian of attack.
	slope fixed.MetresPerSecond2
	// authority is the share of their full effect that the surfaces have.
	authority fixed.Num
	// force is the lift and the side force, along the body's axes, and drag the parasitic and the induced.
	force fixed.Vec3
	drag  fixed.MetresPerSecond2
	// thrustShare is how much of its rated thrust the engine can give.
	thrustShare fixed.Num
}

// feel works out the airflow over a body, and how far that has stalled.
func (w *wing) feel(b *motion.Body, stall *fixed.Num) {
	spec := w.spec
	w.right, w.up, w.ahead = b.Attitude.Axes()
	if w.speed = b.Velocity.Length(); w.speed > fastest {
		b.Velocity, w.speed = b.Velocity.Limit(fastest), fastest
	}
	if w.speed < crawlingPace {
		w.speed, w.path = crawlingPace, w.ahead
	} else {
		w.path = b.Velocity.Scale(fixed.One.Div(w.speed))
	}
	w.flow = w.inward(w.path)
	w.attack = fixed.Atan2(-w.flow.Y, -w.flow.Z)
	w.slope = spec.Lift.Mul(w.speed).Mul(w.speed)

	pace := min(w.speed.Div(spec.SlowSpeed), fixed.One)
	w.authority = pace.Mul(pace)
	w.thrustShare = fixed.Lerp(fixed.One/4, fixed.One, pace)
	if above := b.Position.Y - spec.MaxAltitude; above > 0 {
		w.thrustShare = w.thrustShare.Mul(max(fixed.One-above.Div(thinAir), 0))
	}
	*stall = w.separate(*stall)
	w.liftAndDrag(*stall)
}

// separate returns a tick's change to a stall. The flow leaves the wing at once, and comes back slowly and at a
// smaller angle, which makes a stall a break and not a mush.
func (w *wing) separate(stall fixed.Num) fixed.Num {
	const leaving, returning = 5 * fixed.One, 3 * fixed.One / 2
	if critical := w.spec.StallAngle.Radians(); w.attack.Abs() > critical-stall.Mul(critical)/2 {
		return min(stall+motion.PerTick(leaving), fixed.One)
	}
	return max(stall-motion.PerTick(returning), 0)
}

// liftAndDrag has lift grow with the angle of attack up to the stall, and induced drag with the square of that angle
// (Prandtl). Past the stall the wing becomes a flat plate.
func (w *wing) liftAndDrag(stall fixed.Num) {
	critical := w.spec.StallAngle.Radians()
	attached := w.attack.Clamp(-critical, critical)
	lift, side := w.slope.Mul(attached), -w.slope.Mul(sideForce).Mul(w.flow.X.Clamp(-critical, critical))
	induced := (lift.Mul(attached) - side.Mul(w.flow.X)).Mul(w.spec.InducedDrag).Div(critical)
	if stall > 0 {
		induced += stall.Mul(lift.Abs()).Mul(w.flow.Y).Mul(w.flow.Y)
		lift = fixed.Lerp(lift, lift.Mul(stalledLift).Mul(-w.flow.Z), stall)
	}
	// Both act across the flow.
	w.force = fixed.Vec3{X: side, Y: -lift.Mul(w.flow.Z), Z: lift.Mul(w.flow.Y)}.Sub(w.flow.Scale(side.Mul(w.flow.X)))
	w.drag = w.spec.ParasiticDrag(w.speed) + induced
}

// inward returns a direction along the body's axes.
func (w *wing) inward(v fixed.Vec3) fixed.Vec3 {
	return fixed.Vec3{X: v.Dot(w.right), Y: v.Dot(w.up), Z: -v.Dot(w.ahead)}
}

// outward is the reverse of inward.
func (w *wing) outward(v fixed.Vec3) fixed.Vec3 {
	return w.right.Scale(v.X).Add(w.up.Scale(v.Y)).Sub(w.ahead.Scale(v.Z))
}

// down returns the way that things fall, along the body's axes.
func (w *wing) down() fixed.Vec3 { return fixed.Vec3{X: -w.right.Y, Y: -w.up.Y, Z: w.ahead.Y} }

// thrust returns what the engine gives at a power.
func (w *wing) thrust(power fixed.Num) fixed.MetresPerSecond2 {
	if power > fixed.One {
		return fixed.Lerp(w.spec.Thrust, w.spec.BoostThrust, power-fixed.One).Mul(w.thrustShare)
	}
	return w.spec.Thrust.Mul(max(power, 0)).Mul(w.thrustShare)
}

// accelerate gives the body a tick of the air's and the engine's forces and of gravity, and turns it.
func (c *craft) accelerate(controls *Controls) {
	brakes := (c.spec.Airbrake.Mul(c.Braking()) + gearDrag.Mul(c.Gear)).Mul(c.authority)
	slowing := min(motion.PerTick(c.drag.Div(c.speed)+brakes), fixed.Half)
	force := c.force
	force.Z -= c.thrust(c.Power)
	push := c.outward(force).Sub(motion.Up(ballistics.Gravity))
	c.Velocity = c.Velocity.Sub(c.Velocity.Scale(slowing)).Add(motion.Travel(push))

	spin := c.Spin.Lerp(c.steadySpin(controls), motion.PerTick(c.spec.Response))
	c.Spin = fixed.Vec3{X: spin.X.Clamp(-fastestSpin, fastestSpin), Y: spin.Y.Clamp(-fastestSpin, fastestSpin), Z: spin.Z.Clamp(-fastestSpin, fastestSpin)}
	c.Attitude = c.Attitude.Turned(motion.Travel(c.Spin))
}

// steadySpin returns the spin at which the air's damping balances the controls and the tail.
func (c *craft) steadySpin(controls *Controls) fixed.Vec3 {
	spec := c.spec
	// The ailerons work the rudder too, and so roll the plane about its path. They lose their bite in a stall.
	roll := controls.Aileron.Mul(spec.RollRate.Radians()).Mul(fixed.One - c.Stall*3/4)
	spin := c.flow.Scale(roll)
	spin.X += controls.Elevator.Mul(spec.PitchRate.Radians()) - weathervane.Mul(c.attack.Clamp(-fixed.One, fixed.One))
	spin.Y -= controls.Rudder.Mul(spec.YawRate.Radians()) + weathervane.Mul(c.flow.X)
	spin = spin.Scale(c.authority)
	if c.grounded() {
		spin.Y, c.Stall = spin.Y-c.steering(controls.Rudder), 0
	} else if c.Stall > 0 {
		spin = spin.Add(c.stallSpin().Scale(c.Stall))
	}
	return spin
}

// stallSpin drops the nose towards the ground: the harder, the slower the plane.
func (w *wing) stallSpin() fixed.Vec3 {
	slowness := max(fixed.One-w.speed.Div(2*w.spec.StallSpeed), 0)
	down := w.down()
	axis := fixed.Vec3{X: down.Y, Y: -down.X}
	if down.Z > 0 {
		axis = axis.Unit() // even a nose that points straight up
	}
	return axis.Scale(noseDrop.Mul(slowness))
}
