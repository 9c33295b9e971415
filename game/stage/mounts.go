package stage

import (
	"voxelstrike/scene/model"
	"voxelstrike/sim"
)

// poseMounts sets each mount's channels: where its turret points, how far its barrel has run back, and how much
// of its magazine is gone.
func (s *Stage) poseMounts(joints *model.Joints, was, u *sim.Unit) {
	const kickTicks, longestReturnTicks = 2, 30
	specs := s.catalogue.Vehicles[u.Vehicle].Mounts
	for i := range specs {
		c, from, to, weapon := model.Channel(i), &was.Mounts[i], &u.Mounts[i], &s.catalogue.Weapons[specs[i].Weapon]
		joints[model.TurretYaw+c] = float32(Float(turnBetween(from.Yaw, to.Yaw, s.share)))
		joints[model.GunPitch+c] = float32(Float(turnBetween(from.Pitch, to.Pitch, s.share)))
		if age := s.ticks - float64(to.Fired) + 1; to.Fired != 0 && age < kickTicks+longestReturnTicks {
			joints[model.Recoil+c] = min(ease(0, kickTicks, age), ease(kickTicks+min(float64(weapon.Interval), longestReturnTicks), kickTicks, age))
		}
		if weapon.Magazine > 0 {
			joints[model.Spent+c] = 1 - float32(to.Rounds)/float32(weapon.Magazine)
		}
	}
}
