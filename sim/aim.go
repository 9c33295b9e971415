package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
)

// Aim is the point on a unit's sight line at which its weapons converge. For a
// player's unit it is whatever lies under the reticle, firing or not.
type Aim struct {
	// Point lies Range along the sight line. If Hit is false the line meets
	// nothing, and Range is the sight's longest.
	Point fixed.Vec3
	Range fixed.Metres
	Hit   bool
	// Unit is the unit or wreck at Point, if any.
	Unit UnitID
	// Drift is the velocity by which the weapons lead Point, in m/s.
	Drift fixed.Vec3
}

// castAim finds what lies along a unit's sight line.
func (g *Game) castAim(u *Unit) Aim {
	eye, longest := g.SightPoint(u), g.Vehicle(u).Sight.Range
	end := eye.Add(u.Input.Direction().Scale(longest))
	first, hit := g.firstContact(eye, end, u.ID, false)
	if !hit {
		return Aim{Point: end, Range: longest}
	}
	aim := Aim{Point: eye.Lerp(end, first.share), Range: longest.Mul(first.share), Hit: true}
	if first.unit != nil {
		aim.Unit, aim.Drift = first.unit.ID, first.unit.Velocity
	}
	return aim
}

// lineOfFire returns the direction in which a bullet must leave muzzle to meet a
// unit's aim, allowing for drop and for the motion of both.
func lineOfFire(u *Unit, weapon *catalogue.Weapon, muzzle fixed.Vec3) fixed.Vec3 {
	return ballistics.Shot{
		MuzzleSpeed: weapon.MuzzleSpeed, Drag: weapon.Drag, Lifetime: weapon.Lifetime.Seconds(),
		Carried: u.Velocity, Offset: u.Aim.Point.Sub(muzzle), Drift: u.Aim.Drift,
	}.Aim()
}

// withinCone returns the unit vector nearest to direction that is no more than
// cone away from axis.
func withinCone(direction, axis fixed.Vec3, cone fixed.Angle) fixed.Vec3 {
	sin, cos := fixed.SinCos(cone)
	along := direction.Dot(axis)
	if along >= cos {
		return direction
	}
	across := direction.Sub(axis.Scale(along)).Unit()
	return axis.Scale(cos).Add(across.Scale(sin)).Unit()
}
