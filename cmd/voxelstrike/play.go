package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"voxelstrike/audio/device"
	"voxelstrike/cmd/flags"
	"voxelstrike/game"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/game/store"
	"voxelstrike/game/window"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/netplay"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

// windowFlags override the player's settings for one run.
type windowFlags struct {
	Controls *string `placeholder:"C" enum:"assisted,full" help:"One of ${enum}; M changes it in the game."`
	viewFlag
	Mute    bool         `help:"Play with no sound, and leave the sound device alone."`
	Size    *size        `placeholder:"WxH" help:"Play in a window of this size."`
	Shaders string       `placeholder:"DIR" help:"Draw with the GLSL in this folder, and reload it as it is saved. Needs glslc."`
	Fov     *fieldOfView `group:"Screen" placeholder:"DEG" help:"The vertical field of view at rest, from 30 to 120."`
	rendererFlag
	screenFlags
}

type playCommand struct {
	Trace string `placeholder:"FILE" help:"Record every input of the games that you play alone in this file, for 'replay'."`
	flags.GameFlags
	hostFlags
	windowFlags
}

func (p *playCommand) Run(to *console) error { return p.open(to, true) }

func (p *playCommand) open(to *console, straight bool) (err error) {
	if p.Host && p.Mode == nil && p.Mission == "" {
		p.Mode = new(string(sortie.Deathmatch))
	}
	options := p.options(to)
	options.Override, options.Straight = p.override, straight
	if options.Sortie, err = p.Sortie(); err != nil {
		return err
	}
	if err := p.setHosting(&options.Network); err != nil {
		return err
	}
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
	p.windowFlags.override(s)
	s.Difficulty, s.Vehicle, s.Name = p.DifficultyOr(s.Difficulty), cmp.Or(p.Vehicle, s.Vehicle), p.nameOr(s.Name)
}

// Validate is called as the command line is read.
func (f windowFlags) Validate() error {
	if f.Shaders != "" && f.cpu() {
		return errors.New("the CPU renderer has no shaders; leave out --shaders or --renderer cpu")
	}
	_, err := device.Chosen()
	return err
}

// options are those of any game in a window.
func (f windowFlags) options(to *console) shell.Options {
	folder, err := store.Home()
	if err != nil {
		fmt.Fprintln(os.Stderr, "voxelstrike:", err)
	}
	output := f.output(to, size{})
	if caches, err := os.UserCacheDir(); err == nil {
		output.CacheFolder = filepath.Join(caches, "voxelstrike")
	}
	if f.Shaders != "" {
		output.Renderer = game.Vulkan
	}
	var speakers device.Backend
	if !f.Mute {
		speakers, _ = device.Chosen() // Validate has refused a wrong one.
	}
	return shell.Options{
		Speakers: speakers,
		Folder:   folder, Crashes: to.crashes, View: f.view(), Layout: world.Stack(), GPU: output,
		Pictures: mediaFolder(folder, "screenshots", "Pictures"), Clips: mediaFolder(folder, "clips", "Videos", "Movies"),
		System:  liveSystem(),
		Network: shell.Network{Browse: func() shell.Browser { return transport.Browse() }},
	}
}

func (f windowFlags) override(s *settings.Settings) {
	f.screenFlags.override(s)
	s.FovDeg = float64(flags.Given(f.Fov, fieldOfView(s.FovDeg)))
	if f.Controls != nil {
		s.FullControls = *f.Controls == "full"
	}
	if f.Size != nil {
		s.Window, s.FullScreen = settings.Size{Width: f.Size.width, Height: f.Size.height}, false
	}
}

func (f windowFlags) opened(r *gpu.Renderer) error {
	if device := r.Device(); device.Kind == vulkan.Software {
		fmt.Fprintf(os.Stderr, "%s is Vulkan in software, which is slow. Unless it was asked for, the CPU renderer takes over if it measures faster.\n", device.Name)
	}
	if f.Shaders == "" {
		return nil
	}
	return r.WatchShaders(f.Shaders)
}

// mediaFolder is in the first of some folders that the user's home has, and otherwise has a name beside the settings.
func mediaFolder(own store.Folder, name string, inHome ...string) string {
	if home, err := os.UserHomeDir(); err == nil {
		for _, media := range inHome {
			if info, err := os.Stat(filepath.Join(home, media)); err == nil && info.IsDir() {
				return filepath.Join(home, media, "VoxelStrike")
			}
		}
	}
	if own == "" {
		return ""
	}
	return filepath.Join(string(own), name)
}

// startCommand is the program with no command: it opens the title if it can, and shows what it can otherwise.
type startCommand struct{ playCommand }

func (s *startCommand) Run(to *console) error {
	if window.HasDisplay() || s.Host {
		return s.open(to, s.Mode != nil || s.Mission != "")
	}
	path, err := filepath.Abs("first-flight.png")
	if err != nil {
		return err
	}
	usual := settings.Usual().Window
	shot := shotCommand{Scene: "attack", Size: flags.Given(s.Size, size{usual.Width, usual.Height}), Out: path, viewFlag: s.viewFlag, GameFlags: s.GameFlags, rendererFlag: s.rendererFlag, screenFlags: s.screenFlags}
	if err := shot.Run(to); err != nil {
		return err
	}
	fmt.Println("There is no display, so a short scene was flown off-screen. Its picture is", path)
	return nil
}
