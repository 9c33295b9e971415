package main

import (
	"fmt"
	"os"

	"voxelstrike/game/bench"
)

type benchCommand struct {
	Scenes []string `arg:"" optional:"" name:"scene" help:"Any of march, march-far, jet and battle (default: all)."`
	Size   size     `placeholder:"WxH" default:"1920x1080" help:"The picture's size (default: ${default})."`
	Seed   uint64   `placeholder:"N" default:"1" help:"Picks the land and the views (default: ${default})."`
	Frames *int     `placeholder:"N" help:"How many to measure (default: 600, and up to 41 in each view of a march)."`
	JSON   bool     `help:"Print JSON."`
	rendererFlag
	screenFlags
}

func (b *benchCommand) Run(to *console) error {
	const mostFrames = 1_000_000
	options := bench.Options{GPU: to.offscreen(b.Size), Seed: b.Seed, Looks: b.looks(), Progress: to.progress}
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
