package game

import (
	"sync"
	"time"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/game/window"
	"voxelstrike/gpu"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// PlayOptions says how to open the game's window.
type PlayOptions struct {
	Width, Height int
	Looks         stage.Looks
	View          input.View
	Manual        bool              // start with the full controls
	Recorder      *netplay.Recorder // if the game is to be traced
	Shaders       string            // a folder of GLSL to follow, if any
	Validate      func(complaint string)
	// Opened is told of the renderer before the first frame.
	Opened func(*gpu.Renderer)
}

// Play runs a game in a window until the player quits. It must be called on the main goroutine.
func Play(game *sim.Game, options PlayOptions) error {
	session := NewSession(game)
	session.Recorder = options.Recorder
	session.Controls.Choose(options.View, options.Manual)
	w, err := window.Open("VoxelStrike", options.Width, options.Height, session.Controls)
	if err != nil {
		return err
	}
	defer w.Close()

	// Opening and closing a swapchain may need the window's events answered, so even those happen off
	// this thread.
	quit, over := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(over)
		err = present(session, w, options, quit)
	}()
	w.Pump(over)
	close(quit)
	<-over
	return err
}

// present starts the ticks, and draws as fast as the window takes pictures.
func present(session *Session, w *window.Window, options PlayOptions, quit <-chan struct{}) error {
	const idle = 20 * time.Millisecond
	p, err := NewPresenter(session, world.Stack(), gpu.Options{Window: w, Validate: options.Validate})
	if err != nil {
		return err
	}
	defer p.Close()
	*p.Looks = options.Looks
	if options.Shaders != "" {
		if err := p.Renderer.WatchShaders(options.Shaders); err != nil {
			return err
		}
	}
	options.Opened(p.Renderer)

	var ticking sync.WaitGroup
	stop := make(chan struct{})
	ticking.Go(func() { session.run(session.Controls.Captured, stop) })
	defer ticking.Wait()
	defer close(stop)
	for {
		select {
		case <-quit:
			return nil
		default:
		}
		if pauseOrGoOn(session.Controls) {
			return nil
		}
		width, height, err := p.Renderer.Ready()
		if err != nil {
			return err
		}
		if width == 0 {
			time.Sleep(idle)
			continue
		}
		p.Status.Paused, p.Status.Help = !session.Controls.Captured(), true
		p.Begin(time.Now())
		if err := p.draw(width, height); err != nil {
			return err
		}
	}
}

// pauseOrGoOn frees the mouse at the pause key or when the focus goes, and takes it again at a click. Q then quits.
func pauseOrGoOn(controls *input.Controls) (quit bool) {
	quit = controls.Take(input.FreeLook) && !controls.Captured()
	if pause := controls.Take(input.Pause); controls.LostFocus() || pause {
		controls.Capture(pause && !controls.Captured())
	}
	for event, more := controls.Next(time.Now()); more; event, more = controls.Next(time.Now()) {
		if event.Kind == input.Clicked {
			controls.Capture(true)
		}
	}
	return quit
}
