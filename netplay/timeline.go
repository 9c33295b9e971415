package netplay

import (
	"voxelstrike/netplay/snapshot"
	"voxelstrike/sim"
)

const (
	// savedTicks is how many states are kept: enough to go back to the confirmed one from any guess.
	savedTicks = mostPredicted + 4
	// playedTicks is how many ticks' events are remembered.
	playedTicks = 2 * savedTicks
)

// timeline is a confirmed world, and a predicted one that goes on from it. Both are the one Game, which keeps the state
// before each guess: a guess that proves right is confirmed without being played again, and the two share their land's
// caches.
type timeline struct {
	game *sim.Game
	// confirmed is the latest tick that was played by its locked controls, which were these.
	confirmed sim.Tick
	locked    controls

	saved  [savedTicks]sim.State
	played [playedTicks]played
	herald herald
	past   *Past // may be nil

	// shown is the game's tick when the last news was given. If corrected is set, it has been taken back since.
	shown     sim.Tick
	corrected bool
}

type played struct {
	tick     sim.Tick
	controls controls
	events   []sim.EventKey
}

func newTimeline(game *sim.Game) timeline {
	t := timeline{game: game, confirmed: game.State.Tick, herald: newHerald()}
	const usual = 64 // events in a tick
	keys := make([]sim.EventKey, playedTicks*usual)
	for i := range t.played {
		t.played[i].events = keys[i*usual : i*usual : (i+1)*usual]
	}
	return t
}

func (t *timeline) stateAt(tick sim.Tick) *sim.State {
	if tick == t.game.State.Tick {
		return &t.game.State
	}
	return &t.saved[tick%savedTicks]
}

// begin starts on the next news.
func (t *timeline) begin() {
	t.shown, t.corrected = t.game.State.Tick, false
	t.herald.begin()
}

// confirm takes the locked controls of the next tick, and rolls back if others were guessed.
func (t *timeline) confirm(locked *controls) {
	tick := t.confirmed + 1
	if tick <= t.game.State.Tick && t.played[tick%playedTicks].controls != *locked {
		t.takeBack(t.confirmed)
		t.game.Restore(t.stateAt(t.confirmed))
	}
	if tick > t.game.State.Tick {
		t.step(locked, t.corrected && t.game.State.Tick == t.shown)
	}
	t.confirmed, t.locked = tick, *locked
	t.past.note(t.stateAt(tick), locked)
}

func (t *timeline) predict(guess *controls) { t.step(guess, true) }

func (t *timeline) step(with *controls, save bool) {
	state := &t.game.State
	if save {
		t.saved[state.Tick%savedTicks].CopyFrom(state)
	}
	p := &t.played[(state.Tick+1)%playedTicks]
	p.tick, p.controls, p.events = state.Tick+1, *with, p.events[:0]
	events := t.game.Step(p.controls[:])
	for i := range events {
		p.events = append(p.events, events[i].EventKey)
		t.herald.tell(&events[i])
	}
}

// takeBack puts in doubt all that has happened after a tick.
func (t *timeline) takeBack(to sim.Tick) {
	now := t.game.State.Tick
	for tick := max(to, now-playedTicks) + 1; tick <= now; tick++ {
		if p := &t.played[tick%playedTicks]; p.tick == tick {
			t.herald.doubt(p.events, now)
		}
	}
	t.corrected = true
}

// restart goes on from a server's snapshot, and the controls that led to it.
func (t *timeline) restart(from *snapshot.Snapshot, locked *controls) {
	t.takeBack(from.State.Tick)
	from.Restore(t.game)
	t.past.forget()
	t.confirmed, t.locked = t.game.State.Tick, *locked
}

func (t *timeline) news() News {
	news := t.herald.news(t.game.State.Tick)
	if was := t.stateAt(t.shown); t.corrected && was.Tick == t.shown {
		news.Corrected = was
	}
	return news
}
