package structure

import "voxelstrike/fixed"

// Enter returns how far along a segment it first enters a solid, from 0 to 1.
// A segment that starts inside one enters at 0.
func (s *Structure) Enter(from, to fixed.Vec3) (share fixed.Num, hit bool) {
	from, to = from.Sub(s.At), to.Sub(s.At)
	reach, above, below := s.Reach(), s.above(), s.below()
	if min(from.X, to.X) > reach || max(from.X, to.X) < -reach ||
		min(from.Z, to.Z) > reach || max(from.Z, to.Z) < -reach ||
		min(from.Y, to.Y) > above || max(from.Y, to.Y) < -below {
		return 0, false
	}
	sin, cos := fixed.SinCos(s.Yaw)
	from, to = turned(from, -sin, cos), turned(to, -sin, cos)
	x, z := s.half()
	bounds := Solid{
		At: fixed.Vec3{Y: -below}, Height: above + below,
		Width: 2 * x, TopWidth: 2 * x, Length: 2 * z, TopLength: 2 * z,
	}
	if _, enters := bounds.enter(from, to); !enters {
		return 0, false
	}
	var p plan
	p.draw(s)
	for i := range p.count {
		if solid := &p.solids[i]; solid.Rubble == s.Fallen {
			if at, enters := solid.enter(from, to); enters && (!hit || at < share) {
				share, hit = at, true
			}
		}
	}
	return share, hit
}

// Footing returns the highest top at at.X, at.Z of the solids whose underside
// there is at or below at.Y, and of those that rest on them. So under a bridge
// its deck does not count, and inside or over a building its roof does.
func (s *Structure) Footing(at fixed.Vec3) (top fixed.Metres, found bool) {
	at = at.Sub(s.At)
	if reach := s.Reach(); at.X.Abs() > reach || at.Z.Abs() > reach {
		return 0, false
	}
	sin, cos := fixed.SinCos(s.Yaw)
	at = turned(at, -sin, cos)
	if x, z := s.half(); at.X.Abs() > x || at.Z.Abs() > z {
		return 0, false
	}
	var p plan
	p.draw(s)
	for i := 0; i < p.count; i++ {
		solid := &p.solids[i]
		if solid.Rubble != s.Fallen {
			continue
		}
		if low, high, crosses := solid.column(at); crosses && low <= at.Y && (!found || high > top) {
			top, found = high, true
			if high > at.Y {
				at.Y, i = high, -1 // a solid that was passed over may rest on this one
			}
		}
	}
	if !found {
		return 0, false
	}
	return s.At.Y + top, true
}

// Distance returns how far a point is from the nearest solid: exactly for an
// upright box, and never too little for one that tapers or slopes. With no
// solid present it is [fixed.Max].
func (s *Structure) Distance(to fixed.Vec3) fixed.Metres {
	sin, cos := fixed.SinCos(s.Yaw)
	to = turned(to.Sub(s.At), -sin, cos)
	var p plan
	p.draw(s)
	distance := fixed.Max
	for i := range p.count {
		if solid := &p.solids[i]; solid.Rubble == s.Fallen {
			distance = min(distance, solid.distance(to))
		}
	}
	return distance
}
