package main

import (
	"fmt"
	"os"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/bench"
	"voxelstrike/game/settings"
	"voxelstrike/game/stage"
)

type benchCommand struct {
	Scenes []string  `arg:"" optional:"" name:"scene" help:"Any of march, march-far, jet, battle, brawl, war and storm (default: all)."`
	Size   *size     `placeholder:"WxH" help:"The picture's size (default: the settings' window, or 1920x1080)."`
	Seed   uint64    `placeholder:"N" default:"1" help:"Picks the land and the views (default: ${default})."`
	Frames *int      `placeholder:"N" help:"How many to measure (default: 600, and up to 41 in each view of a march)."`
	Govern frameRate `placeholder:"HZ" help:"Let the governor hold this many frames a second, and list what it does."`
	JSON   bool      `help:"Print JSON."`

	Settings string `placeholder:"FILE" help:"Measure with the picture and window size in a player's settings.toml, which is only read. Flags overrule it."`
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
	options.GovernHz = int(b.Govern)
	chosen.Apply(&options.Looks)
	if b.Frames != nil {
		if options.Frames = *b.Frames; options.Frames < 1 || options.Frames > mostFrames {
			return fmt.Errorf("--frames must be from 1 to %d, not %d", mostFrames, options.Frames)
		}
	}
	report, err := bench.Run(b.Scenes, options)
	to.clearProgress()
	if err != nil {
		return err
	}
	if b.JSON {
		return printJSON(report)
	}
	return report.WriteTable(os.Stdout)
}

// chosen is the settings to measure with: the file's or the usual ones, under the flags. Its window is the picture.
func (b *benchCommand) chosen() (s settings.Settings, err error) {
	s, picture := settings.Usual(), size{1920, 1080}
	if b.Settings != "" {
		var faults []error
		if s, faults, err = settings.Read(b.Settings); err != nil {
			return s, err
		}
		for _, fault := range faults {
			fmt.Fprintln(os.Stderr, "voxelstrike:", fault)
		}
		if !s.FullScreen {
			picture = size{s.Window.Width, s.Window.Height}
		}
	}
	picture = flags.Given(b.Size, picture)
	s.Window = settings.Size{Width: picture.width, Height: picture.height}
	b.override(&s)
	return s, nil
}
