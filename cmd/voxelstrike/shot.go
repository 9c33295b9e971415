package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"voxelstrike/game"
)

type shotCommand struct {
	Out     string  `placeholder:"F.png" required:"" help:"Where to save the picture."`
	Size    size    `placeholder:"WxH" default:"1280x720" help:"The picture's size (default: ${default})."`
	Scene   string  `placeholder:"KEY" default:"start" help:"What to play first; 'list scenes' names them (default: ${default})."`
	Vehicle string  `placeholder:"KEY" help:"What to play it in, if not the scene's own."`
	Bare    bool    `help:"Draw the height field alone, and a height map at its full resolution."`
	Depth   string  `placeholder:"F.pfm" help:"Also save each pixel's distance along its ray, in metres; 0 is sky."`
	Samples samples `placeholder:"N" help:"Frames to average, from 1 to 64 (default: 16, or on a software device from 1 to 5)."`
	fieldFlag
	viewFlag
	rendererFlag
	worldFlags
	cameraFlags
	lookFlags
}

func (s *shotCommand) Run(to *console) error {
	if err := cmp.Or(s.check(), s.checkPaths()); err != nil {
		return err
	}
	scene, err := game.FindScene(s.Scene)
	if err != nil {
		return err
	}
	scene.Vehicle = cmp.Or(s.Vehicle, scene.Vehicle)
	scene.View, scene.Field = s.view(), s.From
	source, err := s.source()
	if err != nil {
		return err
	}
	photo, err := game.Shot{
		Source: source, Seed: s.Seed, Scene: scene, Options: to.offscreen(s.Size),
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

// checkPaths refuses, before any work is done, files that could not be saved or would be saved over
// each other or the height map.
func (s *shotCommand) checkPaths() error {
	if s.Depth != "" && filepath.Clean(s.Depth) == filepath.Clean(s.Out) {
		return fmt.Errorf("--out and --depth are both %s; give each a file of its own", s.Out)
	}
	return s.checkOutputs(s.Out, s.Depth)
}
