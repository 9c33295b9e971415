package stage

import (
	"slices"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/world"
)

const (
	// mostRevoked bounds the keys that wait for a frame.
	mostRevoked = 4096
	// cutTicks is the most that a game may move between two records and be shown moving.
	cutTicks = sim.TicksPerSecond
)

// Snapshot is a copy of what drawing needs of a game, so that neither waits for the other.
//
// Its states are the game as it is shown: for a moment after a correction, units and ordnance are on their way from
// where they were thought to be. So all that is drawn or heard from one snapshot agrees.
type Snapshot struct {
	Before, Now sim.State // the last two that were recorded, which may be of one tick or several apart
	Land        *world.Land
	// Events have not been shown yet. One that was learnt of late has an old Tick.
	Events []sim.Event
	// Revoked names events that were shown and never happened. They come first: a key that is in both lists has
	// happened anew.
	Revoked []sim.EventKey

	fresh  int  // states recorded since they were last taken
	easing bool // something in Now is not yet where the game has it
	leapt  bool // the game has been wound to another moment, and no frame has shown that
	slips  slips
}

// NewSnapshot copies a game as it stands.
func NewSnapshot(game *sim.Game) *Snapshot {
	s := &Snapshot{Land: world.NewLand(game.Land.Source()), Events: make([]sim.Event, 0, 1024), Revoked: make([]sim.EventKey, 0, mostRevoked)}
	s.Now.CopyFrom(&game.State)
	s.slips.show(&s.Now)
	s.Record(game, netplay.News{})
	return s
}

// Record adds the game as a match's Advance has left it, with the news of that. Events that have gone unshown for a
// second are dropped.
func (s *Snapshot) Record(game *sim.Game, news netplay.News) {
	switch moved := game.State.Tick - s.slips.shown.tick; {
	case news.Leapt || moved > cutTicks || moved < -cutTicks:
		s.slips.all = s.slips.all[:0]
		s.push(&game.State) // so that nothing is drawn on its way from the old state
	case moved < 0:
		s.slips.correct(&game.State)
	case news.Corrected != nil:
		s.slips.correct(news.Corrected)
	}
	s.push(&game.State)
	s.leapt = s.leapt || news.Leapt
	s.Land.Follow(game.Land)
	s.tell(news)
}

func (s *Snapshot) push(state *sim.State) {
	s.Before, s.Now = s.Now, s.Before
	s.Now.CopyFrom(state)
	s.slips.show(&s.Now)
	s.fresh, s.easing = s.fresh+1, len(s.slips.all) > 0
}

// tell lets an event that is revoked before it is shown leave no trace.
func (s *Snapshot) tell(news netplay.News) {
	for _, key := range news.Revoked {
		if unshown := slices.IndexFunc(s.Events, func(e sim.Event) bool { return e.EventKey == key }); unshown >= 0 {
			s.Events = slices.Delete(s.Events, unshown, unshown+1)
		} else if len(s.Revoked) < mostRevoked {
			s.Revoked = append(s.Revoked, key)
		}
	}
	s.Events = slices.DeleteFunc(s.Events, func(e sim.Event) bool { return e.Tick < s.Now.Tick-sim.TicksPerSecond })
	s.Events = append(s.Events, news.Events...)
}

// Take moves here the states and news that another snapshot has recorded since they were last taken. That one is left
// with old states to record over, and goes on reading the one that is Now here, which must not be changed.
func (s *Snapshot) Take(from *Snapshot) {
	if from.fresh == 1 {
		s.Before, s.Now, from.Now = s.Now, from.Now, s.Before
	} else if from.fresh > 1 {
		s.Before, s.Now, from.Before, from.Now = from.Before, from.Now, s.Before, s.Now
	}
	from.fresh, s.easing = 0, from.easing
	from.leapt, s.leapt = false, s.leapt || from.leapt
	s.Land.Follow(from.Land)
	s.Events, from.Events = from.Events, s.Events[:0]
	s.Revoked, from.Revoked = from.Revoked, s.Revoked[:0]
}
