package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// contact is how a hull meets the ground in one tick.
type contact struct {
	// normal is the ground's, on the scale of the whole hull, and lean the same along the body's axes.
	normal, lean fixed.Vec3
	// rise is how far the ground pushes each corner in from where it rests, and touching counts those that it reaches.
	rise     [corners]fixed.Metres
	touching int
	// overturned says that it is on its side or its roof, and perched that its belly is on the ground.
	overturned, perched bool
	// Whatever is hard against the ground acts as one point. That is moment over sunk from the centre of mass.
	moment        fixed.Vec3
	sunk, deepest fixed.Metres
}

// press notes that a point of the hull, from its centre of mass, is at some depth in the ground.
func (c *contact) press(point fixed.Vec3, depth fixed.Metres) {
	const most = 8 * fixed.One
	if depth > 0 {
		depth = min(depth, most)
		c.moment, c.sunk, c.deepest = c.moment.Add(point.Scale(depth)), c.sunk+depth, max(c.deepest, depth)
	}
}

// corner returns where a corner rests, from the centre of mass.
func (h *hull) corner(i int) fixed.Vec3 {
	arm := h.spec.Arm
	return fixed.Vec3{X: arm.X * fixed.Num(i&1*2-1), Y: arm.Y, Z: arm.Z * fixed.Num(i&2-1)}
}

// roof returns the height above the centre of mass of what an upturned hull lies on.
func (h *hull) roof() fixed.Metres { return h.spec.Arm.Y + h.Vehicle.Bumper.Height*3/4 }

// feet returns the corners in the world, at some height above the centre of mass.
func (h *hull) feet(height fixed.Metres) [corners]fixed.Vec3 {
	middle, across, along := h.centre.Add(h.up.Scale(height)), h.right.Scale(h.spec.Arm.X), h.back.Scale(h.spec.Arm.Z)
	front, rear := middle.Sub(along), middle.Add(along)
	return [...]fixed.Vec3{front.Sub(across), front.Add(across), rear.Sub(across), rear.Add(across)}
}

// feel finds how the hull meets the ground.
func (h *hull) feel() {
	const steepest, askew = 2 * fixed.One / 5, fixed.Half // cosines
	if h.up.Y > steepest {
		if h.feelCorners(); h.lean.Y > askew {
			return
		}
	}
	h.feelBody()
}

// feelCorners finds the contact of a hull that is the right way up.
func (h *hull) feelCorners() {
	spec, feet := h.spec, h.feet(h.spec.Arm.Y)
	// A drop or a bank beyond the hull's own reach tilts the ground no further.
	lowest := min(feet[0].Y, feet[1].Y, feet[2].Y, feet[3].Y) - spec.Arm.Z/2
	highest := max(feet[0].Y, feet[1].Y, feet[2].Y, feet[3].Y) + spec.Arm.Z
	for i := range feet {
		ground := h.bearing(feet[i]).Height
		h.rise[i], feet[i].Y = ground-feet[i].Y, ground.Clamp(lowest, highest)
	}
	h.normal = feet[FrontRight].Sub(feet[RearLeft]).Cross(feet[FrontLeft].Sub(feet[RearRight])).Unit()
	h.lean = h.inward(h.normal)
	for i := range h.rise {
		if h.rise[i] = h.rise[i].Mul(h.normal.Y); h.rise[i] > -spec.Sag-spec.Travel {
			h.touching++
			h.press(h.corner(i), h.rise[i]-spec.Travel)
		}
	}
	// The belly is half as far again from the ground as the springs can shorten.
	belly := (h.middle.Height - h.centre.Y).Mul(h.normal.Y) + spec.CentreHeight - spec.Travel*3/2
	h.perched = belly > 0
	h.press(motion.Up(spec.Arm.Y), belly)
}

// feelBody finds the contact of an overturned hull, which is a box from its corners to its roof.
func (h *hull) feelBody() {
	lie := h.lie(0)
	h.contact = contact{overturned: true, normal: fixed.Vec3{X: lie.across, Y: fixed.One, Z: lie.along}.Unit()}
	h.lean = h.inward(h.normal)
	for _, height := range [...]fixed.Metres{h.spec.Arm.Y, h.roof()} {
		for i, foot := range h.feet(height) {
			point := h.corner(i)
			point.Y, h.rise[i] = height, -h.spec.Sag
			h.press(point, (h.bearing(foot).Height - foot.Y).Mul(h.normal.Y))
		}
	}
	h.press(fixed.Vec3{}, (h.middle.Height - h.base.Y).Mul(h.normal.Y))
}

// buried reports whether the hull has run into a bank that is too abrupt to ride up.
func (h *hull) buried() bool { return h.deepest > h.Vehicle.Bumper.Step }
