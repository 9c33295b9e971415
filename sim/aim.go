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
	// Beyond says that Point is off the sight line, on the ground behind the skyline. Only artillery aims so.
	Beyond bool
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
	if !hit && g.Catalogue.Weapons[g.Vehicle(u).Mounts[catalogue.Primary].Weapon].Lobbed {
		return g.aimBeyond(eye, u.Input.AimYaw(), u.Input.AimPitch(), longest)
	} else if !hit {
		return Aim{Point: end, Range: longest}
	}
	aim := Aim{Point: eye.Lerp(end, first.share), Range: longest.Mul(first.share), Hit: true}
	if first.unit != nil {
		aim.Unit, aim.Drift = first.unit.ID, first.unit.Velocity
	}
	return aim
}

// shotAt is the problem of hitting a unit's aim from a muzzle.
func shotAt(u *Unit, weapon *catalogue.Weapon, muzzle fixed.Vec3) ballistics.Shot {
	offset := u.Aim.Point.Sub(muzzle)
	if weapon.Ranged != nil && (u.Aim.Unit == NoUnit || weapon.Split != nil) {
		offset.Y += weapon.Ranged.Over
	}
	return ballistics.Shot{
		MuzzleSpeed: weapon.MuzzleSpeed, Drag: weapon.Drag, Lifetime: weapon.Lifetime.Seconds(),
		Carried: u.Velocity, Offset: offset, Drift: u.Aim.Drift,
	}
}

// lineOfFire returns the direction and the speed with which a shot must leave muzzle to meet a unit's aim on one of
// its arcs, allowing for drop and for the motion of both. A beam, and what steers itself, points at the aim.
func lineOfFire(u *Unit, weapon *catalogue.Weapon, muzzle fixed.Vec3, arc uint8) (fixed.Vec3, fixed.MetresPerSecond) {
	switch shot := shotAt(u, weapon, muzzle); {
	case weapon.Seeker != nil:
		return shot.Offset.Unit().Add(fixed.Vec3{Y: weapon.Seeker.Loft}).Unit(), weapon.MuzzleSpeed
	case !weapon.Ballistic() && weapon.Field == nil:
		return shot.Offset.Unit(), weapon.MuzzleSpeed
	case arc > 0:
		velocity := shot.Lob(lobSlopes[arc-1])
		return velocity.Unit(), min(velocity.Length(), weapon.MuzzleSpeed)
	default:
		return shot.Aim(), weapon.MuzzleSpeed
	}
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
