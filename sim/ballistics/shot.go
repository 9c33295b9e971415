package ballistics

import "voxelstrike/fixed"

const (
	maxIterations               = 8
	tolerance     fixed.Seconds = fixed.One / 2000
)

// Shot is an aiming problem. Velocities are over the ground, in m/s.
type Shot struct {
	MuzzleSpeed fixed.MetresPerSecond
	Drag        fixed.PerSecond
	Lifetime    fixed.Seconds
	// Carried is the gun's own velocity, which the bullet inherits.
	Carried fixed.Vec3
	// Offset leads from the muzzle to the target, which moves at Drift.
	Offset, Drift fixed.Vec3
}

// Aim returns the direction to fire in so that the bullet meets the target on
// the flatter of the two arcs. For a target out of reach it returns the line of
// a shot that falls short.
//
// At time t the bullets fired in all directions form a sphere of radius
// MuzzleSpeed * coast; Newton's method finds when that sphere meets the target.
func (s Shot) Aim() fixed.Vec3 {
	direction := s.Offset.Unit()
	t := min(s.Offset.Length().Div(s.MuzzleSpeed+max(s.Carried.Dot(direction), 0)), s.Lifetime)
	for range maxIterations {
		moment := At(s.Drag, t)
		fromCentre := s.Offset.Add(s.Drift.Scale(t)).Sub(moment.Position(fixed.Vec3{}, s.Carried))
		direction = fromCentre.Unit()
		gap := fromCentre.Dot(direction) - s.MuzzleSpeed.Mul(moment.coast)
		closing := s.MuzzleSpeed.Mul(moment.decay) + moment.Velocity(s.Carried).Sub(s.Drift).Dot(direction)
		if closing < fixed.One {
			break
		}
		next := (t + gap.Div(closing)).Clamp(0, s.Lifetime)
		if (next - t).Abs() < tolerance {
			break
		}
		t = next
	}
	return direction
}
