package fixed

// Quat is a rotation, as a unit quaternion. The zero value is not one; no
// rotation is Quat{W: One}.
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
