package film

import (
	"context"

	"voxelstrike/game"
	"voxelstrike/game/film/rig"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// Recall makes a reel of a session's past, or gives nil if that has less than a tick. It plays nothing, and the session may be
// ticking. The reel has no Course, and must not be added to or trimmed.
func Recall(session *game.Session) (r *Reel) {
	session.Recall(func(live *sim.Game, past *netplay.Past) {
		marks, controls := past.Copy()
		if len(controls) == 0 {
			return
		}
		r = &Reel{Player: session.Player(), game: twin(live, &marks[len(marks)-1]), first: marks[0], marks: marks[1:], controls: controls}
		for end := 0; end <= len(controls); end += sim.MaxPlayers {
			r.ends = append(r.ends, end)
		}
	})
	return r
}

// Duplicate is a recalled reel for another goroutine.
func (r *Reel) Duplicate() *Reel {
	other := *r
	other.game = twin(r.game, &r.first)
	return &other
}

// Survey plays a reel through for its course, or as far as it gets before the context is done.
func (r *Reel) Survey(ctx context.Context) (course rig.Course) {
	for tick := r.First(); tick <= r.Last() && ctx.Err() == nil; tick++ {
		events := r.wind(tick)
		course.Note(&r.game.State, r.Player, events)
	}
	return course
}

// twin is a game as it was at an earlier state, which shares nothing with it that can change.
func twin(of *sim.Game, at *sim.State) *sim.Game {
	g := rulesOf(of).newGame(at.Seed)
	g.Land.Follow(of.Land)
	g.Restore(at)
	return g
}
