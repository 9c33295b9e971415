package shell

import (
	"errors"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/terminal"
	"voxelstrike/game/window"
	"voxelstrike/gpu"
)

// Play runs the game in a window until the player quits, and must be called on the main goroutine. It hands opened each
// Vulkan renderer before its first frame.
func Play(options Options, opened func(*gpu.Renderer) error) error {
	s, err := prepare(options)
	if err != nil {
		return err
	}
	if !window.HasDisplay() {
		return errors.New("there is no display to play on; start the game from a desktop, or use 'shot' for a picture")
	}
	open, closeWindow := terminal.UntilClosed()
	defer closeWindow()
	s.beginRecords()
	defer s.metering.log.Close()
	defer s.disconnect()
	if err := s.meet(); err != nil { // A match is reached, and its land is made, while the window opens.
		return err
	}
	client := window.Vulkan
	if s.options.GPU.Renderer == game.CPU {
		client = window.Pictures
	}
	w, err := window.Open("VoxelStrike", s.prefs.Window.Width, s.prefs.Window.Height, client, s.Controls)
	if err != nil {
		return err
	}
	defer w.Close()
	s.options.GPU.Display, s.drawing.opened = w, opened

	// Opening and closing a swapchain may need the window's events answered, so even those happen off this thread.
	closed, over := open.Done(), make(chan struct{})
	go func() {
		defer close(over)
		if err = s.open(); err != nil {
			return
		}
		if err = s.announceRenderer(); err == nil {
			err = s.present(w, closed)
		}
		err = errors.Join(err, s.Close())
	}()
	w.Pump(over)
	closeWindow()
	<-over
	return err
}

// present draws each frame as it falls due.
func (s *Shell) present(w *window.Window, closed <-chan struct{}) error {
	for s.now = time.Now(); !s.quitting && s.awaitFrame(w, closed); {
		width, height, err := s.ready()
		if err != nil {
			return err
		}
		if s.update(time.Now()); width == 0 {
			continue
		}
		s.look(time.Now(), width, height)
		if err := s.mend(s.draw(width, height)); err != nil {
			return err
		}
		s.openSpeakers()
	}
	return nil
}
