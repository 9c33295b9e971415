package theatre

import (
	"context"

	"voxelstrike/game"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// Clip is a replay as it was set up. It shares nothing that changes with the game or the theatre, so any one goroutine may have it.
type Clip struct {
	reel   *film.Reel
	pace   film.Pace
	kind   rig.Kind
	camera scene.Camera // a free one's
	looks  stage.Looks
}

// Latest is the clip of a replay that has not been opened: all of it, from the chase camera.
func Latest(p *game.Presenter, session *game.Session) (*Clip, error) {
	reel, err := recall(session, p.Stage)
	if err != nil {
		return nil, err
	}
	return &Clip{reel: reel, pace: new(newDeck(reel)).pace(), kind: rig.Chase, looks: *p.Looks}, nil
}

// Clip is the trimmed part of its replay, at its speed and from its camera. A free one stays where it is now.
func (t *Theatre) Clip() *Clip {
	return &Clip{t.reel.Duplicate(), t.pace(), t.lens.kind, t.camera, *t.presenter.Looks}
}

func (d *deck) pace() film.Pace { return film.NewPace(d.clip.fromSec, d.clip.toSec, d.speed().share) }

// Take may first have to play the clip through, for a camera that looks ahead.
func (c *Clip) Take(ctx context.Context) film.Take {
	take := film.Take{Reel: c.reel, Pace: c.pace, Looks: c.looks, Rig: rig.Plan{Kind: c.kind}.Rig}
	take.Looks.Quality.Scale = 1 // It need not keep up with a clock.
	switch c.kind {
	case free:
		take.Rig = func() rig.Rig { return rig.Fixed(c.camera) }
	case rig.FlyBy, rig.Target:
		take.Rig = rig.Plan{Kind: c.kind, Course: new(c.reel.Survey(ctx))}.Rig
	}
	return take
}
