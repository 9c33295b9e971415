package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
)

// SightPoint returns the point through which a unit's sight line passes.
func (g *Game) SightPoint(u *Unit) fixed.Vec3 {
	return SightPoint(g.Land, &u.Body, &g.Vehicle(u).Sight)
}

// SightPoint returns the pilot's eye if they look from the cockpit, and otherwise a point above the body that stays
// under a roof or a deck.
func SightPoint(land *world.Land, body *motion.Body, sight *catalogue.Sight) fixed.Vec3 {
	const headroom, lowestEye = fixed.One, fixed.Half
	if body.Input.Holds(pilot.Inside) {
		eye := body.ToWorld(sight.Cockpit)
		eye.Y = max(eye.Y, land.Height(eye.X, eye.Z)+lowestEye)
		return eye
	}
	origin, height := body.Position, sight.Height
	if share, roofed := land.TraceStructures(origin.Add(motion.Up(headroom)), origin.Add(motion.Up(height+headroom))); roofed {
		height = height.Mul(share)
	}
	return origin.Add(motion.Up(height))
}
