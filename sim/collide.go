package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// contact is the first thing that a segment meets.
type contact struct {
	// share is how far along the segment it lies, from 0 to 1.
	share fixed.Num
	// unit is nil for the ground.
	unit *Unit
	// at is where it meets the unit, in the body's space: on its shield, or else on a hit box.
	at       fixed.Vec3
	shielded bool
	// faint is the share of its weapon's damage that the shot lacks.
	faint fixed.Num
}

// damage returns what a weapon's shot does there, before any armour.
func (c *contact) damage(weapon *catalogue.Weapon) int32 {
	return int32(((fixed.One - c.faint) * fixed.Num(weapon.Damage)).Round())
}

// firstUnit returns the first unit but one on a segment. The segment is either
// a sight line, or swept: the flight of one tick, in which the units moved too.
func (g *Game) firstUnit(from, to fixed.Vec3, except UnitID, swept bool) (first contact, hit bool) {
	for _, i := range g.grid.along(from, to) {
		u := &g.State.Units[i]
		vehicle := g.Vehicle(u)
		start, end := from.Sub(u.Position), to.Sub(u.Position)
		if swept {
			start = start.Add(motion.Travel(u.Velocity))
		}
		if u.ID == except || passesWide(start, end, vehicle.Radius) {
			continue
		}
		toBody := u.Attitude.Inverse()
		start, end = toBody.Rotate(start), toBody.Rotate(end)
		if share, met := g.meetShield(u, start, end); met && (!hit || share < first.share) {
			first, hit = contact{share: share, unit: u, at: start.Lerp(end, share), shielded: true}, true
		}
		if share, enters := u.enter(vehicle, start, end); enters && (!hit || share < first.share) {
			first, hit = contact{share: share, unit: u, at: start.Lerp(end, share)}, true
		}
	}
	return first, hit
}

// enter returns how far along a segment in a unit's own space it enters the hit boxes.
func (u *Unit) enter(vehicle *catalogue.Vehicle, from, to fixed.Vec3) (share fixed.Num, enters bool) {
	if u.jointed(vehicle) {
		return u.Robot.Enter(&u.Body, vehicle, u.ToWorld(from), u.ToWorld(to))
	}
	for _, box := range shape(vehicle).HitBoxes {
		if at, met := box.Enter(from, to); met && (!enters || at < share) {
			share, enters = at, true
		}
	}
	return share, enters
}

// passesWide reports whether a segment surely misses the cube that reaches radius from the origin, by the separating
// axis test.
func passesWide(a, b fixed.Vec3, radius fixed.Metres) bool {
	return min(a.X, b.X) > radius || max(a.X, b.X) < -radius ||
		min(a.Z, b.Z) > radius || max(a.Z, b.Z) < -radius ||
		min(a.Y, b.Y) > radius || max(a.Y, b.Y) < -radius ||
		lineMisses(a.X, a.Z, b.X, b.Z, radius) || lineMisses(a.X, a.Y, b.X, b.Y, radius) || lineMisses(a.Z, a.Y, b.Z, b.Y, radius)
}

// lineMisses is that test in one plane. It works in 256ths of a metre, so that no sight line is too long for it.
func lineMisses(fromX, fromY, toX, toY, radius fixed.Metres) bool {
	const dropped, rounding = fixed.FracBits - 8, 2
	x, y := fromX>>dropped, fromY>>dropped
	alongX, alongY := toX>>dropped-x, toY>>dropped-y
	return (x*alongY - y*alongX).Abs() > (radius>>dropped+rounding)*(alongX.Abs()+alongY.Abs())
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
	point = u.ToBody(point)
	return point.Sub(u.nearestOn(g.Vehicle(u), point)).Length()
}

// nearestOn returns the point of a unit's hit boxes that is nearest to one in its own space.
func (u *Unit) nearestOn(vehicle *catalogue.Vehicle, point fixed.Vec3) (nearest fixed.Vec3) {
	if u.jointed(vehicle) {
		nearest, _ = u.Robot.Nearest(&u.Body, vehicle, u.ToWorld(point))
		return u.ToBody(nearest)
	}
	least := fixed.Max
	for _, box := range shape(vehicle).HitBoxes {
		on := box.Nearest(point)
		if distance := point.Sub(on).Length(); distance < least {
			nearest, least = on, distance
		}
	}
	return nearest
}
