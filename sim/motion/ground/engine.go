package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

const (
	// Rolling resistance slows a hull that coasts, and its seized running gear a wreck.
	rollingDrag fixed.MetresPerSecond2 = fixed.One
	wreckDrag   fixed.MetresPerSecond2 = 5 * fixed.One
	// A dash takes this many times as long to get back as to spend.
	dashStrain = 2
)

// DashLeft returns the share of a dash that is in hand.
func (c *Chassis) DashLeft(spec *catalogue.Ground) fixed.Num {
	return max(fixed.One-fixed.Ratio(int(c.Fatigue), dashStrain*int(spec.DashTime)), 0)
}

// Dashing reports whether an input makes the vehicle dash.
func (c *Chassis) Dashing(in pilot.Input) bool {
	return in.Holds(pilot.Boost) && in.Forward > 0 && !c.Winded
}

// dash spends or regains a tick of dash, and returns what that multiplies the engine by.
func (h *hull) dash() fixed.Num {
	if h.Dashing(h.Input) {
		h.Fatigue += dashStrain
		h.Winded = catalogue.Ticks(h.Fatigue) >= dashStrain*h.spec.DashTime
		return h.spec.DashShare
	}
	h.Fatigue = max(h.Fatigue-1, 0)
	h.Winded = h.Winded && h.Fatigue > 0
	return fixed.One
}

func (h *hull) handbraked() bool { return !h.assisted && h.Input.Up > 0 }

// thrust returns the change of forward speed that the engine and the brakes ask of the ground. The speed is as it
// was before this tick's weight acted, so under power or brakes the hull makes up for a slope.
func (h *hull) thrust(speed fixed.MetresPerSecond) fixed.MetresPerSecond {
	spec, now, dash := h.spec, -h.velocity.Z, h.dash()
	wished, rate := fixed.Num(0), spec.Acceleration
	switch {
	case h.Has(motion.Wrecked):
		rate = wreckDrag
	case h.handbraked():
		rate = spec.Braking / 2
	case h.throttle == 0 && !h.assisted:
		return motion.Slew(-now, rollingDrag)
	case h.throttle.Mul(speed) < 0:
		wished, rate = h.wishedSpeed(dash), spec.Braking
	case h.throttle != 0:
		wished, rate = h.wishedSpeed(dash), rate.Mul(dash)
	}
	return speed + motion.Slew(wished-speed, rate) - now
}

// wishedSpeed returns the speed that the throttle asks for, and that the surface and the slope allow.
func (h *hull) wishedSpeed(dash fixed.Num) fixed.MetresPerSecond {
	const cornering = fixed.One / 3 // of their speed is what assisted wheels give up at full lock
	spec, top := h.spec, h.Vehicle.TopSpeed.Mul(dash)
	if h.throttle < 0 {
		top = spec.ReverseSpeed
	}
	top = top.Mul(spec.Pace.On(h.Surface))
	if h.Afloat {
		top = min(top, spec.Crawl)
	}
	if h.assisted && !spec.Tracked {
		top -= top.Mul(h.Steering.Share().Abs().Mul(cornering))
	}
	strain := h.strain()
	if strain > fixed.One {
		return 0
	}
	return fixed.Lerp(top, min(spec.Crawl, top), strain.Mul(strain)).Mul(h.throttle)
}

// strain returns the slope that the throttle drives the hull up, as a share of the steepest that it can.
func (h *hull) strain() fixed.Num {
	sine := -h.back.Y
	if h.throttle < 0 {
		sine = -sine
	}
	return max(sine, 0).Div(h.spec.ClimbSine)
}
