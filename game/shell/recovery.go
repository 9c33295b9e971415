package shell

import (
	"errors"
	"fmt"
	"time"

	"voxelstrike/game"
	"voxelstrike/gpu/vulkan"
)

// A lost device is rebuilt mostRebuilds times, counting those that fail, before the CPU takes over. The count starts again
// after a quiet time, since a laptop may lose its device at every sleep.
const (
	mostRebuilds = 3
	quietTime    = 5 * time.Minute
	rebuildPause = 500 * time.Millisecond // after a failure, for a driver that is still waking
)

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
	return fmt.Errorf("the renderer that was asked for has failed, so the game saves any conquest and the settings, and closes: %w", fault)
}

func (s *Shell) rebuild(loss error) error {
	d := &s.drawing
	if s.now.Sub(d.lostAt) > quietTime {
		d.rebuilds = 0
	}
	for d.lostAt = s.now; d.rebuilds < mostRebuilds; {
		d.rebuilds++
		if s.insistOnVulkan(s.options.GPU) == nil {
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
