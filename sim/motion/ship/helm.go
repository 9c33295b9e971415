package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// takeOrders sets the throttle and the rudder from the pilot's input.
func (v *voyage) takeOrders() {
	// A second moves the telegraph from stop to full, and a quarter of one the rudder from amidships to hard over.
	const telegraphRate, rudderRate, stopNotch = fixed.One, 4 * fixed.One, fixed.One / 10
	forward, helm := v.Input.Forward.Share(), v.Input.Right.Share()
	switch {
	case v.Has(motion.Wrecked):
		v.Throttle, helm = 0, 0
	case v.Input.Holds(pilot.Manual):
		v.Throttle = (v.Throttle + motion.PerTick(forward.Mul(telegraphRate))).Clamp(-fixed.One, fixed.One)
		if forward == 0 && v.Throttle.Abs() < stopNotch {
			v.Throttle = 0
		}
		v.Course, v.Limit = v.settledHeading(), fastest
	case helm != 0:
		v.Throttle, v.Course = forward, v.settledHeading()
	default:
		v.Throttle, helm = forward, v.helmFor(v.Course)
	}
	v.Rudder += motion.Slew(helm-v.Rudder, rudderRate)
}

// settledHeading is where the bow would come to rest with the rudder amidships, by Nomoto's first-order model.
func (v *voyage) settledHeading() fixed.Angle {
	return fixed.WrapAngle(v.ahead.Yaw() + v.swing.Div(v.spec.TurnResponse))
}

// helmFor returns the rudder that brings the ship to a heading without swinging past it.
func (v *voyage) helmFor(heading fixed.Angle) fixed.Num {
	off := fixed.WrapAngle(heading - v.settledHeading())
	return off.Mul(v.spec.TurnResponse).Div(v.steerage()).Clamp(-fixed.One, fixed.One)
}

// Steer implements [motion.Mover]. It slows for a sharp turn, which makes the turn tighter, and goes astern to stop.
func (h *Hull) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	v := h.begin(m)
	if fixed.WrapAngle(heading-v.ahead.Yaw()).Abs() > fixed.HalfPi/2 {
		throttle = min(throttle, fixed.Half)
	}
	if way := m.Velocity.Dot(v.ahead); throttle == 0 && way > fixed.Half {
		throttle = -min(way/4, fixed.One)
	}
	if h.Aground && h.Limit <= v.crawl() {
		throttle = -fixed.One
	}
	in.Forward, in.Right = pilot.AxisOf(throttle), pilot.AxisOf(v.helmFor(heading))
	return in
}
