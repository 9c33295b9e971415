package stage

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
)

const (
	restingFovDeg = 52
	rushFovDeg    = 8   // added at speed
	rushMPS       = 120 // the speed at which it is all added
	lensRoomM     = 0.8 // kept between the camera and the ground
)

// Chase is the camera behind the player's unit. It sits on the sight line that the simulation aims
// along, so the middle of the picture is where the weapons converge, and it takes the aim as it is
// given: the mouse moves it without waiting for a tick.
func (s *Stage) Chase(yawRad, pitchRad float64) scene.Camera {
	camera := scene.Camera{YawRad: yawRad, PitchRad: pitchRad}
	player := &s.Snapshot.Now.Players[s.player]
	position, sight := Vector(player.Position), s.catalogue.Vehicles[0].Sight
	if u := s.Snapshot.Now.Unit(player.Unit); u != nil {
		was := s.before(u)
		position, sight = s.Position(u), s.catalogue.Vehicles[u.Vehicle].Sight
		camera.Velocity = between(was.Velocity, u.Velocity, s.share)
	}
	rush := min(camera.Velocity.Len()/rushMPS, 1)
	camera.FovRad = mgl64.DegToRad(restingFovDeg + rushFovDeg*rush*rush*(3-2*rush))

	_, _, forward := camera.Axes()
	pivot, boom := position.Add(mgl64.Vec3{0, Float(sight.Height), 0}), forward.Mul(-Float(sight.Chase))
	under := fixed.Vec3{Y: Fixed(-lensRoomM)}
	if share, hit := s.Snapshot.Land.Trace(FixedVector(pivot).Add(under), FixedVector(pivot.Add(boom)).Add(under)); hit {
		boom = boom.Mul(Float(share))
	}
	camera.Position = pivot.Add(boom)
	return camera
}
