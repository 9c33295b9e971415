package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

// Lead returns a point to aim at so that a unit's primary weapon hits a moving target that is not under its reticle.
// Weapons converge on what is aimed at, so that is where the shot that meets the target would otherwise have ended.
// It reports false if the target will hardly have moved aside by then, or is out of reach.
func Lead(land *world.Land, definitions *catalogue.Catalogue, u, target *Unit) (aim fixed.Vec3, needed bool) {
	const stepTicks = 4
	vehicle, prey := &definitions.Vehicles[u.Vehicle], &definitions.Vehicles[target.Vehicle]
	weapon := &definitions.Weapons[vehicle.Mounts[catalogue.Primary].Weapon]
	muzzle, _ := u.Muzzle(vehicle, catalogue.Primary)
	offset := target.Position.Add(motion.Up(prey.Middle)).Sub(muzzle)
	distance := offset.Length()
	if !weapon.Ballistic() || weapon.Lobbed || weapon.MuzzleSpeed < fixed.One || distance > vehicle.Sight.Range ||
		target.Velocity.Cross(offset.Unit()).Length().Mul(distance.Div(weapon.MuzzleSpeed)) < prey.Radius {
		return aim, false
	}
	line := ballistics.Shot{
		MuzzleSpeed: weapon.MuzzleSpeed, Drag: weapon.Drag, Lifetime: weapon.Lifetime.Seconds(),
		Carried: u.Velocity, Offset: offset, Drift: target.Velocity,
	}.Aim()
	velocity, from, met := u.Velocity.Add(line.Scale(weapon.MuzzleSpeed)), muzzle, false
	for age := Tick(stepTicks); age < weapon.Lifetime+stepTicks; age += stepTicks {
		to := weapon.Flight(age).Position(muzzle, velocity)
		flown := to.Sub(muzzle).Length()
		met = met || flown >= offset.Add(target.Velocity.Scale(age.Seconds())).Length()
		if !land.Aloft(from, to) {
			if share, hit := land.Trace(from, to); hit {
				return from.Lerp(to, share), met
			}
		}
		if from = to; flown >= vehicle.Sight.Range {
			return to, met
		}
	}
	return from.Add(line.Scale(vehicle.Sight.Range - from.Sub(muzzle).Length())), met
}
