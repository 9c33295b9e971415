package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// trail is what a shot leaves in the air. One of no radius is none.
type trail struct {
	kind    scene.Particle
	radiusM float32
}

func trailOf(weapon *catalogue.Weapon) trail {
	const trailingMM = 100 // shells of this calibre leave a thread of vapour
	switch {
	case weapon.Look == catalogue.Tracer && weapon.Calibre >= trailingMM && !thrown(weapon):
		return trail{scene.Vapour, 0.12}
	case weapon.Look == catalogue.Rocket:
		return trail{scene.Trail, 0.28}
	case weapon.Look == catalogue.Missile && !weapon.Drone() && weapon.Seeker.Burn > 0:
		return trail{scene.Trail, 0.42}
	}
	return trail{}
}

// addTrail lays a shot's trail.
func (s *Stage) addTrail(id sim.BulletID, launch sim.Tick, t trail, at func(ticks float64) mgl64.Vec3) {
	s.blame(CauseOf(firing(id)))
	if fired := s.firedUnseen(firing(id)); fired != nil {
		s.addMissedTrail(fired, t, at(s.ticksShown), s.ticksShown)
	}
	s.addStrands(launch, t, at)
	s.blame(0)
}

// addSpentTrail lays the trail of a shot that is first heard of as it strikes.
func (s *Stage) addSpentTrail(hit *sim.Event) {
	t := trailOf(hit.Weapon)
	if t.radiusM == 0 {
		return
	}
	if fired := s.firedUnseen(sim.EventKey{Kind: sim.Fired, Source: hit.Source, Ordinal: hit.Ordinal}); fired != nil && hit.Tick > fired.Tick {
		s.addMissedTrail(fired, t, Vector(hit.Position), float64(hit.Tick))
	}
}

// firedUnseen finds a shot among the news that left its muzzle before the last frame.
func (s *Stage) firedUnseen(key sim.EventKey) *sim.Event {
	for i := range s.Snapshot.Events {
		if e := &s.Snapshot.Events[i]; e.EventKey == key && float64(e.Tick) < s.ticksShown {
			return e
		}
	}
	return nil
}

// addMissedTrail runs straight from a muzzle to where the shot was at some tick.
func (s *Stage) addMissedTrail(fired *sim.Event, t trail, end mgl64.Vec3, endTicks float64) {
	muzzle, launch := Vector(fired.Position), float64(fired.Tick)
	at := func(ticks float64) mgl64.Vec3 {
		return muzzle.Add(end.Sub(muzzle).Mul(min((ticks-launch)/(endTicks-launch), 1)))
	}
	s.catchUp(launch, func() {
		if s.ticksShown < endTicks {
			s.addStrands(fired.Tick, t, at)
		}
	})
}

// addStrands lays some along each whole tick that a shot has flown since the frame before.
func (s *Stage) addStrands(launch sim.Tick, t trail, at func(ticks float64) mgl64.Vec3) {
	const strandsPerTick, longestTicks = 2, 15
	from, to := math.Floor(max(s.ticksShown, s.ticks-longestTicks, float64(launch))), math.Floor(s.ticks)
	start := at(from)
	s.emit(s.frame.Camera.Relative(start), scene.Emitter{
		Kind: t.kind, Count: strandsPerTick * uint32(to-from), Along: scene.Narrow(at(to).Sub(start)), RadiusM: t.radiusM,
	})
}
