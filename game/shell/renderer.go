package shell

import (
	"errors"
	"fmt"
	"time"

	"voxelstrike/game"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
)

// A lost device is rebuilt mostRebuilds times, counting those that fail, before the CPU takes over. The count starts again
// after a quiet time, since a laptop may lose its device at every sleep.
const (
	mostRebuilds = 3
	quietTime    = 5 * time.Minute
	rebuildPause = 500 * time.Millisecond // after a failure, for a driver that is still waking
)

// drawing is what the shell knows of its renderer, which Options.GPU describes.
type drawing struct {
	wanted *game.Output // in its place, from the next frame
	// opened, which may be nil, is handed each Vulkan renderer before its first frame.
	opened func(*gpu.Renderer) error

	rebuilds int
	lostAt   time.Time
}

// Renderer is the one that the shell draws with. Another may take its place before any frame.
func (s *Shell) Renderer() game.Renderer { return s.presenter.Renderer }

// GPU is that renderer if it is Vulkan's, and otherwise nil.
func (s *Shell) GPU() *gpu.Renderer { return s.presenter.GPU() }

// ChangeRenderer asks for another renderer or device from the next frame on, and the game goes on as it was. If that cannot
// be had, the player is told and keeps what they have.
func (s *Shell) ChangeRenderer(edit func(*game.Output)) {
	if s.drawing.wanted == nil {
		s.drawing.wanted = new(s.options.GPU)
	}
	edit(s.drawing.wanted)
}

// openRenderer opens the first, and has the player told whenever the CPU takes over.
func (s *Shell) openRenderer() (err error) {
	also := s.options.GPU.FellBack
	s.options.GPU.FellBack = func(why error) {
		if also != nil {
			also(why)
		}
		if also == nil || !s.clockless { // A picture of a menu is of the menu alone.
			s.notices.addFault(why)
		}
	}
	s.presenter, err = game.NewPresenter(s.shown.session, s.options.Layout, s.options.GPU)
	return err
}

func (s *Shell) announceRenderer() error {
	if s.drawing.opened == nil || s.GPU() == nil {
		return nil
	}
	return s.drawing.opened(s.GPU())
}

// ready makes any change that was asked for, and does the renderer's waiting. It gives 0 x 0 for a frame to be skipped.
func (s *Shell) ready() (width, height int, err error) {
	if err := s.takeUpRenderer(); err != nil {
		return 0, 0, err
	}
	if width, height, err = s.Renderer().Ready(); err != nil {
		return 0, 0, s.mend(err)
	}
	return width, height, nil
}

func (s *Shell) takeUpRenderer() error {
	wanted := s.drawing.wanted
	if wanted == nil {
		return nil
	}
	s.drawing.wanted = nil
	err := s.replaceRenderer(*wanted)
	if err == nil {
		return nil
	}
	s.notices.addFault(fmt.Errorf("the renderer cannot be changed: %w", err))
	if err := s.replaceRenderer(s.options.GPU); err != nil {
		return s.fallBack(err)
	}
	return nil
}

// replaceRenderer leaves no renderer if it fails. A game of the player's own waits behind the curtain for its land; a match
// cannot, and shows the land as it comes.
func (s *Shell) replaceRenderer(output game.Output) error {
	if s.shown.round == nil {
		s.shown.landed, s.curtain = false, 1
		s.shown.running.Store(false)
	}
	if err := s.presenter.Replace(output); err != nil {
		return err
	}
	s.options.GPU = output
	s.notices.addFault(s.announceRenderer())
	s.Menu.Refresh()
	return nil
}

// mend takes a renderer's error, or nil, and gives nil if there is a renderer to go on with.
func (s *Shell) mend(fault error) error {
	switch {
	case fault == nil:
		return nil
	case s.GPU() == nil:
		return stranded(fault)
	case errors.Is(fault, vulkan.ErrLost):
		return s.rebuild(fault)
	case s.options.GPU.Renderer == game.Automatic:
		return s.fallBack(fault)
	}
	return fault
}

func (s *Shell) rebuild(loss error) error {
	d := &s.drawing
	if s.now.Sub(d.lostAt) > quietTime {
		d.rebuilds = 0
	}
	same := s.options.GPU
	same.Renderer = game.Vulkan
	for d.lostAt = s.now; d.rebuilds < mostRebuilds; {
		d.rebuilds++
		if chosen := s.options.GPU; s.replaceRenderer(same) == nil {
			s.options.GPU = chosen
			s.notices.add("The graphics device was lost, and is back.")
			return nil
		}
		if !s.clockless {
			time.Sleep(rebuildPause)
		}
	}
	return s.fallBack(fmt.Errorf("the graphics device keeps failing (%w); restart the game, or update the graphics driver", loss))
}

func (s *Shell) fallBack(why error) error {
	output := s.options.GPU
	output.Renderer = game.CPU
	if err := s.replaceRenderer(output); err != nil {
		return stranded(errors.Join(why, err))
	}
	output.FellBack(game.TakeOver(why))
	return nil
}

// stranded is the error with which the game closes, which saves any conquest and the settings.
func stranded(why error) error {
	return fmt.Errorf("nothing is left that can draw, so the game saves any conquest and the settings, and closes: %w", why)
}
