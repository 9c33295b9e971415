package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"voxelstrike/game/bench"
	"voxelstrike/game/stage"
	"voxelstrike/game/tune"
)

type benchCommand struct {
	Scenes  []string  `arg:"" optional:"" name:"scene" help:"Any of march, march-far, jet, battle, brawl, war and storm (default: all)."`
	Size    *size     `placeholder:"WxH" help:"The picture's size (default: the settings' window, or 1920x1080)."`
	Seed    uint64    `placeholder:"N" default:"1" help:"Picks the land and the views (default: ${default})."`
	Frames  *int      `placeholder:"N" help:"How many to measure (default: 600, and up to 41 in each view of a march)."`
	Govern  frameRate `placeholder:"HZ" help:"Let the governor hold this many frames a second, and list what it does."`
	Unpaced bool      `help:"Do not wait for the 60 Hz beat. A lightly loaded GPU lowers its clock, so this gives steadier times."`
	JSON    bool      `help:"Print JSON."`

	Hunt   *time.Duration `placeholder:"DURATION" help:"Play each scene twice for so long, as in 10m, and name what ran in the slow frames (default scenes: jet and battle)."`
	NoDraw bool           `help:"In a hunt, prepare each frame and never draw it."`

	Settings string `placeholder:"FILE" help:"Measure with a player's settings.toml, or their folder, and the preset that was tuned for them. It is only read. Flags overrule it."`
	rendererFlag
	screenFlags
}

func (b *benchCommand) Run(to *console) error {
	const mostFrames = 1_000_000
	chosen, err := b.chosen()
	if err != nil {
		return err
	}
	options := bench.Options{GPU: b.output(to, size{chosen.Window.Width, chosen.Window.Height}), Seed: b.Seed, Looks: stage.UsualLooks(), Progress: to.progress}
	options.GovernHz, options.Unpaced = int(b.Govern), b.Unpaced
	if b.Settings != "" {
		b.asPlayed(&chosen, &options.GPU)
	}
	chosen.Apply(&options.Looks)
	if b.Frames != nil {
		if options.Frames = *b.Frames; options.Frames < 1 || options.Frames > mostFrames {
			return fmt.Errorf("--frames must be from 1 to %d, not %d", mostFrames, options.Frames)
		}
	}
	if options.Hunt, err = b.hunting(); err != nil {
		return err
	}
	report, err := bench.Run(b.Scenes, options)
	to.clearProgress()
	if err != nil {
		return err
	}
	preset, _ := chosen.ChosenPreset()
	report.Preset, report.Scale = tune.Key(preset), options.Looks.Quality.Scale
	if b.JSON {
		return printJSON(report)
	}
	return report.WriteTable(os.Stdout)
}

func (b *benchCommand) hunting() (hunt bench.Hunting, err error) {
	switch {
	case b.Hunt == nil && b.NoDraw:
		err = errors.New("--no-draw is for a hunt; add --hunt 1m")
	case b.Hunt == nil:
	case *b.Hunt < time.Second || *b.Hunt > time.Hour:
		err = fmt.Errorf("--hunt must be from 1s to 1h, not %v", *b.Hunt)
	case b.Frames != nil || b.Govern != 0:
		err = errors.New("--hunt sets its own length and quality; leave out --frames and --govern")
	default:
		hunt = bench.Hunting{Length: *b.Hunt, NoDraw: b.NoDraw}
	}
	return hunt, err
}
