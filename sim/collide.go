package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// contact is the first thing that a segment meets.
type contact struct {
	// share is how far along the segment it lies, from 0 to 1.
	share fixed.Num
	// unit is nil for the ground.
	unit *Unit
}

// firstUnit returns the first unit but one on a segment. The segment is either
// a sight line, or swept: the flight of one tick, in which the units moved too.
func (g *Game) firstUnit(from, to fixed.Vec3, except UnitID, swept bool) (first contact, hit bool) {
	for _, i := range g.grid.near(from, to, 0) {
		u := &g.State.Units[i]
		vehicle := g.Vehicle(u)
		start, end := from.Sub(u.Position), to.Sub(u.Position)
		if swept {
			start = start.Add(travel(u.Velocity))
		}
		if u.ID == except || passesWide(start, end, vehicle.Radius) {
			continue
		}
		toBody := u.Orientation().Inverse()
		start, end = toBody.Rotate(start), toBody.Rotate(end)
		for _, box := range vehicle.HitBoxes {
			if share, enters := enterBox(start, end, box); enters && (!hit || share < first.share) {
				first, hit = contact{share, u}, true
			}
		}
	}
	return first, hit
}

// passesWide reports whether a segment keeps to one side of the cube that
// reaches radius from the origin.
func passesWide(a, b fixed.Vec3, radius fixed.Metres) bool {
	return min(a.X, b.X) > radius || max(a.X, b.X) < -radius ||
		min(a.Z, b.Z) > radius || max(a.Z, b.Z) < -radius ||
		min(a.Y, b.Y) > radius || max(a.Y, b.Y) < -radius
}

// enterBox returns how far along a segment it enters a box, by the slab method.
func enterBox(from, to fixed.Vec3, box catalogue.Box) (share fixed.Num, enters bool) {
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

// firstContact is firstUnit with the ground included.
func (g *Game) firstContact(from, to fixed.Vec3, except UnitID, swept bool) (first contact, hit bool) {
	first, hit = g.firstUnit(from, to, except, swept)
	if share, grounded := g.Land.Trace(from, to); grounded && (!hit || share < first.share) {
		return contact{share: share}, true
	}
	return first, hit
}

// distanceTo returns how far a point is from the nearest of a unit's hit boxes.
func (g *Game) distanceTo(u *Unit, point fixed.Vec3) fixed.Metres {
	point = u.Orientation().Inverse().Rotate(point.Sub(u.Position))
	distance := fixed.Max
	for _, box := range g.Vehicle(u).HitBoxes {
		nearest := fixed.Vec3{
			X: point.X.Clamp(box.Min.X, box.Max.X),
			Y: point.Y.Clamp(box.Min.Y, box.Max.Y),
			Z: point.Z.Clamp(box.Min.Z, box.Max.Z),
		}
		distance = min(distance, point.Sub(nearest).Length())
	}
	return distance
}
