package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
)

// harpoonLineM is the radius of a tether's line.
const harpoonLineM = 0.09

// addAfflictions shows a living machine's being on fire, stunned or on a line.
func (s *Stage) addAfflictions(m *machine) {
	now, velocity := s.Snapshot.Now.Tick, narrow(m.Velocity)
	middle := m.pose.Position.Add(up(float32(Float(m.vehicle.Middle))))
	if m.Afire.Holds(now) {
		size := float32(math.Sqrt(float64(m.radiusM / usualRadiusM)))
		s.addFire(s.vent(m, &sim.Wound{}, int(now/4)%3), velocity, 1.5*size, uint32(m.ID))
	}
	if now < m.Stunned {
		s.emit(middle, scene.Emitter{Kind: scene.Crackle, Count: 12 * s.beats(1), Velocity: velocity, ScatterMPS: 14 * m.radiusM, RadiusM: 0.08 + 0.012*m.radiusM})
		s.emit(middle.Add(up(0.4*m.radiusM)), scene.Emitter{Kind: scene.Corona, Count: s.beats(30), Velocity: velocity, RadiusM: 0.6 * m.radiusM})
		s.shine(middle.Add(up(m.radiusM)), 4*m.radiusM, electric.Mul(s.flicker(uint32(now))))
	}
	if m.Tethered.Holds(now) {
		s.addLine(m.Tethered.By, middle)
	}
}

// addLine runs a tether from the unit that holds it to a point.
func (s *Stage) addLine(holder sim.UnitID, to mgl32.Vec3) {
	if u := s.Snapshot.Now.Unit(holder); u != nil {
		from := s.frame.Camera.Relative(s.Position(u)).Add(up(float32(Float(s.catalogue.Vehicles[u.Vehicle].Eye))))
		s.frame.Wires = append(s.frame.Wires, scene.Wire{From: from, To: to, SagM: 0.01 * to.Sub(from).Len(), RadiusM: harpoonLineM})
	}
}

// addActions shows a gun that charges by a growing light at its muzzle, and one that has overheated by its smoke.
func (s *Stage) addActions(m *machine) {
	for slot := range m.vehicle.Mounts {
		mount, weapon := &m.Mounts[slot], &s.catalogue.Weapons[m.vehicle.Mounts[slot].Weapon]
		charging := weapon.Charge > 0 && mount.Windup > 0
		if !charging && !mount.Overheated {
			continue
		}
		muzzle, _ := m.Muzzle(m.vehicle, slot)
		at, velocity := m.pose.Position.Add(narrow(muzzle.Sub(m.Position))), narrow(m.Velocity)
		if !charging {
			s.emit(at, scene.Emitter{Kind: scene.Fume, Count: s.beats(4), Velocity: velocity.Add(up(3)), ScatterMPS: 1, RadiusM: 0.25})
			continue
		}
		charge := float32(Float(mount.WindupShare(weapon)))
		s.addGlare(at, 0.9*charge*charge)
		s.shine(at, 12*charge, electric)
		s.emit(at, scene.Emitter{Kind: scene.Crackle, Count: 2 * s.beats(1), Velocity: velocity, ScatterMPS: 14 * charge, RadiusM: 0.04})
	}
}
