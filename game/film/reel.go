package film

import (
	"voxelstrike/game/film/rig"
	"voxelstrike/sim"
)

// Reel is a run of a game, kept as its first state and its controls, which can be played any number of times. It has a game of
// its own, so it and its projectors belong to one goroutine, and only the projector that was made last may be used.
type Reel struct {
	// Player is the one whom the cameras follow, or netplay.Spectator.
	Player sim.PlayerID
	Course rig.Course

	game  *sim.Game // nil while it is shelved
	shelf shelf
	first sim.State
	marks []sim.State // of some later ticks, in order, which save playing from the first after going back
	// The controls of the nth tick after the first are those from ends[n-1] up to ends[n].
	controls []sim.Control
	ends     []int
}

// NewReel begins with a game as it stands, and keeps it.
func NewReel(game *sim.Game, player sim.PlayerID) *Reel {
	r := &Reel{Player: player, game: game, ends: []int{0}}
	r.first.CopyFrom(&game.State)
	r.Course.Note(&game.State, player, nil)
	return r
}

// First is the reel's first tick.
func (r *Reel) First() sim.Tick { return r.first.Tick }

// Last is its last.
func (r *Reel) Last() sim.Tick { return r.First() + sim.Tick(len(r.ends)-1) }

// Game is the reel's, at its last tick. It is for reading until the reel is next used.
func (r *Reel) Game() *sim.Game {
	r.wind(r.Last())
	return r.game
}

// Add plays one more tick, by each player's control. The events are good until the reel is next used.
func (r *Reel) Add(controls ...sim.Control) []sim.Event {
	events := r.Game().Step(controls)
	r.controls = append(r.controls, controls...)
	r.ends = append(r.ends, len(r.controls))
	r.Course.Note(&r.game.State, r.Player, events)
	return events
}

// Trim forgets all before a tick, so that it need never be played again.
func (r *Reel) Trim(first sim.Tick) {
	first = min(max(first, r.First()), r.Last())
	r.wind(first)
	r.ends = r.ends[first-r.First():]
	r.first.CopyFrom(&r.game.State)
}

// wind brings the game to a tick of the reel, and gives that tick's events if it had to play it.
func (r *Reel) wind(to sim.Tick) (events []sim.Event) {
	if r.game == nil {
		r.unshelve()
	}
	if to < r.game.State.Tick {
		from := &r.first
		for i := range r.marks {
			if mark := &r.marks[i]; mark.Tick > from.Tick && mark.Tick < to {
				from = mark
			}
		}
		r.game.Restore(from)
	}
	for r.game.State.Tick < to {
		n := r.game.State.Tick - r.First()
		events = r.game.Step(r.controls[r.ends[n]:r.ends[n+1]])
	}
	return events
}

// Seconds is the moment of a tick, by the clock that projectors, paces and rigs all keep.
func Seconds(tick sim.Tick) float64 { return float64(tick) / sim.TicksPerSecond }
