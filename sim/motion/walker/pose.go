package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Frame is where a bone's joint is in the world, and the way that its axes point.
type Frame struct{ At, Right, Up, Back fixed.Vec3 }

// ToWorld returns where a point of the bone is.
func (f *Frame) ToWorld(p fixed.Vec3) fixed.Vec3 {
	return f.At.Add(f.Right.Scale(p.X)).Add(f.Up.Scale(p.Y)).Add(f.Back.Scale(p.Z))
}

// ToBone is the reverse of ToWorld.
func (f *Frame) ToBone(p fixed.Vec3) fixed.Vec3 {
	p = p.Sub(f.At)
	return fixed.Vec3{X: p.Dot(f.Right), Y: p.Dot(f.Up), Z: p.Dot(f.Back)}
}

// pitched returns the frame with its front raised.
func (f Frame) pitched(by fixed.Angle) Frame {
	sin, cos := fixed.SinCos(by)
	f.Up, f.Back = f.Up.Scale(cos).Add(f.Back.Scale(sin)), f.Back.Scale(cos).Sub(f.Up.Scale(sin))
	return f
}

// upright returns the frame whose up is a unit vector, and whose right is as near as can be to another.
func upright(at, up, right fixed.Vec3) Frame {
	back := right.Cross(up).Unit()
	return Frame{at, up.Cross(back), up, back}
}

// Pose is all of a robot's bones.
type Pose [catalogue.BoneCount]Frame

// Pose works out where a robot's bones are, lost ones too.
func (r *Robot) Pose(pose *Pose, body *motion.Body, vehicle *catalogue.Vehicle) {
	right, up, ahead := body.Attitude.Axes()
	pose[catalogue.Pelvis] = Frame{body.Position.Add(right.Scale(r.Sway)), right, up, fixed.Vec3{}.Sub(ahead)}
	r.poseTorso(pose, body, &vehicle.Robot.Skeleton)
	for side := range r.Feet {
		r.poseLeg(pose, body, vehicle, side)
	}
}

// poseTorso turns the chest on the hips, and shares the elevation between the chest, the shoulders and the elbows.
func (r *Robot) poseTorso(pose *Pose, body *motion.Body, bones *catalogue.Skeleton) {
	pelvis := &pose[catalogue.Pelvis]
	sin, cos := fixed.SinCos(r.Facing - r.Heading)
	right := pelvis.Right.Scale(cos).Add(pelvis.Back.Scale(sin))
	chest := upright(pelvis.ToWorld(bones.Chest.Joint), pelvis.Up, right).pitched(r.Elevation / 6)
	pose[catalogue.Chest] = chest

	// The living hold their guns on the aim, however the chest leans.
	aimed := chest.pitched(r.Elevation)
	if !body.Has(motion.Wrecked) {
		_, level := motion.Compass(r.Facing)
		back := fixed.Direction(r.Facing, r.Elevation).Scale(-fixed.One)
		aimed = Frame{Right: level, Up: back.Cross(level), Back: back}
	}
	pose[catalogue.Head] = chest.pitched(r.Elevation / 3)
	pose[catalogue.Head].At = chest.ToWorld(bones.Head.Joint)
	for side := range catalogue.Bone(2) {
		const pumping = fixed.Pi / 9 // each arm swings with the other side's leg
		upper, fore := catalogue.LeftUpperArm+side, catalogue.LeftForearm+side
		stride := r.Feet[1-side].At.Sub(r.Feet[side].At).Dot(chest.Back).Div(-bones.Leg()).Clamp(-fixed.One, fixed.One)
		if r.lame() {
			stride = 2*arch(r.Beat) - fixed.One
		}
		pose[upper] = chest.pitched(r.Elevation/2 + pumping.Mul(stride))
		pose[upper].At = chest.ToWorld(bones.Bones[upper].Joint)
		pose[fore] = aimed
		pose[fore].At = pose[upper].ToWorld(bones.Bones[fore].Joint)
	}
}

// poseLeg lays a sole on its slope, and bends the knee to reach it by two-bone inverse kinematics.
func (r *Robot) poseLeg(pose *Pose, body *motion.Body, vehicle *catalogue.Vehicle, side int) {
	const toeing = fixed.Pi / 7
	bones, foot, pelvis := &vehicle.Robot.Skeleton, &r.Feet[side], &pose[catalogue.Pelvis]
	_, right := motion.Compass(foot.Yaw)
	sole := upright(foot.At, foot.Slope.normal(), right)
	switch {
	case body.Has(motion.Wrecked):
		sole = upright(foot.At, pelvis.Up, pelvis.Right)
	case !foot.Planted():
		// It pushes off with its toes down, and comes in with them up.
		effort, height := foot.arching(body, vehicle)
		sole.At.Y += height
		sole = sole.pitched(toeing.Mul(effort).Mul(3*foot.Swing - 2*fixed.One))
	}
	hip := r.hip(body, bones, side)
	thigh, shin := -bones.Shin.Joint.Y, -bones.Foot.Joint.Y
	leg := hip.Sub(sole.At.Add(sole.Up.Scale(bones.Ankle())))
	length := leg.Length().Clamp((thigh-shin).Abs()+bones.Reach()/32, bones.Reach())
	// The knee bends between the ways that the hips and the foot face, a little outward. The law of cosines places it.
	line := upright(hip, leg.Unit(), pelvis.Right.Add(pelvis.Right).Add(sole.Right).Add(pelvis.Back.Scale(fixed.Num(2*side-1)*fixed.One/3)))
	down := (thigh.Mul(thigh) - shin.Mul(shin) + length.Mul(length)).Div(2 * length)
	knee := line.ToWorld(fixed.Vec3{Y: -down, Z: -max(thigh.Mul(thigh)-down.Mul(down), 0).Sqrt()})
	sole.At = line.ToWorld(motion.Up(-length))
	twin := catalogue.Bone(side)
	pose[catalogue.LeftThigh+twin] = upright(hip, hip.Sub(knee).Unit(), line.Right)
	pose[catalogue.LeftShin+twin] = upright(knee, knee.Sub(sole.At).Unit(), line.Right)
	pose[catalogue.LeftFoot+twin] = sole
}

// Towards returns the robot a share of the way to how it is a tick later, or a little beyond, for drawing.
func (r *Robot) Towards(later *Robot, share fixed.Num) Robot {
	turn := func(from, to fixed.Angle) fixed.Angle { return from + fixed.WrapAngle(to-from).Mul(share) }
	cycle := func(from, to fixed.Num) fixed.Num {
		if to < from-fixed.Half {
			to = fixed.One
		}
		return min(fixed.Lerp(from, to, share), fixed.One)
	}
	between := *later
	between.Heading, between.Facing = turn(r.Heading, later.Heading), turn(r.Facing, later.Facing)
	between.Elevation, between.Sway = turn(r.Elevation, later.Elevation), fixed.Lerp(r.Sway, later.Sway, share)
	between.Beat = cycle(r.Beat, later.Beat)
	for side := range r.Feet {
		from, to := &r.Feet[side], &later.Feet[side]
		if to.Planted() && share >= fixed.One {
			continue
		}
		between.Feet[side] = Foot{from.At.Lerp(to.At, share), turn(from.Yaw, to.Yaw), from.Slope.lerp(to.Slope, share), cycle(from.Swing, to.Swing)}
	}
	return between
}
