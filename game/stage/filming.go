package stage

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// Cut says that the frame that was last begun does not carry on from the one before.
func (s *Stage) Cut() { s.frame.Screen.Follows = false }

// Whereabouts is where the subject is, or was last.
func (s *Stage) Whereabouts() mgl64.Vec3 { return Vector(s.own().Position) }

// Aim is a unit's, between the two ticks.
func (s *Stage) Aim(u *sim.Unit) (yawRad, pitchRad float64) {
	was := s.before(u).Input
	return Float(turnBetween(was.AimYaw(), u.Input.AimYaw(), s.share)), Float(fixed.Lerp(was.AimPitch(), u.Input.AimPitch(), Fixed(s.share)))
}

// Surface lifts a camera's place out of the ground and the waves.
func (s *Stage) Surface(eye mgl64.Vec3) mgl64.Vec3 {
	at := FixedVector(eye)
	if lifted := s.overWater(at); lifted != at {
		return Vector(lifted)
	}
	return eye
}

// Reach is as near to an eye as a camera can go from a point in the open, before it meets the land, a structure or a flight
// deck. It is never under the Surface.
func (s *Stage) Reach(from, eye mgl64.Vec3) mgl64.Vec3 {
	from = s.Surface(from.Sub(mgl64.Vec3{0, lensRoomM, 0})).Add(mgl64.Vec3{0, lensRoomM, 0})
	line := s.Surface(eye).Sub(from)
	if line.Len() == 0 {
		return from
	}
	way := line.Normalize()
	return s.Surface(from.Add(way.Mul(s.boom(FixedVector(from), way, line.Len()))))
}
