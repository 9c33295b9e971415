package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	// rotorTurnsPerSec is slower than life. At 60 frames a second, four faster blades seem to stand
	// still or run backward.
	rotorTurnsPerSec = 3.3
	washM            = 14 // a rotor raises dust below this height
	burnTicks        = 25 * sim.TicksPerSecond
)

// before gives a unit as it was a tick ago, or as it is if it is new.
func (s *Stage) before(u *sim.Unit) *sim.Unit {
	if was := s.Snapshot.Before.Unit(u.ID); was != nil {
		return was
	}
	return u
}

// Position is where a unit of the latest tick is drawn.
func (s *Stage) Position(u *sim.Unit) mgl64.Vec3 {
	return between(s.before(u).Position, u.Position, s.share)
}

func (s *Stage) addUnits() {
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		pose := s.pose(s.before(u), u)
		s.frame.Placements = s.models.vehicles[u.Vehicle].Place(s.frame.Placements, pose)
		vehicle := &s.catalogue.Vehicles[u.Vehicle]
		s.addDamage(u, vehicle, pose.Position)
		if u.Alive() {
			s.addDust(u, vehicle, pose)
		}
	}
}

func (s *Stage) pose(was, u *sim.Unit) model.Pose {
	turn := func(from, to fixed.Angle) fixed.Angle { return turnBetween(from, to, s.share) }
	pose := model.Pose{
		Position:     s.frame.Camera.Relative(between(was.Position, u.Position, s.share)),
		Rotation:     rotation(fixed.Euler(turn(was.Yaw, u.Yaw), turn(was.Pitch, u.Pitch), turn(was.Roll, u.Roll))),
		TurretYawRad: float32(Float(turn(was.GunYaw, u.GunYaw))),
		GunPitchRad:  float32(Float(turn(was.GunPitch, u.GunPitch))),
	}
	spunTicks := s.ticks
	if !u.Alive() {
		// A wreck chars, and in its last seconds sinks out of sight.
		const charTicks, sinkTicks, sinkM = 20, 4 * sim.TicksPerSecond, 4.5
		age := float32(s.ticks - float64(u.Died))
		spunTicks, pose.Char = float64(u.Died), mgl32.Clamp(age/charTicks, 0, 1)
		pose.Position[1] -= sinkM * max(1-(float32(s.catalogue.Vehicles[u.Vehicle].WreckLife)-age)/sinkTicks, 0)
	}
	pose.RotorRad = float32(2 * math.Pi * math.Mod(spunTicks*tickSec*rotorTurnsPerSec, 1))
	return pose
}

// addDamage makes the badly hurt smoke and the dead burn, unless they have sunk.
func (s *Stage) addDamage(u *sim.Unit, vehicle *catalogue.Vehicle, at mgl32.Vec3) {
	at, drift := at.Add(up(1.8)), narrow(u.Velocity).Mul(0.6)
	switch {
	case !u.Alive() && s.Snapshot.Now.Tick < u.Died+burnTicks && !s.onWater(u.Position, -2):
		s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: s.beats(8), Velocity: drift.Add(up(5)), ScatterMPS: 3.2, RadiusM: 1.2})
		s.emit(at, scene.Emitter{Kind: scene.Fire, Count: s.beats(4), Velocity: drift.Add(up(2)), ScatterMPS: 3.5, RadiusM: 0.8})
	case u.Alive() && 2*u.Health <= int32(vehicle.Health):
		s.emit(at, scene.Emitter{Kind: scene.Smoke, Count: s.beats(12), Velocity: drift.Add(up(2)), ScatterMPS: 1, RadiusM: 0.6})
	}
}

// addDust raises dust, or spray from water, under a low rotor and behind tracks.
func (s *Stage) addDust(u *sim.Unit, vehicle *catalogue.Vehicle, pose model.Pose) {
	switch heightM := float32(Float(u.Flight.Height)); {
	case vehicle.Helicopter != nil && heightM < washM:
		ground := pose.Position.Sub(up(heightM + float32(Float(vehicle.Stance))))
		wash := scene.Emitter{Kind: s.raised(u, 2*washM), Count: s.beats(3), Velocity: up(-14), ScatterMPS: 26, RadiusM: 1 - heightM/washM}
		if wash.Kind == scene.Spray {
			wash.Count, wash.ScatterMPS, wash.RadiusM = 4*s.beats(1), 20, 0.6*wash.RadiusM
		}
		s.emit(ground, wash)
	case vehicle.Tank != nil && Vector(u.Velocity).Len() > 3:
		tail := pose.Position.Add(pose.Rotation.Rotate(narrow(vehicle.HitBoxes[0].Max).Sub(up(1.3))))
		across := pose.Rotation.Rotate(mgl32.Vec3{-2 * float32(Float(vehicle.HitBoxes[0].Max.X)), 0, 0})
		s.emit(tail, scene.Emitter{Kind: s.raised(u, 0), Count: s.beats(8), Along: across, Velocity: up(1), ScatterMPS: 1.5, RadiusM: 0.5})
	}
}

// raised is what a unit stirs up from as far as a height below it.
func (s *Stage) raised(u *sim.Unit, withinM float64) scene.Particle {
	if s.onWater(u.Position, withinM) {
		return scene.Spray
	}
	return scene.Dust
}

func up(metres float32) mgl32.Vec3 { return mgl32.Vec3{0, metres, 0} }
