package structure

import "voxelstrike/fixed"

// Colour is a paint, in sRGB.
type Colour = [3]uint8

// Facade is the pattern that a solid is drawn with.
type Facade uint8

// The facades, which structure_facade.glsl numbers in the same order. Those
// with windows have a flat roof on top.
const (
	Paint Facade = iota
	Concrete
	// Cottage is plaster with small shuttered windows.
	Cottage
	// Brick has sash windows.
	Brick
	// Flats is a grid of windows over shop fronts.
	Flats
	// Ribbon has a band of glass on each storey.
	Ribbon
	// Piers has upright strips of glass between stone.
	Piers
	// Glass is a curtain wall.
	Glass
	// Stone has tall arched windows.
	Stone
	// Tiles is a roof, with boarded gables.
	Tiles
	Corrugated
	// Depot is corrugated metal with loading doors.
	Depot
	Planks
	// Hazard has slanting black stripes.
	Hazard
	// Bands alternates with white, from the ground up.
	Bands
	// Cargo is a stack of containers, each of its own colour.
	Cargo
	// Road is asphalt on top, and concrete elsewhere.
	Road
	// Lookout has one band of glass all round.
	Lookout
	// Lamp glows.
	Lamp
	Debris
)

// Solid is a box, turned about the vertical, that may taper toward its top and
// slope along its length. It is convex.
type Solid struct {
	// At is the middle of the underside.
	At  fixed.Vec3
	Yaw fixed.Angle
	// Width, along local X, and Length are those of the underside.
	Width, Height, Length fixed.Metres
	// TopWidth and TopLength are no larger, and may be zero.
	TopWidth, TopLength fixed.Metres
	// Rise shears the solid: its -Z end is that much higher than its +Z end.
	Rise fixed.Metres

	Colour Colour
	Facade Facade
	// Round marks one of several solids that together make a drum about At.
	Round bool
	// Unseen is collided with, and not drawn.
	Unseen bool
	// Rubble is there once the structure has fallen, and the others until then.
	Rubble bool

	// Fallen, FellAt and Style are the structure's, and Pivot is its At.
	Fallen        bool
	FellAt, Style uint32
	Pivot         fixed.Vec3
	// Drop is how far the structure must sink to be all under the ground.
	Drop fixed.Metres
}

// Present reports whether the solid is there to be collided with.
func (s *Solid) Present() bool { return s.Rubble == s.Fallen }

// inward returns a point from the middle of the underside, along the solid's
// own axes.
func (s *Solid) inward(point fixed.Vec3) fixed.Vec3 {
	point = point.Sub(s.At)
	if s.Yaw == 0 {
		return point
	}
	sin, cos := fixed.SinCos(s.Yaw)
	return turned(point, -sin, cos)
}

// underside returns the height of the underside's plane at a local Z.
func (s *Solid) underside(z fixed.Metres) fixed.Metres {
	if s.Rise == 0 {
		return 0
	}
	return -z.Mul(s.Rise.Div(s.Length))
}

// thickness returns how far the top is over the underside, at a local point of
// the footprint.
func (s *Solid) thickness(x, z fixed.Metres) fixed.Metres {
	share := fixed.One
	if across := 2 * x.Abs(); across > s.TopWidth {
		share = (s.Width - across).Div(s.Width - s.TopWidth)
	}
	if along := 2 * z.Abs(); along > s.TopLength {
		share = min(share, (s.Length - along).Div(s.Length-s.TopLength))
	}
	return s.Height.Mul(share)
}

// column returns the heights between which an upright line is inside the solid.
func (s *Solid) column(through fixed.Vec3) (low, high fixed.Metres, crosses bool) {
	p := s.inward(through)
	if 2*p.X.Abs() > s.Width || 2*p.Z.Abs() > s.Length {
		return 0, 0, false
	}
	low = s.At.Y + s.underside(p.Z)
	return low, low + s.thickness(p.X, p.Z), true
}

// beyond returns a measure of how far outside each face a point is, which is
// linear in the point.
func (s *Solid) beyond(point fixed.Vec3) [6]fixed.Num {
	p := s.inward(point)
	y := p.Y - s.underside(p.Z)
	x, z := 2*p.X.Mul(s.Height), 2*p.Z.Mul(s.Height)
	width := s.Width.Mul(s.Height) - y.Mul(s.Width-s.TopWidth)
	length := s.Length.Mul(s.Height) - y.Mul(s.Length-s.TopLength)
	return [6]fixed.Num{x - width, -x - width, z - length, -z - length, -y, y - s.Height}
}

// enter returns how far along a segment it enters the solid, after Cyrus and Beck.
func (s *Solid) enter(from, to fixed.Vec3) (share fixed.Num, enters bool) {
	starts, ends := s.beyond(from), s.beyond(to)
	for face, start := range starts {
		if start > 0 && ends[face] > 0 {
			return 0, false
		}
	}
	leave := fixed.One
	for face, start := range starts {
		// Dividing only where a face is crossed keeps each quotient within one.
		if end := ends[face]; start > 0 {
			share = max(share, start.Div(start-end))
		} else if end > 0 {
			leave = min(leave, start.Div(start-end))
		}
	}
	return share, share <= leave
}

// distance returns how far away the nearest is of a line of the solid's points,
// from one reached by going level to one reached by going up or down.
func (s *Solid) distance(point fixed.Vec3) fixed.Metres {
	p := s.inward(point)
	x, z := p.X.Clamp(-s.Width/2, s.Width/2), p.Z.Clamp(-s.Length/2, s.Length/2)
	low := s.underside(z)
	upright := fixed.Vec3{X: x, Y: p.Y.Clamp(low, low+s.thickness(x, z)), Z: z}
	if s.TopWidth == s.Width && s.TopLength == s.Length {
		return p.Sub(upright).Length()
	}
	y := (p.Y - low).Clamp(0, s.Height)
	share := y.Div(s.Height)
	halfX, halfZ := fixed.Lerp(s.Width, s.TopWidth, share)/2, fixed.Lerp(s.Length, s.TopLength, share)/2
	x, z = x.Clamp(-halfX, halfX), z.Clamp(-halfZ, halfZ)
	line := fixed.Vec3{X: x, Y: y + s.underside(z), Z: z}.Sub(upright)
	along := p.Sub(upright).Dot(line.Unit()).Clamp(0, line.Length())
	return p.Sub(upright).Sub(line.Unit().Scale(along)).Length()
}
