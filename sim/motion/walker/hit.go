package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Enter returns how far along a segment of the world it first enters the hit box of a bone that the robot still has.
func (r *Robot) Enter(body *motion.Body, vehicle *catalogue.Vehicle, from, to fixed.Vec3) (first fixed.Num, hit bool) {
	var pose Pose
	r.Pose(&pose, body, vehicle)
	for bone := range catalogue.BoneCount {
		if frame := &pose[bone]; !r.Lost.Has(bone.Limb()) {
			if share, enters := vehicle.Robot.Skeleton.Bones[bone].Box.Enter(frame.ToBone(from), frame.ToBone(to)); enters && (!hit || share < first) {
				first, hit = share, true
			}
		}
	}
	return first, hit
}

// Nearest returns the point of those hit boxes that is nearest to one in the world, and whose it is.
func (r *Robot) Nearest(body *motion.Body, vehicle *catalogue.Vehicle, to fixed.Vec3) (nearest fixed.Vec3, on catalogue.Bone) {
	var pose Pose
	r.Pose(&pose, body, vehicle)
	least := fixed.Max
	for bone := range catalogue.BoneCount {
		point := pose[bone].ToBone(to)
		held := vehicle.Robot.Skeleton.Bones[bone].Box.Nearest(point)
		if distance := point.Sub(held).Length(); distance < least && !r.Lost.Has(bone.Limb()) {
			nearest, on, least = held, bone, distance
		}
	}
	return pose[on].ToWorld(nearest), on
}

// Muzzle returns where a point of the bone that holds a limb's weapons is, and the way that the arms point.
func (r *Robot) Muzzle(body *motion.Body, vehicle *catalogue.Vehicle, limb catalogue.Limb, point fixed.Vec3) (at, axis fixed.Vec3) {
	var pose Pose
	r.Pose(&pose, body, vehicle)
	return pose[limb.Holder()].ToWorld(point), fixed.Direction(r.Facing, r.Elevation)
}
