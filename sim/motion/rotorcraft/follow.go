package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
	"voxelstrike/sim/pilot"
)

const (
	// touchdown is how far below the ground a landing aims, so that its
	// exponential descent ends.
	touchdown fixed.Metres = fixed.One
	// fullClearanceSpeed is the speed from which the whole clearance is kept.
	fullClearanceSpeed fixed.MetresPerSecond = 20 * fixed.One
	// boostedOverhead is the room that it wants under a bridge when it is too fast to dodge the deck in a sudden climb.
	boostedOverhead fixed.Metres = 20 * fixed.One
	// lowProbes is how many of its probes watch for structures when it is flown low.
	lowProbes = 4
)

// follow returns what the land and its structures leave of a wished level velocity, with the climb that follows them.
func (h *Helicopter) follow(m motion.Machine, under *pad, wish fixed.Vec3) (fixed.Vec3, air.Lookout) {
	spec := m.Vehicle.Helicopter
	look := h.lookout(m, wish)
	headroom := m.Headroom()
	if headroom < spec.Clearance {
		look.Watchful, look.Treetops = 0, 0
	}

	// The faster it goes the more room it keeps, so it lifts off to travel.
	pace := min(max(wish.Length(), fixed.Apart(m.Velocity, under.velocity)).Div(fullClearanceSpeed), fixed.One)
	safeClimb := h.ClimbToClear(m, &spec.Airframe, fixed.Lerp(-touchdown, h.clearanceAtSpeed(m), pace))
	climb := min(max(h.wishedClimb(m, under), safeClimb), spec.MaxClimb, max(headroom-fixed.Half, 0).Div(spec.Flare))

	// Ground that needs over half the best climb slows it, to a halt at all of it.
	wish = wish.Scale((2 * (fixed.One - safeClimb.Div(spec.MaxClimb))).Clamp(0, fixed.One))
	if look.Watchful < air.ProbeCount {
		wish = wish.Limit(speedToStop(m, look.Course))
	}
	wish.Y = climb
	return wish, look
}

// clearanceAtSpeed is less than the usual while the pilot descends or holds a low
// height, unless they boost.
func (h *Helicopter) clearanceAtSpeed(m motion.Machine) fixed.Metres {
	spec := m.Vehicle.Helicopter
	switch {
	case m.Input.Holds(pilot.Boost):
	case m.Input.Up < 0:
		return spec.Skim
	case h.Held > 0:
		return h.Held.Clamp(spec.Skim, spec.Clearance)
	}
	return spec.Clearance
}

// lookout says what a helicopter climbs for. Flown low it leaves distant
// structures to its pilot, and while descending all structures and trees.
func (h *Helicopter) lookout(m motion.Machine, wish fixed.Vec3) air.Lookout {
	spec := m.Vehicle.Helicopter
	clearance := h.clearanceAtSpeed(m)
	look := air.Lookout{Course: course(m, wish, fullClearanceSpeed/2), Height: max(h.Held, clearance), Watchful: air.ProbeCount}
	if m.Input.Holds(pilot.Boost) {
		look.Overhead = boostedOverhead
	}
	switch {
	case clearance < spec.Clearance && m.Input.Up < 0:
		look.Watchful = 0
		return look
	case clearance < spec.Clearance:
		look.Watchful = lowProbes
	}
	look.Treetops = spec.Treetops
	return look
}

// course returns a helicopter's level velocity, made up to a speed along the wished one. So it still looks where its
// pilot wants to go when it has halted before a wall.
func course(m motion.Machine, wish fixed.Vec3, least fixed.MetresPerSecond) fixed.Vec3 {
	velocity := m.Velocity.Flat()
	if slack := least - velocity.Length(); slack > 0 {
		return velocity.Add(wish.Limit(slack))
	}
	return velocity
}

// speedToStop returns the speed from which a helicopter slows to a harmless nudge
// before the first structure in its way.
func speedToStop(m motion.Machine, course fixed.Vec3) fixed.MetresPerSecond {
	spec := m.Vehicle.Helicopter
	share, found := air.WallAhead(m, course, spec.LookAhead)
	if !found {
		return spec.BoostSpeed
	}
	// A quarter of the response is critical damping.
	return m.Vehicle.SafeImpact/3 + course.Length().Mul(spec.LookAhead).Mul(share).Mul(spec.Response/4)
}

// topSpeed is that with or without the boost, as the pilot wants.
func topSpeed(m motion.Machine) fixed.MetresPerSecond {
	if m.Input.Holds(pilot.Boost) {
		return m.Vehicle.Helicopter.BoostSpeed
	}
	return m.Vehicle.TopSpeed
}

// wishedVelocity returns the level velocity that the assisted controls ask for.
func wishedVelocity(m motion.Machine, ahead, right fixed.Vec3) fixed.Vec3 {
	sidestep := m.Vehicle.Helicopter.Sidestep
	forward, sideways := m.Input.Forward.Share(), m.Input.Right.Share().Mul(sidestep)
	if forward < 0 {
		forward = forward.Mul(sidestep)
	}
	return ahead.Scale(forward).Add(right.Scale(sideways)).Limit(fixed.One).Scale(topSpeed(m))
}

// coastsTo returns the height at which the autopilot would end the present climb or descent.
func (h *Helicopter) coastsTo(m motion.Machine, under *pad) fixed.Metres {
	// The nearest probe sees a roof that is under only part of it.
	height := min(m.Height, m.Position.Y-m.Vehicle.Stance-h.Ahead[0].Ground)
	spec, climb := m.Vehicle.Helicopter, m.Velocity.Y-under.velocity.Y
	coast := climb.Div(spec.LiftResponse)
	if climb > 0 {
		coast = max(coast, climb.Mul(climb).Div(2*gravity.Mul(fixed.One+mostPush(&spec.Rotor))))
	}
	return max(height+coast, 0)
}

// wishedClimb returns the vertical speed that the controls ask for, which
// hands-off is whatever keeps the held height. Climbing or descending moves that
// height to where the helicopter would coast to a stop.
func (h *Helicopter) wishedClimb(m motion.Machine, under *pad) fixed.MetresPerSecond {
	spec := m.Vehicle.Helicopter
	lift := m.Input.Up.Share().Mul(spec.LiftSpeed)
	switch {
	case lift < 0:
		h.Held = min(h.Held, h.coastsTo(m, under))
		return lift
	case lift > 0:
		h.Held = min(max(h.Held, h.coastsTo(m, under)), spec.MaxHeight)
	}
	height := h.Held
	if height == 0 {
		height = -touchdown
	}
	if lift > 0 && h.Held < spec.MaxHeight {
		// A coast that grows with the climb must not ask for more than the controls can, or it would feed on itself.
		excess := h.coastsTo(m, under) - m.Height - spec.LiftSpeed.Mul(min(spec.Reflex, spec.Flare))
		return max(h.ClimbToClear(m, &spec.Airframe, height-max(excess, 0)), lift)
	}
	return max(h.ClimbToClear(m, &spec.Airframe, height), -spec.LiftSpeed*3/2)
}
