package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"voxelstrike/cmd/flags"
	"voxelstrike/game"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

type shotCommand struct {
	Out     string  `placeholder:"F.png" required:"" help:"Where to save the picture."`
	Size    size    `placeholder:"WxH" default:"1280x720" help:"The picture's size (default: ${default})."`
	Scene   string  `placeholder:"KEY" default:"start" help:"What to play first; 'list scenes' names them (default: ${default})."`
	Menu    string  `placeholder:"NAME" help:"Draw a menu instead, as a new player sees it: title, campaign, briefing, hangar and more."`
	Bare    bool    `help:"Draw the height field alone, and a height map at its full resolution."`
	Depth   string  `placeholder:"F.pfm" help:"Also save each pixel's distance along its ray, in metres; 0 is sky."`
	Samples samples `placeholder:"N" help:"Frames to average, from 1 to 64 (default: 16, or on a software device from 1 to 5)."`
	viewFlag
	rendererFlag
	flags.GameFlags
	cameraFlags
	screenFlags
}

func (s *shotCommand) Run(to *console) error {
	if err := cmp.Or(s.check(), s.checkPaths()); err != nil {
		return err
	}
	chosen, err := s.Sortie()
	if err != nil {
		return err
	}
	if s.Menu != "" {
		return s.drawMenu(chosen, to)
	}
	scene, err := game.FindScene(s.Scene)
	if err != nil {
		return err
	}
	scene.View = s.view()
	photo, err := game.Shot{
		Sortie: chosen, Scene: scene, Options: s.output(to, s.Size),
		Looks: s.looks(), Camera: s.change(), Bare: s.Bare, Depth: s.Depth != "", Samples: int(s.Samples), Progress: to.progress,
	}.Take()
	to.clearProgress()
	if err != nil {
		return err
	}
	if err := savePicture(s.Out, photo.Picture); err != nil || s.Depth == "" {
		return err
	}
	return save(s.Depth, photo.PFM())
}

func (s *shotCommand) drawMenu(chosen sortie.Sortie, to *console) error {
	if s.Bare || s.Depth != "" || s.Samples != 0 || s.Scene != "start" || s.change() != nil {
		return errors.New("a menu has its own scene and camera; leave out --scene, --bare, --depth, --samples and the camera's flags")
	}
	override := func(to *settings.Settings) {
		s.override(to)
		to.Vehicle, to.Difficulty = cmp.Or(s.Vehicle, to.Vehicle), chosen.Difficulty
	}
	options := shell.Options{Sortie: chosen, Override: override, Layout: world.Stack(), GPU: s.output(to, s.Size)}
	if s.Menu == "hardware" { // the one picture that is of this machine
		options.System = steadySystem()
	}
	picture, err := shell.Pose(s.Menu, options, to.progress)
	to.clearProgress()
	if err != nil {
		return err
	}
	return savePicture(s.Out, picture)
}

// checkPaths refuses, before any work is done, files that could not be saved or would be saved over
// each other or the height map.
func (s *shotCommand) checkPaths() error {
	if s.Depth != "" && filepath.Clean(s.Depth) == filepath.Clean(s.Out) {
		return fmt.Errorf("--out and --depth are both %s; give each a file of its own", s.Out)
	}
	return checkOutputs(s.WorldFlags, s.Out, s.Depth)
}
