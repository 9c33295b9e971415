package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"voxelstrike/game"
	"voxelstrike/game/window"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
)

type playCommand struct {
	Vehicle  string `placeholder:"KEY" default:"${vehicle}" help:"What to fly or drive; 'list vehicles' names them (default: ${default})."`
	Controls string `enum:"assisted,full" default:"assisted" help:"One of ${enum}; M changes it in the game (default: ${default})."`
	fieldFlag
	viewFlag
	Size    size        `placeholder:"WxH" default:"1280x720" help:"The window's size (default: ${default})."`
	Trace   string      `placeholder:"FILE" help:"Record every input in this file, for 'replay'."`
	Shaders string      `placeholder:"DIR" help:"Draw with the GLSL in this folder, and reload it as it is saved. Needs glslc."`
	Fov     fieldOfView `group:"Screen" placeholder:"DEG" help:"The vertical field of view at rest, from 30 to 120 (default: 52)."`
	worldFlags
	lookFlags
}

func (p *playCommand) newGame() (*sim.Game, error) {
	source, err := p.source()
	if err != nil {
		return nil, err
	}
	return skirmish.Instant(source, sim.Setup{Seed: p.Seed, Vehicle: p.Vehicle, Field: p.From, Sea: p.looks().Sea()})
}

func (p *playCommand) Run(to *console) (err error) {
	flight, err := p.newGame()
	if err != nil {
		return err
	}
	if !window.HasDisplay() {
		return errors.New("there is no display to play on; start the game from a desktop, or use 'shot' for a picture")
	}
	var recorder *netplay.Recorder
	if p.Trace != "" {
		file, createErr := p.createTrace()
		if createErr != nil {
			return createErr
		}
		recorder = netplay.NewRecorder(file, os.Args[1:])
		defer func() { err = errors.Join(err, recorder.Finish(&flight.State), file.Close()) }()
	}
	looks := p.looks()
	looks.FovDeg = cmp.Or(float64(p.Fov), looks.FovDeg)
	return game.Play(flight, game.PlayOptions{
		Width: p.Size.width, Height: p.Size.height, Looks: looks, Recorder: recorder, View: p.view(), Manual: p.Controls == "full",
		Shaders: p.Shaders, Validate: to.validate, Opened: warnOfSoftware,
	})
}

func (p *playCommand) createTrace() (*os.File, error) {
	if err := p.checkOutputs(p.Trace); err != nil {
		return nil, err
	}
	return os.Create(p.Trace)
}

func warnOfSoftware(r *gpu.Renderer) {
	if device := r.Device(); device.Kind == vulkan.Software {
		fmt.Fprintf(os.Stderr, "No graphics card has a Vulkan driver here, so %s draws on the processor, slowly. A smaller --size helps.\n", device.Name)
	}
}

// startCommand is the program with no command: it plays if it can, and shows what it can otherwise.
type startCommand struct{ playCommand }

func (s *startCommand) Run(to *console) error {
	if window.HasDisplay() {
		return s.playCommand.Run(to)
	}
	path, err := filepath.Abs("first-flight.png")
	if err != nil {
		return err
	}
	shot := shotCommand{Scene: "attack", Vehicle: s.Vehicle, Size: s.Size, Out: path, fieldFlag: s.fieldFlag, viewFlag: s.viewFlag, worldFlags: s.worldFlags, lookFlags: s.lookFlags}
	if err := shot.Run(to); err != nil {
		return err
	}
	fmt.Println("There is no display, so a short scene was flown off-screen. Its picture is", path)
	return nil
}
