package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
)

// The autopilot keeps the descent along the shaft under safeSink + safeSlope x², where x is the edgewise speed, all
// in hover's induced velocities. That parabola passes just over the vortex ring.
const safeSink, safeSlope = 42 * fixed.One / 100, fixed.One / 4

// assisted flies a helicopter for a pilot who only says where to go.
func (h *Helicopter) assisted(m motion.Machine, d *disc, under *pad) (controls, air.Lookout) {
	yaw := m.Attitude.Yaw()
	ahead, right := motion.Compass(yaw)
	wish := wishedVelocity(m, ahead, right)
	var look air.Lookout
	if m.Has(motion.EngineOut) {
		wish, look = h.glide(m, d, wish, ahead)
	} else {
		wish, look = h.follow(m, under, wish)
	}
	if d.ring > 0 || d.flow.Axial < ringBottom && d.flow.Edgewise < ringEdge {
		// It has been handed, or thrown into, a ring or the drop below one.
		wish = ahead.Scale(m.Vehicle.TopSpeed)
	}
	c := attain(m, d, wish.Add(under.velocity))
	if m.Height == 0 && wish.Y <= 0 {
		c.collective = motion.Ease(min(h.Pitch, d.pitchFor(fixed.Half)), 0, trimResponse)
	}
	c.pedals = pedals(m, yaw)
	return c, look
}

// attain returns the collective and the cyclic that bring a helicopter to a velocity by a way that is clear of the ring.
func attain(m motion.Machine, d *disc, wish fixed.Vec3) controls {
	// It slows its descent for the speed that it will have lost in foresight.
	const foresight fixed.Seconds = fixed.Half
	spec, level := m.Vehicle.Helicopter, m.Velocity.Flat()
	push := wish.Flat().Sub(level).Scale(spec.Response).Add(drag(level, spec))
	lean := push.Scale(fixed.One.Div(spec.Surge.Mul(min(d.speed, fixed.One)) + gravity)).Limit(spec.MaxLean)

	speed := level.Length()
	braking := min(lean.Dot(level), d.axis.Dot(level), 0)
	soon := speed
	if braking < 0 {
		soon = max(speed+braking.Div(max(speed, fixed.One)).Mul(spec.Surge).Mul(foresight), 0)
	}
	climb := max(wish.Y, min(-d.safeDescent(soon)-braking, 0))
	// Until it has, the disc may not be tilted back into the descent.
	if over := -m.Velocity.Y - lean.Dot(level) - d.safeDescent(d.flow.Edgewise.Mul(d.Downwash)); over > 0 && speed > fixed.One {
		lean = lean.Add(level.Scale(min(over.Div(speed), spec.MaxLean).Div(speed)))
	}
	lift := gravity + (climb - m.Velocity.Y).Mul(spec.LiftResponse)
	load := lift.Div(gravity.Mul(max(d.axis.Y, fixed.Half))).Clamp(-mostPush(d.Rotor), d.Stall)
	return controls{collective: d.pitchFor(load), cyclic: lean}
}

// safeDescent returns the fastest descent along the shaft that the autopilot allows at an edgewise speed.
func (d *disc) safeDescent(edgewise fixed.MetresPerSecond) fixed.MetresPerSecond {
	return safeSink.Mul(d.Downwash) + safeSlope.Mul(edgewise).Mul(edgewise).Div(d.Downwash)
}
