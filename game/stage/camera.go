package stage

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	usualFovDeg = 52
	rushFovDeg  = 8   // added at speed
	rushMPS     = 120 // the speed at which it is all added
	lensRoomM   = 0.8 // kept between the camera and the ground, or a wall
)

// Chase is the camera behind the player's unit. It sits on the sight line that the simulation aims
// along, so the middle of the picture is where the weapons converge, and it takes the aim as it is
// given: the mouse moves it without waiting for a tick.
func (s *Stage) Chase(yawRad, pitchRad float64) scene.Camera {
	camera := scene.Camera{YawRad: yawRad, PitchRad: pitchRad, Panini: s.Looks.Panini}
	player := s.own()
	position, sight := Vector(player.Position), s.catalogue.Vehicles[0].Sight
	if u := s.Snapshot.Now.Unit(player.Unit); u != nil {
		was := s.before(u)
		position, sight = s.Position(u), s.catalogue.Vehicles[u.Vehicle].Sight
		camera.Velocity = between(was.Velocity, u.Velocity, s.share)
	}
	rush := min(camera.Velocity.Len()/rushMPS, 1)
	camera.FovRad = mgl64.DegToRad(s.Looks.FovDeg + rushFovDeg*rush*rush*(3-2*rush))

	_, _, forward := camera.Axes()
	pivot := sim.SightPoint(s.Snapshot.Land, FixedVector(position), &sight)
	boomM := s.boom(pivot, forward.Mul(-1), Float(sight.Chase))
	camera.Position = Vector(pivot).Sub(forward.Mul(boomM))
	s.shake(&camera, boomM)
	return camera
}

// boom is how far back from a pivot the camera can go, and keep clear of the land and of structures.
func (s *Stage) boom(pivot fixed.Vec3, back mgl64.Vec3, lengthM float64) float64 {
	land, under := s.Snapshot.Land, fixed.Vec3{Y: Fixed(-lensRoomM)}
	if share, hit := land.TraceStructures(pivot, pivot.Add(FixedVector(back.Mul(lengthM+lensRoomM)))); hit {
		lengthM = max(Float(share)*(lengthM+lensRoomM)-lensRoomM, 0)
	}
	if share, hit := land.Trace(pivot.Add(under), pivot.Add(under).Add(FixedVector(back.Mul(lengthM)))); hit {
		lengthM *= Float(share)
	}
	return lengthM
}
