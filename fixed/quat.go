package fixed

// Quat is a rotation, as a unit quaternion. The zero value is not one; no
// rotation is [Upright].
type Quat struct{ X, Y, Z, W Num }

// Euler returns the rotation from body space to the world for a body whose nose
// points along [Direction](yaw, pitch). Positive roll drops the right wing.
func Euler(yaw, pitch, roll Num) Quat {
	var heading, climb, bank Quat
	heading.Y, heading.W = SinCos(-yaw / 2)
	climb.X, climb.W = SinCos(pitch / 2)
	bank.Z, bank.W = SinCos(-roll / 2)
	return heading.Mul(climb).Mul(bank)
}

// Upright is no rotation.
func Upright() Quat { return Quat{W: One} }

// Axes returns the body's right, up and forward in the world.
func (q Quat) Axes() (right, up, ahead Vec3) {
	xx, yy, zz := 2*q.X.Mul(q.X), 2*q.Y.Mul(q.Y), 2*q.Z.Mul(q.Z)
	xy, xz, yz := 2*q.X.Mul(q.Y), 2*q.X.Mul(q.Z), 2*q.Y.Mul(q.Z)
	wx, wy, wz := 2*q.W.Mul(q.X), 2*q.W.Mul(q.Y), 2*q.W.Mul(q.Z)
	return Vec3{One - yy - zz, xy + wz, xz - wy}, Vec3{xy - wz, One - xx - zz, yz + wx}, Vec3{-xz - wy, wx - yz, xx + yy - One}
}

// Ahead returns the way that the body's nose points.
func (q Quat) Ahead() Vec3 {
	return Vec3{-2 * (q.X.Mul(q.Z) + q.W.Mul(q.Y)), 2 * (q.W.Mul(q.X) - q.Y.Mul(q.Z)), 2*(q.X.Mul(q.X)+q.Y.Mul(q.Y)) - One}
}

// Yaw returns the first of the angles that [Euler] takes.
func (q Quat) Yaw() Angle { return q.Ahead().Yaw() }

// Pitch returns the second.
func (q Quat) Pitch() Angle { return q.Ahead().Pitch() }

// Roll returns the third.
func (q Quat) Roll() Angle {
	right, up, _ := q.Axes()
	return Atan2(-right.Y, up.Y)
}

// Turned returns q turned further by a small rotation about the body's own axes, in radians by the
// right-hand rule. The result is of unit length however often this is repeated.
func (q Quat) Turned(by Vec3) Quat {
	half := Vec3{by.X / 2, by.Y / 2, by.Z / 2}
	q = q.Mul(Quat{half.X, half.Y, half.Z, One - half.Dot(half)/2})
	// One step of Newton's method for the reciprocal of the length, from one.
	k := (3*One - q.X.Mul(q.X) - q.Y.Mul(q.Y) - q.Z.Mul(q.Z) - q.W.Mul(q.W)) / 2
	return Quat{q.X.Mul(k), q.Y.Mul(k), q.Z.Mul(k), q.W.Mul(k)}
}

// Mul returns the rotation that applies r and then q.
func (q Quat) Mul(r Quat) Quat {
	return Quat{
		q.W.Mul(r.X) + q.X.Mul(r.W) + q.Y.Mul(r.Z) - q.Z.Mul(r.Y),
		q.W.Mul(r.Y) - q.X.Mul(r.Z) + q.Y.Mul(r.W) + q.Z.Mul(r.X),
		q.W.Mul(r.Z) + q.X.Mul(r.Y) - q.Y.Mul(r.X) + q.Z.Mul(r.W),
		q.W.Mul(r.W) - q.X.Mul(r.X) - q.Y.Mul(r.Y) - q.Z.Mul(r.Z),
	}
}

// Inverse returns the rotation that undoes q.
func (q Quat) Inverse() Quat { return Quat{-q.X, -q.Y, -q.Z, q.W} }

// Rotate returns v turned by q.
func (q Quat) Rotate(v Vec3) Vec3 {
	axis := Vec3{q.X, q.Y, q.Z}
	twice := axis.Cross(v.Add(v))
	return v.Add(twice.Scale(q.W)).Add(axis.Cross(twice))
}
