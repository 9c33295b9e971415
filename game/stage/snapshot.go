package stage

import (
	"slices"

	"voxelstrike/sim"
	"voxelstrike/world"
)

// Snapshot is a copy of what drawing needs of a game, so that neither waits for the other.
type Snapshot struct {
	Before, Now sim.State // the last two ticks
	Land        *world.Land
	Events      []sim.Event // that have not been shown yet

	fresh int // ticks recorded since they were last taken
}

// NewSnapshot copies a game as it stands.
func NewSnapshot(game *sim.Game) *Snapshot {
	s := &Snapshot{Land: world.NewLand(game.Land.Source()), Events: make([]sim.Event, 0, 1024)}
	s.Now.CopyFrom(&game.State)
	s.Record(game, nil)
	return s
}

// Record adds a tick. Events that have gone unshown for a second are dropped.
func (s *Snapshot) Record(game *sim.Game, events []sim.Event) {
	s.Before, s.Now = s.Now, s.Before
	s.Now.CopyFrom(&game.State)
	s.fresh++
	s.Land.Follow(game.Land)
	s.Events = slices.DeleteFunc(s.Events, func(e sim.Event) bool { return e.Tick < s.Now.Tick-sim.TicksPerSecond })
	s.Events = append(s.Events, events...)
}

// Take moves here the ticks and events that another snapshot has recorded since they were last taken. That one is left
// with old states to record over.
func (s *Snapshot) Take(from *Snapshot) {
	if from.fresh == 1 {
		s.Before, s.Now, from.Now = s.Now, from.Now, s.Before
	} else if from.fresh > 1 {
		s.Before, s.Now, from.Before, from.Now = from.Before, from.Now, s.Before, s.Now
	}
	from.fresh = 0
	s.Land.Follow(from.Land)
	s.Events, from.Events = from.Events, s.Events[:0]
}

// nobody watches a game that has no players.
var nobody sim.Player

// own is the player whose view this is.
func (s *Stage) own() *sim.Player {
	if players := s.Snapshot.Now.Players; int(s.player) < len(players) {
		return &players[s.player]
	}
	return &nobody
}
