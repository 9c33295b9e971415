package stage

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// telling is the event whose effects are being added to the frame. It is zero for what follows from the state alone.
type telling struct {
	cause     scene.Cause
	lateTicks float64 // from when they truly began to this frame
}

// CauseOf names all that an event begins. It is never zero.
func CauseOf(key sim.EventKey) scene.Cause {
	hash := fixed.Mix(uint64(key.Source)<<32 | uint64(key.Ordinal))
	for _, field := range [...]uint64{uint64(key.Kind), uint64(key.Site.X), uint64(key.Site.Z)} {
		hash = fixed.Mix(hash + field)
	}
	return scene.Cause(max(uint32(hash), 1))
}

// firing is the key of the event that began a shot.
func firing(id sim.BulletID) sim.EventKey {
	return sim.EventKey{Kind: sim.Fired, Source: id.Shooter(), Ordinal: uint32(id)}
}

// tell makes all that is added from now on as old as an event, and revocable with it.
func (s *Stage) tell(e *sim.Event) {
	s.telling = telling{CauseOf(e.EventKey), max(s.ticks-float64(e.Tick), 0)}
}

// blame makes all that is added from now on new, and revocable by a cause.
func (s *Stage) blame(cause scene.Cause) { s.telling = telling{cause: cause} }

// began is when the event that is being told happened, as far as this frame can show it.
func (s *Stage) began() float64 { return s.ticks - s.telling.lateTicks }

// catchUp runs something that emits in every frame through the frames that it has missed since a moment, each burst at
// its true age. It sheds no light in them.
func (s *Stage) catchUp(since float64, emit func()) {
	const strideTicks = 3
	now, shown, told, lights := s.ticks, s.ticksShown, s.telling, len(s.shining)
	for from := max(since, now-sim.TicksPerSecond); from < shown; from += strideTicks {
		s.ticksShown, s.ticks = from, min(from+strideTicks, shown)
		s.telling.lateTicks = now - s.ticks
		emit()
	}
	s.ticks, s.ticksShown, s.telling, s.shining = now, shown, told, s.shining[:lights]
}

// sequel ties something that the stage keeps to the event that began it.
type sequel struct {
	cause   scene.Cause
	revoked bool
	since   float64 // the tick at which it was revoked
}

func (q *sequel) revoke(causes []scene.Cause, ticks float64) {
	if !q.revoked && slices.Contains(causes, q.cause) {
		q.revoked, q.since = true, ticks
	}
}

// left is 1 until it is revoked, and then falls to 0.
func (q *sequel) left(ticks float64) float32 {
	if !q.revoked {
		return 1
	}
	return max(1-float32(max(ticks-q.since, 0)*tickSec)/scene.FadeSec, 0)
}

// takeBack fades all that was begun by events that never happened. What only emits stops at once.
func (s *Stage) takeBack() {
	if len(s.Snapshot.Revoked) == 0 {
		return
	}
	for _, key := range s.Snapshot.Revoked {
		s.frame.Revoked = append(s.frame.Revoked, CauseOf(key))
	}
	causes := s.frame.Revoked
	for i := range s.glows {
		s.glows[i].revoke(causes, s.ticks)
	}
	for i := range s.stirs {
		s.stirs[i].revoke(causes, s.ticks)
	}
	for i := range s.limbs {
		s.limbs[i].revoke(causes, s.ticks)
	}
	s.brands = slices.DeleteFunc(s.brands, func(b brand) bool { return slices.Contains(causes, b.cause) })
	s.collapses = slices.DeleteFunc(s.collapses, func(e sim.Event) bool { return slices.Contains(s.Snapshot.Revoked, e.EventKey) })
}
