package shell

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"voxelstrike/game"
	"voxelstrike/game/menu"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// Pose takes a picture of a menu, by its name, once all has settled.
func Pose(name string, options Options, progress game.Progress) (picture *image.RGBA, err error) {
	if names := slices.Sorted(maps.Keys(new(Shell).openers())); !slices.Contains(names, name) {
		return nil, fmt.Errorf("there is no menu called %q; choose from %s", name, strings.Join(names, ", "))
	}
	options.Straight = name == "pause"
	o, err := NewOffscreen(options)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, o.Close()) }()
	size := o.Size
	if err := o.presenter.Unseen(func() error { return o.rehearse(o.openers()[name], progress) }); err != nil {
		return nil, err
	}
	o.Size = size
	return o.Picture()
}

// rehearse opens a menu and lets it settle. Smoke lives on the GPU, and needs frames to move.
func (o *Offscreen) rehearse(open func(), progress game.Progress) (err error) {
	const steps, stepsPerFrame = 150, 6
	o.Size.X, o.Size.Y, err = o.Renderer().Ready()
	for step := 0; step < steps && err == nil; step++ {
		if progress("filming", step, steps); step%stepsPerFrame != 0 {
			err = o.Step()
		} else if err = o.advance(); err == nil {
			err = o.mend(o.send())
		}
		if step == 0 {
			open()
		}
	}
	return err
}

func (s *Shell) openers() map[string]func() {
	push := func(screen menu.Screen) func() { return func() { s.Menu.Push(screen) } }
	return map[string]func(){
		"title":    func() {},
		"campaign": push(s.missionsPage(mission.Campaign)),
		"lessons":  push(s.missionsPage(mission.Lesson)),
		"briefing": func() {
			m, err := mission.Find(s.options.Sortie.Mission)
			if err != nil {
				m = mission.Builtin()[0]
			}
			s.Menu.Push(s.briefingPage(m))
		},
		"conquest":    push(s.setupPage(sortie.Conquest)),
		"multiplayer": push(s.multiplayerPage),
		"host":        push(s.hostPage),
		"hangar":      func() { s.Menu.Push(s.pickerPage(s.hangar())) },
		"options":     push(s.optionsPage),
		"pause":       func() { s.pauseAt(s.pausePage) },
		"hardware":    push(s.hardwarePage),
		"keys":        push(s.keysPage),
	}
}
