package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// lie is the ground round a hull, whichever way up the hull is.
type lie struct {
	// height is the mean of four points round the middle.
	height fixed.Metres
	// The grades are rises over runs: from stern to bow, from the middle to the bow, and from right to left.
	along, ahead, across fixed.Num
}

// lie surveys the ground for a hull that faces a heading.
func (h *hull) lie(heading fixed.Angle) lie {
	ahead, right := motion.Compass(heading)
	ahead, right = ahead.Scale(h.spec.Arm.Z), right.Scale(h.spec.Arm.X)
	bow, stern := h.bearing(h.base.Add(ahead)).Height, h.bearing(h.base.Sub(ahead)).Height
	port, starboard := h.bearing(h.base.Sub(right)).Height, h.bearing(h.base.Add(right)).Height
	return lie{
		height: (bow + stern + port + starboard) / 4, across: (port - starboard).Div(h.spec.Gauge),
		along: (bow - stern).Div(h.spec.Wheelbase), ahead: (bow - h.middle.Height).Div(h.spec.Arm.Z),
	}
}

func (l lie) grade() fixed.Num { return fixed.Hypot(l.along, l.across) }

// attitude returns that of a hull that lies on the ground.
func (l lie) attitude(heading fixed.Angle) fixed.Quat {
	return fixed.Euler(heading, fixed.Atan2(l.along, fixed.One), fixed.Atan2(l.across, fixed.Hypot(l.along, fixed.One)))
}
