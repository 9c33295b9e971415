package film

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// Hands play a game alone. They give each tick's control to play, which steps the game by it, until they have no more or
// that fails.
type Hands func(g *sim.Game, play func(sim.Control) error) error

// Traced plays the next game of a trace, and fails where that differs from the recording.
func Traced(trace *netplay.Trace) Hands {
	return func(g *sim.Game, play func(sim.Control) error) error { return trace.Replay(&g.State, play) }
}

// Piloted asks a pilot for each control, without end.
func Piloted(pilot func(*sim.Game) sim.Control) Hands {
	return func(g *sim.Game, play func(sim.Control) error) (err error) {
		for err == nil {
			err = play(pilot(g))
		}
		return err
	}
}

// Staged has a scene's pilot work the keys and the mouse, without end.
func Staged(scene game.Scene) Hands {
	return func(g *sim.Game, play func(sim.Control) error) error {
		set := &set{game: g, play: play}
		for session := game.NewSessionOf(set, &input.Controls{}); set.err == nil; {
			scene.Tick(session)
		}
		return set.err
	}
}

// set is the match that a scene is played in.
type set struct {
	alone
	game *sim.Game
	play func(sim.Control) error
	err  error
}

func (s *set) Game() *sim.Game      { return s.game }
func (s *set) Player() sim.PlayerID { return netplay.LocalPlayer }

func (s *set) Advance(control sim.Control) (netplay.News, error) {
	s.err = s.play(control)
	return netplay.News{}, s.err
}

// alone is the part of a match that has no network.
type alone struct{}

func (alone) Period() time.Duration { return game.TickTime }
func (alone) Behind() sim.Tick      { return 0 }

// Recording says which part of a game to keep.
type Recording struct {
	// FromSec and ToSec are the moments that will be filmed between.
	FromSec, ToSec float64
	// Watch, if set, is shown each tick that is kept.
	Watch    func(*sim.Game, []sim.Event)
	Progress game.Progress // may be nil
}

var errEnough = errors.New("the recording is whole")

// Make plays a game from where it stands, with no picture. The reel ends early if the hands do, even before FromSec.
func (r Recording) Make(ctx context.Context, g *sim.Game, hands Hands) (*Reel, error) {
	start, first, last := g.State.Tick, Lead(r.FromSec), sim.Tick(math.Ceil(r.ToSec*sim.TicksPerSecond))
	reel := NewReel(g, netplay.LocalPlayer)
	err := hands(g, func(control sim.Control) error {
		switch kind := control.Command.Kind; {
		case g.State.Tick >= last:
			return errEnough
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case kind != sim.NoCommand && !kind.ForPlayers():
			return fmt.Errorf("it is damaged after tick %d, where it has a command that no player can give", g.State.Tick)
		case g.State.Tick%sim.TicksPerSecond == 0 && r.Progress != nil:
			r.Progress("playing", int(g.State.Tick-start), int(last-start))
		}
		events := reel.Add(control)
		if g.State.Tick <= first {
			reel.Trim(g.State.Tick)
		} else if r.Watch != nil {
			r.Watch(g, events)
		}
		return nil
	})
	if err != nil && !errors.Is(err, errEnough) {
		return nil, err
	}
	return reel, nil
}
