package main

import (
	"fmt"
	"os"
	"path/filepath"

	"voxelstrike/cmd/flags"
	"voxelstrike/game"
	"voxelstrike/game/meter"
	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
)

// chosen is the settings to measure with: the file's or the usual ones, under the flags. Its window is the picture.
func (b *benchCommand) chosen() (s settings.Settings, err error) {
	s, picture := settings.Usual(), size{1920, 1080}
	if b.Settings != "" {
		if s, err = b.readOwn(); err != nil {
			return s, err
		}
		if !s.FullScreen {
			picture = size{s.Window.Width, s.Window.Height}
		} else if width, height, found := meter.FullScreenSize(b.ownFolder()); found {
			picture = size{width, height}
		} else if b.Size == nil {
			fmt.Fprintln(os.Stderr, "voxelstrike: no log beside the settings gives the size of the full screen, so 1920x1080 stands for it; --size gives another")
		}
	}
	picture = flags.Given(b.Size, picture)
	s.Window = settings.Size{Width: picture.width, Height: picture.height}
	b.override(&s)
	return s, nil
}

// ownFolder holds the player's other files.
func (b *benchCommand) ownFolder() string {
	if info, err := os.Stat(b.Settings); err == nil && info.IsDir() {
		return b.Settings
	}
	return filepath.Dir(b.Settings)
}

// readOwn takes a folder with no settings for that of a player who has changed none.
func (b *benchCommand) readOwn() (s settings.Settings, err error) {
	var faults []error
	if b.ownFolder() == b.Settings {
		_, s, faults = settings.Open(store.Folder(b.Settings))
	} else {
		s, faults, err = settings.Read(b.Settings)
	}
	for _, fault := range faults {
		fmt.Fprintln(os.Stderr, "voxelstrike:", fault)
	}
	return s, err
}

// asPlayed settles what the player's settings leave to the machine, as their game would: the renderer, the GPU and the preset.
func (b *benchCommand) asPlayed(s *settings.Settings, output *game.Output) {
	tunings, system, chosen := tune.Load(store.Folder(b.ownFolder())), steadySystem(), hw.CPURenderer
	if output.Device = tune.Device(s); output.Renderer != game.CPU {
		survey := tune.Look(output.Options)
		if survey.Notice != "" {
			fmt.Fprintln(os.Stderr, "voxelstrike:", survey.Notice)
		}
		if chosen = survey.Best; output.Renderer == game.Automatic {
			chosen, _ = survey.Choose(system.Machine, s, tunings)
		}
		if chosen.Kind == hw.CPU && survey.Best.Kind != hw.CPU {
			output.Renderer = game.CPU
		}
	}
	s.Preset = tune.Played(s, tunings, system.Machine.Conditions(chosen, system.Power(), s.Window.Width*s.Window.Height, 0))
}
