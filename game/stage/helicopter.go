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
)

// poseHelicopter turns the rotors at their own speed, leans the disc the way that the body is tipping, and lights
// the exhausts of a running engine.
func (s *Stage) poseHelicopter(joints *model.Joints, was, u *sim.Unit) {
	const fullLeanRadPerSec = 2
	lagSec := Float(fixed.Lerp(was.Helicopter.Lag, u.Helicopter.Lag, Fixed(s.share)))
	joints[model.Rotor] = rotorAngle(s.ticks*tickSec - lagSec + float64(u.ID%16)/16)
	joints[model.RotorBlur] = float32(Float(u.Helicopter.RotorSpeed()))
	if !u.Alive() {
		return
	}
	spin := between(was.Spin, u.Spin, s.share).Mul(1.0 / fullLeanRadPerSec)
	joints[model.Elevator], joints[model.Aileron] = mgl32.Clamp(float32(spin.X()), -1, 1), mgl32.Clamp(-float32(spin.Z()), -1, 1)
	if !u.Has(motion.EngineOut) {
		joints[model.Throttle] = 1
	}
}

// blown is how hard a rotor blows on what is under it, from 0 to 1. It reaches so many of its radii down, and
// stirs a little even at flat pitch.
func blown(u *sim.Unit, rotor *catalogue.Rotor, radii float64) float32 {
	const idle = 0.25
	nearness := max(1-Float(u.Height)/Float(rotor.Radius)/radii, 0)
	return float32(nearness * min(max(Float(u.Helicopter.Load), idle*Float(u.Helicopter.RotorSpeed())), 1))
}

// addRotorAir is what a helicopter does to the air: its wash, the vapour of its vortex ring, and a dead engine's smoke.
func (s *Stage) addRotorAir(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	const washRadii = 2
	rotor, velocity := &vehicle.Helicopter.Rotor, narrow(u.Velocity)
	radiusM, hub := float32(Float(rotor.Radius)), narrow(motion.Up(rotor.Hub))
	if strength := blown(u, rotor, washRadii); strength > 0 {
		s.addWash(u, pose.Position.Sub(narrow(motion.Up(u.Height+vehicle.Stance))), radiusM, strength)
	}
	if u.Helicopter.InRing() {
		const wisps = 6
		for i := range wisps {
			sin, cos := math.Sincos(float64(pose.Joints[model.Rotor]) + 2*math.Pi*float64(i)/wisps)
			out := pose.Rotation.Rotate(mgl32.Vec3{float32(cos), 0, -float32(sin)})
			s.emit(pose.Position.Add(pose.Rotation.Rotate(hub)).Add(out.Mul(radiusM)), scene.Emitter{
				Kind: scene.Vapour, Count: s.beats(1), Velocity: velocity, ScatterMPS: 2, RadiusM: 0.1 + 0.04*radiusM*float32(Float(u.Helicopter.Vortex)),
			})
		}
	}
	if u.Has(motion.EngineOut) {
		cough := scene.Emitter{Kind: scene.Smoke, Velocity: up(1), ScatterMPS: 2, RadiusM: radiusM / 12}
		s.emit(pose.Position.Add(pose.Rotation.Rotate(hub.Mul(0.5).Add(mgl32.Vec3{0, 0, radiusM / 3}))), s.strewn(cough, 5, velocity))
	}
}

// addWash is the ring that a rotor blows out along the ground, at a strength from 0 to 1.
func (s *Stage) addWash(u *sim.Unit, ground mgl32.Vec3, radiusM, strength float32) {
	const usualRadiusM = 7
	size := radiusM / usualRadiusM
	cloud, bits := s.raised(u, float64(4*radiusM))
	carried := narrow(u.Velocity).Mul(0.3)
	s.emit(ground, scene.Emitter{
		Kind: cloud, Count: s.beats(1), Velocity: carried, OutwardMPS: size * (12 + 8*strength), ScatterMPS: 3, RadiusM: 0.15 + 1.2*size*strength,
	})
	s.emit(ground, scene.Emitter{
		Kind: bits, Count: uint32(4*strength) * s.beats(1), Velocity: carried.Add(up(4)), OutwardMPS: 13 * size, ScatterMPS: 4, RadiusM: 0.018,
	})
}
