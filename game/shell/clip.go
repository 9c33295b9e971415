package shell

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"sync/atomic"

	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/film"
	"voxelstrike/game/film/theatre"
	"voxelstrike/game/film/video"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
)

// clip saves one video at a time, on a renderer of its own, whatever the player goes on to do.
type clip struct {
	errands
	cancel   context.CancelFunc // nil once it has been called
	progress atomic.Pointer[progress]
	// size is that of the picture that was last drawn.
	size image.Point
}

type progress struct {
	doing string
	share float32
}

func (c *clip) cancellable() bool { return c.busy() && c.cancel != nil }

func (c *clip) stop() {
	if c.cancel != nil {
		c.cancel()
		c.cancel = nil
	}
}

// abandon returns once nothing is left of an unfinished clip.
func (c *clip) abandon() {
	c.stop()
	c.wait()
}

func (c *clip) report(doing string, done, total int) {
	c.progress.Store(&progress{doing, float32(done) / float32(total)})
}

// toggleClip starts to save the replay, open or not, or else cancels the one that is being saved.
func (s *Shell) toggleClip() {
	t := s.filming.Theatre
	switch {
	case s.clip.busy():
		s.clip.stop()
	case t != nil && t.HasReplay():
		t.Pause()
		s.saveClip(t.Clip())
	default:
		latest, err := theatre.Latest(s.presenter, s.shown.session)
		if s.notices.addFault(err); err == nil {
			s.saveClip(latest)
		}
	}
}

func (s *Shell) saveClip(c *theatre.Clip) {
	ctx, cancel := context.WithCancel(context.Background())
	f := &film.Film{Radio: s.prefs.Speech > 0, Layout: s.options.Layout, Progress: s.clip.report}
	if s.prefs.Music > 0 {
		f.Music = film.Score(s.shown.sortie.Seed)
	}
	folder, name := s.options.Clips, s.now.Format("2006-01-02 15-04-05")
	output, format := s.clipOutput()
	s.clip.cancel = cancel
	s.clip.report("starting", 0, 1)
	s.clip.start(func() func() {
		defer cancel()
		f.Takes = []film.Take{c.Take(ctx)}
		news, err := saveFilm(ctx, f, output, format, folder, name)
		if s.clip.report("over", 1, 1); err != nil && ctx.Err() != nil {
			news, err = "The clip is cancelled, and nothing of it is kept.", nil
		} else if err != nil {
			return func() { s.notices.addFault(fmt.Errorf("the clip is not saved: %w", err)) }
		}
		return func() { s.notices.add(news) }
	})
}

// clipOutput is like the screen, with the even sides that every player of videos can show.
func (s *Shell) clipOutput() (game.Output, video.Format) {
	even := func(side int) int { return max(side&^1, 2) }
	output := game.Output{Options: s.options.GPU.Options, Renderer: game.Automatic}
	format := video.Format{Width: even(s.clip.size.X), Height: even(s.clip.size.Y), FPS: 60}
	if s.GPU() == nil {
		output.Renderer, format.FPS = game.CPU, 30
	}
	return output, format
}

// saveFilm gives what to tell the player.
func saveFilm(ctx context.Context, f *film.Film, output game.Output, format video.Format, folder, name string) (news string, err error) {
	if folder == "" {
		return "", errors.New("there is no folder for clips")
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	writer, err := video.CreateFresh(ctx, filepath.Join(folder, name), format)
	if err != nil {
		return "", err
	}
	defer writer.Close()
	path, err := f.Save(ctx, output, writer)
	if filepath.Ext(path) == "" {
		return "With no ffmpeg to make a video, saved PNG frames and a WAV in " + path, err
	}
	return "Saved " + path, err
}

func (s *Shell) drawClip(c *canvas.Canvas) {
	if !s.clip.busy() {
		return
	}
	key, p := s.Controls.Label(input.SaveClip), *s.clip.progress.Load()
	if !s.clip.cancellable() {
		p.doing = "cancelling"
	}
	if s.filming.Theatre != nil {
		key = s.Controls.KnobLabel(input.Leave)
	}
	menu.DrawTask(c, "Clip: ", p.doing, p.share, key)
}
