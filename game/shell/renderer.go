package shell

import (
	"fmt"
	"time"

	"voxelstrike/game"
	"voxelstrike/gpu"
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
	if r := s.GPU(); r != nil {
		r.SetVsync(s.prefs.VSync)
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
	replace := s.replaceRenderer
	if wanted.Renderer != game.CPU && s.GPU() != nil {
		replace = s.insistOnVulkan // A GPU that works is better than the CPU.
	}
	err := replace(*wanted)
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

// insistOnVulkan is replaceRenderer that never falls back, though a later one may.
func (s *Shell) insistOnVulkan(output game.Output) error {
	strict := output
	strict.Renderer = game.Vulkan
	if err := s.replaceRenderer(strict); err != nil {
		return err
	}
	s.options.GPU = output
	return nil
}
