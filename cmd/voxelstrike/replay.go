package main

import (
	"fmt"
	"io"
	"os"

	"voxelstrike/game"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

type replayCommand struct {
	Trace string    `arg:"" help:"A file from 'play --trace'."`
	FPS   frameRate `placeholder:"N" default:"60" help:"Frames to draw for each second of the game, from 1 to 1000 (default: ${default})."`
	Size  size      `placeholder:"WxH" default:"320x180" help:"The frames' size (default: ${default})."`
	rendererFlag
	screenFlags
}

type frameRate int

func (f *frameRate) UnmarshalText(text []byte) error { return readBetween(f, text, 1, 1000) }

func (r *replayCommand) Run(to *console) error {
	file, err := os.Open(r.Trace)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	if err := r.replay(file, to); err != nil {
		return fmt.Errorf("%s: %w", r.Trace, err)
	}
	return nil
}

func (r *replayCommand) replay(from io.Reader, to *console) error {
	trace, err := netplay.OpenTrace(from)
	if err != nil {
		return err
	}
	for err == nil && trace.Setup != nil {
		err = r.replayGame(trace, to)
	}
	return err
}

// replayGame plays the next game of a trace, and prints how it ended.
func (r *replayCommand) replayGame(trace *netplay.Trace, to *console) error {
	played, err := sortie.Decode(trace.Setup)
	if err != nil {
		return err
	}
	g, err := played.Start()
	if err != nil {
		return err
	}
	o, err := game.NewOffscreen(g, world.Stack(), r.output(to, r.Size))
	if err != nil {
		return err
	}
	defer o.Close()
	*o.Looks = r.looks().Under(played.Hour, played.Weather)
	frames, err := o.Replay(trace, int(r.FPS))
	if err != nil {
		return err
	}
	return printJSON(struct {
		Hash   string   `json:"hash"`
		Ticks  sim.Tick `json:"ticks"`
		Frames int      `json:"frames"`
	}{fmt.Sprintf("%016x", g.State.Hash()), g.State.Tick, frames})
}
