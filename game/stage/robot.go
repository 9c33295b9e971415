package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/walker"
)

// poseRobot poses a robot in either form. Its bones are the simulation's, between two ticks. As it folds they
// straighten, which leaves the model's own hinges to take them to their places.
func (s *Stage) poseRobot(pose *model.Pose, was, u *sim.Unit) {
	vehicle, joints := &s.catalogue.Vehicles[u.Vehicle], &pose.Joints
	if pose.Lost, joints[model.Fold] = model.Limbs(u.Robot.Lost), 1; vehicle.Folded {
		return
	}
	share := Fixed(s.share)
	fold := Float(fixed.Lerp(was.Robot.FoldShare(vehicle.Robot), u.Robot.FoldShare(vehicle.Robot), share))
	walking, folded := ease(0.45, 0, fold), ease(0.5, 1, fold)
	for slot := range model.Channel(len(vehicle.Mounts)) {
		joints[model.TurretYaw+slot] *= folded
		joints[model.GunPitch+slot] *= folded
	}
	robot := was.Robot.Towards(&u.Robot, share)
	flame := float32(Float(fixed.Lerp(was.Robot.Flame(), u.Robot.Flame(), share)))
	joints[model.Fold], joints[model.Sway] = float32(fold), float32(Float(robot.Sway))
	joints[model.Jets], joints[model.Throttle] = flame*(1-folded), flame*(0.5-0.2*folded)

	var bones walker.Pose
	robot.Pose(&bones, &motion.Body{
		Position: was.Position.Lerp(u.Position, share), Velocity: was.Velocity.Lerp(u.Velocity, share), Attitude: fixedRotation(pose.Rotation), Faults: u.Faults,
	}, vehicle)
	var turned [catalogue.BoneCount]mgl32.Quat
	for bone := range catalogue.BoneCount {
		frame := &bones[bone]
		turned[bone] = mgl32.Mat4ToQuat(mgl32.Mat3FromCols(narrow(frame.Right), narrow(frame.Up), narrow(frame.Back)).Mat4())
		if bone == catalogue.Pelvis {
			continue
		}
		swivel := turned[bone.Carrier()].Conjugate().Mul(turned[bone])
		if bone == catalogue.Chest {
			// A hit rocks the torso alone, for the feet are planted.
			turn := s.rocking(u, float32(Float(vehicle.Radius))/2)
			swivel = mgl32.Quat{W: 1, V: turn.Mul(0.5)}.Mul(swivel)
		}
		joints.SetBall(model.Swivel(int(bone)), blended(mgl32.QuatIdent(), swivel, walking))
	}
}

// addRobotAir is what a robot's jets blow along the ground, and the sparks from its stumps.
func (s *Stage) addRobotAir(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	const blastReachM, blastRadiusM = 22, 9
	velocity := narrow(u.Velocity)
	if flame := pose.Joints[model.Jets]; flame > 0 {
		if near := 1 - float32(Float(u.Height))/blastReachM; near > 0 {
			s.addWash(u, pose.Position.Sub(narrow(motion.Up(u.Height+vehicle.Stance))), blastRadiusM, flame*near)
		}
		s.shine(pose.Position.Add(pose.Rotation.Rotate(mgl32.Vec3{0, -2, 5})), 40, firelight.Mul(0.3*flame*s.flicker(uint32(u.ID))))
	}
	for limb := catalogue.LeftArm; limb < catalogue.LimbCount; limb++ {
		if !u.Robot.Lost.Has(limb) {
			continue
		}
		stump, _ := s.limbPart(u, limb).Locate(pose)
		out := stump.Sub(pose.Position).Normalize().Mul(7)
		// It spits in fits.
		if math.Sin(0.23*s.ticks+float64(limb))+math.Sin(0.071*s.ticks) > 0 {
			s.emit(stump, scene.Emitter{Kind: scene.Spark, Count: 3 * s.beats(1), Velocity: velocity.Add(out), ScatterMPS: 9, RadiusM: 0.07})
		}
		s.emit(stump, s.strewn(scene.Emitter{Kind: scene.Cinder, Velocity: up(3), ScatterMPS: 1.5, RadiusM: 0.55}, 7, velocity))
	}
}

// addFootfall throws up a ring of whatever a robot has come down on.
func (s *Stage) addFootfall(e *sim.Event) {
	u := s.Snapshot.Now.Unit(e.Shooter)
	if u == nil {
		return
	}
	size, at := s.footfallSize(e, u), s.frame.Camera.Relative(Vector(e.Position))
	if !s.shows(at, 10*size, size) {
		return
	}
	if s.onWater(e.Position, 0.5) {
		s.addSplash(s.frame.Camera.Relative(s.waterUnder(Vector(e.Position))), 1.1*size)
		return
	}
	s.emit(at.Add(up(0.4)), scene.Emitter{Kind: scene.Dust, Count: uint32(16 * size), OutwardMPS: 11 * size, ScatterMPS: 2 * size, RadiusM: 0.5 + 0.3*size})
	s.emit(at, scene.Emitter{Kind: scene.Clod, Count: uint32(16 * size), Velocity: up(5 + 2*size), OutwardMPS: 5 * size, ScatterMPS: 3 * size, RadiusM: 0.1 + 0.02*size})
	if e.Kind == sim.Thudded {
		s.emit(at.Add(up(1)), scene.Emitter{Kind: scene.Shock, Count: 1, RadiusM: 0.7 * size})
	}
}

// footfallSize is about 1 for a step, and grows with the cube root of the robot's mass.
func (s *Stage) footfallSize(e *sim.Event, u *sim.Unit) float32 {
	const usualTonnes, landing = 250, 3.2
	size := float32(math.Cbrt(Float(s.catalogue.Vehicles[u.Vehicle].MassTonnes) / usualTonnes))
	if e.Kind == sim.Thudded {
		return landing * size
	}
	return size
}

// feelFootfall shakes a player who is near one.
func (s *Stage) feelFootfall(e *sim.Event, player *sim.Player, agoSec float64) {
	const reachM, shakePerSize = 110, 0.2
	if u := s.Snapshot.Now.Unit(e.Shooter); u != nil {
		size := float64(s.footfallSize(e, u))
		near := max(1-Vector(e.Position.Sub(player.Position)).Len()/(reachM*size), 0)
		s.felt.shake = max(s.felt.shake, faded(min(shakePerSize*size*math.Sqrt(size), 1)*near*near, agoSec/shakeSec))
	}
}
