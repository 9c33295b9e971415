package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// ride changes the hull's velocity and spin by a tick of its weight, its springs and its grip.
func (h *hull) ride() {
	speed := -h.Velocity.Dot(h.back)
	h.Velocity.Y -= motion.PerTick(ballistics.Gravity)
	h.velocity = h.inward(h.Velocity)
	h.Grounded = !h.overturned && (h.touching > 0 || h.perched && h.spec.Tracked)
	h.spring()
	h.drive(speed)
	if h.assisted && h.touching < corners && !h.overturned {
		h.keepLevel()
	}
	var lift, turn fixed.Vec3
	if h.sunk > 0 {
		lift, turn = h.bottomOut()
	}
	h.Velocity = h.outward(h.velocity)
	if h.sunk > 0 {
		h.shift(lift, turn)
		h.plough()
	}
	if h.middle.Depth > 0 && h.Has(motion.Wrecked) && h.base.Y < h.middle.Height+h.middle.Depth {
		const waterDrag = 2 * fixed.One
		h.Velocity = h.Velocity.Sub(motion.Travel(h.Velocity.Scale(waterDrag)))
	}
}

// twist returns the change of spin that an angular impulse makes.
func (h *hull) twist(impulse fixed.Vec3) fixed.Vec3 {
	agility := &h.spec.Agility
	return fixed.Vec3{X: impulse.X.Mul(agility.X), Y: impulse.Y.Mul(agility.Y), Z: impulse.Z.Mul(agility.Z)}
}

// spring applies the four springs and dampers, which push along the ground's normal and never pull.
func (h *hull) spring() {
	spec := h.spec
	heave, rock := h.velocity.Dot(h.lean)+motion.PerTick(ballistics.Gravity).Mul(h.normal.Y), h.lean.Cross(h.Spin)
	var total fixed.MetresPerSecond
	var moment fixed.Vec3
	for i, rise := range h.rise {
		rise = rise.Clamp(-spec.Sag, spec.Travel)
		h.Springs[i] = pilot.AxisOf(rise.Div(spec.Travel))
		if rise > -spec.Sag {
			corner := h.corner(i)
			push := motion.PerTick(max((rise+spec.Sag).Mul(spec.Stiffness)-(heave+corner.Dot(rock)).Mul(spec.Damper), 0))
			total, moment = total+push, moment.Add(corner.Scale(push))
		}
	}
	h.velocity, h.Spin = h.velocity.Add(h.lean.Scale(total)), h.Spin.Add(h.twist(moment.Cross(h.lean)))
}

// bottomOut stops, without a bounce, what is hard against the ground. It returns the step and the turn that ease it
// out of the ground, which add nothing to its speed.
func (h *hull) bottomOut() (lift, turn fixed.Vec3) {
	const play, fastestLift = fixed.One / 32, 10 * fixed.One
	lever := fixed.Vec3{X: h.moment.X.Div(h.sunk), Y: h.moment.Y.Div(h.sunk), Z: h.moment.Z.Div(h.sunk)}.Cross(h.lean)
	swing := h.twist(lever)
	yield := fixed.One + swing.Dot(lever)
	if closing := -h.velocity.Dot(h.lean) - h.Spin.Dot(lever); closing > 0 {
		push := closing.Div(yield)
		h.velocity, h.Spin = h.velocity.Add(h.lean.Scale(push)), h.Spin.Add(swing.Scale(push))
		if !h.Afloat {
			h.impact = max(h.impact, closing)
		}
	}
	if !h.Grounded {
		h.grind()
	}
	push := ((h.deepest - play) / 2).Clamp(0, motion.PerTick(fastestLift)).Div(yield)
	// However it got there, its centre is not left under the ground.
	return h.normal.Scale(push).Add(motion.Up(max(h.middle.Height-h.centre.Y, 0))), swing.Scale(push)
}

// grind slows a hull that slides on its belly, its side or its roof.
func (h *hull) grind() {
	const friction, spinDrag = 12 * fixed.One, 3 * fixed.One // m/s² and 1/s
	sliding := h.velocity.Sub(h.lean.Scale(h.velocity.Dot(h.lean)))
	h.velocity = h.velocity.Sub(sliding.Limit(motion.PerTick(friction)))
	h.Spin = h.Spin.Sub(motion.Travel(h.Spin.Scale(spinDrag)))
}

// plough stops a hull from going further into a bank.
func (h *hull) plough() {
	const leastSlope = fixed.One / 8
	if away := h.normal.Flat(); h.buried() && away.Largest() > leastSlope {
		away = away.Unit()
		h.Velocity = h.Velocity.Add(away.Scale(max(-h.Velocity.Dot(away), 0)))
	}
}

// keepLevel turns a hull that has left the ground to meet it squarely.
func (h *hull) keepLevel() {
	const stiffness, damping = 8 * fixed.One, 4 * fixed.One
	h.Spin.X += motion.PerTick(h.lean.Z.Mul(stiffness) - h.Spin.X.Mul(damping))
	h.Spin.Z -= motion.PerTick(h.lean.X.Mul(stiffness) + h.Spin.Z.Mul(damping))
}
