package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

const (
	usualFovDeg   = 52
	rushFovDeg    = 8   // added at speed
	cockpitFovDeg = 10  // added in the cockpit
	rushMPS       = 120 // the speed at which it is all added
	lensRoomM     = 0.8 // kept between the camera and the ground, or a wall
	cockpitRoll   = 0.6 // the share of the body's roll that the pilot's head goes along with
)

// Camera places the player's camera. Unless the gaze is averted it sits on the sight line that the simulation aims
// along, so the middle of the picture is where the weapons converge. It takes the gaze as it is given: the mouse moves
// it without waiting for a tick.
func (s *Stage) Camera(gaze input.Gaze) scene.Camera {
	camera := scene.Camera{YawRad: gaze.YawRad, PitchRad: gaze.PitchRad, Panini: s.Looks.Panini}
	body, sight := s.ridden(&gaze.View)
	s.View, s.Averted, camera.Velocity = gaze.View, gaze.Averted, Vector(body.Velocity)
	rush := min(camera.Velocity.Len()/rushMPS, 1)
	camera.FovRad = mgl64.DegToRad(s.Looks.FovDeg + rushFovDeg*rush*rush*(3-2*rush))

	boomM := Float(sight.Chase)
	switch gaze.View {
	case input.Cockpit:
		right, _, _ := camera.Axes()
		wing, _, _ := body.Attitude.Axes()
		body.Input.Buttons, boomM = pilot.Inside, 0
		camera.RollRad = cockpitRoll * math.Asin(mgl64.Clamp(-Float(wing.Y), -1, 1)) * mgl64.Clamp(2*right.Dot(Vector(wing)), -1, 1)
		camera.FovRad += mgl64.DegToRad(cockpitFovDeg)
	case input.Gunsight:
		body.Input.Buttons, boomM = pilot.Inside, 0
		camera.FovRad = 2 * math.Atan(math.Tan(mgl64.DegToRad(s.Looks.FovDeg)/2)/input.Zoom)
	case input.Orbit:
		sight.Height /= 2
	}
	_, _, forward := camera.Axes()
	pivot := s.overWater(sim.SightPoint(s.Snapshot.Land, &body, &sight))
	boomM = s.boom(pivot, forward.Mul(-1), boomM)
	camera.Position = Vector(s.overWater(pivot.Sub(FixedVector(forward.Mul(boomM)))))
	s.shake(&camera, boomM)
	return camera
}

// Chase is the camera behind the player's unit.
func (s *Stage) Chase(yawRad, pitchRad float64) scene.Camera {
	return s.Camera(input.Gaze{YawRad: yawRad, PitchRad: pitchRad})
}

// ridden is the player's body as it is drawn, and its sight. Nobody sits in a wreck.
func (s *Stage) ridden(view *input.View) (motion.Body, catalogue.Sight) {
	player := s.own()
	u := s.Snapshot.Now.Unit(player.Unit)
	if view.Inside() && (u == nil || !u.Alive()) {
		*view = input.Chase
	}
	if u == nil {
		return motion.Body{Position: player.Position, Attitude: fixed.Upright()}, s.catalogue.Vehicles[s.usual].Sight
	}
	was := s.before(u)
	return motion.Body{
		Position: FixedVector(s.Position(u)), Velocity: was.Velocity.Lerp(u.Velocity, Fixed(s.share)), Attitude: fixedRotation(s.Attitude(u)),
	}, s.catalogue.Vehicles[u.Vehicle].Sight
}

func fixedRotation(q mgl32.Quat) fixed.Quat {
	axis := FixedVector(scene.Widen(q.V))
	return fixed.Quat{X: axis.X, Y: axis.Y, Z: axis.Z, W: Fixed(float64(q.W))}
}

// overWater lifts a point out of the waves, and out of the ground if it has been buried with a wreck.
func (s *Stage) overWater(point fixed.Vec3) fixed.Vec3 {
	land, now := s.Snapshot.Land, &s.Snapshot.Now
	surface := land.Height(point.X, point.Z) + land.Swell(now.Sea, point.X, point.Z, int64(now.Tick)).Height
	point.Y = max(point.Y, surface+Fixed(lensRoomM/2))
	return point
}

// boom is how far back from a pivot the camera can go, and keep clear of the land, of structures and of flight decks.
func (s *Stage) boom(pivot fixed.Vec3, back mgl64.Vec3, lengthM float64) float64 {
	land, under := s.Snapshot.Land, fixed.Vec3{Y: Fixed(-lensRoomM)}
	end := pivot.Add(FixedVector(back.Mul(lengthM + lensRoomM)))
	share, hit := land.TraceStructures(pivot, end)
	if !hit {
		share = fixed.One
	}
	lengthM = max(Float(min(share, s.meetDeck(pivot, end)))*(lengthM+lensRoomM)-lensRoomM, 0)
	if share, hit := land.Trace(pivot.Add(under), pivot.Add(under).Add(FixedVector(back.Mul(lengthM)))); hit {
		lengthM *= Float(share)
	}
	return lengthM
}

// meetDeck is the share of a segment that lies before any other ship with a flight deck.
func (s *Stage) meetDeck(from, to fixed.Vec3) fixed.Num {
	first := fixed.One
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		vehicle := &s.catalogue.Vehicles[u.Vehicle]
		if vehicle.Deck == nil || u.ID == s.own().Unit {
			continue
		}
		start, end := u.ToBody(from), u.ToBody(to)
		for _, box := range vehicle.HitBoxes {
			if share, enters := box.Enter(start, end); enters && share > 0 {
				first = min(first, share)
			}
		}
	}
	return first
}
