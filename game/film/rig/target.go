package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// target keeps the prey large in the picture, and the subject in it too while that can be done. With no prey it chases.
func (o *operator) target() scene.Camera {
	const swingSec, radii, spareM, narrowestRad, widestRad = 1.5, 4, 30, 0.5, 1.05
	if prey := o.choosePrey(); prey != o.prey {
		o.cut()
		o.prey = prey
	}
	u := o.stage.Snapshot.Now.Unit(o.prey)
	if u == nil {
		return o.chase()
	}
	prey := figureOf(o.stage, u)
	yawRad, pitchRad := bearing(o.subject.middle.Sub(prey.middle))
	o.swing(&o.yawRad, yawRad, swingSec)
	o.ease(&o.pitchRad, mgl64.Clamp(pitchRad-0.16, -0.6, 0.3), swingSec)
	pivot, distanceM := prey.middle.Add(up.Mul(0.4*prey.radiusM)), radii*prey.bulkM()+spareM
	if !o.rolling {
		o.asideRad = o.chooseAside(pivot, distanceM)
	}
	eye := o.crane(pivot, pivot.Sub(along(o.yawRad+o.asideRad, o.pitchRad).Mul(distanceM)))

	toPrey := along(bearing(pivot.Sub(eye)))
	toSubject := along(bearing(o.subject.middle.Sub(eye)))
	apartRad := math.Acos(mgl64.Clamp(toPrey.Dot(toSubject), -1, 1))
	lean := max(1-apartRad/2, 0) * min(0.7/(apartRad+0.1), 1) // towards the subject, which is let go as it passes behind
	camera := looking(eye, eye.Add(toPrey).Add(toSubject.Mul(lean)), mgl64.Clamp(1.2*apartRad+0.3, narrowestRad, widestRad))
	camera.Velocity = prey.velocity
	return camera
}

// chooseAside is how far round from straight behind the prey to stand: no farther than it takes to have no other unit or wreck in
// the way.
func (o *operator) chooseAside(prey mgl64.Vec3, distanceM float64) (asideRad float64) {
	const ampleM = 9
	best := math.Inf(-1)
	for _, rad := range [...]float64{0.2, -0.2, 0.5, -0.5, 0.9, -0.9} {
		back, roomM := along(o.yawRad+o.side()*rad, o.pitchRad).Mul(-1), float64(ampleM)
		for i := range o.stage.Snapshot.Now.Units {
			u := &o.stage.Snapshot.Now.Units[i]
			if to := o.stage.Position(u).Sub(prey); u.ID != o.prey && to.Dot(back) > 0 {
				offM := to.Sub(back.Mul(min(to.Dot(back), distanceM))).Len()
				roomM = min(roomM, offM-stage.Float(o.stage.Catalogue().Vehicles[u.Vehicle].Radius))
			}
		}
		if roomM > best {
			asideRad, best = o.side()*rad, roomM
		}
	}
	return asideRad
}

// choosePrey stays with one until it has burnt for a while, or been spared for a while. Then it takes the subject's next
// victim, or what that has a lock on or aims at, or the nearest enemy.
func (o *operator) choosePrey() sim.UnitID {
	const burnTicks, soonTicks, patienceSec, farthestM = 5 * sim.TicksPerSecond / 2, 4 * sim.TicksPerSecond, 4, 1500
	state, hunter := &o.stage.Snapshot.Now, o.subject.unit
	if state.Unit(o.plan.Prey) != nil {
		return o.plan.Prey
	}
	held := state.Unit(o.prey)
	if held != nil && (hunter == nil || !held.Alive() && state.Tick < held.Died+burnTicks || held.Alive() && o.nowSec < o.beganSec+patienceSec) {
		return o.prey
	}
	if hunter == nil {
		return sim.NoUnit
	}
	for _, id := range [...]sim.UnitID{o.plan.Course.victim(hunter.ID, state.Tick, state.Tick+soonTicks), hunter.Lock.Target, hunter.Aim.Unit} {
		if u := state.Unit(id); u != nil && u.Alive() && u.Team != hunter.Team {
			return id
		}
	}
	nearest, nearestM := sim.NoUnit, float64(farthestM)
	for i := range state.Units {
		u := &state.Units[i]
		distanceM := stage.Vector(u.Position).Sub(o.subject.middle).Len()
		if u.ID == o.prey {
			distanceM /= 2 // so that it does not cut to and fro between two
		}
		if u.Alive() && u.Team != hunter.Team && distanceM < nearestM {
			nearest, nearestM = u.ID, distanceM
		}
	}
	return nearest
}
