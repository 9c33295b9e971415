package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// machine is a unit as it is being drawn.
type machine struct {
	*sim.Unit
	vehicle *catalogue.Vehicle
	model   *model.Model
	radiusM float32
	pose    model.Pose
	parts   []scene.Placement // in the frame
}

// hurts is what the stage keeps in order to draw damage. All of it can be worked out again from the state.
type hurts struct {
	boxes  []scene.Box // the library's
	seats  memo[seat]
	deaths memo[death]

	// Of this frame.
	forward  mgl32.Vec3
	searched int // boxes, for the seats of wounds

	// Scratch space.
	seated []seated
	posed  []scene.Placement
}

func newHurts(library *model.Library) *hurts {
	return &hurts{boxes: library.Boxes(), seated: make([]seated, 0, sim.MaxWounds), posed: make([]scene.Placement, 0, 256)}
}

func (h *hurts) begin(f *scene.Frame) {
	_, _, forward := f.Camera.Axes()
	h.forward, h.searched = scene.Narrow(forward), 0
}

// shows reports whether something of a size, somewhere within a sphere, could be a pixel across and not behind the camera.
func (s *Stage) shows(centre mgl32.Vec3, radiusM, sizeM float32) bool {
	return centre.Dot(s.hurts.forward) > -radiusM && centre.Len()-radiusM < sizeM*s.focalPx
}

// addMachine draws a unit in a pose, with all that has been done to it. A soldier shows no damage.
func (s *Stage) addMachine(u *sim.Unit, pose *model.Pose) {
	vehicle, shape := &s.catalogue.Vehicles[u.Vehicle], s.models.vehicles[u.Vehicle]
	if vehicle.Shield != nil {
		s.addShield(u, vehicle.Shield, pose)
	}
	if !u.Alive() {
		s.waste(u, vehicle, pose)
	}
	if vehicle.Class == catalogue.Infantry || u.Wounds[0].Force == 0 && u.Health == int32(vehicle.Health) {
		s.frame.Placements = shape.Place(s.frame.Placements, *pose)
		return
	}
	m := machine{Unit: u, vehicle: vehicle, model: shape, radiusM: shape.SizeM / 2, pose: *pose}
	if turn := s.rocking(u, float32(Float(vehicle.Radius))); turn.Len() > 0 && vehicle.Robot == nil {
		m.pose.Rotation, m.pose.Standing = m.pose.Rotation.Mul(mgl32.QuatRotate(turn.Len(), turn.Normalize())), false
	}
	first := len(s.frame.Placements)
	s.frame.Placements = shape.Place(s.frame.Placements, m.pose)
	if m.parts = s.frame.Placements[first:]; len(m.parts) == 0 {
		return
	}
	s.seatWounds(&m)
	s.addBurning(&m)
	if u.Alive() {
		s.addAfflictions(&m)
		s.addActions(&m)
	}
	if !u.Alive() {
		s.addWreck(&m)
	} else if len(s.hurts.seated) > 0 {
		s.addWounds(&m)
	}
}

func (s *Stage) addWounds(m *machine) {
	for i := range m.parts {
		if wounds := s.woundsOn(i); wounds.Count > 0 {
			s.frame.AddHarm(&m.parts[i], scene.Harm{RadiusM: m.radiusM, Wounds: wounds})
		}
	}
}
