package fixed

// Vec3 is a point or a direction. In the world X is east, Y up and Z south; on
// a body X is right, Y up and Z backward.
type Vec3 struct{ X, Y, Z Num }

// Direction returns the unit vector at yaw (0 north, a quarter turn east) and
// pitch (positive up), in radians.
func Direction(yaw, pitch Num) Vec3 {
	sinYaw, cosYaw := SinCos(yaw)
	sinPitch, cosPitch := SinCos(pitch)
	return Vec3{sinYaw.Mul(cosPitch), sinPitch, -cosYaw.Mul(cosPitch)}
}

// Yaw returns the compass angle of v in radians, as [Direction] takes it.
func (v Vec3) Yaw() Num { return Atan2(v.X, -v.Z) }

// Pitch returns the angle of v above the horizontal in radians.
func (v Vec3) Pitch() Num { return Atan2(v.Y, Hypot(v.X, v.Z)) }

// Add returns v+w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v*k.
func (v Vec3) Scale(k Num) Vec3 { return Vec3{v.X.Mul(k), v.Y.Mul(k), v.Z.Mul(k)} }

// Flat returns the horizontal part of v.
func (v Vec3) Flat() Vec3 { return Vec3{X: v.X, Z: v.Z} }

// Dot returns the dot product, summed in 128 bits and rounded once.
func (v Vec3) Dot(w Vec3) Num {
	return product(v.X, w.X).add(product(v.Y, w.Y)).add(product(v.Z, w.Z)).narrow()
}

// Cross returns the right-handed cross product.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{
		product(v.Y, w.Z).add(product(-v.Z, w.Y)).narrow(),
		product(v.Z, w.X).add(product(-v.X, w.Z)).narrow(),
		product(v.X, w.Y).add(product(-v.Y, w.X)).narrow(),
	}
}

// Length returns the length of v. Unlike v.Dot(v), it holds beyond 46 km.
func (v Vec3) Length() Num {
	return product(v.X, v.X).add(product(v.Y, v.Y)).add(product(v.Z, v.Z)).sqrt()
}

// Largest returns the size of v's largest component, which is far cheaper than its length.
func (v Vec3) Largest() Num { return max(v.X.Abs(), v.Y.Abs(), v.Z.Abs()) }

// Apart returns the distance between two points on the map, whatever their heights.
func Apart(a, b Vec3) Num { return Hypot(a.X-b.X, a.Z-b.Z) }

// Unit returns v scaled to length one; the zero vector stays zero.
func (v Vec3) Unit() Vec3 {
	length := v.Length()
	if length == 0 {
		return v
	}
	return Vec3{v.X.Div(length), v.Y.Div(length), v.Z.Div(length)}
}

// Limit returns v, shortened if it is longer than limit.
func (v Vec3) Limit(limit Num) Vec3 {
	if length := v.Length(); length > limit {
		return v.Scale(limit.Div(length))
	}
	return v
}

// Lerp returns v at t = 0 and to at t = 1.
func (v Vec3) Lerp(to Vec3, t Num) Vec3 { return v.Add(to.Sub(v).Scale(t)) }
