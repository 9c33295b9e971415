package game

import (
	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// guide slows a stick over an enemy. Under a plane's full controls, where the keys turn the nose, it also brings the
// aim along behind it, so that the plane cannot fly out of the picture. The player's unit may be nil.
func guide(game *sim.Game, u *sim.Unit) (g input.Guide) {
	const followPerSec = 4
	if u == nil {
		return g
	}
	target := game.State.Unit(u.Aim.Unit)
	g.OnEnemy = target != nil && target.Alive() && target.Team != u.Team
	if u.Input.Holds(pilot.Manual) && game.Vehicle(u).Class == catalogue.Planes {
		nose := u.Attitude.Ahead()
		g.Drift.YawRad = followPerSec * stage.Float(fixed.WrapAngle(nose.Yaw()-u.Input.AimYaw()))
		g.Drift.PitchRad = followPerSec * stage.Float(nose.Pitch()-u.Input.AimPitch())
	}
	return g
}
