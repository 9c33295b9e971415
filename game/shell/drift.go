package shell

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
)

// The battle begins afresh after longestBattleTicks, before its craters take all the land and much memory.
const longestBattleTicks = 10 * 60 * sim.TicksPerSecond

// battleOn is the endless battle behind the menus. It is under way by the time that it is seen.
func battleOn(source world.Source, seed uint64) *sim.Game {
	const units, openingTicks = 30, 3 * sim.TicksPerSecond
	g := skirmish.NewBrawl(source, seed, units, 0)
	for range openingTicks {
		g.Step(nil)
	}
	return g
}

// drifter follows one machine of a battle after another, and drifts slowly round each.
type drifter struct {
	subject sim.UnitID
	takes   int
	cutSec  float64 // when this take began
	lastSec float64
	at      mgl64.Vec3 // what the camera turns about
	liftM   float64    // that keeps it clear of the land
}

func (d *drifter) shoot(s *stage.Stage, camera *scene.Camera) {
	const takeSec, wreckTicks, liftSec, driftRadPerSec, clearanceM = 11, 150, 0.5, 0.045, 12
	state, nowSec := &s.Snapshot.Now, s.Seconds()
	u, follow := state.Unit(d.subject), 1-math.Exp((d.lastSec-nowSec)/liftSec)
	if u == nil || nowSec > d.cutSec+takeSec || !u.Alive() && state.Tick > u.Died+wreckTicks {
		u, follow, d.cutSec = d.nextSubject(state), 1, nowSec
	}
	distanceM := 60.0
	if d.lastSec = nowSec; u != nil {
		d.at = s.Position(u)
		distanceM = 3.2*stage.Float(catalogue.Current().Vehicles[u.Vehicle].Radius) + 8
	} else {
		x, z := s.Snapshot.Land.Source().Start()
		d.at = mgl64.Vec3{stage.Float(x), stage.Float(s.Snapshot.Land.Height(x, z)) + distanceM, stage.Float(z)}
	}
	side := float64(1 - 2*(d.takes%2))
	*camera = rig.Around(d.at, side*(driftRadPerSec*(nowSec-d.cutSec)-0.75), -0.1, distanceM, mgl64.DegToRad(42))
	eye := stage.FixedVector(camera.Position)
	sunkM := stage.Float(s.Snapshot.Land.Height(eye.X, eye.Z) - eye.Y)
	d.liftM = max(d.liftM+(max(sunkM+clearanceM, 0)-d.liftM)*follow, sunkM+2)
	camera.Position[1] += d.liftM
	camera.PitchRad -= 0.7 * math.Atan(d.liftM/distanceM)
	camera.YawRad -= 0.27 // so that the subject is clear of the menu
}

// nextSubject takes the blue side's machines in turn, the helicopters alone while there are any.
func (d *drifter) nextSubject(state *sim.State) (found *sim.Unit) {
	rank := func(u *sim.Unit) (n int) {
		if catalogue.Current().Vehicles[u.Vehicle].Class == catalogue.Helicopters {
			n += 2
		}
		if u.ID > d.subject {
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
		d.subject, d.takes = found.ID, d.takes+1
	}
	return found
}
