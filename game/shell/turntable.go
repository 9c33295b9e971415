package shell

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim/catalogue"
)

// turntable circles one machine of the yard, and glides to the next that is asked for.
type turntable struct {
	vehicle   catalogue.VehicleID
	at        mgl64.Vec3
	distanceM float64
	lastSec   float64
}

func (t *turntable) shoot(s *stage.Stage, camera *scene.Camera) {
	const glideSec, turnRadPerSec, firstYawRad = 0.12, 0.3, -0.1
	follow := 1 - math.Exp((t.lastSec-s.Seconds())/glideSec)
	if t.lastSec = s.Seconds(); t.distanceM == 0 {
		follow = 1
	}
	for i := range s.Snapshot.Now.Units {
		if u := &s.Snapshot.Now.Units[i]; u.Vehicle == t.vehicle {
			middleM, radiusM := rig.Extent(&catalogue.Current().Vehicles[u.Vehicle])
			t.at = t.at.Add(s.Position(u).Add(mgl64.Vec3{0, middleM, 0}).Sub(t.at).Mul(follow))
			t.distanceM += (4*radiusM - t.distanceM) * follow
		}
	}
	*camera = rig.Around(t.at, firstYawRad+turnRadPerSec*t.lastSec, -0.15, t.distanceM, mgl64.DegToRad(38))
}
