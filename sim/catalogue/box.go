package catalogue

import "voxelstrike/fixed"

// Box is a box along the body's axes.
type Box struct {
	Min fixed.Vec3 `toml:"min"`
	Max fixed.Vec3 `toml:"max"`
}

// Nearest returns the point of a box that is nearest to another.
func (box Box) Nearest(point fixed.Vec3) fixed.Vec3 {
	return fixed.Vec3{X: point.X.Clamp(box.Min.X, box.Max.X), Y: point.Y.Clamp(box.Min.Y, box.Max.Y), Z: point.Z.Clamp(box.Min.Z, box.Max.Z)}
}

// Enter returns how far along a segment it enters a box, by the slab method.
func (box Box) Enter(from, to fixed.Vec3) (share fixed.Num, enters bool) {
	enter, leave := fixed.Num(0), fixed.One
	for _, slab := range [...]struct{ from, to, low, high fixed.Metres }{
		{from.X, to.X, box.Min.X, box.Max.X},
		{from.Y, to.Y, box.Min.Y, box.Max.Y},
		{from.Z, to.Z, box.Min.Z, box.Max.Z},
	} {
		if slab.from > slab.to {
			slab.from, slab.to, slab.low, slab.high = -slab.from, -slab.to, -slab.high, -slab.low
		}
		if slab.to < slab.low || slab.from > slab.high {
			return 0, false
		}
		// Dividing only where a face is crossed keeps each quotient within one.
		if slab.from < slab.low {
			enter = max(enter, (slab.low - slab.from).Div(slab.to-slab.from))
		}
		if slab.to > slab.high {
			leave = min(leave, (slab.high - slab.from).Div(slab.to-slab.from))
		}
	}
	return enter, enter <= leave
}

func (box *Box) check(l *lint) {
	demand(l, box.Min.X < box.Max.X && box.Min.Y < box.Max.Y && box.Min.Z < box.Max.Z, box, "min must be below max on every axis")
}
