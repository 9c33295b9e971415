package shell

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/sortie"
)

// The battle begins afresh after longestBattleTicks, before its craters take all the land and much memory.
const longestBattleTicks = 10 * 60 * sim.TicksPerSecond

// battleOn is the endless battle behind the menus, on a sortie's land. It is under way by the time that it is seen.
func battleOn(place sortie.Sortie) (*sim.Game, error) {
	const units, openingTicks = 30, 3 * sim.TicksPerSecond
	source, err := place.Land()
	if err != nil {
		return nil, err
	}
	g := skirmish.NewBrawl(source, place.Seed, units, 0)
	for range openingTicks {
		g.Step(nil)
	}
	return g, nil
}

// film follows one machine of a battle after another, and drifts slowly round each.
type film struct {
	subject sim.UnitID
	takes   int
	cutSec  float64 // when this take began
	lastSec float64
	at      mgl64.Vec3 // what the camera turns about
	liftM   float64    // that keeps it clear of the land
}

func (f *film) shoot(s *stage.Stage, camera *scene.Camera) {
	const takeSec, wreckTicks, liftSec, driftRadPerSec, clearanceM = 11, 150, 0.5, 0.045, 12
	state, nowSec := &s.Snapshot.Now, s.Seconds()
	u, follow := state.Unit(f.subject), 1-math.Exp((f.lastSec-nowSec)/liftSec)
	if u == nil || nowSec > f.cutSec+takeSec || !u.Alive() && state.Tick > u.Died+wreckTicks {
		u, follow, f.cutSec = f.nextSubject(state), 1, nowSec
	}
	distanceM := 60.0
	if f.lastSec = nowSec; u != nil {
		f.at = s.Position(u)
		distanceM = 3.2*stage.Float(catalogue.Current().Vehicles[u.Vehicle].Radius) + 8
	} else {
		x, z := s.Snapshot.Land.Source().Start()
		f.at = mgl64.Vec3{stage.Float(x), stage.Float(s.Snapshot.Land.Height(x, z)) + distanceM, stage.Float(z)}
	}
	side := float64(1 - 2*(f.takes%2))
	*camera = orbit(f.at, side*(driftRadPerSec*(nowSec-f.cutSec)-0.75), -0.1, distanceM, mgl64.DegToRad(42))
	eye := stage.FixedVector(camera.Position)
	sunkM := stage.Float(s.Snapshot.Land.Height(eye.X, eye.Z) - eye.Y)
	f.liftM = max(f.liftM+(max(sunkM+clearanceM, 0)-f.liftM)*follow, sunkM+2)
	camera.Position[1] += f.liftM
	camera.PitchRad -= 0.7 * math.Atan(f.liftM/distanceM)
	camera.YawRad -= 0.27 // so that the subject is clear of the menu
}

// nextSubject takes the blue side's machines in turn, the helicopters alone while there are any.
func (f *film) nextSubject(state *sim.State) (found *sim.Unit) {
	rank := func(u *sim.Unit) (n int) {
		if catalogue.Current().Vehicles[u.Vehicle].Class == catalogue.Helicopters {
			n += 2
		}
		if u.ID > f.subject {
			n++
		}
		return n
	}
	for i := range state.Units {
		if u := &state.Units[i]; u.Alive() && u.Team == sim.Blue && (found == nil || rank(u) > rank(found)) {
			found = u
		}
	}
	if found != nil {
		f.subject, f.takes = found.ID, f.takes+1
	}
	return found
}

// orbit is the camera that looks at a point along a bearing, from a distance.
func orbit(at mgl64.Vec3, yawRad, pitchRad, distanceM, fovRad float64) scene.Camera {
	camera := scene.Camera{YawRad: yawRad, PitchRad: pitchRad, FovRad: fovRad}
	_, _, forward := camera.Axes()
	camera.Position = at.Sub(forward.Mul(distanceM))
	return camera
}
