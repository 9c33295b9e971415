package main

import (
	"bytes"
	"errors"
	"fmt"

	"voxelstrike/audio"
	"voxelstrike/cmd/flags"
	"voxelstrike/game/studio"
)

type soundCommand struct {
	Key     string   `arg:"" help:"What to render; 'list sounds' names them."`
	Out     string   `placeholder:"F.wav" help:"Where to save it."`
	Seconds *float64 `placeholder:"N" help:"The length of a fight (default: 20), music (60) or an ambience (12), and the most of anything else."`
	Seed    uint64   `placeholder:"N" default:"1" help:"Makes the music, and the land of a fight (default: ${default})."`
	Live    bool     `help:"Play a fight in real time into a device with no speaker, and print its figures as JSON. It needs no --out."`
}

func (c *soundCommand) Run(to *console) error {
	const shortestSec, longestSec = 0.1, 600
	if c.Seconds != nil && !within(*c.Seconds, shortestSec, longestSec) {
		return fmt.Errorf("--seconds is %v; it must be from %v to %v", *c.Seconds, shortestSec, longestSec)
	}
	chosen, err := studio.Find(c.Key)
	if err != nil {
		return err
	}
	if c.Out == "" && !c.Live {
		return errors.New("there is nowhere to save the sound; add --out F.wav")
	}
	if err := checkOutputs(flags.WorldFlags{}, c.Out); err != nil {
		return err
	}
	sound, err := c.render(chosen, to)
	if err != nil || c.Out == "" {
		return err
	}
	var file bytes.Buffer
	if err := audio.WriteWAV(&file, sound); err != nil {
		return err
	}
	return save(c.Out, file.Bytes())
}

func (c *soundCommand) render(chosen studio.Sound, to *console) ([]audio.Stereo, error) {
	take := studio.Take{Seconds: flags.Given(c.Seconds, 0), Seed: c.Seed, Progress: to.progress}
	if !c.Live {
		return chosen.Render(take)
	}
	sound, figures, err := studio.Live(chosen.Key, take)
	if err != nil {
		return nil, err
	}
	to.clearProgress()
	return sound, printJSON(figures)
}
