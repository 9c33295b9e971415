package main

import (
	"fmt"
	"os"

	"voxelstrike/game/bench"
	"voxelstrike/game/stage"
	"voxelstrike/game/tune"
)

type benchCommand struct {
	Scenes []string  `arg:"" optional:"" name:"scene" help:"Any of march, march-far, jet, battle, brawl, war and storm (default: all)."`
	Size   *size     `placeholder:"WxH" help:"The picture's size (default: the settings' window, or 1920x1080)."`
	Seed   uint64    `placeholder:"N" default:"1" help:"Picks the land and the views (default: ${default})."`
	Frames *int      `placeholder:"N" help:"How many to measure (default: 600, and up to 41 in each view of a march)."`
	Govern frameRate `placeholder:"HZ" help:"Let the governor hold this many frames a second, and list what it does."`
	JSON   bool      `help:"Print JSON."`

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
	options.GovernHz = int(b.Govern)
	if b.Settings != "" {
		b.asPlayed(&chosen, &options.GPU)
	}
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
	preset, _ := chosen.ChosenPreset()
	report.Preset, report.Scale = tune.Key(preset), options.Looks.Quality.Scale
	if b.JSON {
		return printJSON(report)
	}
	return report.WriteTable(os.Stdout)
}
