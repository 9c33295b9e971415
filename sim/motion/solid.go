package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// Inward returns a point from the middle of a solid's underside, along its axes.
func Inward(s *structure.Solid, point fixed.Vec3) fixed.Vec3 {
	ahead, right := Compass(s.Yaw)
	point = point.Sub(s.At)
	return fixed.Vec3{X: point.Dot(right), Y: point.Y, Z: -point.Dot(ahead)}
}

// Underside returns the height of a solid's underside at a Z, both in its own frame.
func Underside(s *structure.Solid, z fixed.Metres) fixed.Metres { return -z.Mul(s.Rise.Div(s.Length)) }

// section returns the corners of the rectangle that a solid fills between two heights
// that it reaches, all in its own frame. They cross if it fills none.
func section(s *structure.Solid, low, high fixed.Metres) (least, most fixed.Vec3) {
	const level = fixed.One / 256 // any less rise would overflow the quotients
	share := max(low, 0).Div(s.Height)
	if s.Rise.Abs() < level {
		most = fixed.Vec3{X: fixed.Lerp(s.Width, s.TopWidth, share) / 2, Z: fixed.Lerp(s.Length, s.TopLength, share) / 2}
		return fixed.Vec3{}.Sub(most), most
	}
	// Nothing that slopes also tapers.
	run := -s.Length.Div(s.Rise)
	a, b := (low - s.Height).Mul(run), high.Mul(run)
	return fixed.Vec3{X: -s.Width / 2, Z: max(min(a, b), -s.Length/2)}, fixed.Vec3{X: s.Width / 2, Z: min(max(a, b), s.Length/2)}
}
