package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/pilot"
)

// shallowestCircle is the least angle below the horizon of a target that the computer circles.
const shallowestCircle fixed.Angle = fixed.Pi / 36

// circling reports whether a gunship's pilot wants its left side to the aim: to fire, or by stepping right.
func (c *craft) circling() bool {
	in := c.Input
	return c.spec.Circling > 0 && (in.Right > 0 || in.Holds(pilot.FirePrimary) || in.Holds(pilot.FireSecondary))
}

// beamAngle returns how far to the right of its aim a gunship flies. That is a right angle on its circle, less outside
// it and more inside, so an aim that is held on one place draws the plane on to the circle round it.
func (c *craft) beamAngle() fixed.Angle {
	const least, most = fixed.Pi * 2 / 9, fixed.Pi * 3 / 4 // its guns bear between these
	return fixed.HalfPi.Mul(-c.Input.AimPitch()).Div(max(c.spec.Circling.Radians(), shallowestCircle)).Clamp(least, most)
}
