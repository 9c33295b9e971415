package film

import (
	"cmp"
	"context"
	"image"

	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/world"
)

// shoot is a film being drawn.
type shoot struct {
	*Film
	*game.Presenter // nil before the first take
	ctx             context.Context
	output          game.Output
	canvas          canvas.Canvas

	take      *Take
	projector *Projector
}

// Draw hands each frame to keep, which may hold on to it. No frame is drawn before all of its land is ready, so a film is the same
// however slow the machine.
func (f *Film) Draw(ctx context.Context, output game.Output, fps float64, keep func(*image.RGBA) error) error {
	if err := CheckLength(f.Length()); err != nil {
		return err
	}
	s := &shoot{Film: f, ctx: ctx, output: output}
	defer s.close()
	frames, next, beganSec := f.Frames(fps), 0, 0.0
	for i := range f.Takes {
		take := &f.Takes[i]
		endSec := beganSec + take.Pace.Length()
		// A cut falls on the frame that is nearest to it.
		for ; next < frames && (float64(next)+0.5 < endSec*fps || i == len(f.Takes)-1); next++ {
			f.report("filming", next, frames)
			sec := float64(next) / fps
			picture, err := s.frame(take, take.Pace.Moment(sec-beganSec), sec)
			if err == nil {
				err = keep(picture)
			}
			if err != nil {
				return err
			}
		}
		f.leave(i)
		beganSec = endSec
	}
	return nil
}

func (s *shoot) close() {
	if s.Presenter != nil {
		s.Close()
	}
}

// frame draws a moment of a take, at a second of the film. After a cut, anti-aliasing is given a few frames to go by.
func (s *shoot) frame(take *Take, moment, sec float64) (*image.RGBA, error) {
	const drawsAtCut = 4
	if err := s.turnTo(take, moment); err != nil {
		return nil, err
	}
	overlay := func() { s.overlay(sec) }
	err := s.draw(moment, overlay)
	if s.Frame.Temporal() && !s.Frame.Screen.Follows {
		for n := 1; n < drawsAtCut && err == nil; n++ {
			err = s.draw(moment, overlay)
		}
	}
	if err != nil {
		return nil, err
	}
	return s.Renderer.Picture()
}

// turnTo plays up to a moment of a take. One that goes on from the take before keeps its land and its smoke.
func (s *shoot) turnTo(take *Take, moment float64) error {
	if take == s.take {
		return s.leadUp(moment)
	}
	if s.take == nil || take.Reel != s.take.Reel || moment < s.Stage.Seconds() || moment > s.Stage.Seconds()+leadSec {
		if err := s.load(take.Reel.Projector(moment - leadSec)); err != nil {
			return err
		}
	}
	s.take, *s.Looks, s.Stage.Cue = take, take.Looks, take.Cue
	err := s.leadUp(moment)
	s.Presenter.Film = take.Rig()
	return err
}

func (s *shoot) load(projector *Projector) (err error) {
	if s.projector = projector; s.Presenter == nil {
		s.Presenter, err = game.NewPresenter(projector.Session, cmp.Or(s.Layout, world.Stack()), s.output)
	} else {
		err = s.Show(projector.Session)
	}
	if err == nil {
		s.Camera, s.Presenter.Film = new(scene.Camera), rig.Plan{}.Rig()
	}
	return err
}

// leadUp bridges any long gap before a moment with unseen frames, since smoke lives in the renderer and moves only as that draws.
func (s *shoot) leadUp(moment float64) error {
	const stepSec = 1.0 / 15
	if moment-s.Stage.Seconds() < 1.01*stepSec {
		return nil
	}
	return s.Unseen(func() (err error) {
		for sec := s.Stage.Seconds() + stepSec; sec < moment-stepSec/100 && err == nil; sec += stepSec {
			err = s.draw(sec, func() {})
		}
		return err
	})
}

func (s *shoot) draw(moment float64, overlay func()) error {
	if s.ctx.Err() != nil {
		return context.Cause(s.ctx)
	}
	at := s.projector.Turn(moment) // while the GPU is busy with the frame before
	width, height, err := s.Renderer.Ready()
	if err != nil {
		return err
	}
	s.Begin(at)
	if _, err := s.AwaitLand(s.ctx); err != nil {
		return err
	}
	s.Compose(width, height)
	overlay()
	return s.Renderer.Draw(&s.Frame)
}

func (s *shoot) overlay(sec float64) {
	if s.take.HUD && s.Stage.View != input.Orbit {
		s.HUD.Draw(&s.Frame, s.output.Width, s.output.Height, s.Status)
	}
	if s.Titles != nil {
		s.canvas.Begin(&s.Frame, s.output.Width, s.output.Height)
		s.Titles(&s.canvas, sec)
	}
}
