package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion/ground"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
)

// poseChassis turns a ground vehicle's wheels or tracks, steers them and works their springs.
func (s *Stage) poseChassis(joints *model.Joints, was, u *sim.Unit, spec *catalogue.Ground) {
	const halfLockMPS = 30 // the speed at which full lock turns the wheels half as far
	from, to, share := &was.Chassis, &u.Chassis, Fixed(s.share)
	deflection := func(from, to pilot.Axis) float32 { return float32(Float(fixed.Lerp(from.Share(), to.Share(), share))) }
	for side := range to.Rolled {
		const wrap = model.TravelWrapM * fixed.One
		joints[model.TravelLeft+model.Channel(side)] = float32(Float((fixed.Lerp(from.Rolled[side], to.Rolled[side], share)%wrap + wrap) % wrap))
	}
	for corner := range to.Springs {
		joints[model.SpringFrontLeft+model.Channel(corner)] = deflection(from.Springs[corner], to.Springs[corner]) * float32(Float(spec.Travel))
	}
	if !spec.Tracked {
		lockRad := float32(math.Atan(Float(spec.Wheelbase) / Float(spec.TurnRadius))) // Ackermann's angle
		joints[model.Steer] = deflection(from.Steering, to.Steering) * lockRad / (1 + narrow(u.Velocity).Len()/halfLockMPS)
	}
}

// addDust is what a ground vehicle throws up behind each side, and all round as it bottoms out. A dash adds exhaust.
func (s *Stage) addDust(u *sim.Unit, spec *catalogue.Ground, pose *model.Pose) {
	const leastMPS, usualGaugeM, hardLandingMPS = 1.5, 3, 5
	c, was, arm := &u.Chassis, s.before(u), narrow(spec.Arm)
	size := 2 * arm.X() / usualGaugeM
	if c.Rest > 0 || !s.shows(pose.Position, 4*arm.Z(), 1.5*size) {
		return
	}
	floorM, velocity := -float32(Float(s.catalogue.Vehicles[u.Vehicle].Stance)), narrow(u.Velocity)
	at := func(x, y, z float32) mgl32.Vec3 {
		return pose.Position.Add(pose.Rotation.Rotate(mgl32.Vec3{x, floorM + y, z}))
	}
	if c.Dashing(u.Input) {
		s.emit(at(-arm.X()/2, size, 1.4*arm.Z()), scene.Emitter{
			Kind: scene.Smoke, Count: s.beats(2), Along: pose.Rotation.Rotate(mgl32.Vec3{arm.X()}), Velocity: velocity.Mul(0.8).Add(up(2)), ScatterMPS: 1, RadiusM: 0.22 * size,
		})
	}
	if !c.Grounded {
		return
	}
	cloud, bits, loose := spoil(c)
	if c.Surface == world.Water {
		floorM = float32(Float(s.Snapshot.Land.Height(u.Position.X, u.Position.Z) - u.Position.Y))
	}
	if joltMPS := float32(Float(u.Velocity.Y - was.Velocity.Y)); joltMPS > hardLandingMPS {
		s.emit(at(0, 0.2, 0), scene.Emitter{Kind: cloud, Count: 14 * s.beats(1), OutwardMPS: min(4+joltMPS, 16), ScatterMPS: 2, RadiusM: 0.7 * size})
	}
	for side, x := range [...]float32{-arm.X(), arm.X()} {
		runMPS := float32(Float(c.Rolled[side]-was.Chassis.Rolled[side])) / tickSec
		churn := loose*mgl32.Abs(runMPS) + 3*float32(c.Skid)
		if churn < leastMPS {
			continue
		}
		tail, strength := at(x, 0.25, float32(math.Copysign(float64(1.2*arm.Z()), float64(runMPS)))), min(churn/16, 1.5)
		s.emit(tail, scene.Emitter{
			Kind: cloud, Count: s.beats(4), Along: velocity.Mul(-4 * tickSec), Velocity: velocity.Mul(0.25).Add(up(1)), ScatterMPS: 1.5, RadiusM: (0.15 + 0.4*strength) * size,
		})
		if loose >= 0.5 {
			s.emit(tail, scene.Emitter{Kind: bits, Count: s.beats(3), Velocity: velocity.Mul(0.5).Add(up(2 + 3*strength)), ScatterMPS: 2, RadiusM: 0.04 * size})
		}
	}
}

// spoil is the cloud and the bits that a vehicle's surface gives up, and how readily.
func spoil(c *ground.Chassis) (cloud, bits scene.Particle, loose float32) {
	switch c.Surface {
	case world.Water:
		return scene.Mist, scene.Drop, 2
	case world.Road:
		return scene.Wash, scene.Clod, 0.08
	case world.Sand, world.Snow:
		return scene.Wash, scene.Clod, 1.3
	}
	return scene.Wash, scene.Clod, 0.7
}
