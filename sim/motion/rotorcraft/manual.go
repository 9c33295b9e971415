package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
)

const (
	// The keys move the collective towards its stops at leverResponse, and it drifts back to its trim at trimResponse.
	leverResponse, trimResponse fixed.PerSecond = 5 * fixed.One / 2, 4 * fixed.One
	// The lever's stops are leverBottom, a little below flat pitch, and leverReach above its trim.
	leverBottom, leverReach = -fixed.One / 40, fixed.One / 3
	// blowback is the share of the cyclic's tilt by which the disc flaps back at top speed.
	blowback = fixed.One / 8
)

// byHand reads the full controls. Only the pedals follow the aim.
func (h *Helicopter) byHand(m motion.Machine, d *disc, under *pad) (controls, air.Lookout) {
	yaw := m.Attitude.Yaw()
	// The autopilot is kept ready to take over where the helicopter is.
	h.Held = min(h.coastsTo(m, under), m.Vehicle.Helicopter.MaxHeight)
	return controls{collective: h.lever(m, d), cyclic: stick(m, yaw), pedals: pedals(m, yaw)}, h.lookout(m, fixed.Vec3{})
}

// lever returns the collective. Its trim is that of level flight at the present speed and tilt in free air, so
// the ground's cushion and the ring are the pilot's to feel. On the ground its trim is flat pitch.
func (h *Helicopter) lever(m motion.Machine, d *disc) fixed.Num {
	level := *d
	level.speed, level.axial = fixed.One, m.Velocity.Flat().Dot(d.axis)
	level.induced = Flow{d.flow.Edgewise, level.axial.Div(d.Downwash)}.Induced().Mul(d.Downwash)
	trim := level.pitchFor(fixed.One.Div(max(d.axis.Y, fixed.Half)))
	// A mixer takes the tilt's share straight to the blades, since no hand could follow it.
	mixed := level.axial.Div(d.FullPitch)
	goal, response := trim, leverResponse
	switch up := m.Input.Up.Share(); {
	case up > 0:
		goal += leverReach.Mul(up)
	case up < 0:
		goal = fixed.Lerp(trim, leverBottom+min(mixed, 0), -up)
	case m.Height == 0:
		goal = 0
	default:
		response = trimResponse
	}
	turning := m.Velocity.Flat().Dot(m.Attitude.Rotate(m.Spin).Cross(d.axis)).Div(d.FullPitch)
	return motion.Ease(h.Pitch+motion.PerTick(turning), goal, response)
}

// stick returns the cyclic. Its tilt fades with the speed that way, to the one that holds top speed.
func stick(m motion.Machine, yaw fixed.Angle) fixed.Vec3 {
	spec := m.Vehicle.Helicopter
	ahead, right := motion.Compass(yaw)
	push := ahead.Scale(m.Input.Forward.Share()).Add(right.Scale(m.Input.Right.Share())).Limit(fixed.One)
	top := topSpeed(m)
	pace := m.Velocity.Flat().Scale(fixed.One.Div(top))
	cruise := spec.Drag.Mul(top).Mul(top).Div(spec.Surge + gravity)
	flapped := spec.MaxLean.Mul(blowback)
	fade := max(pace.Dot(push), 0)
	return push.Scale(fixed.Lerp(spec.MaxLean, cruise+flapped, min(fade.Mul(fade), 2*fixed.One))).Sub(pace.Scale(flapped))
}

// pedals returns the rate of turn that brings the nose to the aim.
func pedals(m motion.Machine, yaw fixed.Angle) fixed.Num {
	spec := m.Vehicle.Helicopter
	limit := spec.TurnRate.Radians()
	return fixed.WrapAngle(m.Input.AimYaw()-yaw).Mul(spec.TurnResponse).Clamp(-limit, limit)
}
