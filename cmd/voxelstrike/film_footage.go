package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"voxelstrike/cmd/flags"
	"voxelstrike/game"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/film/trailer"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/sortie"
)

// edit cuts a film of what has been recorded, for some cameras.
type edit func([]rig.Kind) film.Film

// outing is a game, and the hands that play it.
type outing struct {
	sortie.Sortie
	hands film.Hands
	cue   func(*stage.Stage)
	// usualSec is how much is filmed, unless the flags say.
	usualSec float64
}

// footage plays all that is to be filmed, once.
func (c *filmCommand) footage(ctx context.Context, to *console) (edit, error) {
	switch {
	case c.Trailer:
		excerpt := trailer.Excerpt{FromSec: float64(c.Start), Seconds: float64(flags.Given(c.Seconds, film.LongestSec))}
		f, err := trailer.Make(ctx, excerpt, c.looks(), to.progress)
		return func([]rig.Kind) film.Film { return f }, err
	case c.trace() != "":
		cut, err := c.traced(ctx, to)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.trace(), err)
		}
		return cut, nil
	}
	r, err := c.staged()
	if err != nil {
		return nil, err
	}
	return c.record(ctx, r, to)
}

func (c *filmCommand) staged() (r outing, err error) {
	const playSec, leastSceneSec = 15, 5
	if r.Sortie, err = c.Sortie(); err != nil || c.Scene == "" {
		r.hands, r.usualSec = film.Piloted(new(ace.Pilot).Control), playSec
		return r, err
	}
	scene, err := game.FindScene(c.Scene)
	r.Vehicle, r.hands, r.cue = cmp.Or(r.Vehicle, scene.Vehicle), film.Staged(scene), scene.Cue
	r.usualSec = max(film.Seconds(sim.Tick(scene.Ticks))-float64(c.Start), leastSceneSec)
	return r, err
}

func (c *filmCommand) traced(ctx context.Context, to *console) (edit, error) {
	file, err := os.Open(c.trace())
	if err != nil {
		return nil, fmt.Errorf("%w; record a trace with 'play --trace FILE'", errors.Unwrap(err))
	}
	defer func() { _ = file.Close() }() // it was only read
	trace, err := netplay.OpenTrace(file)
	if err != nil {
		return nil, err
	}
	for game := nth(1); game < flags.Given(c.Game, 1); game++ {
		if err := trace.Skip(); err != nil {
			return nil, err
		} else if trace.Setup == nil {
			return nil, fmt.Errorf("its last game is number %d; lower --game", game)
		}
	}
	played, err := sortie.Decode(trace.Setup)
	if err != nil {
		return nil, err
	}
	return c.record(ctx, outing{Sortie: played, hands: film.Traced(trace), usualSec: film.LongestSec + 1}, to)
}

func (c *filmCommand) record(ctx context.Context, r outing, to *console) (edit, error) {
	g, err := r.Start()
	if err != nil {
		return nil, err
	}
	startSec := film.Seconds(g.State.Tick)
	part := film.Recording{FromSec: startSec + float64(c.Start), Progress: to.progress}
	part.ToSec = part.FromSec + float64(flags.Given(c.Seconds, span(r.usualSec)))
	if c.Seconds != nil { // so a film that is too long is refused before any of it is played
		if _, err := c.pace(startSec, part.ToSec); err != nil {
			return nil, err
		}
	}
	reel, err := part.Make(ctx, g, r.hands)
	if err != nil {
		return nil, err
	}
	pace, err := c.pace(startSec, min(part.ToSec, film.Seconds(reel.Last())))
	if err != nil {
		return nil, err
	}
	take := film.Take{Reel: reel, Pace: pace, Looks: c.looks().Under(r.Hour, r.Weather), Cue: r.cue, HUD: c.HUD}
	return func(cameras []rig.Kind) film.Film {
		take.Rig = c.rig(cameras, &reel.Course)
		return film.Film{Takes: []film.Take{take}, Music: film.Score(r.Seed), Radio: true}
	}, nil
}

// pace is that of the flags, for a game that starts at one moment and is filmed up to another.
func (c *filmCommand) pace(startSec, toSec float64) (film.Pace, error) {
	fromSec := startSec + float64(c.Start)
	if fromSec >= toSec {
		return film.Pace{}, fmt.Errorf("the game lasts %.2f s, so there is nothing to film from %v s on; lower --start", toSec-startSec, c.Start)
	}
	var slows []film.Slow
	for _, s := range c.Slow {
		if s.ToSec <= float64(c.Start) || startSec+s.FromSec >= toSec {
			return film.Pace{}, fmt.Errorf("--slow %v:%v is outside what is filmed, which is from %v to %.2f s of the game", s.FromSec, s.ToSec, c.Start, toSec-startSec)
		}
		slows = append(slows, film.Slow{FromSec: startSec + s.FromSec, ToSec: startSec + s.ToSec, Speed: s.Speed})
	}
	pace := film.NewPace(fromSec, toSec, float64(flags.Given(c.Speed, 1)), slows...)
	if err := film.CheckLength(pace.Length()); err != nil {
		return pace, fmt.Errorf("%w; choose a part with --start and --seconds, or slow it less", err)
	}
	return pace, nil
}

// rig takes the cameras in turn, on alternate sides.
func (c *filmCommand) rig(cameras []rig.Kind, course *rig.Course) func() rig.Rig {
	const usualCutSec = 4
	cutSec := float64(flags.Given(c.Cut, usualCutSec))
	var plans []rig.Plan
	for i, kind := range cameras {
		plans = append(plans, rig.Plan{Kind: kind, Course: course, Left: i%2 == 1, PassSec: cutSec / 2})
	}
	return func() rig.Rig { return rig.InTurn(plans, cutSec) }
}
