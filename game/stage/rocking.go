package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/sim"
)

// A hit rocks a machine by an angle that grows with its force, between those of a light round and a tank shell.
const (
	lightForce, lightRockDeg = 30, 1.5
	shellForce, shellRockDeg = 90, 3.9

	// A machine of more than this radius rocks less, by the power 1.5, and a little more slowly.
	fullRockRadiusM, slowestPace = 10, 0.85

	// It is a damped spring that has been given an impulse.
	rockRadPerSec, rockDecayPerSec = 17.0, 6.5
	rockSec                        = 0.75
)

// swing is the spring's angle at some time after a hit, as a share of its greatest.
func swing(sec float64) float32 {
	angle := func(sec float64) float64 {
		return math.Exp(-rockDecayPerSec*sec) * math.Sin(rockRadPerSec*sec)
	}
	return float32(angle(sec) / angle(math.Atan(rockRadPerSec/rockDecayPerSec)/rockRadPerSec))
}

// rocking is how a unit's wounds have it turned just now, as an axis of the body times radians. It follows from
// the state alone, and however many hits there are, it is no more than the heaviest would give.
func (s *Stage) rocking(u *sim.Unit, radiusM float32) (turn mgl32.Vec3) {
	smallness, mostRad := min(fullRockRadiusM/float64(radiusM), 1), float32(0)
	pace := math.Sqrt(smallness)
	for i := range u.Wounds {
		w := &u.Wounds[i]
		sec := s.since(w.Tick) * max(pace, slowestPace)
		if w.Force == 0 || sec >= rockSec {
			break
		}
		heavy := mgl32.Clamp((float32(w.Force)-lightForce)/(shellForce-lightForce), 0, 1)
		rad := float32(smallness*pace) * mgl32.DegToRad(lightRockDeg+heavy*(shellRockDeg-lightRockDeg))
		turn, mostRad = turn.Add(rockAxis(w, radiusM).Mul(rad*swing(sec))), max(mostRad, rad)
	}
	if rad := turn.Len(); rad > mostRad {
		return turn.Mul(mostRad / rad)
	}
	return turn
}

// rockAxis leans the top of a machine away from a blow, and dips the side that is struck from above.
func rockAxis(w *sim.Wound, radiusM float32) mgl32.Vec3 {
	lever := narrow(w.At.Vec3()).Mul(1 / radiusM)
	lever[1] = 1
	torque := lever.Cross(narrow(w.Along.Vec3()))
	return mgl32.Vec3{torque.X() + 1e-4, 0, torque.Z()}.Normalize()
}

// since is the seconds from a tick to this frame. The frame may be a little before the latest tick.
func (s *Stage) since(tick sim.Tick) float64 { return max(s.ticks-float64(tick), 0) * tickSec }
