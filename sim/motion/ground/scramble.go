package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// scramble hauls the hull out of trouble. It is the one motion that no force explains: the hull rights itself, rises
// clear of the ground and crawls on, over anything but walls, until it can drive again.
func (h *hull) scramble() {
	const eagerness, pull = 10 * fixed.One, 40 * fixed.One // 1/s and m/s²
	spec, heading := h.spec, h.heading()
	alley, wedged := h.alley()
	if wedged {
		heading = alley.Scale(h.throttle).Yaw()
	}
	lie := h.lie(heading)
	if h.throttle < 0 {
		lie = h.lie(heading + fixed.Pi)
	}
	way, needed := h.wayOut(heading, lie)
	h.Spin = h.righting(heading, lie)

	// It goes no further into a bank than it can rise out of it.
	depth := h.depth()
	headway := (fixed.One - depth.Div(h.Vehicle.Bumper.Step)).Clamp(0, fixed.One)
	level := h.Velocity.Flat()
	level = level.Add(way.Scale(spec.Crawl.Mul(headway)).Sub(level).Limit(motion.PerTick(pull)))
	rise := spec.Crawl
	if h.overturned {
		rise *= 2
	}
	h.Velocity = level.Add(motion.Up(depth.Mul(eagerness).Clamp(-2*spec.Crawl, rise)))

	h.Grounded, h.Rest, h.Springs = !h.overturned, 0, [corners]pilot.Axis{}
	h.runGear(spec.Crawl.Mul(h.throttle), spec.Crawl)
	righted := !h.overturned && h.Spin.Largest() < 2*fixed.One
	if righted && !needed && !wedged && depth < spec.Travel || depth < -2*spec.Wheelbase {
		h.Scrambling, h.Trouble, h.Spin, h.Velocity.Y = false, 0, fixed.Vec3{}, min(h.Velocity.Y, 0)
	}
}

// heading returns the way that the hull faces or, if it stands on end, would face if it fell back on its corners.
func (h *hull) heading() fixed.Angle {
	if onEnd := h.back.Y.Abs() > 9*fixed.One/10; onEnd {
		return h.up.Scale(h.back.Y).Yaw()
	}
	return h.Attitude.Yaw()
}

// wayOut returns the velocity of escape, as a multiple of a crawl, and whether there is any need.
func (h *hull) wayOut(heading fixed.Angle, lie lie) (way fixed.Vec3, needed bool) {
	way, _ = motion.Compass(heading)
	steep := max(lie.along, lie.ahead, lie.across.Abs()) > h.spec.ClimbGrade*3/4
	perched := h.middle.Height-lie.height > h.spec.Travel
	switch {
	case h.throttle < 0:
		return fixed.Vec3{}.Sub(way), (steep || perched) && !h.balked
	case h.throttle > 0:
		return way, (steep || perched) && !h.balked
	case h.Afloat:
		const wading = 3 * fixed.One / 2 // times its crawl
		way = h.shoreward().Scale(wading)
		return way, way != fixed.Vec3{} && !h.balked
	case perched && !h.balked:
		return way, true
	}
	return fixed.Vec3{}, false
}

// righting returns the spin that lays the hull on the ground, and steers it.
func (h *hull) righting(heading fixed.Angle, lie lie) fixed.Vec3 {
	const eagerness, quickest, mostAcross = 12 * fixed.One, 4 * fixed.One, fixed.Half
	// Once its middle is over a lip, the nose comes down.
	lie.along = min(lie.along, max(lie.ahead, 0)).Clamp(-h.spec.ClimbGrade, h.spec.ClimbGrade)
	lie.across = lie.across.Clamp(-mostAcross, mostAcross)
	if h.throttle < 0 {
		lie.along, lie.across = -lie.along, -lie.across
	}
	gap := h.Attitude.Inverse().Mul(lie.attitude(heading))
	spin := fixed.Vec3{X: gap.X, Y: gap.Y, Z: gap.Z}.Scale(eagerness).Limit(quickest)
	if gap.W < 0 {
		spin = fixed.Vec3{}.Sub(spin)
	}
	return spin.Sub(h.inward(motion.Up(h.spec.TurnRate.Radians().Mul(h.Input.Right.Share()) / 2)))
}

// depth returns how far the hull must rise to be clear of the ground. It is negative above it.
func (h *hull) depth() fixed.Metres {
	depth := h.middle.Height - h.base.Y
	for _, height := range [...]fixed.Metres{h.spec.Arm.Y, h.roof()} {
		for _, foot := range h.feet(height) {
			depth = max(depth, h.bearing(foot).Height-foot.Y)
		}
	}
	return depth
}
