package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/game/store"
	"voxelstrike/game/window"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/netplay"
	"voxelstrike/world"
)

// playCommand's flags override the player's settings for one run.
type playCommand struct {
	Controls *string `placeholder:"C" enum:"assisted,full" help:"One of ${enum}; M changes it in the game."`
	viewFlag
	Size    *size        `placeholder:"WxH" help:"Play in a window of this size."`
	Trace   string       `placeholder:"FILE" help:"Record every input in this file, for 'replay'."`
	Shaders string       `placeholder:"DIR" help:"Draw with the GLSL in this folder, and reload it as it is saved. Needs glslc."`
	Fov     *fieldOfView `group:"Screen" placeholder:"DEG" help:"The vertical field of view at rest, from 30 to 120."`
	flags.GameFlags
	screenFlags
}

func (p *playCommand) Run(to *console) error { return p.open(to, true) }

func (p *playCommand) open(to *console, straight bool) (err error) {
	options := shell.Options{Override: p.override, Straight: straight, View: p.view(), Layout: world.Stack(), GPU: gpu.Options{Validate: to.validate}}
	if options.Sortie, err = p.Sortie(); err != nil {
		return err
	}
	if options.Folder, err = store.Home(); err != nil {
		fmt.Fprintln(os.Stderr, "voxelstrike:", err)
	}
	options.Pictures = picturesFolder(options.Folder)
	if p.Trace != "" {
		if err := checkOutputs(p.WorldFlags, p.Trace); err != nil {
			return err
		}
		file := &lateFile{path: p.Trace}
		defer func() { err = errors.Join(err, file.close()) }()
		options.Recorder = netplay.NewRecorder(file)
	}
	return shell.Play(options, p.opened)
}

func (p *playCommand) override(s *settings.Settings) {
	p.screenFlags.override(s)
	s.FovDeg, s.Difficulty, s.Vehicle = float64(flags.Given(p.Fov, fieldOfView(s.FovDeg))), p.DifficultyOr(s.Difficulty), cmp.Or(p.Vehicle, s.Vehicle)
	if p.Controls != nil {
		s.FullControls = *p.Controls == "full"
	}
	if p.Size != nil {
		s.Window, s.FullScreen = settings.Size{Width: p.Size.width, Height: p.Size.height}, false
	}
}

func (p *playCommand) opened(r *gpu.Renderer) error {
	if device := r.Device(); device.Kind == vulkan.Software {
		fmt.Fprintf(os.Stderr, "No graphics card has a Vulkan driver here, so %s draws on the processor, slowly. A smaller --size helps.\n", device.Name)
	}
	if p.Shaders == "" {
		return nil
	}
	return r.WatchShaders(p.Shaders)
}

// picturesFolder is among the user's pictures if they have a folder for those, and otherwise beside the settings.
func picturesFolder(own store.Folder) string {
	if home, err := os.UserHomeDir(); err == nil {
		if info, err := os.Stat(filepath.Join(home, "Pictures")); err == nil && info.IsDir() {
			return filepath.Join(home, "Pictures", "VoxelStrike")
		}
	}
	if own == "" {
		return ""
	}
	return filepath.Join(string(own), "screenshots")
}

// startCommand is the program with no command: it opens the title if it can, and shows what it can otherwise.
type startCommand struct{ playCommand }

func (s *startCommand) Run(to *console) error {
	if window.HasDisplay() {
		return s.open(to, s.Mode != nil || s.Mission != "")
	}
	path, err := filepath.Abs("first-flight.png")
	if err != nil {
		return err
	}
	usual := settings.Usual().Window
	shot := shotCommand{Scene: "attack", Size: flags.Given(s.Size, size{usual.Width, usual.Height}), Out: path, viewFlag: s.viewFlag, GameFlags: s.GameFlags, screenFlags: s.screenFlags}
	if err := shot.Run(to); err != nil {
		return err
	}
	fmt.Println("There is no display, so a short scene was flown off-screen. Its picture is", path)
	return nil
}
