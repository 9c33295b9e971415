package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	headlampsWithinM = 450
	maxHeadlamps     = 4
)

// addLamps lights the ground ahead of the nearer vehicles at night, and the player's own so that it can be
// told from the dark. The lamps themselves are boxes of the models.
func (s *Stage) addLamps() {
	night := s.frame.Daylight.Night
	if night == 0 {
		return
	}
	headlamps := 0
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		own, at := u.ID == s.own().Unit, s.frame.Camera.Relative(s.Position(u))
		switch {
		case !u.Alive():
		case own:
			s.addLamp(at.Mul(0.55).Add(up(2)), 1.2*at.Len(), mgl32.Vec3{0.5, 0.6, 0.85}.Mul(night))
			s.addHeadlamp(u, at, night)
		case s.catalogue.Vehicles[u.Vehicle].Soldier != nil:
		case at.Len() < headlampsWithinM && headlamps < maxHeadlamps:
			s.addHeadlamp(u, at, night*min(4*(1-at.Len()/headlampsWithinM), 1))
			headlamps++
		}
	}
}

// addHeadlamp stands a round light where a beam would meet the ground, which is farther ahead from higher up.
func (s *Stage) addHeadlamp(u *sim.Unit, at mgl32.Vec3, strength float32) {
	const highestM = 90
	heightM := float32(Float(u.Height))
	sin, cos := math.Sincos(Float(turnBetween(s.before(u).Attitude.Yaw(), u.Attitude.Yaw(), s.share)))
	pool := at.Add(mgl32.Vec3{float32(sin), 0, float32(-cos)}.Mul(13 + 1.8*heightM)).Add(up(3 - 0.7*heightM))
	s.addLamp(pool, 20+0.9*heightM, mgl32.Vec3{3.2, 2.9, 2.2}.Mul(strength*max(1-heightM/highestM, 0)))
}

func (s *Stage) addLamp(at mgl32.Vec3, radiusM float32, colour mgl32.Vec3) {
	s.frame.Lights = append(s.frame.Lights, scene.Light{Position: at, RadiusM: radiusM, Colour: colour})
}
