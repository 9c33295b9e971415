package catalogue

import "voxelstrike/fixed"

// Shield is a force shield: an ellipsoid along the body's axes, which stops what comes from outside it.
type Shield struct {
	// Strength is the damage that it soaks. It regains Recharge a second, once it has taken none for Delay.
	Strength Count      `toml:"strength" limits:"1 100000"`
	Recharge Count      `toml:"recharge_per_s" limits:"1 100000"`
	Delay    Ticks      `toml:"delay_s" limits:"0.5 60"`
	Centre   fixed.Vec3 `toml:"centre"`
	Radii    fixed.Vec3 `toml:"radii"`
	// Dome says that it also keeps blasts, and beams that bend or jump, from the friends under it.
	Dome bool `toml:"dome"`

	// Outage is how long it stays down once it has failed: until it has a third of its strength again.
	Outage Ticks `toml:"-"`
}

func (s *Shield) check(l *lint) {
	const least, most = fixed.One, 200 * fixed.One
	widest := max(s.Radii.X, s.Radii.Y, s.Radii.Z)
	sized := min(s.Radii.X, s.Radii.Y, s.Radii.Z) >= least && widest <= most
	within := s.Centre.Largest() <= most
	demand(l, sized, &s.Radii, "must be from 1 to 200 on every axis")
	demand(l, within, &s.Centre, "must be within 200 of the origin on every axis")
	if sized && within {
		l.vehicle.Radius = max(l.vehicle.Radius, s.Centre.Length()+widest)
	}
	s.Outage = s.Delay + Ticks(s.Strength*(TicksPerSecond/3)/s.Recharge) + 1
}

// Sphered takes a point of the body to the space in which the shield is the unit sphere.
func (s *Shield) Sphered(point fixed.Vec3) fixed.Vec3 {
	point = point.Sub(s.Centre)
	return fixed.Vec3{X: point.X.Div(s.Radii.X), Y: point.Y.Div(s.Radii.Y), Z: point.Z.Div(s.Radii.Z)}
}

// Holds reports whether a point is well inside, as one that has burst on its surface never is.
func (s *Shield) Holds(point fixed.Vec3) bool { return s.Sphered(point).Length() < fixed.One*3/4 }

// Outside returns about how far a point is beyond the surface, which is negative within it.
func (s *Shield) Outside(point fixed.Vec3) fixed.Metres {
	return (s.Sphered(point).Length() - fixed.One).Mul(min(s.Radii.X, s.Radii.Y, s.Radii.Z))
}

// Enter returns how far along a segment it enters from outside.
func (s *Shield) Enter(from, to fixed.Vec3) (share fixed.Num, enters bool) {
	from = s.Sphered(from)
	path := s.Sphered(to).Sub(from)
	way := path.Unit()
	nearest := -from.Dot(way)
	miss := from.Add(way.Scale(nearest)).Length()
	if miss >= fixed.One {
		return 0, false
	}
	entry, length := nearest-(fixed.One-miss.Mul(miss)).Sqrt(), path.Length()
	if entry < 0 || entry >= length {
		return 0, false
	}
	return entry.Div(length), true
}
