package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	// rotorTurnsPerSec is slower than life. At 60 frames a second, four faster blades seem to stand
	// still or run backward.
	rotorTurnsPerSec = 3.3
	// speckPx is the radius in the picture below which a living unit, if it is as spindly as a flying crane, could fall
	// between the pixels.
	speckPx = 12
)

// before gives a unit as it was a tick ago, or as it is if it is new.
func (s *Stage) before(u *sim.Unit) *sim.Unit {
	// Units are mostly asked for in order, and each a few times over, so few need a search.
	units := s.Snapshot.Before.Units
	for i := s.asked; i < min(s.asked+2, len(units)); i++ {
		if units[i].ID == u.ID {
			s.asked = i
			return &units[i]
		}
	}
	if i, found := s.Snapshot.Before.UnitIndex(u.ID); found {
		s.asked = i
		return &units[i]
	}
	return u
}

// Position is where a unit of the latest tick is drawn.
func (s *Stage) Position(u *sim.Unit) mgl64.Vec3 {
	return between(s.before(u).Position, u.Position, s.share)
}

// Attitude is how it is turned there.
func (s *Stage) Attitude(u *sim.Unit) mgl32.Quat {
	return blended(rotation(s.before(u).Attitude), rotation(u.Attitude), float32(s.share))
}

func (s *Stage) addUnits() {
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		if s.View == input.Gunsight && u.ID == s.own().Unit {
			continue // it would only be in the way
		}
		vehicle := &s.catalogue.Vehicles[u.Vehicle]
		if s.unmissed(u, vehicle) {
			continue
		}
		pose := s.pose(s.before(u), u)
		pose.Side, pose.Standing, pose.FocalPx = scene.Side(u.Team), s.standing(u), s.focalPx
		pose.Speck = u.Alive() && float32(Float(vehicle.Radius))*s.focalPx < speckPx*pose.Position.Len()
		if vehicle.Ship != nil {
			s.addShip(u, vehicle, &pose)
		}
		s.addMachine(u, &pose)
		if u.Alive() {
			s.addStirred(u, vehicle, pose)
		}
	}
}

// unmissed reports whether a unit is too far behind the camera to cast a shadow into the picture, and leaves no smoke, trail
// or wake that would still be there on turning round.
func (s *Stage) unmissed(u *sim.Unit, vehicle *catalogue.Vehicle) bool {
	const shadowM = 200
	return u.Health == int32(vehicle.Health) && vehicle.Plane == nil && vehicle.Ship == nil &&
		s.frame.Camera.Relative(Vector(u.Position)).Dot(s.hurts.forward) < -shadowM
}

func (s *Stage) pose(was, u *sim.Unit) model.Pose {
	pose := model.Pose{
		Position: s.frame.Camera.Relative(between(was.Position, u.Position, s.share)),
		Rotation: s.Attitude(u),
	}
	s.poseMounts(&pose.Joints, was, u)
	pose.Joints[model.Radar] = s.radarAngle(u)
	switch vehicle := &s.catalogue.Vehicles[u.Vehicle]; {
	case vehicle.Helicopter != nil:
		s.poseHelicopter(&pose.Joints, was, u)
	case vehicle.Ground != nil:
		s.poseChassis(&pose.Joints, was, u, vehicle.Ground)
	case vehicle.Plane != nil:
		s.posePlane(&pose.Joints, was, u)
	case vehicle.Soldier != nil:
		s.poseSoldier(&pose, was, u)
	}
	if vehicle := &s.catalogue.Vehicles[u.Vehicle]; vehicle.Robot != nil || vehicle.Folded {
		s.poseRobot(&pose, was, u)
	}
	return pose
}

// radarAngle is how far a unit's radars have swept. They stop when it dies.
func (s *Stage) radarAngle(u *sim.Unit) float32 {
	const sweepSec = 3.5
	sweptTicks := s.ticks
	if !u.Alive() {
		sweptTicks = float64(u.Died)
	}
	return float32(2 * math.Pi * math.Mod(sweptTicks*tickSec/sweepSec+float64(u.ID%16)/16, 1))
}

// rotorAngle is how far a rotor or a propeller has turned after some time at full speed.
func rotorAngle(spunSec float64) float32 {
	return float32(2 * math.Pi * math.Mod(spunSec*rotorTurnsPerSec, 1))
}

func up(metres float32) mgl32.Vec3 { return mgl32.Vec3{0, metres, 0} }
