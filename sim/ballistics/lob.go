package ballistics

import "voxelstrike/fixed"

// Lob returns the velocity, relative to the gun, that takes a bullet to the target on an arc that leaves some slope
// above the straight line, whatever its MuzzleSpeed.
//
// In a vacuum such an arc lasts sqrt(2 range slope / g). Given the time, the formula of flight is linear in the velocity.
func (s Shot) Lob(slope fixed.Num) fixed.Vec3 {
	const shortest = fixed.Half
	t := max((2 * s.Offset.Flat().Length().Mul(slope)).Div(Gravity).Sqrt(), shortest)
	moment := At(s.Drag, t)
	reach := s.Offset.Add(s.Drift.Scale(t))
	reach.Y += moment.drop
	return reach.Scale(fixed.One.Div(moment.coast)).Sub(s.Carried)
}
