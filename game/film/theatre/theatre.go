// Package theatre is the instant replay and photo mode. It borrows a game's presenter, and shows either a reel of the recent past
// or the moment that was on the screen. The game itself is never touched.
package theatre

import (
	"context"
	"errors"
	"math"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/foley"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// Theatre belongs to its presenter's goroutine, and must be closed.
type Theatre struct {
	presenter *game.Presenter
	controls  *input.Controls
	*replay   // nil if it is for a photo of the game as it stands

	photo   bool
	bare    bool    // the bar is hidden
	hoursOn float64 // from the game's time of day, in a photo

	lens   lens
	camera scene.Camera
	film   rig.Rig // t.shoot, made once
	hands  input.Handling
	sec    float64 // that the hands have been at work since the last frame
}

// replay is what there is to watch.
type replay struct {
	deck
	reel      *film.Reel
	projector *film.Projector
	resume    func()
	// surveyed brings the reel's course, which is worked out beside the first showing.
	surveyed   chan rig.Course
	stopSurvey context.CancelFunc
	// unheard says that the sound is still that of another moment.
	unheard bool
}

// ErrNoPast is the failure of a replay or a clip of a game that has only just begun.
var ErrNoPast = errors.New("there is nothing to replay yet")

// recall is a session's past, about whomever a stage is watching.
func recall(session *game.Session, watching *stage.Stage) (*film.Reel, error) {
	reel := film.Recall(session)
	if reel == nil {
		return nil, ErrNoPast
	}
	reel.Player = watching.Player()
	return reel, nil
}

// Replay starts to play the last [LengthSec] of the session that a presenter shows, which may be ticking.
func Replay(p *game.Presenter, session *game.Session) (*Theatre, error) {
	reel, err := recall(session, p.Stage)
	if err != nil {
		return nil, err
	}
	r := &replay{deck: newDeck(reel), reel: reel, surveyed: make(chan rig.Course, 1), unheard: true}
	r.projector = reel.Projector(r.atSec - blastsSec)
	if r.resume, err = p.Interrupt(r.projector.Session); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	go func(copied *film.Reel) { r.surveyed <- copied.Survey(ctx) }(reel.Duplicate())
	r.stopSurvey = stop
	t := open(p, session, r)
	t.lens.choose(rig.Chase, &reel.Course)
	return t, nil
}

// Photo freezes the frame that a presenter last showed, smoke and all, and frees its camera.
func Photo(p *game.Presenter, session *game.Session) *Theatre {
	t := open(p, session, nil)
	t.photo, p.Still = true, true
	return t
}

func open(p *game.Presenter, session *game.Session, r *replay) *Theatre {
	t := &Theatre{presenter: p, controls: session.Controls, replay: r, camera: p.Frame.Camera, lens: lens{kind: free}}
	t.film = t.shoot
	t.controls.Film(true)
	return t
}

// Close gives the presenter and the controls back to the game.
func (t *Theatre) Close() {
	t.controls.Film(false)
	if t.presenter.Still = false; t.replay != nil {
		t.stopSurvey()
		t.resume()
	}
}

// HasReplay reports whether it was opened for one, though it may have turned to photo mode since.
func (t *Theatre) HasReplay() bool { return t.replay != nil }

// InPhoto reports whether it is in photo mode.
func (t *Theatre) InPhoto() bool { return t.photo }

// Playing reports whether a replay is running.
func (t *Theatre) Playing() bool { return t.replay != nil && t.playing }

// Pause stops any replay where it is.
func (t *Theatre) Pause() {
	if t.replay != nil {
		t.playing = false
	}
}

// Compose turns a replay to photo mode, at its moment and from where its camera is, or back again.
func (t *Theatre) Compose(photo bool) {
	t.Pause()
	t.photo, t.hoursOn = photo, 0
	t.lens.release()
}

// Work does what the player's hands have asked of the camera and the timeline in some seconds.
func (t *Theatre) Work(hands input.Handling, sec float64) {
	const hoursPerSec = 2
	t.bare = t.bare != hands.Pressed.Has(input.HideHints)
	if t.photo {
		t.hoursOn += hoursPerSec * sec * hands.Held.Balance(input.Later, input.Earlier)
	} else {
		t.work(hands, sec)
		if hands.Held.Has(input.Slower) || hands.Held.Has(input.Faster) { // which share a pad's buttons with the roll
			hands.Held = hands.Held.Without(input.RollLeft, input.RollRight)
		}
		if hands.Pressed.Has(input.NextCamera) {
			t.lens.choose((t.lens.kind+1)%(free+1), &t.reel.Course)
		} else if hands.Flies() {
			t.lens.release()
		}
	}
	t.hands, t.sec = hands, sec
}

// Begin takes the place of the presenter's own, once that has its looks.
func (t *Theatre) Begin(now time.Time) {
	const dayHours = 24
	p := t.presenter
	p.Camera, p.Film = &t.camera, t.film
	p.Looks.Hour += t.hoursOn - dayHours*math.Floor((p.Looks.Hour+t.hoursOn)/dayHours)
	if t.photo {
		p.Looks.Quality.Scale = 1
	}
	if t.replay != nil {
		now = t.turn()
	}
	p.Begin(now)
}

// blastsSec is how much of what led up to it a frame shows after a leap. While the player scrubs it shows less, to keep up.
const blastsSec, scrubbedBlastsSec = 1, 0.1

// turn brings the projector to the deck's moment.
func (r *replay) turn() time.Time {
	select {
	case r.reel.Course = <-r.surveyed:
	default:
	}
	switch {
	case r.leapt && r.rewinding:
		r.projector.Leap(r.atSec, scrubbedBlastsSec)
	case r.leapt:
		r.projector.Leap(r.atSec, blastsSec)
	}
	r.unheard, r.leapt = r.unheard || r.leapt || r.scrubbing, false
	return r.projector.Turn(r.atSec)
}

func (t *Theatre) shoot(s *stage.Stage, camera *scene.Camera) {
	t.lens.shoot(s, camera, t.hands, t.sec)
	t.hands, t.sec = input.Handling{}, 0
}

// Cue readies the sound for the frame that was begun, and gives its role. A replay needs a foley that has been interrupted.
func (t *Theatre) Cue(f *foley.Foley) foley.Role {
	if t.replay == nil {
		return foley.Held
	}
	if t.unheard {
		f.Show(t.presenter.Stage)
	}
	if t.unheard, f.Slowed = false, float32(1-t.speed().share); !t.playing || t.scrubbing {
		return foley.Held
	}
	return foley.FilmedFrom(t.presenter.Stage.View)
}
