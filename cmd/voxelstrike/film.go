package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/film/video"
	"voxelstrike/game/terminal"
)

type filmCommand struct {
	File    string `arg:"" optional:"" name:"trace" help:"A file from 'play --trace'. With no trace, --scene or --trailer, the computer plays the game that the flags describe."`
	Trace   string `hidden:"" help:"The same, as 'play' spells it."`
	Game    *nth   `placeholder:"N" help:"Which of the trace's games to film (default: 1)."`
	Scene   string `placeholder:"KEY" help:"Film a staged scene; 'list scenes' names them."`
	Trailer bool   `help:"Make the game's trailer."`

	Out     string    `placeholder:"F.mp4" required:"" help:"Where to save it: an .mp4, .mov, .mkv or .webm, a silent .gif or .webp, or with no ending a new folder of PNG frames and a WAV."`
	Size    *size     `placeholder:"WxH" help:"Its size (default: 1280x720, or 480x270 for a .gif or .webp)."`
	FPS     *filmRate `placeholder:"N" help:"Its frames in a second, from 1 to 1000 (default: 60, or 20 for a .gif or .webp)."`
	Start   moment    `placeholder:"SEC" help:"Begin this far into the game or the trailer."`
	Seconds *span     `placeholder:"SEC" help:"Film this much of it (default: all, or 15 of the computer's play). A film lasts at most 20 minutes."`
	NoMusic bool      `help:"Leave the music out."`
	direction
	rendererFlag
	flags.GameFlags
	screenFlags
}

// direction is the flags that a trailer decides for itself.
type direction struct {
	Camera []rig.Kind `group:"Cameras" placeholder:"C" help:"One of chase, cockpit, orbit, fly-by, wingtip, target, lead and player, or several with commas to cut between (default: chase)."`
	Cut    *span      `group:"Cameras" placeholder:"SEC" help:"The seconds of the game from one cut to the next (default: 4)."`
	Each   bool       `group:"Cameras" help:"Instead of cutting, save the whole run from each camera, as F-chase.mp4 and so on."`
	HUD    bool       `group:"Cameras" help:"Show the instruments to the cockpit and player cameras."`
	Speed  *speed     `group:"Slow motion" placeholder:"S" help:"Show all of it at this share of its speed, from 0.01 to 1."`
	Slow   []slow     `group:"Slow motion" placeholder:"FROM:TO[:S]" help:"Slow down between these seconds of the game, to 0.2 unless S is given. It may be repeated."`
}

// release is one file that is to be made.
type release struct {
	path    string
	cameras []rig.Kind
	writer  *video.Writer
}

func (c *filmCommand) Run(to *console) error {
	ctx, stop := terminal.UntilClosed()
	defer stop()
	releases := c.releases()
	if err := c.check(releases); err != nil {
		return err
	}
	err := c.make(ctx, releases, to)
	if err != nil && ctx.Err() != nil {
		return errors.New("interrupted; the unfinished film is not saved")
	}
	return err
}

func (c *filmCommand) make(ctx context.Context, releases []release, to *console) (err error) {
	for i := range releases {
		if releases[i].writer, err = video.Create(ctx, releases[i].path, c.format()); err != nil {
			return err
		}
		defer releases[i].writer.Close()
	}
	if releases[0].writer.FellBack {
		fmt.Fprintln(os.Stderr, "voxelstrike: ffmpeg is not on the PATH, so the film will be a folder of PNG frames and a WAV; for video, install it from https://ffmpeg.org")
	}
	edit, err := c.footage(ctx, to)
	if err != nil {
		return err
	}
	for _, p := range releases {
		if err := c.save(ctx, edit(p.cameras), p.writer, to); err != nil {
			return err
		}
	}
	return nil
}

func (c *filmCommand) save(ctx context.Context, f film.Film, writer *video.Writer, to *console) error {
	if f.Progress = to.progress; c.NoMusic {
		f.Music = nil
	}
	path, err := f.Save(ctx, c.output(to, size{}), writer)
	if to.clearProgress(); err != nil {
		return err
	}
	format := writer.Format()
	frames := f.Frames(format.FPS)
	fmt.Printf("%s: %d frames of %dx%d at %v a second, %.2f s\n", path, frames, format.Width, format.Height, format.FPS, float64(frames)/format.FPS)
	return nil
}

func (c *filmCommand) format() video.Format {
	usualSize, usualRate := size{1280, 720}, filmRate(60)
	if video.IsAnimation(c.Out) {
		usualSize, usualRate = size{480, 270}, 20
	}
	s := flags.Given(c.Size, usualSize)
	return video.Format{Width: s.width, Height: s.height, FPS: float64(flags.Given(c.FPS, usualRate))}
}

func (c *filmCommand) trace() string { return cmp.Or(c.File, c.Trace) }
